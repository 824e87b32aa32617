//! The record of loans: who has what, and who had what.

use jiff::civil::Date;
use rusqlite::types::Type;
use rusqlite::{Params, Row};

use super::book::{Book, alphabetical_order};
use super::error::Result;
use super::store::Catalogue;
use crate::text::fold;

/// One lending of one copy, whether it is still out or not.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Loan {
    /// Its row in the `loan` table.
    pub(super) id: i64,
    pub book: Book,
    /// This is `None` for a loan that was made with no name.
    pub borrower: Option<String>,
    pub lent: Date,
    pub due: Date,
    pub renewals: u32,
    /// The day on which the copy was returned or declared lost, or `None` while it is out.
    pub ended: Option<Date>,
    pub is_lost: bool,
}

impl Loan {
    /// Reads a row of the query in [`Catalogue::loans_where`].
    fn from_row(row: &Row) -> rusqlite::Result<Self> {
        Ok(Self {
            id: row.get(0)?,
            book: Book { last: row.get(1)?, first: row.get(2)?, title: row.get(3)? },
            borrower: row.get(4)?,
            lent: parse_date(row.get(5)?)?,
            due: parse_date(row.get(6)?)?,
            renewals: row.get(7)?,
            ended: parse_optional_date(row.get(8)?)?,
            is_lost: row.get(9)?,
        })
    }

    /// How many days past the due date the loan ended or, if it has not, how many it is today.
    pub fn days_late(&self, today: Date) -> u32 {
        let last_day = self.ended.unwrap_or(today);
        let days_after_due = (last_day - self.due).get_days();
        days_after_due.max(0).unsigned_abs()
    }

    pub(super) fn borrower_or_blank(&self) -> &str {
        self.borrower.as_deref().unwrap_or_default()
    }
}

fn parse_date(text: String) -> rusqlite::Result<Date> {
    text.parse()
        .map_err(|error| rusqlite::Error::FromSqlConversionFailure(0, Type::Text, Box::new(error)))
}

fn parse_optional_date(text: Option<String>) -> rusqlite::Result<Option<Date>> {
    text.map(parse_date).transpose()
}

impl Catalogue {
    /// Returns the loans that meet an SQL condition.
    pub(super) fn loans_where(
        &self,
        condition: &str,
        parameters: impl Params,
    ) -> Result<Vec<Loan>> {
        let sql = format!(
            "SELECT loan.id, last, first, title, borrower, lent, due, renewals, ended, lost
             FROM loan JOIN book ON book.id = loan.book WHERE {condition}"
        );
        self.query_all(&sql, parameters, Loan::from_row)
    }

    /// Returns what is out, to one borrower or to anyone, by borrower and then by due date.
    pub fn open_loans(&self, borrower: Option<&str>) -> Result<Vec<Loan>> {
        let mut loans = match borrower {
            Some(name) => self.loans_where("ended IS NULL AND borrower_key = ?1", [fold(name)])?,
            None => self.loans_where("ended IS NULL", [])?,
        };
        loans.sort_by(|a, b| {
            alphabetical_order(a.borrower_or_blank(), b.borrower_or_blank())
                .then(a.due.cmp(&b.due))
                .then(a.id.cmp(&b.id))
        });
        Ok(loans)
    }

    /// Returns what is late, the longest overdue first. A book is not late on the day it is due.
    pub fn overdue(&self, today: Date) -> Result<Vec<Loan>> {
        self.loans_where("ended IS NULL AND due < ?1 ORDER BY due, loan.id", [today.to_string()])
    }

    /// Returns the name of everyone who has ever borrowed.
    pub fn borrowers(&self) -> Result<Vec<String>> {
        let sql = "SELECT borrower FROM loan WHERE borrower_key IS NOT NULL GROUP BY borrower_key";
        self.query_all(sql, [], |row| row.get(0))
    }
}
