//! Reading text as people save it, and replacing files without risk.

mod access;
mod data_folder;
mod database;
mod decode;
mod error;
mod identity;
mod ipuz_json;
mod lines;
mod located;
mod reserved;
mod sandbox;
mod staged;
mod utf8_buffer;

pub use access::is_private;
pub use data_folder::data_folder;
pub use database::{is_database, sqlite_header};
pub use decode::{ZIP_SIGNATURE, decode, open, read_bytes, read_text};
pub use error::{Cause, FileError};
pub use identity::{
    folder_of, is_pipe_or_device, is_same_destination, is_same_file, is_standard_input,
};
pub use ipuz_json::{IpuzJsonError, parse_ipuz_json, starts_as_ipuz};
pub use lines::{Chunk, LineError, Lines};
pub use located::{Excerpt, Located};
pub use reserved::{COMPANION_ENDINGS, Reservation, companions_of, is_reserved_database};
pub use sandbox::FileScope;
pub use staged::StagedFile;
