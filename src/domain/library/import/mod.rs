//! Bringing in books from a spreadsheet or another program's export.

mod details;
mod headers;
mod names;
mod sheet;

use std::collections::HashMap;

use rusqlite::params;
pub use sheet::Sheet;
use sheet::{Item, SkipReason};

use super::{Catalogue, LibraryError};
use crate::files::LineError;
use crate::limits;
use crate::search::Stopped;
use crate::text::joined;

#[derive(Debug, thiserror::Error)]
pub enum ImportError {
    #[error(transparent)]
    Library(#[from] LibraryError),
    #[error(transparent)]
    Stopped(#[from] Stopped),
    #[error("{error}")]
    Line { line: usize, error: LineError },
    #[error("no column is headed as a title; the headers found are: {}", joined(.0, ", "))]
    NoTitleColumn(Vec<String>),
    #[error("no row holds a book{}; the headers found are: {}", .0, joined(.1, ", "))]
    NoBooks(String, Vec<String>),
    #[error("more rows would be skipped than the limit of {most}{0}", most = limits::SKIPPED_ROWS)]
    TooManySkipped(String),
    #[error("this file is empty")]
    Empty,
}

/// What became of each row.
#[derive(Debug, Default)]
pub struct ImportSummary {
    pub added: u64,
    pub already_present: u64,
    pub skipped: Vec<(usize, SkipReason)>,
    /// Rows whose only ISBN fails its check digit or has been rounded by a spreadsheet.
    pub isbns_dropped: u64,
    /// Lines whose author could be two people, and was taken so.
    pub doubtful_authors: Vec<usize>,
}

impl Catalogue {
    /// Raises each title's copies to the number in the sheet. Call it inside [`Catalogue::atomically`].
    pub fn import(
        &self,
        sheet: &mut Sheet,
        mut poll: impl FnMut(&Sheet) -> Result<(), Stopped>,
    ) -> Result<ImportSummary, ImportError> {
        let newest = self
            .rows("SELECT coalesce(max(id), 0) FROM book", [], |row| row.get(0))?
            .pop()
            .unwrap_or(0);
        let mut in_sheet: HashMap<i64, u32> = HashMap::new();
        let mut summary = ImportSummary::default();
        while let Some((line, item)) = sheet.next_row()? {
            poll(sheet)?;
            if summary.skipped.len() > limits::SKIPPED_ROWS {
                return Err(ImportError::TooManySkipped(reasons(&summary)));
            }
            let Ok(item) = item.map_err(|reason| summary.skipped.push((line, reason))) else {
                continue;
            };
            let id = self.row_for(&item, newest)?;
            let copies = in_sheet.entry(id).or_default();
            if *copies + item.copies > limits::IMPORTED_COPIES {
                summary
                    .skipped
                    .push((line, SkipReason::BadCopies((*copies + item.copies).to_string())));
                continue;
            }
            *copies += item.copies;
            let is_added = self.change(
                "UPDATE book SET copies = ?2 WHERE id = ?1 AND copies < ?2",
                params![id, *copies],
            )? > 0;
            let sql = "UPDATE book SET isbn = coalesce(isbn, ?2), year = coalesce(year, ?3)
                       WHERE id = ?1 AND ((isbn IS NULL AND ?2 IS NOT NULL) OR (year IS NULL AND ?3 IS NOT NULL))";
            self.change(sql, params![id, item.isbn, item.year])?;
            *(if is_added { &mut summary.added } else { &mut summary.already_present }) += 1;
            summary.doubtful_authors.extend(item.has_doubtful_author.then_some(line));
            summary.isbns_dropped += u64::from(item.has_mangled_isbn);
        }
        if in_sheet.is_empty() {
            Err(ImportError::NoBooks(reasons(&summary), sheet.headers()))
        } else {
            Ok(summary)
        }
    }

    /// A row joins the one book that it matches among those up to `newest`. Two spellings within a
    /// sheet stay apart, as they may be two books, and an export must come back as it was.
    fn row_for(&self, Item { book, .. }: &Item, newest: i64) -> Result<i64, LibraryError> {
        if let Some(id) = self.spelt_exactly(book)? {
            return Ok(id);
        }
        if let [only] = &self
            .matching(book)?
            .into_iter()
            .filter(|holding| holding.id <= newest)
            .collect::<Vec<_>>()[..]
        {
            return Ok(only.id);
        }
        self.add_copies(book, 0)?;
        Ok(self.reading()?.last_insert_rowid())
    }
}

fn reasons(summary: &ImportSummary) -> String {
    summary
        .skipped
        .iter()
        .take(3)
        .map(|(line, reason)| format!(" (line {line}: {reason})"))
        .collect()
}

#[cfg(test)]
mod tests;
