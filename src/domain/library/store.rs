//! The connection, and the transaction that gathers changes until they are committed.

use std::cell::{Cell, OnceCell};
use std::path::Path;

use rusqlite::{Connection, Params, Row};

use super::error::{LibraryError, Result};
use super::shared_file::SharedFile;

/// The number in an SQLite file's header that marks it as a catalogue.
pub(super) const APPLICATION_ID: u32 = u32::from_be_bytes(*b"CRRL");
/// The version of the schema and of the folding of its keys, kept as SQLite's `user_version`.
pub(super) const FORMAT_VERSION: u32 = 1;
const SCHEMA: &str = include_str!("schema.sql");

/// The books and their loans. Changes gather in one transaction until [`Catalogue::commit`].
///
/// The default catalogue is empty and only in memory.
#[derive(Default)]
pub struct Catalogue {
    /// A catalogue in memory connects on first use, so that a run without books pays nothing.
    connection: OnceCell<Connection>,
    /// Declared after the connection, so that the file stays reserved until that has closed.
    file: Option<SharedFile>,
    /// Whether the file was created by this run.
    is_new: bool,
    /// Whether a transaction has been begun since the last commit.
    is_writing: Cell<bool>,
    /// How many of the changes that SQLite has counted were only to the temporary indexes.
    temporary_changes: Cell<u64>,
}

impl Catalogue {
    /// Wraps an open connection to a file.
    pub(super) fn in_file(connection: Connection, file: SharedFile) -> Self {
        Self { connection: OnceCell::from(connection), file: Some(file), ..Self::default() }
    }

    /// Records that this run created the file.
    pub(super) fn newly_created(self) -> Self {
        Self { is_new: true, ..self }
    }

    pub(super) fn file(&self) -> Option<&SharedFile> {
        self.file.as_ref()
    }

    /// The catalogue's file, or `None` while it is only in memory.
    pub fn path(&self) -> Option<&Path> {
        self.file().map(|file| file.path.as_path())
    }

    /// Whether the catalogue is in a file that this run has created or changed.
    pub fn has_changed_file(&self) -> bool {
        self.file.is_some() && (self.is_new || self.rows_changed() > 0)
    }

    /// Whether the catalogue is only in memory and has books, which dropping it would lose.
    pub fn has_unsaved_books(&self) -> Result<bool> {
        let is_unused = self.connection.get().is_none();
        if self.file.is_some() || is_unused {
            return Ok(false);
        }
        let any_book = self.query_optional("SELECT 1 FROM book LIMIT 1", [], |_| Ok(()))?;
        Ok(any_book.is_some())
    }

    /// Returns the connection, unless its file has been replaced. Within a transaction that is left
    /// for the commit to find.
    pub(super) fn connection(&self) -> Result<&Connection> {
        let connection = self.unchecked_connection()?;
        if let Some(file) = &self.file
            && !self.is_writing.get()
        {
            file.watch.check(connection)?;
        }
        Ok(connection)
    }

    /// Returns the connection, first creating an empty catalogue in memory if there is none.
    pub(super) fn unchecked_connection(&self) -> Result<&Connection> {
        if let Some(connection) = self.connection.get() {
            return Ok(connection);
        }
        let connection = Connection::open_in_memory()?;
        connection.execute_batch(&format!(
            "PRAGMA application_id = {APPLICATION_ID}; \
             PRAGMA user_version = {FORMAT_VERSION}; \
             {SCHEMA}"
        ))?;
        Ok(self.connection.get_or_init(|| connection))
    }

    /// Takes the write lock, so that what is read from here on stays true until the commit.
    pub(super) fn lock_for_writing(&self) -> Result<&Connection> {
        let connection = self.connection()?;
        if !self.is_writing.get() {
            match &self.file {
                Some(file) => file.begin(connection).inspect_err(|_| roll_back(connection))?,
                None => connection.execute_batch("BEGIN IMMEDIATE")?,
            }
            self.is_writing.set(true);
        }
        Ok(connection)
    }

    /// Runs a statement inside the transaction, and returns how many rows it changed.
    pub(super) fn execute(&self, sql: &str, parameters: impl Params) -> Result<usize> {
        let mut statement = self.lock_for_writing()?.prepare_cached(sql)?;
        Ok(statement.execute(parameters)?)
    }

    /// Runs a query, and returns what `read_row` makes of each row.
    pub(super) fn query_all<T>(
        &self,
        sql: &str,
        parameters: impl Params,
        read_row: impl FnMut(&Row) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        let mut statement = self.connection()?.prepare_cached(sql)?;
        let rows = statement.query_map(parameters, read_row)?;
        Ok(rows.collect::<rusqlite::Result<_>>()?)
    }

    /// Runs a query that should give one row at most, and returns what `read_row` makes of it.
    pub(super) fn query_optional<T>(
        &self,
        sql: &str,
        parameters: impl Params,
        read_row: impl FnMut(&Row) -> rusqlite::Result<T>,
    ) -> Result<Option<T>> {
        let mut rows = self.query_all(sql, parameters, read_row)?;
        Ok(rows.pop())
    }

    /// Keeps all of what `changes` does or, if it fails, none of it.
    pub fn atomically<T, E: From<LibraryError>>(
        &self,
        changes: impl FnOnce() -> Result<T, E>,
    ) -> Result<T, E> {
        self.execute("SAVEPOINT command", [])?;
        let outcome = changes();
        if self.has_lost_changes() {
            // The savepoint went with the transaction, so there is nothing to release.
            return outcome;
        }
        let ending = match outcome {
            Ok(_) => "RELEASE command",
            Err(_) => "ROLLBACK TO command; RELEASE command",
        };
        self.connection()?.execute_batch(ending).map_err(LibraryError::from)?;
        outcome
    }

    /// Whether a file is locked and waiting for a commit.
    pub fn has_uncommitted_changes(&self) -> bool {
        self.is_writing.get() && self.file.is_some()
    }

    /// A count that rises whenever this connection adds, changes or deletes a row of the catalogue.
    pub fn rows_changed(&self) -> u64 {
        self.total_changes() - self.temporary_changes.get()
    }

    /// Runs `write`, which must change only temporary tables, and keeps what it changes out of
    /// [`Catalogue::rows_changed`].
    pub(super) fn write_temporary_tables(&self, write: impl FnOnce() -> Result<()>) -> Result<()> {
        let rows_changed = self.rows_changed();
        let outcome = write();
        self.temporary_changes.set(self.total_changes() - rows_changed);
        outcome
    }

    /// SQLite's count of changed rows, which takes in those of temporary tables.
    fn total_changes(&self) -> u64 {
        self.connection.get().map_or(0, Connection::total_changes)
    }

    /// Whether SQLite gave up on the whole transaction, as it may when a write fails.
    pub fn has_lost_changes(&self) -> bool {
        self.is_writing.get() && self.connection.get().is_some_and(Connection::is_autocommit)
    }

    /// Makes the gathered changes permanent and releases the lock. On failure they are all undone.
    pub fn commit(&self) -> Result<()> {
        if !self.is_writing.get() {
            return Ok(());
        }
        let has_lost_changes = self.has_lost_changes();
        self.is_writing.set(false);
        if has_lost_changes {
            return Err(LibraryError::Disk);
        }
        let connection = self.unchecked_connection()?;
        let committed = match &self.file {
            Some(file) => file.commit(connection),
            None => connection.execute_batch("COMMIT").map_err(LibraryError::from),
        };
        committed.inspect_err(|_| roll_back(connection))
    }
}

/// Ends the transaction that a failure left open. If it left none, this fails harmlessly.
fn roll_back(connection: &Connection) {
    let _ = connection.execute_batch("ROLLBACK");
}
