//! Catalogue files: recognising, opening, creating and copying them.

use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, OpenFlags};

use super::error::{LibraryError, Result};
use super::store::{APPLICATION_ID, Catalogue, FORMAT_VERSION};
use crate::files::{self, Cause, FileError, StagedFile};
use crate::search::Cancel;

/// A file up to this size, some 50,000 books, is checked whole on opening. In a larger one damage
/// is reported when it is met, so that opening stays instant.
const LARGEST_CHECKED_BYTES: u64 = 8 << 20;

/// What SQLite adds to a database's name for the companion files that it keeps beside it.
const COMPANION_ENDINGS: [&str; 3] = ["-journal", "-wal", "-shm"];

/// Where an SQLite file's header keeps the two numbers that identify a catalogue.
const USER_VERSION_OFFSET: usize = 60;
const APPLICATION_ID_OFFSET: usize = 68;

/// How often, and how many times, to try for a lock that another program holds. Together they make
/// half a minute.
const LOCK_RETRY_INTERVAL: Duration = Duration::from_millis(5);
const LOCK_RETRIES: i32 = 6000;

const CONNECTION_SETTINGS: &str = "
    -- EXTRA also syncs the folder. Otherwise a power cut could bring the journal back, and so
    -- undo a commit.
    PRAGMA synchronous = EXTRA;
    PRAGMA fullfsync = ON;
    -- A negative size is in KiB.
    PRAGMA cache_size = -200000;
    -- The file may be damaged, or may have been made by anyone.
    PRAGMA trusted_schema = OFF;
    PRAGMA cell_size_check = ON;";

impl Catalogue {
    /// Opens an existing file. One that is refused is not written to.
    pub fn open(path: &Path, cancel: &Cancel) -> Result<Self> {
        check_header(path)?;
        let size = path.metadata().map_or(0, |metadata| metadata.len());
        let catalogue = Self::in_file(connect(path, cancel.clone())?, path);
        let seems_intact = size > LARGEST_CHECKED_BYTES || catalogue.passes_quick_check()?;
        catalogue.check_tables()?;
        if !seems_intact {
            return Err(LibraryError::Damaged);
        }
        Ok(catalogue)
    }

    /// Creates a catalogue file and opens it. If this catalogue is only in memory, the new one
    /// starts with its contents, and otherwise it starts empty.
    pub fn create(&self, path: &Path, cancel: &Cancel) -> Result<Self> {
        match self.path() {
            None => self.back_up(path)?,
            Some(_) => Self::default().back_up(path)?,
        }
        Self::open(path, cancel)
    }

    /// Writes a complete copy, which appears whole or not at all, and never over a file.
    pub fn back_up(&self, path: &Path) -> Result<()> {
        check_not_named_as_companion(path)?;
        check_name_is_free(path)?;
        // SQLite cannot vacuum inside a transaction.
        self.commit()?;

        let staged = StagedFile::new(path)?;
        let target = absolute(staged.temporary_path())?;
        let Some(target) = target.to_str() else {
            let cause = Cause::Other("its folder's name is not valid Unicode".into());
            return Err(FileError::writing(path, cause).into());
        };
        self.connection()?.execute("VACUUM INTO ?1", [target])?;
        if let Some(original) = self.path()
            && let Ok(metadata) = original.metadata()
        {
            // A private catalogue's backup should be private too. Not every file system can oblige.
            let _ = std::fs::set_permissions(staged.temporary_path(), metadata.permissions());
        }
        // Writing no bytes syncs what SQLite wrote to the disk.
        let synced = staged.write(&[])?;
        synced.create()?;
        Ok(())
    }

    /// Whether SQLite finds no damage in the structure of the file.
    fn passes_quick_check(&self) -> Result<bool> {
        let findings: Vec<String> =
            self.query_all("PRAGMA quick_check(1)", [], |row| row.get(0))?;
        Ok(findings == ["ok"])
    }

    /// Makes sure that all three tables are there, by running queries that between them name each.
    fn check_tables(&self) -> Result<()> {
        let as_damage = |error| match error {
            LibraryError::Other(_) => LibraryError::Damaged,
            error => error,
        };
        self.loan_days().map_err(as_damage)?;
        self.by_title("").map_err(as_damage)?;
        Ok(())
    }
}

/// Connects to an existing file. Raising `cancel` ends any wait for another program's lock.
fn connect(path: &Path, cancel: Cancel) -> Result<Connection> {
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let mut connection = Connection::open_with_flags(absolute(path)?, flags)?;
    connection.busy_handler(Some(move |retries| {
        std::thread::sleep(LOCK_RETRY_INTERVAL);
        retries < LOCK_RETRIES && !cancel.is_raised()
    }))?;
    connection.execute_batch(CONNECTION_SETTINGS)?;
    Ok(connection)
}

/// Makes a path absolute, because SQLite gives names such as `:memory:` and `file:x` meanings of
/// its own.
fn absolute(path: &Path) -> Result<PathBuf, FileError> {
    std::path::absolute(path).map_err(|error| FileError::reading(path, error))
}

/// Makes sure that the file is a catalogue in this format. The header is read by hand, as merely
/// opening another program's database in SQLite could change it.
fn check_header(path: &Path) -> Result<()> {
    let Some(header) = files::sqlite_header(path)? else {
        return Err(LibraryError::NotACatalogue(path.to_owned()));
    };
    if big_endian_at(&header, APPLICATION_ID_OFFSET) != APPLICATION_ID {
        return Err(LibraryError::ForeignDatabase(path.to_owned()));
    }
    match big_endian_at(&header, USER_VERSION_OFFSET) {
        FORMAT_VERSION => Ok(()),
        0 => Err(LibraryError::Damaged),
        version => Err(LibraryError::NewerFormat(version)),
    }
}

fn big_endian_at(header: &[u8], at: usize) -> u32 {
    u32::from_be_bytes([header[at], header[at + 1], header[at + 2], header[at + 3]])
}

/// Refuses a name that SQLite could take for another database's companion, and delete.
fn check_not_named_as_companion(path: &Path) -> Result<(), FileError> {
    let name = path.as_os_str().as_encoded_bytes();
    if COMPANION_ENDINGS.iter().any(|ending| name.ends_with(ending.as_bytes())) {
        let cause = Cause::Other("SQLite keeps that ending for its own files".into());
        return Err(FileError::writing(path, cause));
    }
    Ok(())
}

/// Refuses a name that is in use, or that has a stray companion, which SQLite would replay into
/// the new file.
fn check_name_is_free(path: &Path) -> Result<(), FileError> {
    check_absent(path)?;
    for ending in COMPANION_ENDINGS {
        let mut companion = path.as_os_str().to_owned();
        companion.push(ending);
        check_absent(Path::new(&companion))?;
    }
    Ok(())
}

/// Fails if anything has this name, even a broken link.
fn check_absent(path: &Path) -> Result<(), FileError> {
    if path.symlink_metadata().is_ok() {
        return Err(FileError::writing(path, Cause::Exists));
    }
    Ok(())
}
