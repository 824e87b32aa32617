//! Reading text as people save it, and replacing files without risk.

mod decode;
mod error;
mod lines;
mod located;
mod records;
mod staged;

pub use decode::{decode, open, read_bytes, read_text};
pub use error::{Cause, FileError};
pub use lines::{Chunk, LineError, Lines};
pub use located::{Excerpt, Located};
pub use records::{Record, Records};
pub use staged::{StagedFile, folder_of};

/// How every SQLite database starts.
pub const SQLITE_SIGNATURE: &[u8; 16] = b"SQLite format 3\0";
