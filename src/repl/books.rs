//! Completing authors and titles from the catalogue.

use crate::commands::reference::Entry;
use crate::domain::library::{Book, Catalogue, Holding};
use crate::text::{collapse_spaces, fold, is_space};

/// Books looked at for one completion, so that Tab stays instant in a huge catalogue.
const MOST_BOOKS: u32 = 2000;

/// Where in `typed` to replace from and with what, if the command takes a borrower or part of a book.
pub fn choices(entry: &Entry, typed: &str, catalogue: &Catalogue) -> Option<(usize, Vec<String>)> {
    let last_part =
        |mark| typed.split_once(mark).map(|(_, part)| part.trim_start_matches(is_space));
    let (form, part) = match (entry.arguments, last_part(":"), last_part("=>")) {
        ("borrower: book", Some(part), _) | ("book => book", _, Some(part)) => ("book", part),
        (form, ..) => (form, typed),
    };
    let tidy = collapse_spaces(part);
    let books = |found: Result<Vec<Holding>, _>| {
        found.unwrap_or_default().into_iter().map(|holding| holding.book)
    };
    let authors = || books(catalogue.authors_starting(last_name(&tidy), MOST_BOOKS));
    let titles = || books(catalogue.titles_starting(&tidy, MOST_BOOKS)).map(|book| book.title);
    let borrowers = || {
        catalogue
            .borrowers()
            .unwrap_or_default()
            .into_iter()
            .filter(|name| fold(name).starts_with(&fold(&tidy)))
    };
    let mut found: Vec<String> = match form {
        "last" => authors().map(|book| Book::quoted(&book.last)).collect(),
        "title" => titles().collect(),
        "last, first, title" => by_author(authors(), &tidy),
        "book" | "book => book" => titles().chain(by_author(authors(), &tidy)).collect(),
        "borrower: book" => borrowers().map(|name| name + ": ").collect(),
        "[borrower]" => borrowers().collect(),
        _ => return None,
    };
    found.sort();
    found.dedup();
    Some((typed.len() - part.len(), found))
}

fn last_name(typed: &str) -> &str {
    let (name, end) = typed.strip_prefix('"').map_or((typed, ','), |quoted| (quoted, '"'));
    name.split(end).next().unwrap_or_default().trim_end()
}

/// Whole books once the author is clear, and only authors until then.
fn by_author(books: impl Iterator<Item = Book>, typed: &str) -> Vec<String> {
    let comparable = |text: &str| fold(text).replace('"', "");
    let books: Vec<Book> = books
        .filter(|book| comparable(&book.to_string()).starts_with(&comparable(typed)))
        .collect();
    let author = |book: &Book| Book { title: String::new(), ..book.clone() }.to_string();
    let is_one_author = books.windows(2).all(|pair| author(&pair[0]) == author(&pair[1]));
    books.iter().map(|book| if is_one_author { book.to_string() } else { author(book) }).collect()
}
