//! Which file a name means, what it is, and whether two names are one file.

use std::io::Read;
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::decode::open;
use super::error::FileError;

/// The file that a typed path names: under the home folder for `~/`, and otherwise from `folder`.
pub fn resolve(typed: &str, folder: &Path) -> PathBuf {
    match (typed.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => folder.join(typed),
    }
}

/// Only ordinary files are compared, as opening a named pipe could wait for ever.
pub fn is_same_file(a: &Path, b: &Path) -> bool {
    a.is_file() && b.is_file() && same_file::is_same_file(a, b).unwrap_or(false)
}

pub fn is_standard_input(path: &Path) -> bool {
    path.is_file()
        && Handle::stdin()
            .is_ok_and(|input| Handle::from_path(path).is_ok_and(|file| file == input))
}

/// The start of the file, if it is an SQLite database.
pub fn sqlite_header(path: &Path) -> Result<Option<[u8; 100]>, FileError> {
    if path.exists() && !path.is_file() && !path.is_dir() {
        return Ok(None);
    }
    let mut header = [0; 100];
    Ok((open(path)?.read_exact(&mut header).is_ok() && header.starts_with(b"SQLite format 3\0"))
        .then_some(header))
}
