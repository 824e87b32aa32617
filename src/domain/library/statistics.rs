//! The catalogue's totals.

use std::collections::HashSet;

use jiff::civil::Date;
use rusqlite::{Row, params};

use super::error::Result;
use super::store::Catalogue;
use crate::text::fold;

/// Counts of what the library holds and has lent. Titles with no copies left are not counted.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Statistics {
    pub titles: i64,
    pub copies: i64,
    pub authors: i64,
    pub on_loan: i64,
    pub overdue: i64,
    /// The named borrowers who have something out.
    pub borrowers: i64,
    pub past_loans: i64,
}

impl Statistics {
    fn from_row(row: &Row) -> rusqlite::Result<Self> {
        Ok(Self {
            titles: row.get(0)?,
            copies: row.get(1)?,
            authors: row.get(2)?,
            on_loan: row.get(3)?,
            overdue: row.get(4)?,
            borrowers: row.get(5)?,
            past_loans: row.get(6)?,
        })
    }
}

impl Catalogue {
    /// Returns the totals, with loans counted as overdue if they were due before `today`.
    pub fn statistics(&self, today: Date) -> Result<Statistics> {
        // Each subquery gives one row, so their join is one row with all their columns.
        let sql = "SELECT * FROM
            (SELECT count(*), coalesce(sum(copies), 0) FROM book WHERE copies > 0),
            (SELECT ?2),
            (SELECT count(*), count(*) FILTER (WHERE due < ?1), count(DISTINCT borrower_key) \
                FROM loan WHERE ended IS NULL),
            (SELECT count(*) FROM loan WHERE ended IS NOT NULL)";
        let parameters = params![today.to_string(), self.count_authors()?];
        Ok(self.connection()?.query_row(sql, parameters, Statistics::from_row)?)
    }

    /// Counts the authors as matching sees them, without case or accents.
    fn count_authors(&self) -> Result<i64> {
        let sql = "SELECT DISTINCT last_key, first FROM book WHERE copies > 0";
        let names: Vec<(String, String)> =
            self.query_all(sql, [], |row| Ok((row.get(0)?, row.get(1)?)))?;
        let authors: HashSet<_> = names.iter().map(|(last, first)| (last, fold(first))).collect();
        Ok(authors.len() as i64)
    }
}
