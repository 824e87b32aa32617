//! Who has what, who had what, and the totals.

use jiff::civil::Date;
use rusqlite::types::Type;
use rusqlite::{Params, Row};

use super::book::alphabetical;
use super::find::Words;
use super::{Book, Catalogue, Result};
use crate::text::fold;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Loan {
    pub(super) id: i64,
    pub book: Book,
    pub borrower: Option<String>,
    pub lent: Date,
    pub due: Date,
    pub renewals: u32,
    /// None while the copy is out.
    pub ended: Option<Date>,
    pub is_lost: bool,
}

impl Loan {
    fn from_row(row: &Row) -> rusqlite::Result<Self> {
        let date = |text: String| {
            text.parse().map_err(|error| {
                rusqlite::Error::FromSqlConversionFailure(0, Type::Text, Box::new(error))
            })
        };
        Ok(Self {
            id: row.get(0)?,
            book: Book { last: row.get(1)?, first: row.get(2)?, title: row.get(3)? },
            borrower: row.get(4)?,
            lent: date(row.get(5)?)?,
            due: date(row.get(6)?)?,
            renewals: row.get(7)?,
            ended: row.get::<_, Option<String>>(8)?.map(date).transpose()?,
            is_lost: row.get(9)?,
        })
    }

    /// Days past the due date when it came back or, if it has not, today.
    pub fn days_late(&self, today: Date) -> u32 {
        (self.ended.unwrap_or(today) - self.due).get_days().try_into().unwrap_or(0)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Statistics {
    pub titles: i64,
    pub copies: i64,
    pub authors: i64,
    pub on_loan: i64,
    pub overdue: i64,
    /// Named borrowers who have something out.
    pub borrowers: i64,
    pub past_loans: i64,
}

impl Catalogue {
    /// The loans that meet an SQL condition.
    pub(super) fn loans(&self, condition: &str, parameters: impl Params) -> Result<Vec<Loan>> {
        let sql = format!(
            "SELECT loan.id, last, first, title, borrower, lent, due, renewals, ended, lost
             FROM loan JOIN book ON book.id = loan.book WHERE {condition}"
        );
        self.rows(&sql, parameters, Loan::from_row)
    }

    /// What is out, by borrower and then by due date.
    pub fn open_loans(&self, borrower: Option<&str>) -> Result<Vec<Loan>> {
        let mut loans = match borrower {
            Some(name) => self.loans("ended IS NULL AND borrower_key = ?1", [fold(name)])?,
            None => self.loans("ended IS NULL", [])?,
        };
        let name = |loan: &Loan| loan.borrower.clone().unwrap_or_default();
        loans.sort_by(|a, b| {
            alphabetical(&name(a), &name(b)).then(a.due.cmp(&b.due)).then(a.id.cmp(&b.id))
        });
        Ok(loans)
    }

    /// What is late, the latest first. A book is not late on the day it is due.
    pub fn overdue(&self, today: Date) -> Result<Vec<Loan>> {
        self.loans("ended IS NULL AND due < ?1 ORDER BY due, loan.id", [today.to_string()])
    }

    /// Loans that have ended and mention every word, oldest first.
    pub fn history(&self, words: &str) -> Result<Vec<Loan>> {
        let (words, mut loans) =
            (Words::new(words), self.loans("ended IS NOT NULL ORDER BY lent, loan.id", [])?);
        loans.retain(|loan| {
            let (borrower, ended) =
                (loan.borrower.as_deref().unwrap_or_default(), loan.ended.unwrap_or(loan.lent));
            words.are_all_in(&fold(&format!("{} {borrower} {} {ended}", loan.book, loan.lent)))
        });
        Ok(loans)
    }

    /// Everyone who has ever borrowed.
    pub fn borrowers(&self) -> Result<Vec<String>> {
        self.rows(
            "SELECT borrower FROM loan WHERE borrower_key IS NOT NULL GROUP BY borrower_key",
            [],
            |row| row.get(0),
        )
    }

    pub fn statistics(&self, today: Date) -> Result<Statistics> {
        let sql = "SELECT * FROM
            (SELECT count(*), coalesce(sum(copies), 0) FROM book WHERE copies > 0),
            (SELECT count(*) FROM (SELECT DISTINCT last_key, first FROM book WHERE copies > 0)),
            (SELECT count(*), count(*) FILTER (WHERE due < ?1), count(DISTINCT borrower_key) FROM loan WHERE ended IS NULL),
            (SELECT count(*) FROM loan WHERE ended IS NOT NULL)";
        Ok(self.reading()?.query_row(sql, [today.to_string()], |row| {
            let (titles, copies, authors, on_loan, overdue, borrowers, past_loans) =
                row.try_into()?;
            Ok(Statistics { titles, copies, authors, on_loan, overdue, borrowers, past_loans })
        })?)
    }
}
