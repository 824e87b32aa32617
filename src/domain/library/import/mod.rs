//! Bringing in books from a spreadsheet or another program's export.
//!
//! `sheet` finds the delimiter and the header, `row` reads each record as a book, and `merge` puts
//! the books into the catalogue.

mod authors;
mod details;
mod error;
mod headers;
mod merge;
mod name_words;
mod row;
mod sheet;
mod written_name;

pub use error::ImportError;
pub use merge::ImportSummary;
pub use sheet::Sheet;

#[cfg(test)]
mod tests;
