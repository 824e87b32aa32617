//! Copies going out and coming back.

use jiff::ToSpan;
use jiff::civil::Date;
use rusqlite::params;

use super::{Book, Catalogue, LibraryError, Result};

/// The answer to a request for a book.
#[derive(Debug, PartialEq, Eq)]
pub enum Lending {
    Loaned(Book),
    NotAvailable(Book),
    NotFound,
}

/// The answer to handing one back.
#[derive(Debug, PartialEq, Eq)]
pub enum Return {
    Returned(Book),
    NotOnLoan(Book),
    NotFound,
}

impl Catalogue {
    pub fn lend(&self, book: &Book, today: Date) -> Result<Lending> {
        self.writing()?;
        let Some(holding) = self.holding_of(book)? else { return Ok(Lending::NotFound) };
        if holding.available() == 0 {
            return Ok(Lending::NotAvailable(holding.book));
        }
        let days = self.rows("SELECT loan_days FROM settings", [], |row| row.get::<_, i16>(0))?;
        let due = today
            .checked_add(days.first().ok_or(LibraryError::Damaged)?.days())
            .map_err(|_| LibraryError::DateOutOfRange)?;
        self.change(
            "INSERT INTO loan (book, lent, due) VALUES (?1, ?2, ?3)",
            params![holding.id, today.to_string(), due.to_string()],
        )?;
        Ok(Lending::Loaned(holding.book))
    }

    pub fn take_back(&self, book: &Book, today: Date) -> Result<Return> {
        self.writing()?;
        let Some(holding) = self.holding_of(book)? else { return Ok(Return::NotFound) };
        let sql = "UPDATE loan SET ended = ?2 WHERE id = (SELECT min(id) FROM loan WHERE book = ?1 AND ended IS NULL)";
        Ok(match self.change(sql, params![holding.id, today.to_string()])? {
            0 => Return::NotOnLoan(holding.book),
            _ => Return::Returned(holding.book),
        })
    }
}
