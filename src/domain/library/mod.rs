//! A lending library, kept in SQLite.
//!
//! [`Catalogue`] is defined in `store`, which owns the connection and its transaction. Most of the
//! other files add the methods for one job. The tables are described in `schema.sql`.

mod book;
mod circulation;
mod error;
mod export;
mod file;
mod find;
mod history;
mod holdings;
mod import;
mod isbn;
mod loan;
mod query;
mod rename;
mod shared_file;
mod spellings;
mod statistics;
mod store;
mod temporary_indexes;
mod turns;
mod watch;
mod withdrawal;

pub use book::Book;
pub use circulation::{Borrower, CirculationOutcome};
pub use error::LibraryError;
pub use holdings::Holding;
pub use import::{
    BookTable, Guess, GuessedRow, IgnoredCopies, ImportError, ImportSummary, MisreadColumn,
};
pub use loan::Loan;
pub use query::BookQuery;
pub use rename::Renaming;
pub use store::Catalogue;

#[cfg(test)]
mod tests;
