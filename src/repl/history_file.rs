//! The file that keeps typed lines from one run to the next.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

/// Where the history is kept, if the platform has a folder for it.
pub fn path() -> Option<PathBuf> {
    let folder = etcetera::base_strategy::choose_native_strategy().ok()?.data_dir().join("carrel");
    // History is a convenience, so a folder that cannot be written is no reason to stop.
    std::fs::create_dir_all(&folder).ok()?;
    Some(folder.join("history"))
}

/// Replaces each byte that is not UTF-8 with U+FFFD, as rustyline neither reads past one nor adds
/// to a file that has one.
pub fn repair(path: &Path) -> io::Result<()> {
    let mut file = File::options().read(true).write(true).open(path)?;
    // Other runs take the same lock to add their lines.
    file.lock()?;
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes)?;
    // The replacement is never shorter, so it covers all of the old text.
    file.rewind()?;
    file.write_all(String::from_utf8_lossy(&bytes).as_bytes())
}
