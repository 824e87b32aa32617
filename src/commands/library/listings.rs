//! The library's tables.

use jiff::civil::Date;
use serde::Serialize;

use super::parse::NOBODY;
use super::reports::{NamedBook, Title};
use crate::commands::Result;
use crate::domain::library::{Catalogue, Holding, Loan, Statistics};
use crate::render::Column::{Figures, Words};
use crate::render::{Report, Style, Text};
use crate::search::Budget;
use crate::text::{counted, fold, listed, nearest};

#[derive(Serialize)]
pub struct Titles {
    #[serde(skip_serializing_if = "Option::is_none")]
    query: Option<String>,
    books: Vec<Title>,
    #[serde(skip_serializing_if = "Option::is_none")]
    near_misses: Option<Vec<Title>>,
}

fn titles(holdings: Vec<Holding>) -> Vec<Title> {
    holdings.into_iter().map(Title::from).collect()
}

impl Titles {
    pub fn all(catalogue: &Catalogue, budget: &Budget) -> Result<Self> {
        Ok(Self {
            query: None,
            books: titles(catalogue.select(budget, |_| true)?),
            near_misses: None,
        })
    }

    pub fn found(catalogue: &Catalogue, words: String, budget: &Budget) -> Result<Self> {
        let books = titles(catalogue.find(&words, budget)?);
        let near_misses =
            if books.is_empty() { catalogue.near_misses(&words, budget)? } else { Vec::new() };
        Ok(Self { query: Some(words), books, near_misses: Some(titles(near_misses)) })
    }
}

impl Report for Titles {
    fn write(&self, text: &mut Text) {
        let near_misses = self.near_misses.as_deref().unwrap_or_default();
        match (&self.query, self.books.is_empty()) {
            (None, true) => text.line("The catalogue has no books."),
            (Some(query), true) => text.line(format_args!(
                "No books match {query}.{}",
                if near_misses.is_empty() { "" } else { " Did you mean:" }
            )),
            (_, false) => text,
        };
        let row = |title: &Title| {
            let (book, year) =
                (&title.book.0, title.year.map(|year| year.to_string()).unwrap_or_default());
            let cells = [
                book.author(),
                book.title.clone(),
                year,
                title.copies.to_string(),
                title.available.to_string(),
            ];
            (if title.available == 0 { Style::Caution } else { Style::Plain }, cells)
        };
        if self.books.len() + near_misses.len() > 0 {
            let columns = [
                Words("Author"),
                Words("Title"),
                Figures("Year"),
                Figures("Copies"),
                Figures("In"),
            ];
            text.table(columns, self.books.iter().chain(near_misses).map(row));
        }
    }
}

#[derive(Serialize)]
pub struct LoanRow {
    book: NamedBook,
    borrower: Option<String>,
    lent: String,
    due: String,
    renewals: u32,
    ended: Option<String>,
    lost: bool,
    days_late: u32,
}

impl LoanRow {
    pub fn of(loans: Vec<Loan>, today: Date) -> Vec<Self> {
        let row = |loan: Loan| Self {
            days_late: loan.days_late(today),
            book: loan.book.into(),
            borrower: loan.borrower,
            lent: loan.lent.to_string(),
            due: loan.due.to_string(),
            renewals: loan.renewals,
            ended: loan.ended.map(|ended| ended.to_string()),
            lost: loan.is_lost,
        };
        loans.into_iter().map(row).collect()
    }

    fn borrower(&self) -> String {
        self.borrower.clone().unwrap_or_else(|| NOBODY.into())
    }

    fn open_cells(&self) -> (Style, [String; 5]) {
        let (style, late) = if self.days_late > 0 {
            (Style::Bad, counted(self.days_late, "day"))
        } else {
            (Style::Plain, String::new())
        };
        (
            style,
            [
                self.borrower(),
                self.book.0.last.clone(),
                self.book.0.title.clone(),
                self.due.clone(),
                late,
            ],
        )
    }

    fn past_cells(&self) -> (Style, [String; 5]) {
        let returned = self.ended.clone().filter(|_| !self.lost).unwrap_or_else(|| "lost".into());
        (
            Style::Plain,
            [
                self.borrower(),
                self.book.0.last.clone(),
                self.book.0.title.clone(),
                self.lent.clone(),
                returned,
            ],
        )
    }
}

#[derive(Serialize)]
pub struct LoanList {
    loans: Vec<LoanRow>,
    #[serde(skip)]
    if_none: String,
}

impl LoanList {
    pub fn open(catalogue: &Catalogue, borrower: Option<&str>, today: Date) -> Result<Self> {
        let mut loans = catalogue.open_loans(borrower.filter(|&name| name != NOBODY))?;
        loans.retain(|loan| borrower != Some(NOBODY) || loan.borrower.is_none());
        let if_none = match borrower {
            Some(name) if loans.is_empty() => format!(
                "Nothing is on loan to {name}.{}",
                similar_borrowers(name, &catalogue.borrowers()?)
            ),
            _ => "Nothing is on loan.".into(),
        };
        Ok(Self { loans: LoanRow::of(loans, today), if_none })
    }

    pub fn overdue(catalogue: &Catalogue, today: Date) -> Result<Self> {
        Ok(Self {
            loans: LoanRow::of(catalogue.overdue(today)?, today),
            if_none: "Nothing is overdue.".into(),
        })
    }

    pub fn past(catalogue: &Catalogue, words: &str, today: Date) -> Result<Self> {
        let if_none = if words.is_empty() {
            "No loan has ended yet.".into()
        } else {
            format!("No past loans match {words}.")
        };
        Ok(Self { loans: LoanRow::of(catalogue.history(words)?, today), if_none })
    }
}

/// A question, if a name that nobody has borrowed under is close to some that they have.
fn similar_borrowers(name: &str, known: &[String]) -> String {
    let is_similar = |other: &&String| {
        fold(other).contains(&fold(name)) || nearest(name, [other.as_str()]).is_some()
    };
    match listed(known.iter().filter(is_similar).take(5), "or") {
        similar if similar.is_empty() || known.iter().any(|other| fold(other) == fold(name)) => {
            String::new()
        }
        similar => format!(" Did you mean {similar}?"),
    }
}

impl Report for LoanList {
    fn write(&self, text: &mut Text) {
        let columns = |[a, b]: [&'static str; 2]| {
            [Words("Borrower"), Words("Author"), Words("Title"), Figures(a), Figures(b)]
        };
        match self.loans.first() {
            None => _ = text.line(&self.if_none),
            Some(first) if first.ended.is_some() => text
                .table(columns(["Lent", "Returned"]), self.loans.iter().map(LoanRow::past_cells)),
            Some(_) => {
                text.table(columns(["Due", "Late"]), self.loans.iter().map(LoanRow::open_cells))
            }
        }
    }
}

#[derive(Serialize)]
pub struct Stats {
    titles: i64,
    copies: i64,
    authors: i64,
    on_loan: i64,
    overdue: i64,
    borrowers: i64,
    past_loans: i64,
    loan_days: u16,
    path: Option<String>,
}

impl Stats {
    pub fn of(catalogue: &Catalogue, today: Date) -> Result<Self> {
        let Statistics { titles, copies, authors, on_loan, overdue, borrowers, past_loans } =
            catalogue.statistics(today)?;
        let path = catalogue.path().map(|path| path.display().to_string());
        Ok(Self {
            titles,
            copies,
            authors,
            on_loan,
            overdue,
            borrowers,
            past_loans,
            loan_days: catalogue.loan_days()?,
            path,
        })
    }
}

impl Report for Stats {
    fn write(&self, text: &mut Text) {
        let counts = [
            ("Titles:", self.titles),
            ("Copies:", self.copies),
            ("Authors:", self.authors),
            ("On loan:", self.on_loan),
            ("Overdue:", self.overdue),
            ("Borrowers:", self.borrowers),
            ("Past loans:", self.past_loans),
        ];
        let kept_in = self.path.clone().unwrap_or_else(|| "memory only".into());
        let facts = [("Loan period:", counted(self.loan_days, "day")), ("Kept in:", kept_in)];
        for (label, fact) in
            counts.map(|(label, count)| (label, count.to_string())).into_iter().chain(facts)
        {
            text.styled(Style::Heading, format_args!("{label:<13}")).line(fact);
        }
    }
}
