//! The library's commands.

mod errors;
mod help;
mod reports;

pub use help::HELP;
use reports::{Added, LoanAnswer, Search};

use super::{Context, Outcome, Result};
use crate::domain::library::{Book, Catalogue};
use crate::syntax::{Arguments, Locate, Node, Rule, Spanned};

pub enum Command {
    Add(Book),
    SearchAuthor(String),
    SearchTitle(String),
    Get(Spanned<Book>),
    Return(Spanned<Book>),
}

impl Command {
    pub(super) fn parse(node: &Node) -> Result<Self> {
        let mut arguments = node.arguments();
        Ok(match node.rule() {
            Rule::add => Self::Add(parse_book(&mut arguments)?.value),
            Rule::search_author => {
                Self::SearchAuthor(Book::field(&unquoted(&arguments.required()?)))
            }
            Rule::search_title => Self::SearchTitle(Book::field(arguments.required()?.raw())),
            Rule::get_book => Self::Get(parse_book(&mut arguments)?),
            Rule::return_book => Self::Return(parse_book(&mut arguments)?),
            _ => return Err(node.unexpected()),
        })
    }

    pub fn run(self, catalogue: &Catalogue, context: &mut Context) -> Result<Outcome> {
        Ok(match self {
            Self::Add(book) => {
                catalogue.add(&book)?;
                Outcome::confirmation(Added { book: book.into() })
            }
            Self::SearchAuthor(last) => {
                Outcome::answer(Search::new("by", catalogue.by_author(&last)?, last))
            }
            Self::SearchTitle(title) => {
                Outcome::answer(Search::new("named", catalogue.by_title(&title)?, title))
            }
            Self::Get(book) => {
                let lending =
                    catalogue.lend(&book.value, context.settings.today()).at(&book.span)?;
                Outcome::answer(LoanAnswer::of_lending(lending, book.value))
            }
            Self::Return(book) => {
                let handed_back =
                    catalogue.take_back(&book.value, context.settings.today()).at(&book.span)?;
                Outcome::answer(LoanAnswer::of_return(handed_back, book.value))
            }
        })
    }
}

fn parse_book(arguments: &mut Arguments) -> Result<Spanned<Book>> {
    let (last, first, title) =
        (arguments.required()?, arguments.required()?, arguments.required()?);
    let value = Book::new(&unquoted(&last), &unquoted(&first), title.raw());
    Ok(Spanned { value, span: last.span().start..title.span().end })
}

fn unquoted<'a>(name: &Node<'a>) -> std::borrow::Cow<'a, str> {
    if name.rule() != Rule::quoted_name {
        return name.raw().into();
    }
    let mut inner = name.raw().chars();
    inner.next();
    inner.next_back();
    inner.as_str().replace("\"\"", "\"").into()
}
