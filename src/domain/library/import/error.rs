//! Why a whole import fails, and why a single row is left out.

use crate::domain::library::error::LibraryError;
use crate::files::LineError;
use crate::limits;
use crate::search::Stopped;
use crate::text::joined;

/// Why nothing was imported.
#[derive(Debug, thiserror::Error)]
pub enum ImportError {
    #[error(transparent)]
    Library(#[from] LibraryError),
    #[error(transparent)]
    Stopped(#[from] Stopped),
    #[error("{error}")]
    Line { line: usize, error: LineError },
    /// Holds the headers.
    #[error("no column is headed as a title; the headers found are: {}", joined(.0, ", "))]
    NoTitleColumn(Vec<String>),
    /// Holds the reasons for the first few skipped rows, and the headers.
    #[error("no row holds a book{}; the headers found are: {}", .0, joined(.1, ", "))]
    NoBooks(String, Vec<String>),
    /// Holds the reasons for the first few skipped rows.
    #[error("more rows would be skipped than the limit of {most}{0}", most = limits::SKIPPED_ROWS)]
    TooManySkipped(String),
    #[error("this file is empty")]
    Empty,
}

/// Why a row was not imported.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum SkipReason {
    #[error("it has no title")]
    NoTitle,
    #[error("it is a row of totals")]
    Total,
    #[error("its author is a ditto mark; write the name out")]
    Ditto,
    #[error("it repeats the header")]
    Header,
    #[error("it has more fields than the header; one that holds the delimiter needs quotes")]
    TooManyFields,
    #[error("`{0}` is not a number of copies up to {most}", most = limits::IMPORTED_COPIES)]
    BadCopies(String),
    #[error("its type is `{0}`, not book")]
    NotABook(String),
}
