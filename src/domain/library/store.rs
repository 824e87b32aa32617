//! The connection, and the transaction that gathers changes until they are committed.

use std::cell::{Cell, OnceCell};
use std::path::{Path, PathBuf};

use rusqlite::{Connection, Params, Row};

use super::{LibraryError, Result};

/// "CRRL".
pub(super) const APPLICATION_ID: u32 = 0x4352_524C;
pub(super) const FORMAT_VERSION: u32 = 1;
const SCHEMA: &str = include_str!("schema.sql");

/// The books and their loans. Changes gather in one transaction until [`Catalogue::commit`].
#[derive(Default)]
pub struct Catalogue {
    /// Opened on first use, so that a run without books pays nothing.
    connection: OnceCell<Connection>,
    /// None while the catalogue is only in memory.
    path: Option<PathBuf>,
    is_writing: Cell<bool>,
}

impl Catalogue {
    pub(super) fn in_file(connection: Connection, path: &Path) -> Self {
        Self {
            connection: connection.into(),
            path: Some(path.to_owned()),
            is_writing: false.into(),
        }
    }

    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    pub fn has_unsaved_books(&self) -> Result<bool> {
        Ok(self.path.is_none()
            && self.connection.get().is_some()
            && !self.rows("SELECT 1 FROM book LIMIT 1", [], |_| Ok(()))?.is_empty())
    }

    pub(super) fn reading(&self) -> Result<&Connection> {
        if let Some(connection) = self.connection.get() {
            return Ok(connection);
        }
        let connection = Connection::open_in_memory()?;
        connection.execute_batch(&format!("PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {FORMAT_VERSION}; {SCHEMA}"))?;
        Ok(self.connection.get_or_init(|| connection))
    }

    /// Takes the write lock, so that what is read from here on stays true until the commit.
    pub(super) fn writing(&self) -> Result<&Connection> {
        let connection = self.reading()?;
        if !self.is_writing.get() {
            connection.execute_batch("BEGIN IMMEDIATE")?;
            self.is_writing.set(true);
        }
        Ok(connection)
    }

    pub(super) fn change(&self, sql: &str, parameters: impl Params) -> Result<usize> {
        Ok(self.writing()?.prepare_cached(sql)?.execute(parameters)?)
    }

    pub(super) fn rows<T>(
        &self,
        sql: &str,
        parameters: impl Params,
        read: impl FnMut(&Row) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        Ok(self
            .reading()?
            .prepare_cached(sql)?
            .query_map(parameters, read)?
            .collect::<rusqlite::Result<_>>()?)
    }

    /// Keeps all of what `changes` does or, if it fails, none of it.
    pub fn atomically<T, E: From<LibraryError>>(
        &self,
        changes: impl FnOnce() -> std::result::Result<T, E>,
    ) -> std::result::Result<T, E> {
        self.change("SAVEPOINT command", [])?;
        let outcome = changes();
        if !self.has_lost_changes() {
            let ending = if outcome.is_ok() {
                "RELEASE command"
            } else {
                "ROLLBACK TO command; RELEASE command"
            };
            self.reading()?.execute_batch(ending).map_err(LibraryError::from)?;
        }
        outcome
    }

    /// Whether a file is locked and waiting for a commit.
    pub fn has_uncommitted_changes(&self) -> bool {
        self.is_writing.get() && self.path.is_some()
    }

    /// Whether SQLite gave up on the whole transaction, as it may when a write fails.
    pub fn has_lost_changes(&self) -> bool {
        self.is_writing.get() && self.connection.get().is_some_and(Connection::is_autocommit)
    }

    /// Makes the gathered changes permanent and releases the lock. On failure they are all undone.
    pub fn commit(&self) -> Result<()> {
        let is_lost = self.has_lost_changes();
        let (true, Some(connection)) = (self.is_writing.replace(false), self.connection.get())
        else {
            return Ok(());
        };
        if is_lost {
            return Err(LibraryError::Disk);
        }
        connection.execute_batch("COMMIT").map_err(|error| {
            // A busy commit leaves the transaction open; any other has already ended it.
            let _ = connection.execute_batch("ROLLBACK");
            error.into()
        })
    }
}
