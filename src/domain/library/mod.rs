//! A lending library, kept in SQLite.

mod book;
mod error;
mod export;
mod file;
mod find;
mod holdings;
mod import;
mod ledger;
mod loans;
mod store;
mod upkeep;

pub use book::Book;
pub use error::LibraryError;
pub use holdings::{Holding, Query};
pub use import::{ImportError, ImportSummary, Sheet};
pub use ledger::{Loan, Statistics};
pub use loans::{Borrower, Circulation};
pub use store::Catalogue;

type Result<T> = std::result::Result<T, LibraryError>;

#[cfg(test)]
mod tests;
