//! What can go wrong in the library.

use rusqlite::ErrorCode;

use super::Book;

#[derive(Debug, Clone, thiserror::Error)]
pub enum LibraryError {
    #[error("that fits more than one book in the catalogue")]
    AmbiguousBook(Vec<Book>),
    #[error("that date is beyond the calendar")]
    DateOutOfRange,
    #[error("another program has kept the catalogue locked for too long")]
    Busy,
    #[error("the catalogue or its folder is read-only")]
    ReadOnly,
    #[error("the disk would not take the catalogue's data; it may be full")]
    Disk,
    #[error("the catalogue file is damaged")]
    Damaged,
    #[error("the catalogue could not be used: {0}")]
    Other(String),
}

impl From<rusqlite::Error> for LibraryError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Self::Busy,
            Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen | ErrorCode::PermissionDenied) => {
                Self::ReadOnly
            }
            Some(ErrorCode::DiskFull | ErrorCode::SystemIoFailure) => Self::Disk,
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Self::Damaged,
            _ => Self::Other(error.to_string()),
        }
    }
}
