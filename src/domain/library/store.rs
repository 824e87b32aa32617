//! The connection, and the transaction that gathers changes until they are committed.

use std::cell::{Cell, OnceCell};

use rusqlite::{Connection, Params, Row};

use super::{LibraryError, Result};

const SCHEMA: &str = include_str!("schema.sql");

/// The books and their loans. Changes gather in one transaction until [`Catalogue::commit`].
#[derive(Default)]
pub struct Catalogue {
    /// Opened on first use, so that a run without books pays nothing.
    connection: OnceCell<Connection>,
    is_writing: Cell<bool>,
}

impl Catalogue {
    pub(super) fn reading(&self) -> Result<&Connection> {
        if let Some(connection) = self.connection.get() {
            return Ok(connection);
        }
        let connection = Connection::open_in_memory()?;
        connection.execute_batch(SCHEMA)?;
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

    pub fn has_uncommitted_changes(&self) -> bool {
        self.is_writing.get()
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
