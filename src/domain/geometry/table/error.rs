//! What can be wrong with a file of points.

use crate::domain::geometry::parse_number::NumberError;
use crate::files::{Excerpt, LineError};
use crate::text::{joined, span_of};

/// Why a file's points cannot be read.
#[derive(Debug, Clone, thiserror::Error)]
pub enum TableError {
    #[error(transparent)]
    Line(#[from] LineError),
    #[error(transparent)]
    Number(#[from] NumberError),
    #[error("no row of this file has two numbers")]
    NoPoints,
    #[error("x and y could be any two of these columns: {}", joined(.0, ", "))]
    AmbiguousColumns(Vec<String>),
    #[error("the file has no column `{wanted}`")]
    NoSuchColumn { wanted: String, known: Vec<String> },
    #[error("the {mark} in {number} could be a decimal mark or could group thousands")]
    AmbiguousMark { number: String, mark: &'static str },
    #[error("this row has {found} fields, but the others have {expected}")]
    Misaligned { found: usize, expected: usize },
    #[error("this line holds more than one point")]
    SeveralPoints,
    #[error("this quote is never closed")]
    OpenQuote,
    #[error("these points were saved by a newer Carrel")]
    NewerFormat,
}

/// A [`TableError`], and the line to blame if there is one.
#[derive(Debug)]
pub struct Fault {
    pub error: TableError,
    pub excerpt: Option<Excerpt>,
}

impl From<TableError> for Fault {
    fn from(error: TableError) -> Self {
        Self { error, excerpt: None }
    }
}

impl Fault {
    /// Blames `part`, a slice of `text`, which is one or more lines from `first_line` on.
    pub(super) fn at(first_line: usize, text: &str, part: &str, error: TableError) -> Self {
        let mut excerpt = Excerpt::of(text, span_of(text, part));
        excerpt.line = first_line + excerpt.line - 1;
        Self { error, excerpt: Some(excerpt) }
    }
}
