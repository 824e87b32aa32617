//! Lending, returning and renewing.

use serde::Serialize;

use super::parse::NOBODY;
use super::reports::NamedBook;
use crate::commands::{Context, Result};
use crate::domain::library::{Borrower, Catalogue, Circulation, Query};
use crate::render::{Report, Style, Text};
use crate::syntax::{Diagnostic, Locate, Spanned};
use crate::text::listed;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Desk {
    /// A loan whose due date is kept but not printed.
    Get,
    Lend,
    Return,
    Renew,
}

impl Desk {
    pub fn serve(
        self,
        catalogue: &Catalogue,
        borrower: Borrower,
        query: Spanned<Query>,
        context: &mut Context,
    ) -> Result<Answer> {
        let today = context.settings.today();
        let circulation = match self {
            Self::Get | Self::Lend => catalogue.lend(&query.value, &borrower, today),
            Self::Return => catalogue.take_back(&query.value, &borrower, today),
            Self::Renew => catalogue.renew(&query.value, &borrower, today),
        };
        let (status, book, due) = match circulation.at(&query.span)? {
            Circulation::Loaned { book, due } => (Status::Loaned, Some(book), Some(due)),
            Circulation::Renewed { book, due } => (Status::Renewed, Some(book), Some(due)),
            Circulation::Returned(book) => (Status::Returned, Some(book), None),
            Circulation::NotAvailable(book) => (Status::NotAvailable, Some(book), None),
            Circulation::NotOnLoan(book) => (Status::NotOnLoan, Some(book), None),
            Circulation::WithOthers(book, holders) => {
                let names = listed(
                    holders.iter().take(10).map(|name| name.as_deref().unwrap_or(NOBODY)),
                    "and",
                );
                let warning = Diagnostic::warning(
                    "library::other_borrower",
                    format!("that borrower does not have this book, but it is on loan to {names}"),
                );
                context.warn(
                    warning.with_help("check the name; nothing has changed").at(query.span.clone()),
                );
                (Status::NotOnLoan, Some(book), None)
            }
            Circulation::NotFound => (Status::NotFound, None, None),
        };
        let asked = query.value.to_string();
        Ok(Answer {
            status,
            asked,
            book: book.map(NamedBook),
            due: due.map(|due| due.to_string()),
            shows_due: self != Self::Get,
        })
    }
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
enum Status {
    Loaned,
    Renewed,
    Returned,
    NotAvailable,
    NotOnLoan,
    NotFound,
}

#[derive(Serialize)]
pub struct Answer {
    status: Status,
    asked: String,
    book: Option<NamedBook>,
    due: Option<String>,
    #[serde(skip)]
    shows_due: bool,
}

impl Report for Answer {
    fn write(&self, text: &mut Text) {
        let (style, heading) = match self.status {
            Status::Loaned => (Style::Good, "Book loaned:"),
            Status::Renewed => (Style::Good, "Book renewed:"),
            Status::Returned => (Style::Good, "Book returned:"),
            Status::NotAvailable => (Style::Caution, "Book not available:"),
            Status::NotOnLoan => (Style::Caution, "Book was not on loan:"),
            Status::NotFound => (Style::Caution, "Book not found:"),
        };
        text.styled(style, heading)
            .end_line()
            .line(self.book.as_ref().map_or(self.asked.clone(), |book| book.0.to_string()));
        if let Some(due) = self.due.as_ref().filter(|_| self.shows_due) {
            text.line(format_args!("Due {due}"));
        }
    }
}
