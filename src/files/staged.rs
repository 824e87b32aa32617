//! Files that appear whole or not at all.
//!
//! The content goes into a temporary file in the destination's folder, and is synced to the disk.
//! A rename, which is atomic within one file system, then puts it in place.

use std::fs::{self, File, Metadata};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::error::{Cause, FileError};

/// A file written beside its destination. Dropping it leaves no trace.
#[derive(Debug)]
pub struct StagedFile {
    temporary: NamedTempFile,
    /// The path as the user gave it, for messages.
    path: PathBuf,
    /// The same path with links followed, so that saving through a link keeps the link.
    destination: PathBuf,
}

impl StagedFile {
    /// Creates an empty file that will become `path`.
    pub fn new(path: &Path) -> Result<Self, FileError> {
        let destination = follow_links(path);
        let temporary =
            create_beside(&destination).map_err(|cause| FileError::writing(path, cause))?;
        Ok(Self { temporary, path: path.to_owned(), destination })
    }

    /// The path that the file will have, as the user gave it.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Where the file is meanwhile, for a writer that must open it by name.
    pub fn temporary_path(&self) -> &Path {
        self.temporary.path()
    }

    /// Streams content into the file, and syncs it to the disk.
    pub fn write_with(
        self,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<Self, FileError> {
        write_and_sync(self.temporary.as_file(), write)
            .map_err(|error| FileError::writing(&self.path, error))?;
        Ok(self)
    }

    /// Writes `bytes` into the file, and syncs it to the disk.
    pub fn write(self, bytes: &[u8]) -> Result<Self, FileError> {
        self.write_with(|writer| writer.write_all(bytes))
    }

    /// Puts the file in place, or fails if one is there.
    pub fn create(self) -> Result<(), FileError> {
        self.temporary
            .persist_noclobber(&self.destination)
            .map_err(|failure| FileError::writing(&self.path, failure.error))?;
        sync_folder_of(&self.destination);
        Ok(())
    }

    /// Puts the file in place, over any that is there.
    pub fn replace(self) -> Result<(), FileError> {
        self.temporary
            .persist(&self.destination)
            .map_err(|failure| FileError::writing(&self.path, failure.error))?;
        sync_folder_of(&self.destination);
        Ok(())
    }
}

/// Returns the folder that holds `path`, which is `.` for a bare name.
pub fn folder_of(path: &Path) -> &Path {
    match path.parent() {
        Some(folder) if !folder.as_os_str().is_empty() => folder,
        _ => Path::new("."),
    }
}

/// Returns the file that writing to `path` would reach, whether or not it exists.
fn follow_links(path: &Path) -> PathBuf {
    if let Ok(existing) = path.canonicalize() {
        return existing;
    }
    match path.read_link() {
        Ok(missing_target) => folder_of(path).join(missing_target),
        Err(_) => path.to_owned(),
    }
}

/// Creates a temporary file in the folder of `destination`, with the permissions of any file that
/// it is to replace.
fn create_beside(destination: &Path) -> Result<NamedTempFile, Cause> {
    let existing = fs::metadata(destination).ok();
    if let Some(existing) = &existing {
        check_replaceable(existing)?;
    }
    // The file is opened by hand to get a new file's usual permissions, not a temporary file's.
    let temporary = tempfile::Builder::new()
        .prefix(".carrel-")
        .make_in(folder_of(destination), |path| File::create_new(path))?;
    if let Some(existing) = existing {
        temporary.as_file().set_permissions(existing.permissions())?;
    }
    Ok(temporary)
}

fn check_replaceable(existing: &Metadata) -> Result<(), Cause> {
    if existing.is_dir() {
        Err(Cause::Folder)
    } else if !existing.is_file() {
        Err(Cause::Special)
    } else if existing.permissions().readonly() {
        Err(Cause::Denied)
    } else {
        Ok(())
    }
}

fn write_and_sync(
    file: &File,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut writer = BufWriter::new(file);
    write(&mut writer)?;
    writer.flush()?;
    file.sync_all()
}

/// Makes a rename last through a power cut. Not every system lets a folder be opened or synced,
/// and the file is in place either way, so a failure is ignored.
fn sync_folder_of(path: &Path) {
    if let Ok(folder) = File::open(folder_of(path)) {
        let _ = folder.sync_all();
    }
}
