//! A lending library, kept in SQLite.

mod book;
mod error;
mod holdings;
mod loans;
mod store;

pub use book::Book;
pub use error::LibraryError;
pub use holdings::Holding;
pub use loans::{Lending, Return};
pub use store::Catalogue;

type Result<T> = std::result::Result<T, LibraryError>;

#[cfg(test)]
mod tests;
