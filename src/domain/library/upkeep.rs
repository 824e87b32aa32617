//! Withdrawing copies and correcting records.

use jiff::civil::Date;
use rusqlite::params;

use super::{Book, Borrower, Catalogue, Holding, LibraryError, Query, Result};
use crate::text::{fold, nearest};

impl Catalogue {
    /// Withdraws a copy that is in. Returns the title as it then stands.
    pub fn remove(&self, query: &Query) -> Result<Holding> {
        let holding = self.lock_holding(query)?.ok_or(LibraryError::NoSuchBook)?;
        if holding.available() == 0 {
            return Err(LibraryError::AllOnLoan);
        }
        self.atomically(|| self.withdraw(holding))
    }

    /// Withdraws a copy that is out, and ends its loan.
    pub fn lose(&self, query: &Query, borrower: &Borrower, today: Date) -> Result<Holding> {
        let holding = self.lock_holding(query)?.ok_or(LibraryError::NoSuchBook)?;
        let loan = self.loan_of(&holding, borrower)?.ok_or(LibraryError::NoSuchLoan)?;
        self.atomically(|| {
            self.change(
                "UPDATE loan SET ended = ?2, lost = 1 WHERE id = ?1",
                params![loan.id, today.to_string()],
            )?;
            self.withdraw(Holding { on_loan: holding.on_loan - 1, ..holding })
        })
    }

    /// A title with no copies keeps its row for as long as past loans refer to it.
    fn withdraw(&self, holding: Holding) -> Result<Holding> {
        self.change("UPDATE book SET copies = copies - 1 WHERE id = ?1", [holding.id])?;
        self.change("DELETE FROM book WHERE id = ?1 AND copies = 0 AND NOT EXISTS (SELECT 1 FROM loan WHERE book = ?1)", [holding.id])?;
        Ok(Holding { copies: holding.copies - 1, ..holding })
    }

    /// Respells a record, or merges it into the one that is already spelt that way. A title alone
    /// keeps the author. Returns the old and new names.
    pub fn rename(&self, from: &Query, to: &Query) -> Result<(Book, Book)> {
        let old = self.lock_holding(from)?.ok_or(LibraryError::NoSuchBook)?;
        let new = match &to.book {
            // The commas of the old title were no author's, so those of the new one may not be.
            Some(_)
                if from.book.is_some()
                    && from.title.as_deref().map(fold) == Some(fold(&old.book.title)) =>
            {
                return Err(LibraryError::AmbiguousRename(old.book));
            }
            // Nothing in common with a record named by title alone suggests the same.
            Some(book)
                if from.book.is_none()
                    && [
                        (&book.last, &old.book.last),
                        (&book.first, &old.book.first),
                        (&book.title, &old.book.title),
                    ]
                    .iter()
                    .all(|(new, old)| nearest(new, [old.as_str()]).is_none()) =>
            {
                return Err(LibraryError::AmbiguousRename(old.book));
            }
            Some(book) => book.clone(),
            None => Book {
                title: to.title.clone().unwrap_or_else(|| old.book.title.clone()),
                ..old.book.clone()
            },
        };
        self.atomically(|| match self.spelt_exactly(&new)?.filter(|&id| id != old.id) {
            Some(id) => {
                let sql = "UPDATE book SET copies = copies + ?2, isbn = coalesce(isbn, ?3), year = coalesce(year, ?4) WHERE id = ?1";
                self.change(sql, params![id, old.copies, old.isbn, old.year])?;
                self.change("UPDATE loan SET book = ?1 WHERE book = ?2", [id, old.id])?;
                self.change("DELETE FROM book WHERE id = ?1", [old.id])
            }
            None => {
                let sql = "UPDATE book SET last = ?2, first = ?3, title = ?4, last_key = ?5, title_key = ?6 WHERE id = ?1";
                self.change(sql, params![old.id, new.last, new.first, new.title, fold(&new.last), fold(&new.title)])
            }
        })?;
        Ok((old.book, new))
    }
}
