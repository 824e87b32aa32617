//! Lending copies, renewing their loans and taking them back.

use jiff::ToSpan;
use jiff::civil::Date;
use rusqlite::{Row, params};

use super::book::Book;
use super::error::{LibraryError, Result};
use super::holdings::Holding;
use super::loan::Loan;
use super::query::BookQuery;
use super::store::Catalogue;
use crate::text::fold;

/// How many of a title's borrowers a refusal names.
const MOST_BORROWERS_NAMED: usize = 30;

// The `+` keeps SQLite off the index of borrowers, so that it uses the index of books.
const FIRST_LOAN_DUE: &str =
    "loan.book = ?1 AND ended IS NULL AND +borrower_key IS ?2 ORDER BY due, loan.id LIMIT 1";
pub(super) const FIRST_INDEXED_LOAN_DUE: &str = "loan.id = \
    (SELECT id FROM open_loan WHERE book = ?1 AND borrower_key IS ?2 ORDER BY due, id LIMIT 1)";
pub(super) const NEXT_BORROWER: &str = "SELECT borrower, borrower_key FROM loan WHERE id = \
    (SELECT id FROM open_loan WHERE book = ?1 AND borrower_key > ?2 ORDER BY borrower_key LIMIT 1)";

/// Whose loan is meant.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Borrower {
    Named(String),
    /// A loan that was made with no name.
    Unnamed,
    /// An unnamed loan if there is one, or else the only borrower's.
    Whoever,
}

/// What came of asking to lend, renew or return a copy. A refusal is an answer, not an error.
#[derive(Debug, PartialEq, Eq)]
pub enum CirculationOutcome {
    Loaned {
        book: Book,
        due: Date,
    },
    Renewed {
        book: Book,
        due: Date,
    },
    Returned(Book),
    /// Every copy is out.
    NotAvailable(Book),
    /// Every copy is in.
    NotOnLoan(Book),
    /// The book is not out to this borrower, but is to those listed.
    WithOthers {
        book: Book,
        /// `None` is an unnamed loan.
        borrowers: Vec<Option<String>>,
    },
    /// The book is not in the catalogue.
    NotFound,
}

impl Catalogue {
    /// The length of the loan period.
    pub fn loan_days(&self) -> Result<u16> {
        let days = self.query_optional("SELECT loan_days FROM settings", [], |row| row.get(0))?;
        days.ok_or(LibraryError::Damaged)
    }

    /// Sets the loan period. Loans already made keep their due dates.
    pub fn set_loan_days(&self, days: u16) -> Result<()> {
        self.execute("UPDATE settings SET loan_days = ?1", [days])?;
        Ok(())
    }

    /// Lends a copy for one loan period, if there is one in.
    pub fn lend(
        &self,
        query: &BookQuery,
        borrower: &Borrower,
        today: Date,
    ) -> Result<CirculationOutcome> {
        let Some(holding) = self.lock_holding(query)? else {
            return Ok(CirculationOutcome::NotFound);
        };
        if holding.available() == 0 {
            return Ok(CirculationOutcome::NotAvailable(holding.book));
        }
        let due = self.one_period_after(today)?;
        let name = match borrower {
            Borrower::Named(name) => Some(name.as_str()),
            Borrower::Unnamed | Borrower::Whoever => None,
        };
        let name_key = name.map(fold);
        // A borrower keeps the spelling under which they first borrowed.
        let sql = "INSERT INTO loan (book, borrower, borrower_key, lent, due)
                   VALUES (?1, coalesce((SELECT borrower FROM loan WHERE borrower_key = ?3), ?2), \
                           ?3, ?4, ?5)";
        self.execute(sql, params![holding.id, name, name_key, today.to_string(), due.to_string()])?;
        Ok(CirculationOutcome::Loaned { book: holding.book, due })
    }

    /// Ends a loan.
    pub fn take_back(
        &self,
        query: &BookQuery,
        borrower: &Borrower,
        today: Date,
    ) -> Result<CirculationOutcome> {
        let Some(holding) = self.lock_holding(query)? else {
            return Ok(CirculationOutcome::NotFound);
        };
        let Some(loan) = self.loan_of(&holding, borrower)? else {
            return self.explain_missing_loan(holding);
        };
        let sql = "UPDATE loan SET ended = ?2 WHERE id = ?1";
        self.execute(sql, params![loan.id, today.to_string()])?;
        Ok(CirculationOutcome::Returned(loan.book))
    }

    /// Adds a loan period to the due date, or to today if that is later.
    pub fn renew(
        &self,
        query: &BookQuery,
        borrower: &Borrower,
        today: Date,
    ) -> Result<CirculationOutcome> {
        let Some(holding) = self.lock_holding(query)? else {
            return Ok(CirculationOutcome::NotFound);
        };
        let Some(loan) = self.loan_of(&holding, borrower)? else {
            return self.explain_missing_loan(holding);
        };
        let due = self.one_period_after(loan.due.max(today))?;
        let sql = "UPDATE loan SET due = ?2, renewals = renewals + 1 WHERE id = ?1";
        self.execute(sql, params![loan.id, due.to_string()])?;
        Ok(CirculationOutcome::Renewed { book: loan.book, due })
    }

    /// Returns the borrower's open loan of this title that is due first.
    pub(super) fn loan_of(&self, holding: &Holding, borrower: &Borrower) -> Result<Option<Loan>> {
        let unnamed_loan = self.first_loan_due(holding, None)?;
        match borrower {
            Borrower::Named(name) => self.first_loan_due(holding, Some(name)),
            Borrower::Whoever if unnamed_loan.is_none() => self.loan_of_only_borrower(holding),
            Borrower::Whoever | Borrower::Unnamed => Ok(unnamed_loan),
        }
    }

    /// Returns the loan that is due first, provided that only one named borrower has this title.
    fn loan_of_only_borrower(&self, holding: &Holding) -> Result<Option<Loan>> {
        let names: Vec<String> = self.current_borrowers(holding)?.into_iter().flatten().collect();
        match names.as_slice() {
            [] => Ok(None),
            [only] => self.first_loan_due(holding, Some(only)),
            _ => Err(LibraryError::AmbiguousLoan(names)),
        }
    }

    /// Returns the open loan of this title that is due first, among those made under `name`.
    fn first_loan_due(&self, holding: &Holding, name: Option<&str>) -> Result<Option<Loan>> {
        let condition =
            if holding.has_indexed_loans() { FIRST_INDEXED_LOAN_DUE } else { FIRST_LOAN_DUE };
        let mut loans = self.loans_where(condition, params![holding.id, name.map(fold)])?;
        Ok(loans.pop())
    }

    /// Says where the copies are, for a borrower who turns out to have none of them.
    fn explain_missing_loan(&self, holding: Holding) -> Result<CirculationOutcome> {
        if holding.on_loan == 0 {
            return Ok(CirculationOutcome::NotOnLoan(holding.book));
        }
        let borrowers = self.current_borrowers(&holding)?;
        Ok(CirculationOutcome::WithOthers { book: holding.book, borrowers })
    }

    /// Returns the first few who have a copy of this title. `None` stands for any unnamed loans.
    fn current_borrowers(&self, holding: &Holding) -> Result<Vec<Option<String>>> {
        if !holding.has_indexed_loans() {
            let sql = "SELECT DISTINCT borrower FROM loan WHERE book = ?1 AND ended IS NULL \
                       ORDER BY borrower_key";
            return self.query_all(sql, [holding.id], |row| row.get(0));
        }
        let mut borrowers = Vec::new();
        if self.first_loan_due(holding, None)?.is_some() {
            borrowers.push(None);
        }
        // Stepping from one name to the next passes over all of a borrower's loans at once.
        let mut previous_key = String::new();
        while borrowers.len() < MOST_BORROWERS_NAMED {
            let parameters = params![holding.id, previous_key];
            let read_row = |row: &Row| Ok((row.get(0)?, row.get(1)?));
            let Some((name, key)) = self.query_optional(NEXT_BORROWER, parameters, read_row)?
            else {
                break;
            };
            borrowers.push(name);
            previous_key = key;
        }
        Ok(borrowers)
    }

    fn one_period_after(&self, start: Date) -> Result<Date> {
        let period = i32::from(self.loan_days()?).days();
        start.checked_add(period).map_err(|_| LibraryError::DateOutOfRange)
    }
}
