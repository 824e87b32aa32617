//! What can be wrong with a table of points.

use crate::domain::geometry::parse_number::NumberError;
use crate::files::Excerpt;
use crate::table::{Record, TableError};
use crate::text::joined;

/// Why a table's points cannot be read.
#[derive(Debug, Clone, thiserror::Error)]
pub enum PointError {
    #[error(transparent)]
    Table(#[from] TableError),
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
    #[error("`{found}` needs {expected} with it, as in the other rows")]
    Hemisphere { found: String, expected: &'static str },
    #[error("this row has {found} fields, but the others have {expected}")]
    Misaligned { found: usize, expected: usize },
    #[error("this line holds more than one point")]
    SeveralPoints,
    #[error("these points were saved by a newer Carrel")]
    NewerFormat,
}

/// A [`PointError`], and the line to blame if there is one.
#[derive(Debug)]
pub struct PointTableError {
    pub error: Box<PointError>,
    pub excerpt: Option<Excerpt>,
}

impl From<PointError> for PointTableError {
    fn from(error: PointError) -> Self {
        Self { error: Box::new(error), excerpt: None }
    }
}

impl From<TableError> for PointTableError {
    fn from(error: TableError) -> Self {
        Self { excerpt: error.excerpt(), error: Box::new(error.into()) }
    }
}

impl PointTableError {
    /// Blames `part` of a record.
    pub(super) fn at(record: &Record, part: &str, error: PointError) -> Self {
        Self { error: Box::new(error), excerpt: Some(record.excerpt(part)) }
    }
}
