//! Files that appear whole or not at all.

use std::fs;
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
    /// The same with links followed, so that saving through a link keeps the link.
    destination: PathBuf,
}

impl StagedFile {
    /// An empty file that will become `path`.
    pub fn new(path: &Path) -> Result<Self, FileError> {
        let fail = |cause: Cause| FileError::writing(path, cause);
        let destination = path
            .canonicalize()
            .or_else(|_| path.read_link().map(|target| folder_of(path).join(target)))
            .unwrap_or_else(|_| path.to_owned());
        let existing = fs::metadata(&destination).ok();
        match &existing {
            Some(existing) if existing.is_dir() => return Err(fail(Cause::Folder)),
            Some(existing) if !existing.is_file() => return Err(fail(Cause::Special)),
            Some(existing) if existing.permissions().readonly() => return Err(fail(Cause::Denied)),
            _ => {}
        }
        // Opened by hand, to get a new file's usual permissions and not a temporary file's.
        let temporary = tempfile::Builder::new()
            .prefix(".carrel-")
            .make_in(folder_of(&destination), |path| fs::File::create_new(path))
            .map_err(|error| fail(error.into()))?;
        if let Some(existing) = existing {
            let copied = temporary.as_file().set_permissions(existing.permissions());
            copied.map_err(|error| fail(error.into()))?;
        }
        Ok(Self { temporary, path: path.to_owned(), destination })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// For a writer that must open the file itself.
    pub fn temporary_path(&self) -> &Path {
        self.temporary.path()
    }

    /// Streams content into the file.
    pub fn write_with(
        self,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<Self, FileError> {
        let mut writer = BufWriter::new(self.temporary.as_file());
        let written = write(&mut writer).and_then(|()| writer.flush());
        drop(writer);
        let synced = written.and_then(|()| self.temporary.as_file().sync_all());
        synced.map_err(|error| FileError::writing(&self.path, error))?;
        Ok(self)
    }

    pub fn write(self, bytes: &[u8]) -> Result<Self, FileError> {
        self.write_with(|writer| writer.write_all(bytes))
    }

    /// Puts the file in place, unless one is there.
    pub fn create(self) -> Result<(), FileError> {
        let moved = self.temporary.persist_noclobber(&self.destination);
        moved.map_err(|failure| FileError::writing(&self.path, failure.error))?;
        sync_folder(&self.destination);
        Ok(())
    }

    /// Puts the file in place, over any that is there.
    pub fn replace(self) -> Result<(), FileError> {
        let moved = self.temporary.persist(&self.destination);
        moved.map_err(|failure| FileError::writing(&self.path, failure.error))?;
        sync_folder(&self.destination);
        Ok(())
    }
}

/// The folder that holds `path`, which is `.` for a bare name.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Makes a rename last through a power cut, on systems that let a folder be opened.
fn sync_folder(path: &Path) {
    let _ = fs::File::open(folder_of(path)).and_then(|folder| folder.sync_all());
}
