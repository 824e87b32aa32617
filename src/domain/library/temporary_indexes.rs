//! Indexes that the file's format lacks, kept in SQLite's temporary database.
//!
//! The file's own indexes lead to all the open loans of a title, or all the books that share a last
//! name and a title. That is nearly always a handful. Where it is many, they are indexed further on
//! first use, so that each later command costs no more than usual. Triggers keep the indexes true,
//! a rollback takes them back with the rest, and another program's commit empties them.

use rusqlite::params;

use super::error::{LibraryError, Result};
use super::store::Catalogue;
use crate::text::fold;

/// Up to this many rows are simply read through.
pub(super) const MOST_ROWS_SCANNED: u32 = 16;

const SCHEMA: &str = include_str!("temporary_indexes.sql");

impl Catalogue {
    /// Makes sure that `open_loan` has the open loans of a title, and returns how many there are.
    pub(super) fn index_open_loans(&self, book_id: i64) -> Result<u32> {
        self.write_temporary_tables(|| self.fill_open_loans(book_id))?;
        let sql = "SELECT on_loan FROM indexed_book WHERE book = ?1";
        self.query_optional(sql, [book_id], |row| row.get(0))?.ok_or(LibraryError::Damaged)
    }

    /// Makes sure that `namesake` has the books with this title and last name, each with its key.
    pub(super) fn index_namesakes(&self, title_key: &str, last_key: &str) -> Result<()> {
        self.write_temporary_tables(|| self.fill_namesakes(title_key, last_key))
    }

    fn fill_open_loans(&self, book_id: i64) -> Result<()> {
        self.prepare_temporary_indexes()?;
        if self.execute("INSERT OR IGNORE INTO indexed_book VALUES (?1, 0)", [book_id])? > 0 {
            let sql = "INSERT INTO open_loan SELECT id, book, borrower_key, due FROM loan \
                       WHERE book = ?1 AND ended IS NULL";
            self.execute(sql, [book_id])?;
        }
        Ok(())
    }

    fn fill_namesakes(&self, title_key: &str, last_key: &str) -> Result<()> {
        self.prepare_temporary_indexes()?;
        let keys = [title_key, last_key];
        if self.execute("INSERT OR IGNORE INTO indexed_name VALUES (?1, ?2)", keys)? > 0 {
            let sql = "INSERT INTO namesake SELECT id, title_key, last_key, NULL FROM book \
                       WHERE title_key = ?1 AND last_key = ?2";
            self.execute(sql, keys)?;
        }
        let sql = "SELECT id, first FROM namesake CROSS JOIN book USING (id) \
                   WHERE first_key IS NULL";
        let unfolded: Vec<(i64, String)> =
            self.query_all(sql, [], |row| Ok((row.get(0)?, row.get(1)?)))?;
        for (id, first) in unfolded {
            let sql = "UPDATE namesake SET first_key = ?2 WHERE id = ?1";
            self.execute(sql, params![id, fold(&first)])?;
        }
        Ok(())
    }

    /// Creates the tables if need be, and empties them if another program has changed the file.
    fn prepare_temporary_indexes(&self) -> Result<()> {
        let connection = self.lock_for_writing()?;
        let sql = "SELECT 1 FROM temp.sqlite_schema WHERE name = 'indexed_version' LIMIT 1";
        if self.query_optional(sql, [], |_| Ok(()))?.is_none() {
            connection.execute_batch(SCHEMA)?;
        }
        let version: Option<i64> =
            self.query_optional("PRAGMA main.data_version", [], |row| row.get(0))?;
        let sql = "UPDATE indexed_version SET data_version = ?1 WHERE data_version IS NOT ?1";
        if self.execute(sql, [version])? > 0 {
            connection.execute_batch(
                "DELETE FROM indexed_book; DELETE FROM open_loan; \
                 DELETE FROM indexed_name; DELETE FROM namesake;",
            )?;
        }
        Ok(())
    }
}
