//! Completing authors, titles and borrowers from the catalogue.

use super::form;
use crate::domain::library::{Book, Catalogue};
use crate::handler::{Lookup, Parameter};
use crate::text::{collapse_spaces, fold, is_space};

/// Books looked at for one completion, so that Tab stays instant in a huge catalogue.
const MOST_BOOKS: u32 = 2000;

/// If the argument being typed names something in the catalogue: the end of `arguments` to
/// replace, and what could replace it.
pub fn complete<'a>(
    parameters: &'a [Parameter],
    arguments: &'a str,
    catalogue: &Catalogue,
) -> Option<(&'a str, Vec<String>)> {
    let field = form::current_field(parameters, arguments);
    let Parameter::Catalogued(_, lookup) = *field.parameters.first()?.parts().first()? else {
        return None;
    };
    // A book's three fields are completed together.
    let replaced = match lookup {
        Lookup::BookField => arguments.trim_start_matches(is_space),
        _ => field.typed,
    };
    let typed = collapse_spaces(replaced);
    let mut choices = match lookup {
        Lookup::LastName => last_names(&typed, catalogue),
        Lookup::Title => titles(&typed, catalogue),
        Lookup::BookField => whole_books(&typed, catalogue),
        Lookup::Book => [titles(&typed, catalogue), whole_books(&typed, catalogue)].concat(),
        Lookup::Borrower => borrowers(&typed, catalogue),
    };
    if let (Lookup::Borrower, Some(Parameter::Separator(separator))) =
        (lookup, field.parameters.get(1))
    {
        for choice in &mut choices {
            *choice += &format!("{separator} ");
        }
    }
    choices.sort();
    choices.dedup();
    Some((replaced, choices))
}

fn last_names(typed: &str, catalogue: &Catalogue) -> Vec<String> {
    books_by_last_name(typed, catalogue).iter().map(|book| Book::quoted_name(&book.last)).collect()
}

fn titles(typed: &str, catalogue: &Catalogue) -> Vec<String> {
    let holdings = catalogue.titles_starting(typed, MOST_BOOKS).unwrap_or_default();
    holdings.into_iter().map(|holding| holding.book.title).collect()
}

fn borrowers(typed: &str, catalogue: &Catalogue) -> Vec<String> {
    let mut names = catalogue.borrowers().unwrap_or_default();
    names.retain(|name| fold(name).starts_with(&fold(typed)));
    names
}

/// Whole books once the author is clear, and only authors until then.
fn whole_books(typed: &str, catalogue: &Catalogue) -> Vec<String> {
    let comparable = |text: &str| fold(text).replace('"', "");
    let mut books = books_by_last_name(typed, catalogue);
    books.retain(|book| comparable(&book.to_string()).starts_with(&comparable(typed)));

    let is_one_author = books.array_windows().all(|[a, b]| a.last == b.last && a.first == b.first);
    if !is_one_author {
        for book in &mut books {
            book.title.clear();
        }
    }
    books.iter().map(Book::to_string).collect()
}

/// The books whose author's last name starts like the first field of `typed`.
fn books_by_last_name(typed: &str, catalogue: &Catalogue) -> Vec<Book> {
    let first_field = match typed.strip_prefix('"') {
        Some(quoted) => quoted.split('"').next(),
        None => typed.split(',').next(),
    };
    let start = first_field.unwrap_or_default().trim_end();
    let holdings = catalogue.authors_starting(start, MOST_BOOKS).unwrap_or_default();
    holdings.into_iter().map(|holding| holding.book).collect()
}
