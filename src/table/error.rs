//! Why a table cannot be read at all.

use super::workbook::WorkbookError;
use crate::files::{Excerpt, FileError, LineError};
use crate::limits;

#[derive(Debug, Clone, thiserror::Error)]
pub enum TableError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error("{error}")]
    Line { line: usize, error: LineError },
    #[error(
        "the quoted fields of this row are longer than the limit of {}",
        limits::in_mebibytes(limits::TABLE_ROW_BYTES)
    )]
    RecordTooLong { line: usize },
    #[error(transparent)]
    Workbook(#[from] WorkbookError),
}

impl TableError {
    /// The place to blame. A line that cannot be read has a number, but no text to show.
    pub fn excerpt(&self) -> Option<Excerpt> {
        match self {
            Self::Line { line, .. } | Self::RecordTooLong { line } => {
                Some(Excerpt::marking(*line, "", ""))
            }
            Self::File(_) | Self::Workbook(_) => None,
        }
    }
}
