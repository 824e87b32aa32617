//! The catalogue's totals.

use jiff::civil::Date;
use rusqlite::Row;

use super::error::Result;
use super::store::Catalogue;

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
            (SELECT count(*) FROM (SELECT DISTINCT last_key, first FROM book WHERE copies > 0)),
            (SELECT count(*), count(*) FILTER (WHERE due < ?1), count(DISTINCT borrower_key) \
                FROM loan WHERE ended IS NULL),
            (SELECT count(*) FROM loan WHERE ended IS NOT NULL)";
        Ok(self.connection()?.query_row(sql, [today.to_string()], Statistics::from_row)?)
    }
}
