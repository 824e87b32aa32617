//! Catalogue files: recognising, opening, creating and copying them.

use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, OpenFlags};

use super::store::{APPLICATION_ID, FORMAT_VERSION};
use super::{Catalogue, LibraryError, Result};
use crate::files::{self, Cause, FileError, StagedFile};
use crate::search::Cancel;

/// A file up to this size, some 50,000 books, is checked whole on opening. In a larger one damage
/// is reported when it is met, so that opening stays instant.
const CHECKED_WHOLE: u64 = 8 << 20;
/// What SQLite adds to a database's name for the files it keeps beside it.
const COMPANIONS: [&str; 3] = ["-journal", "-wal", "-shm"];
const LOCK_POLL: Duration = Duration::from_millis(5);
/// Half a minute of them.
const LOCK_POLLS: i32 = 6000;

/// `EXTRA` also syncs the folder, without which a power cut could bring the journal back and undo a commit.
const SETTINGS: &str =
    "PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; PRAGMA cache_size = -200000;
                        PRAGMA trusted_schema = OFF; PRAGMA cell_size_check = ON;";

impl Catalogue {
    /// Opens an existing file. One that is refused is not written to.
    pub fn open(path: &Path, cancel: &Cancel) -> Result<Self> {
        let size = recognise(path)?;
        let cancel = cancel.clone();
        let mut connection = Connection::open_with_flags(
            absolute(path)?,
            OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX,
        )?;
        connection.busy_handler(Some(move |polls| {
            std::thread::sleep(LOCK_POLL);
            polls < LOCK_POLLS && !cancel.is_raised()
        }))?;
        connection.execute_batch(SETTINGS)?;
        let catalogue = Self::in_file(connection, path);
        let is_sound = size > CHECKED_WHOLE
            || catalogue.rows("PRAGMA quick_check(1)", [], |row| row.get::<_, String>(0))?
                == ["ok"];
        match catalogue.loan_days().and_then(|_| catalogue.by_title("")) {
            Ok(_) if is_sound => Ok(catalogue),
            Ok(_) | Err(LibraryError::Other(_)) => Err(LibraryError::Damaged),
            Err(error) => Err(error),
        }
    }

    /// Creates a file holding whatever is only in memory, and opens it.
    pub fn create(&self, path: &Path, cancel: &Cancel) -> Result<Self> {
        match self.path() {
            None => self.back_up(path)?,
            Some(_) => Self::default().back_up(path)?,
        }
        Self::open(path, cancel)
    }

    /// Writes a complete copy, which appears whole or not at all, and never over a file.
    pub fn back_up(&self, path: &Path) -> Result<()> {
        // SQLite would replay a stray companion into the new file, and delete a file named like one.
        if COMPANIONS
            .iter()
            .any(|ending| path.as_os_str().as_encoded_bytes().ends_with(ending.as_bytes()))
        {
            return Err(FileError::writing(
                path,
                Cause::Other("SQLite keeps that ending for its own files".into()),
            )
            .into());
        }
        for ending in [""].iter().chain(&COMPANIONS) {
            let mut name = path.as_os_str().to_owned();
            name.push(ending);
            if Path::new(&name).symlink_metadata().is_ok() {
                return Err(FileError::writing(name.as_ref(), Cause::Exists).into());
            }
        }
        self.commit()?;
        let staged = StagedFile::new(path)?;
        let target = absolute(staged.temporary_path())?;
        let target = target.to_str().ok_or_else(|| {
            FileError::writing(path, Cause::Other("its folder's name is not valid Unicode".into()))
        })?;
        self.reading()?.execute("VACUUM INTO ?1", [target])?;
        // A private catalogue's backup should be private too. Not every file system can oblige.
        if let Some(original) = self.path().and_then(|path| path.metadata().ok()) {
            let _ = std::fs::set_permissions(staged.temporary_path(), original.permissions());
        }
        Ok(staged.write(&[])?.create()?)
    }
}

/// SQLite gives names such as `:memory:` and `file:x` meanings of its own.
fn absolute(path: &Path) -> Result<PathBuf> {
    Ok(std::path::absolute(path).map_err(|error| FileError::reading(path, error))?)
}

/// Checks the header by hand, as merely opening another program's database could change it.
/// Returns the file's size.
fn recognise(path: &Path) -> Result<u64> {
    let header =
        files::sqlite_header(path)?.ok_or_else(|| LibraryError::NotACatalogue(path.to_owned()))?;
    let number_at = |at: usize| {
        u32::from_be_bytes([header[at], header[at + 1], header[at + 2], header[at + 3]])
    };
    match (number_at(68), number_at(60)) {
        (APPLICATION_ID, FORMAT_VERSION) => {
            Ok(path.metadata().map_or(0, |metadata| metadata.len()))
        }
        (APPLICATION_ID, 0) => Err(LibraryError::Damaged),
        (APPLICATION_ID, version) => Err(LibraryError::NewerFormat(version)),
        _ => Err(LibraryError::ForeignDatabase(path.to_owned())),
    }
}
