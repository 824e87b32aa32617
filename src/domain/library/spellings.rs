//! Finding the titles that a name could mean, without the cost of counting their loans.

use rusqlite::{Params, Row, params};

use super::book::Book;
use super::error::Result;
use super::store::Catalogue;
use super::temporary_indexes::MOST_ROWS_SCANNED;
use crate::text::fold;

// Conditions for `spellings_sql`.
pub(super) const EXACTLY: &str = "last_key = ?1 AND title = ?2 AND first = ?3 AND last = ?4";
/// SQLite plans by the value of a bare parameter in `LIMIT`, and so parses the statement again each
/// time that is bound. The cast hides it from the planner.
pub(super) const BY_TITLE_AND_LAST_NAME: &str =
    "title_key = ?1 AND last_key = ?2 LIMIT CAST(?3 AS INTEGER)";
pub(super) const AMONG_NAMESAKES: &str =
    "id IN (SELECT id FROM namesake WHERE title_key = ?1 AND last_key = ?2 AND first_key = ?3)";

/// A title, as the catalogue spells it.
#[derive(Debug, Clone)]
pub(super) struct Spelling {
    /// Its row in the `book` table.
    pub id: i64,
    pub book: Book,
    /// This is zero for a withdrawn title that is kept for its past loans.
    pub copies: u32,
}

impl Spelling {
    /// Reads a row of [`spellings_sql`].
    fn from_row(row: &Row) -> rusqlite::Result<Self> {
        let book = Book { last: row.get(1)?, first: row.get(2)?, title: row.get(3)? };
        Ok(Self { id: row.get(0)?, book, copies: row.get(4)? })
    }
}

pub(super) fn spellings_sql(condition: &str) -> String {
    format!("SELECT id, last, first, title, copies FROM book WHERE {condition}")
}

impl Catalogue {
    /// Returns the title that is spelt exactly as `book`, even if it has no copies left.
    pub(super) fn exact_spelling(&self, book: &Book) -> Result<Option<Spelling>> {
        let Book { last, first, title } = book;
        Ok(self.spellings_where(EXACTLY, [&fold(last), title, first, last])?.pop())
    }

    /// Returns every title with copies that is `book` once case and accents are ignored.
    pub(super) fn spellings_of(&self, book: &Book) -> Result<Vec<Spelling>> {
        let title_key = fold(&book.title);
        let last_key = fold(&book.last);
        let first_key = fold(&book.first);
        let parameters = params![title_key, last_key, MOST_ROWS_SCANNED + 1];
        let mut spellings = self.spellings_where(BY_TITLE_AND_LAST_NAME, parameters)?;
        if spellings.len() > MOST_ROWS_SCANNED as usize {
            self.index_namesakes(&title_key, &last_key)?;
            spellings =
                self.spellings_where(AMONG_NAMESAKES, [&title_key, &last_key, &first_key])?;
        }
        // First names have no key column, so they are compared here.
        spellings.retain(|spelling| spelling.copies > 0 && fold(&spelling.book.first) == first_key);
        spellings.sort_by(|a, b| a.book.cmp(&b.book));
        Ok(spellings)
    }

    /// Returns every book with copies that has this title, in shelf order.
    pub(super) fn spellings_with_title(&self, title: &str) -> Result<Vec<Spelling>> {
        let mut spellings = self.spellings_where("title_key = ?1 AND copies > 0", [fold(title)])?;
        spellings.sort_by(|a, b| a.book.shelf_order(&b.book));
        Ok(spellings)
    }

    fn spellings_where(&self, condition: &str, parameters: impl Params) -> Result<Vec<Spelling>> {
        self.query_all(&spellings_sql(condition), parameters, Spelling::from_row)
    }
}
