//! Finding and listing titles.

use serde::Serialize;

use super::arguments::unquoted;
use super::reports::TitleRecord;
use crate::domain::library::{Book, Holding};
use crate::handler::Parameter::{Catalogued, Text as FreeText};
use crate::handler::{Action, Input, Lookup, Outcome, Spec, Trait, action};
use crate::limits;
use crate::render::Column::{Figures, Words};
use crate::render::{Report, Style, Text};
use crate::syntax::{Diagnostic, LimitCode, Result, Rule};

pub const SEARCHA: Spec = Spec {
    name: "SEARCHA",
    rules: &[Rule::search_author],
    parameters: &[Catalogued("last", Lookup::LastName)],
    summary: "Lists the copies by authors with this last name.",
    details: "",
    example: &["ADD Atwood, Margaret, Alias Grace", "SEARCHA atwood"],
    traits: &[Trait::JoinsTransaction],
    parse: search_author,
};

fn search_author(input: &mut Input) -> Result<Action> {
    let last = Book::normalised_field(&unquoted(&input.arguments.required()?));
    Ok(action(move |state, _| {
        let holdings = state.catalogue.by_author(&last)?;
        Ok(Outcome::answer(CopyList::new("by", last, holdings)?))
    }))
}

pub const SEARCHT: Spec = Spec {
    name: "SEARCHT",
    rules: &[Rule::search_title],
    parameters: &[Catalogued("title", Lookup::Title)],
    summary: "Lists the copies with this title.",
    details: "",
    example: &["ADD Atwood, Margaret, Alias Grace", "SEARCHT Alias Grace"],
    traits: &[Trait::JoinsTransaction],
    parse: search_title,
};

fn search_title(input: &mut Input) -> Result<Action> {
    let title = Book::normalised_field(input.arguments.required()?.raw());
    Ok(action(move |state, _| {
        let holdings = state.catalogue.by_title(&title)?;
        Ok(Outcome::answer(CopyList::new("named", title, holdings)?))
    }))
}

/// The books that a search found, which print as a line for every copy.
#[derive(Serialize)]
struct CopyList {
    /// The word between "Books" and the query.
    #[serde(skip)]
    relation: &'static str,
    query: String,
    books: Vec<TitleRecord>,
}

impl CopyList {
    fn new(relation: &'static str, query: String, holdings: Vec<Holding>) -> Result<Self> {
        let printed_bytes =
            |holding: &Holding| u64::from(holding.copies) * holding.book.to_string().len() as u64;
        if holdings.iter().map(printed_bytes).sum::<u64>() > limits::COMBINED_BYTES as u64 {
            let limit = limits::in_mebibytes(limits::COMBINED_BYTES);
            let message = format!("a line for every copy would be more than the limit of {limit}");
            let error = Diagnostic::error(LimitCode::Block, message);
            return Err(error.with_help("LIBRARY FIND gives a line a title"));
        }
        Ok(Self { relation, query, books: TitleRecord::list(holdings) })
    }
}

impl Report for CopyList {
    fn write(&self, text: &mut Text) {
        let Self { relation, query, books } = self;
        if books.is_empty() {
            text.line(format_args!("No books {relation} {query}."));
            return;
        }
        text.heading(format_args!("Books {relation} {query}:"));
        for title in books {
            for _ in 0..title.copies {
                text.line(&title.book);
            }
        }
    }
}

pub const LIST: Spec = Spec {
    name: "LIBRARY LIST",
    rules: &[Rule::library_list],
    parameters: &[],
    summary: "Lists every title and its copies.",
    details: "",
    example: &[
        "ADD Le Guin, Ursula K., A Wizard of Earthsea",
        "ADD Austen, Jane, Emma",
        "LIBRARY LIST",
    ],
    traits: &[Trait::JoinsTransaction],
    parse: list,
};

fn list(_: &mut Input) -> Result<Action> {
    Ok(action(|state, context| {
        let holdings =
            state.catalogue.holdings_matching(&context.begin_work("Listing"), |_| true)?;
        Ok(Outcome::answer(AllTitles { books: TitleRecord::list(holdings) }))
    }))
}

#[derive(Serialize)]
struct AllTitles {
    books: Vec<TitleRecord>,
}

impl Report for AllTitles {
    fn write(&self, text: &mut Text) {
        if self.books.is_empty() {
            text.line("The catalogue has no books.");
        } else {
            write_titles(&self.books, text);
        }
    }
}

pub const FIND: Spec = Spec {
    name: "LIBRARY FIND",
    rules: &[Rule::library_find],
    parameters: &[FreeText("words")],
    summary: "Lists titles by parts of any field.",
    details: "Every word must appear in the author, title, year or ISBN, or be a barcode. A word \
        such as genre:fantasy also matches that field. If nothing matches, near misses are \
        suggested.",
    example: &[
        "ADD Austen, Jane, Emma",
        "ADD Le Guin, Ursula K., A Wizard of Earthsea",
        "LIBRARY FIND guin earth",
    ],
    traits: &[Trait::JoinsTransaction, Trait::SearchesForWords],
    parse: find,
};

fn find(input: &mut Input) -> Result<Action> {
    let query = input.search_words()?;
    Ok(action(move |state, context| {
        let budget = context.begin_work("Searching");
        let books = TitleRecord::list(state.catalogue.find(&query, &budget)?);
        let mut near_misses = Vec::new();
        if books.is_empty() {
            near_misses = TitleRecord::list(state.catalogue.near_misses(&query, &budget)?);
        }
        Ok(Outcome::answer(FoundTitles { query, books, near_misses }))
    }))
}

#[derive(Serialize)]
struct FoundTitles {
    query: String,
    books: Vec<TitleRecord>,
    /// Looked for only if no book matches.
    near_misses: Vec<TitleRecord>,
}

impl Report for FoundTitles {
    fn write(&self, text: &mut Text) {
        if !self.books.is_empty() {
            write_titles(&self.books, text);
        } else if self.near_misses.is_empty() {
            text.line(format_args!("No books match {}.", self.query));
        } else {
            text.line(format_args!("No books match {}. Did you mean:", self.query));
            write_titles(&self.near_misses, text);
        }
    }

    fn table_field(&self) -> Option<&'static str> {
        Some("books")
    }
}

fn write_titles(titles: &[TitleRecord], text: &mut Text) {
    let columns =
        [Words("Author"), Words("Title"), Figures("Year"), Figures("Copies"), Figures("In")];
    text.table(columns, titles.iter().map(title_row));
}

fn title_row(title: &TitleRecord) -> (Style, [String; 5]) {
    let style = if title.available == 0 { Style::Caution } else { Style::Plain };
    let cells = [
        title.book.author(),
        title.book.title.clone(),
        title.year.map(|year| year.to_string()).unwrap_or_default(),
        title.copies.to_string(),
        title.available.to_string(),
    ];
    (style, cells)
}
