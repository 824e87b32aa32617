//! Readings of a row that may be wrong, which the user is told of.

use crate::domain::library::book::Book;

/// A choice that an import had to make between two readings of a row.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Guess {
    #[error("`{written}` is {reading}, and is filed under `{filed}`")]
    Author { written: String, reading: NameReading, filed: String },
    #[error("`{written}` is read as ISBN {isbn}, which has lost its leading zeros")]
    IsbnZeros { written: String, isbn: String },
    #[error("it is counted as a copy of `{0}`")]
    SameBook(Book),
}

/// What a field of authors was taken to be, where it could be something else.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum NameReading {
    #[error("read as one person")]
    OnePerson,
    #[error("read as several people")]
    SeveralPeople,
    #[error("read as people who share a last name")]
    SharedLastName,
    #[error("read with its last name first")]
    LastNameFirst,
    #[error("read as an organisation")]
    Organisation,
}
