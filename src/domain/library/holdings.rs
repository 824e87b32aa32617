//! Adding books and looking them up.
//!
//! Look-ups go by the `last_key` and `title_key` columns, which hold the [`fold`]ed last name and
//! title, so they ignore case and accents and can still use an index.

use rusqlite::{Params, Row, params};

use super::book::Book;
use super::error::{LibraryError, Result};
use super::spellings::Spelling;
use super::store::Catalogue;
use super::temporary_indexes::MOST_ROWS_SCANNED;
use crate::search::Budget;
use crate::text::fold;

// Conditions for `holdings_sql`.
pub(super) const BY_AUTHOR: &str = "last_key = ?1";
pub(super) const BY_TITLE: &str = "title_key = ?1";
// A prefix is looked up as a range, which ends at the prefix followed by Unicode's last character.
const BY_AUTHOR_PREFIX: &str = "last_key >= ?1 AND last_key < ?1 || char(1114111) LIMIT ?2";
const BY_TITLE_PREFIX: &str = "title_key >= ?1 AND title_key < ?1 || char(1114111) LIMIT ?2";

/// A title in the catalogue, with its copies.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Holding {
    /// Its row in the `book` table.
    pub(super) id: i64,
    pub book: Book,
    /// All its copies, whether in or out.
    pub copies: u32,
    pub on_loan: u32,
    pub isbn: Option<String>,
    /// The year of publication.
    pub year: Option<i32>,
}

impl Holding {
    /// Reads a row of [`holdings_sql`].
    fn from_row(row: &Row) -> rusqlite::Result<Self> {
        Ok(Self {
            id: row.get(0)?,
            book: Book { last: row.get(1)?, first: row.get(2)?, title: row.get(3)? },
            copies: row.get(4)?,
            isbn: row.get(5)?,
            year: row.get(6)?,
            on_loan: row.get(7)?,
        })
    }

    /// Whether [`Catalogue::holding_of`] puts its loans in the temporary table `open_loan`.
    pub(super) fn has_indexed_loans(&self) -> bool {
        self.copies > MOST_ROWS_SCANNED
    }

    /// How many copies are in.
    pub fn available(&self) -> u32 {
        self.copies.saturating_sub(self.on_loan)
    }
}

/// Returns the query for the titles that have copies and meet an SQL condition.
pub(super) fn holdings_sql(condition: &str) -> String {
    format!(
        "SELECT id, last, first, title, copies, isbn, year,
            (SELECT count(*) FROM loan WHERE loan.book = book.id AND ended IS NULL)
         FROM book WHERE copies > 0 AND {condition}"
    )
}

impl Catalogue {
    /// Adds one copy. A book that is spelt differently in any way becomes a separate title.
    pub fn add(&self, book: &Book) -> Result<()> {
        self.add_copies(book, 1)
    }

    /// Adds copies to the title that is spelt exactly as `book`, creating it if need be.
    pub(super) fn add_copies(&self, book: &Book, copies: u32) -> Result<()> {
        let sql = "INSERT INTO book (last, first, title, last_key, title_key, copies)
                   VALUES (?1, ?2, ?3, ?4, ?5, ?6)
                   ON CONFLICT (last_key, title, first, last) DO UPDATE SET copies = copies + ?6";
        let Book { last, first, title } = book;
        self.execute(sql, params![last, first, title, fold(last), fold(title), copies])?;
        Ok(())
    }

    /// Returns the titles by authors with this last name, in shelf order.
    pub fn by_author(&self, last: &str) -> Result<Vec<Holding>> {
        self.holdings_where(BY_AUTHOR, [fold(last)])
    }

    /// Returns the books with this title, in shelf order.
    pub fn by_title(&self, title: &str) -> Result<Vec<Holding>> {
        self.holdings_where(BY_TITLE, [fold(title)])
    }

    /// Returns up to `most` books whose author's last name starts with `prefix`.
    pub fn authors_starting(&self, prefix: &str, most: u32) -> Result<Vec<Holding>> {
        self.holdings_where(BY_AUTHOR_PREFIX, params![fold(prefix), most])
    }

    /// Returns up to `most` books whose title starts with `prefix`.
    pub fn titles_starting(&self, prefix: &str, most: u32) -> Result<Vec<Holding>> {
        self.holdings_where(BY_TITLE_PREFIX, params![fold(prefix), most])
    }

    /// Returns a title with its loans counted. If it has many copies, they are also indexed.
    pub(super) fn holding_of(&self, spelling: Spelling) -> Result<Holding> {
        let holding = if spelling.copies > MOST_ROWS_SCANNED {
            let on_loan = self.index_open_loans(spelling.id)?;
            let sql =
                "SELECT id, last, first, title, copies, isbn, year, ?2 FROM book WHERE id = ?1";
            self.query_optional(sql, params![spelling.id, on_loan], Holding::from_row)?
        } else {
            self.holdings_where("id = ?1", [spelling.id])?.pop()
        };
        holding.ok_or(LibraryError::Damaged)
    }

    /// Goes through the whole catalogue for the titles that `keep` accepts, in shelf order.
    pub fn holdings_matching(
        &self,
        budget: &Budget,
        keep: impl Fn(&Holding) -> bool,
    ) -> Result<Vec<Holding>> {
        let mut statement = self.connection()?.prepare(&holdings_sql("true"))?;
        let mut kept = Vec::new();
        for holding in statement.query_map([], Holding::from_row)? {
            budget.check_cancelled()?;
            let holding = holding?;
            if keep(&holding) {
                kept.push(holding);
            }
        }
        kept.sort_by(|a, b| a.book.shelf_order(&b.book));
        Ok(kept)
    }

    /// Returns the titles that meet an SQL condition, in shelf order.
    fn holdings_where(&self, condition: &str, parameters: impl Params) -> Result<Vec<Holding>> {
        let sql = holdings_sql(condition);
        let mut holdings = self.query_all(&sql, parameters, Holding::from_row)?;
        holdings.sort_by(|a, b| a.book.shelf_order(&b.book));
        Ok(holdings)
    }
}
