//! Reading text as people save it, and replacing files without risk.

mod decode;
mod error;
mod identity;
mod lines;
mod located;
mod records;
mod staged;
mod utf8_buffer;

pub use decode::{decode, open, read_bytes, read_text};
pub use error::{Cause, FileError};
pub use identity::{is_same_file, is_standard_input, resolve, sqlite_header};
pub use lines::{Chunk, LineError, Lines};
pub use located::{Excerpt, Located};
pub use records::{Record, Records};
pub use staged::{StagedFile, folder_of};
