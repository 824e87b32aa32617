//! Books, titles and loans as JSON gives them.

use std::ops::Deref;

use jiff::civil::Date;
use serde::Serialize;

use crate::domain::library::{Book, Holding, Loan};

#[derive(Serialize)]
#[serde(remote = "Book")]
struct BookFields {
    last: String,
    first: String,
    title: String,
}

#[derive(Serialize)]
pub struct BookRecord(#[serde(with = "BookFields")] pub Book);

impl Deref for BookRecord {
    type Target = Book;

    fn deref(&self) -> &Book {
        &self.0
    }
}

/// A book with its copies.
#[derive(Serialize)]
pub struct TitleRecord {
    #[serde(flatten)]
    pub book: BookRecord,
    pub copies: u32,
    pub available: u32,
    pub isbn: Option<String>,
    pub year: Option<i32>,
}

impl TitleRecord {
    pub fn list(holdings: Vec<Holding>) -> Vec<Self> {
        let record = |holding: Holding| Self {
            available: holding.available(),
            book: BookRecord(holding.book),
            copies: holding.copies,
            isbn: holding.isbn,
            year: holding.year,
        };
        holdings.into_iter().map(record).collect()
    }
}

#[derive(Serialize)]
pub struct LoanRecord {
    pub book: BookRecord,
    pub borrower: Option<String>,
    pub lent: String,
    pub due: String,
    pub renewals: u32,
    pub ended: Option<String>,
    pub lost: bool,
    pub days_late: u32,
}

impl LoanRecord {
    pub fn list(loans: Vec<Loan>, today: Date) -> Vec<Self> {
        let record = |loan: Loan| Self {
            days_late: loan.days_late(today),
            book: BookRecord(loan.book),
            borrower: loan.borrower,
            lent: loan.lent.to_string(),
            due: loan.due.to_string(),
            renewals: loan.renewals,
            ended: loan.ended.map(|ended| ended.to_string()),
            lost: loan.is_lost,
        };
        loans.into_iter().map(record).collect()
    }
}
