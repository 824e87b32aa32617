//! Files of points, as people save them.
//!
//! The first lines decide a `Layout`: the delimiter, the header, the columns of x and y, and the
//! decimal mark. After that each chunk of lines can be read by itself, in any order and on any
//! thread.

mod columns;
mod decimal_mark;
mod error;
mod fast_path;
mod fields;
mod header;
mod layout;
mod numeric;
mod reader;
mod rows;
mod sample;

pub use error::{Fault, TableError};
pub use reader::Table;
pub use rows::Notes;

#[cfg(test)]
mod tests;
