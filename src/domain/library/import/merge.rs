//! Merging a sheet's books into the catalogue.
//!
//! A title's copies are raised to the number in the sheet, never added to it, so importing the same
//! sheet twice changes nothing.

use std::collections::HashMap;

use rusqlite::params;

use super::error::{ImportError, SkipReason};
use super::row::ImportedBook;
use super::sheet::Sheet;
use crate::domain::library::book::Book;
use crate::domain::library::error::Result;
use crate::domain::library::store::Catalogue;
use crate::limits;
use crate::search::Stopped;

/// How many skipped rows an error message explains.
const EXPLAINED_ROWS: usize = 3;

/// What became of the rows.
#[derive(Debug, Default)]
pub struct ImportSummary {
    /// Rows that gave the catalogue more copies.
    pub added: u64,
    /// Rows whose copies the catalogue already had.
    pub already_present: u64,
    /// The line of each row that was left out, and the reason.
    pub skipped: Vec<(usize, SkipReason)>,
    /// Rows whose only ISBN fails its check digit or has been rounded by a spreadsheet.
    pub isbns_dropped: u64,
    /// The lines whose author could be one person or two, and was taken to be two.
    pub doubtful_authors: Vec<usize>,
}

impl ImportSummary {
    /// Explains the first few skipped rows, each in brackets after a space.
    fn first_skip_reasons(&self) -> String {
        let first_skipped = self.skipped.iter().take(EXPLAINED_ROWS);
        first_skipped.map(|(line, reason)| format!(" (line {line}: {reason})")).collect()
    }
}

impl Catalogue {
    /// Raises each title's copies to the number in the sheet. `poll` is called for every row, to
    /// show progress or to stop.
    ///
    /// Call this inside [`Catalogue::atomically`], as a failure leaves the earlier rows imported.
    pub fn import(
        &self,
        sheet: &mut Sheet,
        mut poll: impl FnMut(&Sheet) -> Result<(), Stopped>,
    ) -> Result<ImportSummary, ImportError> {
        let mut merge = Merge::new(self)?;
        while let Some(row) = sheet.next_row()? {
            poll(sheet)?;
            if merge.summary.skipped.len() > limits::SKIPPED_ROWS {
                return Err(ImportError::TooManySkipped(merge.summary.first_skip_reasons()));
            }
            match row.book {
                Ok(book) => merge.add(row.line, &book)?,
                Err(reason) => merge.summary.skipped.push((row.line, reason)),
            }
        }
        if merge.copies_in_sheet.is_empty() {
            return Err(ImportError::NoBooks(merge.summary.first_skip_reasons(), sheet.headers()));
        }
        Ok(merge.summary)
    }
}

/// An import in progress.
struct Merge<'a> {
    catalogue: &'a Catalogue,
    /// The highest id in the `book` table before the import. Any higher one came from this sheet.
    last_existing_id: i64,
    /// For each title's id, the copies in the sheet's rows so far.
    copies_in_sheet: HashMap<i64, u32>,
    summary: ImportSummary,
}

impl<'a> Merge<'a> {
    fn new(catalogue: &'a Catalogue) -> Result<Self> {
        let sql = "SELECT coalesce(max(id), 0) FROM book";
        let last_existing_id = catalogue.query_optional(sql, [], |row| row.get(0))?.unwrap_or(0);
        Ok(Self {
            catalogue,
            last_existing_id,
            copies_in_sheet: HashMap::new(),
            summary: ImportSummary::default(),
        })
    }

    /// Merges the book on one line of the sheet, and records what became of it.
    fn add(&mut self, line: usize, imported: &ImportedBook) -> Result<()> {
        let id = self.find_or_create_title(&imported.book)?;
        let copies_so_far = self.copies_in_sheet.entry(id).or_default();
        let copies = *copies_so_far + imported.copies;
        if copies > limits::IMPORTED_COPIES {
            self.summary.skipped.push((line, SkipReason::BadCopies(copies.to_string())));
            return Ok(());
        }
        *copies_so_far = copies;

        let has_gained_copies = self.raise_copies(id, copies)?;
        self.fill_missing_details(id, imported)?;

        if has_gained_copies {
            self.summary.added += 1;
        } else {
            self.summary.already_present += 1;
        }
        if imported.has_doubtful_author {
            self.summary.doubtful_authors.push(line);
        }
        if imported.has_mangled_isbn {
            self.summary.isbns_dropped += 1;
        }
        Ok(())
    }

    /// Returns the id of the title that a row belongs to, creating it with no copies if need be.
    ///
    /// A row may join a title that is spelt differently, but only one that was there before the
    /// import. Two spellings within a sheet stay apart, as they may be two books, and an export
    /// must come back as it was.
    fn find_or_create_title(&self, book: &Book) -> Result<i64> {
        if let Some(exact) = self.catalogue.exact_spelling(book)? {
            return Ok(exact.id);
        }
        let mut other_spellings = self.catalogue.spellings_of(book)?;
        other_spellings.retain(|holding| holding.id <= self.last_existing_id);
        if let [only] = other_spellings.as_slice() {
            return Ok(only.id);
        }
        self.catalogue.add_copies(book, 0)?;
        Ok(self.catalogue.connection()?.last_insert_rowid())
    }

    /// Gives a title at least this many copies. Returns whether it had fewer.
    fn raise_copies(&self, id: i64, copies: u32) -> Result<bool> {
        let sql = "UPDATE book SET copies = ?2 WHERE id = ?1 AND copies < ?2";
        let changed_rows = self.catalogue.execute(sql, params![id, copies])?;
        Ok(changed_rows > 0)
    }

    /// Gives a title the row's ISBN and year, where it has none of its own.
    fn fill_missing_details(&self, id: i64, imported: &ImportedBook) -> Result<()> {
        // The condition saves rewriting a row that would gain nothing.
        let sql = "UPDATE book SET isbn = coalesce(isbn, ?2), year = coalesce(year, ?3)
                       WHERE id = ?1 AND ((isbn IS NULL AND ?2 IS NOT NULL) \
                                       OR (year IS NULL AND ?3 IS NOT NULL))";
        self.catalogue.execute(sql, params![id, imported.isbn, imported.year])?;
        Ok(())
    }
}
