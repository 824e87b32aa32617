//! Working out which one title a command means.

use std::fmt;

use super::book::Book;
use super::error::{LibraryError, Result};
use super::holdings::Holding;
use super::spellings::Spelling;
use super::store::Catalogue;
use crate::text::fold;

/// The ways in which some text could name a book.
///
/// `Eats, Shoots, Leaves` could be an author and a title, or a title with commas in it, so both
/// readings are kept. The first is tried first.
#[derive(Debug, Clone)]
pub struct BookQuery {
    /// The text read as `last, first, title`, if it can be.
    pub book: Option<Book>,
    /// The whole text read as a title, if the command allows that.
    pub title: Option<String>,
}

impl From<Book> for BookQuery {
    fn from(book: Book) -> Self {
        Self { book: Some(book), title: None }
    }
}

impl fmt::Display for BookQuery {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.book {
            Some(book) => book.fmt(f),
            None => f.write_str(self.title.as_deref().unwrap_or_default()),
        }
    }
}

impl Catalogue {
    /// Takes the write lock, and finds the one title that `query` means, if any.
    pub(super) fn lock_holding(&self, query: &BookQuery) -> Result<Option<Holding>> {
        self.lock_for_writing()?;
        let mut chosen = None;
        if let Some(book) = &query.book {
            chosen = self.choose_by_book(book)?;
        }
        if chosen.is_none()
            && let Some(title) = &query.title
        {
            chosen = self.choose_by_title(title)?;
        }
        chosen.map(|spelling| self.holding_of(spelling)).transpose()
    }

    fn choose_by_book(&self, book: &Book) -> Result<Option<Spelling>> {
        let matches = self.spellings_of(book)?;
        choose_one(matches, |spelling| spelling.book == *book)
    }

    fn choose_by_title(&self, title: &str) -> Result<Option<Spelling>> {
        let matches = self.spellings_with_title(title)?;
        // Between two authors, a title's spelling is too slight a thing to choose by.
        let is_one_author = matches.windows(2).all(|pair| is_same_author(&pair[0], &pair[1]));
        choose_one(matches, |spelling| is_one_author && spelling.book.title == title)
    }
}

fn is_same_author(a: &Spelling, b: &Spelling) -> bool {
    fold(&a.book.author()) == fold(&b.book.author())
}

/// Returns the only exact match or, if none is exact, the only match. More than one is an error.
fn choose_one(
    mut matches: Vec<Spelling>,
    is_exact: impl Fn(&Spelling) -> bool,
) -> Result<Option<Spelling>> {
    if matches.iter().any(&is_exact) {
        matches.retain(is_exact);
    }
    if matches.len() > 1 {
        let books = matches.into_iter().map(|spelling| spelling.book).collect();
        return Err(LibraryError::AmbiguousBook(books));
    }
    Ok(matches.pop())
}
