use serde::Serialize;

use crate::commands::Result;
use crate::domain::library::{Book, Holding};
use crate::limits;
use crate::render::{Report, Text};
use crate::syntax::Diagnostic;
use crate::text::counted;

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
    pub fn new(link: &'static str, holdings: Vec<Holding>, query: String) -> Result<Self> {
        let bytes = holdings
            .iter()
            .map(|held| u64::from(held.copies) * held.book.to_string().len() as u64)
            .sum::<u64>();
        if bytes > 2 * limits::WHOLE_BYTES as u64 {
            let error = Diagnostic::error(
                "limit::block",
                "a line for every copy would be more than the limit of 128 MiB",
            );
            return Err(error.with_help("LIBRARY FIND gives a line a title"));
        }
        Ok(Self { link, query, books: holdings.into_iter().map(Title::from).collect() })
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

#[derive(Serialize)]
pub struct Withdrawn {
    book: NamedBook,
    copies_left: u32,
}

impl From<Holding> for Withdrawn {
    fn from(holding: Holding) -> Self {
        Self { book: holding.book.into(), copies_left: holding.copies }
    }
}

impl Report for Withdrawn {
    fn write(&self, text: &mut Text) {
        text.line(format_args!("Withdrew a copy of {} ({} left)", self.book.0, self.copies_left));
    }
}

#[derive(Serialize)]
pub struct Renamed {
    pub from: NamedBook,
    pub to: NamedBook,
}

impl Report for Renamed {
    fn write(&self, text: &mut Text) {
        text.line(format_args!("Now catalogued as {}", self.to.0));
    }
}

#[derive(Serialize)]
pub struct Period {
    pub days: u16,
}

impl Report for Period {
    fn write(&self, text: &mut Text) {
        text.line(format_args!("Loans and renewals now run for {}.", counted(self.days, "day")));
    }
}
