use serde::Serialize;

use crate::domain::library::{Book, Holding, Lending, Return};
use crate::render::{Report, Style, Text};

#[derive(Serialize)]
#[serde(remote = "Book")]
struct BookFields {
    last: String,
    first: String,
    title: String,
}

#[derive(Serialize)]
pub struct NamedBook(#[serde(with = "BookFields")] pub Book);

impl From<Book> for NamedBook {
    fn from(book: Book) -> Self {
        Self(book)
    }
}

#[derive(Serialize)]
pub struct Title {
    #[serde(flatten)]
    pub book: NamedBook,
    pub copies: u32,
    pub available: u32,
    isbn: Option<String>,
    pub year: Option<i32>,
}

impl From<Holding> for Title {
    fn from(holding: Holding) -> Self {
        let available = holding.available();
        Self {
            book: holding.book.into(),
            copies: holding.copies,
            available,
            isbn: holding.isbn,
            year: holding.year,
        }
    }
}

#[derive(Serialize)]
pub struct Added {
    pub book: NamedBook,
}

impl Report for Added {
    fn write(&self, text: &mut Text) {
        text.line(format_args!("Added {}", self.book.0));
    }
}

#[derive(Serialize)]
pub struct Search {
    #[serde(skip)]
    link: &'static str,
    query: String,
    books: Vec<Title>,
}

impl Search {
    pub fn new(link: &'static str, holdings: Vec<Holding>, query: String) -> Self {
        Self { link, query, books: holdings.into_iter().map(Title::from).collect() }
    }
}

impl Report for Search {
    fn write(&self, text: &mut Text) {
        let Self { link, query, books } = self;
        if books.is_empty() {
            text.line(format_args!("No books {link} {query}."));
            return;
        }
        text.heading(format_args!("Books {link} {query}:"));
        for title in books {
            (0..title.copies).for_each(|_| _ = text.line(&title.book.0));
        }
    }
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
enum Status {
    Loaned,
    NotAvailable,
    Returned,
    NotOnLoan,
    NotFound,
}

#[derive(Serialize)]
pub struct LoanAnswer {
    status: Status,
    book: NamedBook,
}

impl LoanAnswer {
    pub fn of_lending(lending: Lending, asked: Book) -> Self {
        let (status, book) = match lending {
            Lending::Loaned(book) => (Status::Loaned, book),
            Lending::NotAvailable(book) => (Status::NotAvailable, book),
            Lending::NotFound => (Status::NotFound, asked),
        };
        Self { status, book: book.into() }
    }

    pub fn of_return(handed_back: Return, asked: Book) -> Self {
        let (status, book) = match handed_back {
            Return::Returned(book) => (Status::Returned, book),
            Return::NotOnLoan(book) => (Status::NotOnLoan, book),
            Return::NotFound => (Status::NotFound, asked),
        };
        Self { status, book: book.into() }
    }
}

impl Report for LoanAnswer {
    fn write(&self, text: &mut Text) {
        let (style, heading) = match self.status {
            Status::Loaned => (Style::Good, "Book loaned:"),
            Status::Returned => (Style::Good, "Book returned:"),
            Status::NotAvailable => (Style::Caution, "Book not available:"),
            Status::NotOnLoan => (Style::Caution, "Book was not on loan:"),
            Status::NotFound => (Style::Caution, "Book not found:"),
        };
        text.styled(style, heading).end_line().line(&self.book.0);
    }
}
