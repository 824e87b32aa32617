//! Correcting a book's author or title.

use rusqlite::params;

use super::book::Book;
use super::error::{LibraryError, Result};
use super::holdings::Holding;
use super::query::BookQuery;
use super::store::Catalogue;
use crate::text::{fold, nearest};

/// What a book was called before a correction, and what it is called after.
#[derive(Debug)]
pub struct Renaming {
    pub old: Book,
    pub new: Book,
}

impl Catalogue {
    /// Respells a record, or merges it into the one that is already spelt that way. If `to` is a
    /// title alone, the author is kept.
    pub fn rename(&self, from: &BookQuery, to: &BookQuery) -> Result<Renaming> {
        let old = self.lock_holding(from)?.ok_or(LibraryError::NoSuchBook)?;
        let new = new_name(&old.book, from, to)?;
        self.atomically(|| match self.exact_spelling(&new)? {
            Some(other) if other.id != old.id => self.merge_into(other.id, &old),
            _ => self.respell(old.id, &new),
        })?;
        Ok(Renaming { old: old.book, new })
    }

    /// Moves the copies and loans of `old` to another title, and deletes it. The other title also
    /// takes its ISBN and year, where it has none of its own.
    fn merge_into(&self, target_id: i64, old: &Holding) -> Result<()> {
        let sql = "UPDATE book \
                   SET copies = copies + ?2, isbn = coalesce(isbn, ?3), year = coalesce(year, ?4) \
                   WHERE id = ?1";
        self.execute(sql, params![target_id, old.copies, old.isbn, old.year])?;
        self.execute("UPDATE loan SET book = ?1 WHERE book = ?2", [target_id, old.id])?;
        self.execute("DELETE FROM book WHERE id = ?1", [old.id])?;
        Ok(())
    }

    fn respell(&self, id: i64, new: &Book) -> Result<()> {
        let sql = "UPDATE book \
                   SET last = ?2, first = ?3, title = ?4, last_key = ?5, title_key = ?6 \
                   WHERE id = ?1";
        let Book { last, first, title } = new;
        self.execute(sql, params![id, last, first, title, fold(last), fold(title)])?;
        Ok(())
    }
}

/// Works out what `old`, which was found by `from`, is to be called.
fn new_name(old: &Book, from: &BookQuery, to: &BookQuery) -> Result<Book> {
    let Some(new) = &to.book else {
        let title = to.title.as_ref().unwrap_or(&old.title);
        return Ok(Book { title: title.clone(), ..old.clone() });
    };
    if may_be_title_with_commas(new, old, from) {
        return Err(LibraryError::AmbiguousRename(old.clone()));
    }
    Ok(new.clone())
}

/// Whether `new`, which reads as `last, first, title`, may have been meant as a title alone.
fn may_be_title_with_commas(new: &Book, old: &Book, from: &BookQuery) -> bool {
    if from.book.is_some() {
        // If the old name's commas were all part of its title, the new name's may be too.
        return from.title.as_deref().is_some_and(|title| fold(title) == fold(&old.title));
    }
    // The book was named by its title alone. A corrected record would resemble the old one.
    let has_similar_field = is_similar(&new.last, &old.last)
        || is_similar(&new.first, &old.first)
        || is_similar(&new.title, &old.title);
    !has_similar_field
}

fn is_similar(new: &str, old: &str) -> bool {
    nearest(new, [old]).is_some()
}
