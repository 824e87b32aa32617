//! The files that only SQLite may touch.
//!
//! On Unix, closing any descriptor of a file drops every lock that the process has on it. Another
//! program then takes the database for unused, and deletes a write-ahead log that is still being
//! written. So a database is reserved for as long as it is open, and this layer refuses to read or
//! replace it and its companions, under any name. The list belongs to the process, as locks do.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError, Weak};

use super::error::{Cause, FileError};
use super::identity::{FileId, follow_links, is_same_destination};

/// What SQLite adds to a database's name for the companion files that it keeps beside it.
pub const COMPANION_ENDINGS: [&str; 3] = ["-journal", "-wal", "-shm"];

static RESERVED: Mutex<Vec<Weak<Database>>> = Mutex::new(Vec::new());

struct Database {
    id: FileId,
    /// Its name with links followed, which is the one that its companions are named after.
    path: PathBuf,
}

impl Database {
    fn is_at(&self, path: &Path) -> bool {
        FileId::of(path).is_some_and(|id| id == self.id)
    }

    /// Whether `path` leads to where this database keeps a companion.
    fn keeps(&self, path: &Path) -> bool {
        companions_of(&self.path).iter().any(|companion| is_same_destination(companion, path))
    }
}

/// Keeps a database and its companions reserved until it is dropped.
pub struct Reservation(Arc<Database>);

impl Reservation {
    pub fn new(path: &Path) -> Result<Self, FileError> {
        let Some(id) = FileId::of(path) else {
            return Err(FileError::reading(path, Cause::NotFound));
        };
        let database = Arc::new(Database { id, path: follow_links(path) });
        let mut reserved = RESERVED.lock().unwrap_or_else(PoisonError::into_inner);
        reserved.retain(|earlier| earlier.strong_count() > 0);
        reserved.push(Arc::downgrade(&database));
        Ok(Self(database))
    }

    /// The full name that the database had when it was reserved.
    pub fn path(&self) -> &Path {
        &self.0.path
    }

    /// Whether `path` leads to the database itself.
    pub fn is_at(&self, path: &Path) -> bool {
        self.0.is_at(path)
    }
}

/// The names of a database's companions, whether or not they exist.
pub fn companions_of(database: &Path) -> [PathBuf; 3] {
    COMPANION_ENDINGS.map(|ending| {
        let mut name = database.as_os_str().to_owned();
        name.push(ending);
        PathBuf::from(name)
    })
}

/// Whether `path` leads to a reserved database.
pub fn is_reserved_database(path: &Path) -> bool {
    reserved_databases().iter().any(|database| database.is_at(path))
}

/// Whether `path` leads to a reserved database, or to where one keeps a companion.
pub(super) fn is_reserved(path: &Path) -> bool {
    reserved_databases().iter().any(|database| database.is_at(path) || database.keeps(path))
}

fn reserved_databases() -> Vec<Arc<Database>> {
    let reserved = RESERVED.lock().unwrap_or_else(PoisonError::into_inner);
    reserved.iter().filter_map(Weak::upgrade).collect()
}
