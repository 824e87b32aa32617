//! Completing authors and titles from the catalogue.

use crate::commands::reference::Entry;
use crate::domain::library::{Book, Catalogue, Holding};
use crate::text::{collapse_spaces, fold};

/// Books looked at for one completion, so that Tab stays instant in a huge catalogue.
const MOST_BOOKS: u32 = 2000;

/// Where in `typed` to replace from and with what, if the command takes part of a book.
pub fn choices(entry: &Entry, typed: &str, catalogue: &Catalogue) -> Option<(usize, Vec<String>)> {
    let tidy = collapse_spaces(typed);
    let books = |found: Result<Vec<Holding>, _>| {
        found.unwrap_or_default().into_iter().map(|holding| holding.book)
    };
    let mut found: Vec<String> = match entry.arguments {
        "last" => books(catalogue.authors_starting(last_name(&tidy), MOST_BOOKS))
            .map(|book| Book::quoted(&book.last))
            .collect(),
        "title" => {
            books(catalogue.titles_starting(&tidy, MOST_BOOKS)).map(|book| book.title).collect()
        }
        "last, first, title" => {
            by_author(books(catalogue.authors_starting(last_name(&tidy), MOST_BOOKS)), &tidy)
        }
        _ => return None,
    };
    found.sort();
    found.dedup();
    Some((0, found))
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
