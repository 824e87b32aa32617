//! Taking copies out of the catalogue for good.

use jiff::civil::Date;
use rusqlite::params;

use super::circulation::Borrower;
use super::error::{LibraryError, Result};
use super::holdings::Holding;
use super::query::BookQuery;
use super::store::Catalogue;

impl Catalogue {
    /// Withdraws a copy that is in. Returns the title as it then stands.
    pub fn withdraw(&self, query: &BookQuery) -> Result<Holding> {
        let holding = self.lock_holding(query)?.ok_or(LibraryError::NoSuchBook)?;
        if holding.available() == 0 {
            return Err(LibraryError::AllOnLoan);
        }
        self.atomically(|| self.withdraw_copy(holding))
    }

    /// Withdraws a copy that is out, and ends its loan. Returns the title as it then stands.
    pub fn withdraw_lost(
        &self,
        query: &BookQuery,
        borrower: &Borrower,
        today: Date,
    ) -> Result<Holding> {
        let holding = self.lock_holding(query)?.ok_or(LibraryError::NoSuchBook)?;
        let loan = self.loan_of(&holding, borrower)?.ok_or(LibraryError::NoSuchLoan)?;
        self.atomically(|| {
            let sql = "UPDATE loan SET ended = ?2, lost = 1 WHERE id = ?1";
            self.execute(sql, params![loan.id, today.to_string()])?;
            self.withdraw_copy(Holding { on_loan: holding.on_loan - 1, ..holding })
        })
    }

    fn withdraw_copy(&self, holding: Holding) -> Result<Holding> {
        self.execute("UPDATE book SET copies = copies - 1 WHERE id = ?1", [holding.id])?;
        // A title with no copies keeps its row for as long as past loans refer to it.
        let sql = "DELETE FROM book WHERE id = ?1 AND copies = 0 \
                   AND NOT EXISTS (SELECT 1 FROM loan WHERE book = ?1)";
        self.execute(sql, [holding.id])?;
        Ok(Holding { copies: holding.copies - 1, ..holding })
    }
}
