//! Lending, returning and renewing.

use serde::Serialize;

use super::arguments::{
    BOOK_FIELDS, BORROWER_AND_BOOK, NOBODY, parse_book, parse_book_or_title, parse_borrower,
};
use super::errors::LibraryCode;
use super::reports::BookRecord;
use crate::domain::library::{BookQuery, Borrower, CirculationOutcome};
use crate::handler::Parameter::Value;
use crate::handler::{Action, Input, Outcome, Spec, Trait, action};
use crate::limits;
use crate::render::{Report, Style, Text};
use crate::syntax::{Diagnostic, Locate, Result, Rule, Spanned};
use crate::text::{counted, listed};

/// How many borrowers a message lists.
const BORROWERS_LISTED: usize = 10;

/// What is asked for at the desk.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Request {
    /// `GETBOOK`, whose due date is kept but not printed.
    LendWithoutDate,
    Lend,
    Return,
    Renew,
}

pub const GETBOOK: Spec = Spec {
    name: "GETBOOK",
    rules: &[Rule::get_book],
    parameters: BOOK_FIELDS,
    summary: "Lends a copy, to nobody in particular.",
    details: "",
    example: &["ADD Martel, Yann, Life of Pi", "GETBOOK Martel, Yann, Life of Pi"],
    traits: &[Trait::JoinsTransaction],
    parse: |input| for_book(Request::LendWithoutDate, Borrower::Unnamed, input),
};

pub const RETURNBOOK: Spec = Spec {
    name: "RETURNBOOK",
    rules: &[Rule::return_book],
    parameters: BOOK_FIELDS,
    summary: "Takes a copy back.",
    details: "It ends a loan made with GETBOOK if there is one, or else the only borrower's.",
    example: &[
        "ADD Martel, Yann, Life of Pi",
        "GETBOOK Martel, Yann, Life of Pi",
        "RETURNBOOK Martel, Yann, Life of Pi",
    ],
    traits: &[Trait::JoinsTransaction],
    parse: |input| for_book(Request::Return, Borrower::Whoever, input),
};

/// A request whose arguments name only a book.
fn for_book(request: Request, borrower: Borrower, input: &mut Input) -> Result<Action> {
    let Spanned { value: book, span } = parse_book(&mut input.arguments)?;
    Ok(circulate(request, borrower, Spanned { value: book.into(), span }))
}

pub const LEND: Spec = Spec {
    name: "LIBRARY LEND",
    rules: &[Rule::library_lend],
    parameters: BORROWER_AND_BOOK,
    summary: "Lends a copy, and says when it is due.",
    details: "",
    example: &["ADD Austen, Jane, Emma", "LIBRARY LEND Room 4: Emma"],
    traits: &[Trait::JoinsTransaction],
    parse: |input| for_borrower(Request::Lend, input),
};

pub const RETURN: Spec = Spec {
    name: "LIBRARY RETURN",
    rules: &[Rule::library_return],
    parameters: BORROWER_AND_BOOK,
    summary: "Takes back a borrower's copy.",
    details: "",
    example: &[
        "ADD Austen, Jane, Emma",
        "LIBRARY LEND Room 4: Emma",
        "LIBRARY RETURN Room 4: Emma",
    ],
    traits: &[Trait::JoinsTransaction],
    parse: |input| for_borrower(Request::Return, input),
};

pub const RENEW: Spec = Spec {
    name: "LIBRARY RENEW",
    rules: &[Rule::library_renew],
    parameters: BORROWER_AND_BOOK,
    summary: "Extends a loan by the loan period.",
    details: "The period is added to the due date, or to today if the book is late.",
    example: &["ADD Austen, Jane, Emma", "LIBRARY LEND Room 4: Emma", "LIBRARY RENEW Room 4: Emma"],
    traits: &[Trait::JoinsTransaction],
    parse: |input| for_borrower(Request::Renew, input),
};

/// A request whose arguments name a borrower and a book.
fn for_borrower(request: Request, input: &mut Input) -> Result<Action> {
    let borrower = parse_borrower(&mut input.arguments)?;
    let query = parse_book_or_title(&mut input.arguments)?;
    Ok(circulate(request, borrower, query))
}

fn circulate(request: Request, borrower: Borrower, query: Spanned<BookQuery>) -> Action {
    let Spanned { value: query, span } = query;
    action(move |state, context| {
        let catalogue = &state.catalogue;
        let today = context.settings.today();
        let circulation = match request {
            Request::LendWithoutDate | Request::Lend => catalogue.lend(&query, &borrower, today),
            Request::Return => catalogue.take_back(&query, &borrower, today),
            Request::Renew => catalogue.renew(&query, &borrower, today),
        };
        let circulation = circulation.at(&span)?;
        if let CirculationOutcome::WithOthers { borrowers, .. } = &circulation {
            context.warn(lent_to_others(borrowers).at(span));
        }
        Ok(Outcome::answer(Receipt::new(request, &query, circulation)))
    })
}

fn lent_to_others(holders: &[Option<String>]) -> Diagnostic {
    let names = holders.iter().take(BORROWERS_LISTED).map(|name| name.as_deref().unwrap_or(NOBODY));
    let names = listed(names, "and");
    let message = format!("that borrower does not have this book, but it is on loan to {names}");
    Diagnostic::warning(LibraryCode::OtherBorrower, message)
        .with_help("check the name; nothing has changed")
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
enum LoanStatus {
    Loaned,
    Renewed,
    Returned,
    NotAvailable,
    NotOnLoan,
    NotFound,
}

/// What became of a request.
#[derive(Serialize)]
struct Receipt {
    status: LoanStatus,
    asked: String,
    book: Option<BookRecord>,
    due: Option<String>,
    #[serde(skip)]
    shows_due: bool,
}

impl Receipt {
    fn new(request: Request, query: &BookQuery, circulation: CirculationOutcome) -> Self {
        let (status, book, due) = match circulation {
            CirculationOutcome::Loaned { book, due } => (LoanStatus::Loaned, Some(book), Some(due)),
            CirculationOutcome::Renewed { book, due } => {
                (LoanStatus::Renewed, Some(book), Some(due))
            }
            CirculationOutcome::Returned(book) => (LoanStatus::Returned, Some(book), None),
            CirculationOutcome::NotAvailable(book) => (LoanStatus::NotAvailable, Some(book), None),
            CirculationOutcome::NotOnLoan(book) | CirculationOutcome::WithOthers { book, .. } => {
                (LoanStatus::NotOnLoan, Some(book), None)
            }
            CirculationOutcome::NotFound => (LoanStatus::NotFound, None, None),
        };
        Self {
            status,
            asked: query.to_string(),
            book: book.map(BookRecord),
            due: due.map(|due| due.to_string()),
            shows_due: request != Request::LendWithoutDate,
        }
    }
}

impl Report for Receipt {
    fn write(&self, text: &mut Text) {
        let (style, heading) = match self.status {
            LoanStatus::Loaned => (Style::Good, "Book loaned:"),
            LoanStatus::Renewed => (Style::Good, "Book renewed:"),
            LoanStatus::Returned => (Style::Good, "Book returned:"),
            LoanStatus::NotAvailable => (Style::Caution, "Book not available:"),
            LoanStatus::NotOnLoan => (Style::Caution, "Book was not on loan:"),
            LoanStatus::NotFound => (Style::Caution, "Book not found:"),
        };
        text.styled(style, heading).end_line();
        match &self.book {
            Some(BookRecord(book)) => text.line(book),
            None => text.line(&self.asked),
        };
        if self.shows_due
            && let Some(due) = &self.due
        {
            text.line(format_args!("Due {due}"));
        }
    }
}

pub const PERIOD: Spec = Spec {
    name: "LIBRARY PERIOD",
    rules: &[Rule::library_period],
    parameters: &[Value("days")],
    summary: "Sets the loan period, at first 21 days.",
    details: "It is kept in the catalogue. Loans already made keep their dates.",
    example: &["LIBRARY PERIOD 14"],
    traits: &[Trait::JoinsTransaction],
    parse: set_period,
};

fn set_period(input: &mut Input) -> Result<Action> {
    let days = input.arguments.required()?.bounded("the loan period", 1..=limits::LOAN_DAYS)?;
    Ok(action(move |state, _| {
        state.catalogue.set_loan_days(days)?;
        Ok(Outcome::confirmation(PeriodSet { days }))
    }))
}

#[derive(Serialize)]
struct PeriodSet {
    days: u16,
}

impl Report for PeriodSet {
    fn write(&self, text: &mut Text) {
        text.line(format_args!("Loans and renewals now run for {}.", counted(self.days, "day")));
    }
}
