//! Copies going out and coming back.

use jiff::ToSpan;
use jiff::civil::Date;
use rusqlite::params;

use super::{Book, Catalogue, Holding, LibraryError, Loan, Query, Result};
use crate::text::fold;

/// Whose loan is meant.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Borrower {
    Named(String),
    /// A loan that was made with no name.
    Unnamed,
    /// An unnamed loan if there is one, or else the only borrower's.
    Whoever,
}

/// The answer at the desk.
#[derive(Debug, PartialEq, Eq)]
pub enum Circulation {
    Loaned {
        book: Book,
        due: Date,
    },
    Renewed {
        book: Book,
        due: Date,
    },
    Returned(Book),
    NotAvailable(Book),
    NotOnLoan(Book),
    /// Not to this borrower, but to these others. None is an unnamed loan.
    WithOthers(Book, Vec<Option<String>>),
    NotFound,
}

impl Catalogue {
    pub fn loan_days(&self) -> Result<u16> {
        self.rows("SELECT loan_days FROM settings", [], |row| row.get(0))?
            .pop()
            .ok_or(LibraryError::Damaged)
    }

    pub fn set_loan_days(&self, days: u16) -> Result<()> {
        self.change("UPDATE settings SET loan_days = ?1", [days]).map(drop)
    }

    pub fn lend(&self, query: &Query, borrower: &Borrower, today: Date) -> Result<Circulation> {
        let Some(holding) = self.lock_holding(query)? else { return Ok(Circulation::NotFound) };
        if holding.available() == 0 {
            return Ok(Circulation::NotAvailable(holding.book));
        }
        let due = self.period_after(today)?;
        let name = if let Borrower::Named(name) = borrower { Some(name) } else { None };
        // A borrower keeps the spelling under which they first borrowed.
        let sql = "INSERT INTO loan (book, borrower, borrower_key, lent, due)
                   VALUES (?1, coalesce((SELECT borrower FROM loan WHERE borrower_key = ?3), ?2), ?3, ?4, ?5)";
        self.change(
            sql,
            params![
                holding.id,
                name,
                name.map(|name| fold(name)),
                today.to_string(),
                due.to_string()
            ],
        )?;
        Ok(Circulation::Loaned { book: holding.book, due })
    }

    pub fn take_back(
        &self,
        query: &Query,
        borrower: &Borrower,
        today: Date,
    ) -> Result<Circulation> {
        self.with_loan(query, borrower, |loan| {
            self.change(
                "UPDATE loan SET ended = ?2 WHERE id = ?1",
                params![loan.id, today.to_string()],
            )?;
            Ok(Circulation::Returned(loan.book))
        })
    }

    /// Adds a loan period to the due date, or to today if that is later.
    pub fn renew(&self, query: &Query, borrower: &Borrower, today: Date) -> Result<Circulation> {
        self.with_loan(query, borrower, |loan| {
            let due = self.period_after(loan.due.max(today))?;
            self.change(
                "UPDATE loan SET due = ?2, renewals = renewals + 1 WHERE id = ?1",
                params![loan.id, due.to_string()],
            )?;
            Ok(Circulation::Renewed { book: loan.book, due })
        })
    }

    fn with_loan(
        &self,
        query: &Query,
        borrower: &Borrower,
        act: impl FnOnce(Loan) -> Result<Circulation>,
    ) -> Result<Circulation> {
        let Some(holding) = self.lock_holding(query)? else { return Ok(Circulation::NotFound) };
        match self.loan_of(&holding, borrower)? {
            Some(loan) => act(loan),
            None if holding.on_loan == 0 => Ok(Circulation::NotOnLoan(holding.book)),
            None => Ok(Circulation::WithOthers(holding.book.clone(), self.holders(&holding)?)),
        }
    }

    fn holders(&self, holding: &Holding) -> Result<Vec<Option<String>>> {
        self.rows("SELECT DISTINCT borrower FROM loan WHERE book = ?1 AND ended IS NULL ORDER BY borrower_key", [holding.id], |row| row.get(0))
    }

    /// The borrower's loan of this title that is due first.
    pub(super) fn loan_of(&self, holding: &Holding, borrower: &Borrower) -> Result<Option<Loan>> {
        let first_of = |key: Option<String>| {
            let condition = "loan.book = ?1 AND ended IS NULL AND +borrower_key IS ?2 ORDER BY due, loan.id LIMIT 1";
            self.loans(condition, params![holding.id, key]).map(|mut loans| loans.pop())
        };
        match (borrower, first_of(None)?) {
            (Borrower::Named(name), _) => first_of(Some(fold(name))),
            (Borrower::Whoever, None) => {
                match &self.holders(holding)?.into_iter().flatten().collect::<Vec<_>>()[..] {
                    [] => Ok(None),
                    [only] => first_of(Some(fold(only))),
                    several => Err(LibraryError::AmbiguousLoan(several.to_vec())),
                }
            }
            (_, unnamed) => Ok(unnamed),
        }
    }

    fn period_after(&self, start: Date) -> Result<Date> {
        start
            .checked_add(i32::from(self.loan_days()?).days())
            .map_err(|_| LibraryError::DateOutOfRange)
    }
}
