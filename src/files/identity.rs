//! Which file a name means, what it is, and whether two names are one file.

use std::io::Read;
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::decode::open;
use super::error::FileError;

const SQLITE_HEADER_BYTES: usize = 100;
const SQLITE_SIGNATURE: &[u8] = b"SQLite format 3\0";

/// Returns the file that a typed path names. A path that starts with `~/` is under the home
/// folder, and any other relative path is under `folder`.
pub fn resolve(typed: &str, folder: &Path) -> PathBuf {
    if let Some(rest) = typed.strip_prefix("~/")
        && let Some(home) = std::env::home_dir()
    {
        return home.join(rest);
    }
    folder.join(typed)
}

/// Whether two paths lead to one file.
///
/// Only ordinary files are compared, as opening a named pipe could wait for ever.
pub fn is_same_file(a: &Path, b: &Path) -> bool {
    a.is_file() && b.is_file() && same_file::is_same_file(a, b).unwrap_or(false)
}

/// Whether `path` is an ordinary file from which standard input is redirected.
pub fn is_standard_input(path: &Path) -> bool {
    if !path.is_file() {
        return false;
    }
    let Ok(input) = Handle::stdin() else { return false };
    Handle::from_path(path).is_ok_and(|file| file == input)
}

/// Returns the file's header if it is an SQLite database.
pub fn sqlite_header(path: &Path) -> Result<Option<[u8; SQLITE_HEADER_BYTES]>, FileError> {
    // Reading a pipe or a device could wait for ever, or take bytes meant for a later reader.
    let is_special = path.exists() && !path.is_file() && !path.is_dir();
    if is_special {
        return Ok(None);
    }
    let mut header = [0; SQLITE_HEADER_BYTES];
    let has_whole_header = open(path)?.read_exact(&mut header).is_ok();
    let is_database = has_whole_header && header.starts_with(SQLITE_SIGNATURE);
    Ok(is_database.then_some(header))
}
