//! Adding books and looking them up.

use std::fmt;

use rusqlite::{Params, Row, params};

use super::{Book, Catalogue, LibraryError, Result};
use crate::search::Budget;
use crate::text::fold;

/// A title in the catalogue, with its copies.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Holding {
    pub(super) id: i64,
    pub book: Book,
    pub copies: u32,
    pub on_loan: u32,
    pub isbn: Option<String>,
    pub year: Option<i32>,
}

impl Holding {
    fn from_row(row: &Row) -> rusqlite::Result<Self> {
        let book = Book { last: row.get(1)?, first: row.get(2)?, title: row.get(3)? };
        Ok(Self {
            id: row.get(0)?,
            book,
            copies: row.get(4)?,
            isbn: row.get(5)?,
            year: row.get(6)?,
            on_loan: row.get(7)?,
        })
    }

    pub fn available(&self) -> u32 {
        self.copies.saturating_sub(self.on_loan)
    }
}

/// The ways in which some text could name a book. The whole book is tried first.
#[derive(Debug, Clone)]
pub struct Query {
    pub book: Option<Book>,
    pub title: Option<String>,
}

impl From<Book> for Query {
    fn from(book: Book) -> Self {
        Self { book: Some(book), title: None }
    }
}

impl fmt::Display for Query {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (&self.book, &self.title) {
            (Some(book), _) => book.fmt(f),
            (None, title) => f.write_str(title.as_deref().unwrap_or_default()),
        }
    }
}

pub(super) const BY_AUTHOR: &str = "last_key = ?1";
pub(super) const BY_TITLE: &str = "title_key = ?1";
pub(super) const BY_BOTH: &str = "title_key = ?1 AND last_key = ?2";

pub(super) fn select_holdings(condition: &str) -> String {
    format!(
        "SELECT id, last, first, title, copies, isbn, year,
            (SELECT count(*) FROM loan WHERE loan.book = book.id AND ended IS NULL)
         FROM book WHERE copies > 0 AND {condition}"
    )
}

impl Catalogue {
    /// Adds one copy. Another spelling of a title is another title.
    pub fn add(&self, book: &Book) -> Result<()> {
        self.add_copies(book, 1)
    }

    pub(super) fn add_copies(&self, book: &Book, copies: u32) -> Result<()> {
        let sql = "INSERT INTO book (last, first, title, last_key, title_key, copies)
                   VALUES (?1, ?2, ?3, ?4, ?5, ?6)
                   ON CONFLICT (last_key, title, first, last) DO UPDATE SET copies = copies + ?6";
        self.change(
            sql,
            params![book.last, book.first, book.title, fold(&book.last), fold(&book.title), copies],
        )
        .map(drop)
    }

    pub fn by_author(&self, last: &str) -> Result<Vec<Holding>> {
        self.holdings(BY_AUTHOR, [fold(last)])
    }

    pub fn by_title(&self, title: &str) -> Result<Vec<Holding>> {
        self.holdings(BY_TITLE, [fold(title)])
    }

    /// Up to `most` books whose author's last name starts with `start`.
    pub fn authors_starting(&self, start: &str, most: u32) -> Result<Vec<Holding>> {
        self.holdings(
            "last_key >= ?1 AND last_key < ?1 || char(1114111) LIMIT ?2",
            params![fold(start), most],
        )
    }

    /// Up to `most` books whose title starts with `start`.
    pub fn titles_starting(&self, start: &str, most: u32) -> Result<Vec<Holding>> {
        self.holdings(
            "title_key >= ?1 AND title_key < ?1 || char(1114111) LIMIT ?2",
            params![fold(start), most],
        )
    }

    /// Takes the write lock, and finds the one title that `query` means, if any.
    pub(super) fn lock_holding(&self, query: &Query) -> Result<Option<Holding>> {
        self.writing()?;
        let by_book = query
            .book
            .as_ref()
            .map(|book| only_or_exact(self.matching(book)?, |holding| holding.book == *book));
        match (by_book.transpose()?.flatten(), &query.title) {
            (None, Some(title)) => {
                // Between two authors, a title's spelling is too slight a thing to choose by.
                let matches = self.by_title(title)?;
                let is_one_author = matches
                    .windows(2)
                    .all(|pair| fold(&pair[0].book.author()) == fold(&pair[1].book.author()));
                only_or_exact(matches, |holding| is_one_author && holding.book.title == *title)
            }
            (found, _) => Ok(found),
        }
    }

    /// Every spelling of `book`.
    pub(super) fn matching(&self, book: &Book) -> Result<Vec<Holding>> {
        let (first, mut matches) = (
            fold(&book.first),
            self.rows(
                &select_holdings(BY_BOTH),
                [fold(&book.title), fold(&book.last)],
                Holding::from_row,
            )?,
        );
        matches.retain(|holding| fold(&holding.book.first) == first);
        matches.sort_by(|a, b| a.book.cmp(&b.book));
        Ok(matches)
    }

    /// The row of exactly this book, even if it has no copies left.
    pub(super) fn spelt_exactly(&self, book: &Book) -> Result<Option<i64>> {
        let sql =
            "SELECT id FROM book WHERE last_key = ?1 AND title = ?2 AND first = ?3 AND last = ?4";
        Ok(self
            .rows(sql, [&fold(&book.last), &book.title, &book.first, &book.last], |row| row.get(0))?
            .pop())
    }

    /// Goes through the whole catalogue for the titles that `keep` accepts, in shelf order.
    pub fn select(&self, budget: &Budget, keep: impl Fn(&Holding) -> bool) -> Result<Vec<Holding>> {
        let mut statement = self.reading()?.prepare(&select_holdings("true"))?;
        let mut kept = Vec::new();
        for holding in statement.query_map([], Holding::from_row)? {
            budget.check_cancelled()?;
            kept.extend(Some(holding?).filter(&keep));
        }
        kept.sort_by(|a, b| a.book.shelf_order(&b.book));
        Ok(kept)
    }

    /// The titles that meet an SQL condition, in shelf order.
    pub(super) fn holdings(
        &self,
        condition: &str,
        parameters: impl Params,
    ) -> Result<Vec<Holding>> {
        let mut holdings = self.rows(&select_holdings(condition), parameters, Holding::from_row)?;
        holdings.sort_by(|a, b| a.book.shelf_order(&b.book));
        Ok(holdings)
    }
}

fn only_or_exact(
    mut matches: Vec<Holding>,
    is_exact: impl Fn(&Holding) -> bool,
) -> Result<Option<Holding>> {
    if matches.iter().any(&is_exact) {
        matches.retain(is_exact);
    }
    match matches.len() {
        0 | 1 => Ok(matches.pop()),
        _ => Err(LibraryError::AmbiguousBook(
            matches.into_iter().map(|holding| holding.book).collect(),
        )),
    }
}
