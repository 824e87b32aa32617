//! Library commands from the parse tree.

use std::borrow::Cow;

use super::Command;
use super::desk::Desk;
use super::files::Action;
use crate::commands::Result;
use crate::commands::paths::PathArgument;
use crate::domain::library::{Book, Borrower, Query};
use crate::limits;
use crate::syntax::{self, Arguments, Node, Rule, Spanned};

/// How a loan with no named borrower is shown, and asked for.
pub const NOBODY: &str = "-";

impl Command {
    pub fn parse(node: &Node) -> Result<Self> {
        let arguments = &mut node.arguments();
        let file = |action| {
            Ok::<_, syntax::Diagnostic>(Self::File(action, node.arguments().required()?.into()))
        };
        Ok(match node.rule() {
            Rule::add => Self::Add(book(arguments)?.value),
            Rule::search_author => {
                Self::SearchAuthor(Book::field(&unquoted(&arguments.required()?)))
            }
            Rule::search_title => Self::SearchTitle(Book::field(arguments.required()?.raw())),
            Rule::get_book => Self::Desk(Desk::Get, Borrower::Unnamed, whole_book(arguments)?),
            Rule::return_book => {
                Self::Desk(Desk::Return, Borrower::Whoever, whole_book(arguments)?)
            }
            Rule::library_lend => {
                Self::Desk(Desk::Lend, borrower(arguments)?, book_or_title(arguments)?)
            }
            Rule::library_return => {
                Self::Desk(Desk::Return, borrower(arguments)?, book_or_title(arguments)?)
            }
            Rule::library_renew => {
                Self::Desk(Desk::Renew, borrower(arguments)?, book_or_title(arguments)?)
            }
            Rule::library_list => Self::List,
            Rule::library_find => Self::Find(arguments.required()?.text()),
            Rule::library_stats => Self::Stats,
            Rule::library_remove => Self::Remove(book_or_title(arguments)?),
            Rule::library_lost => Self::Lost(borrower(arguments)?, book_or_title(arguments)?),
            Rule::library_rename => {
                Self::Rename(book_or_title(arguments)?, book_or_title(arguments)?.value)
            }
            Rule::library_period => Self::Period(
                arguments.required()?.bounded("the loan period", 1..=limits::LOAN_DAYS)?,
            ),
            Rule::library_loans => Self::Loans(
                arguments.next().map(|name| name.text().trim_end_matches(':').to_owned()),
            ),
            Rule::library_overdue => Self::Overdue,
            Rule::library_history => {
                Self::History(arguments.next().map(|words| words.text()).unwrap_or_default())
            }
            Rule::library_new => file(Action::New)?,
            Rule::library_open => file(Action::Open)?,
            Rule::library_backup => file(Action::Backup)?,
            Rule::library_import => file(Action::Import)?,
            Rule::library_export => file(
                PathArgument::from(arguments.required()?)
                    .format(&[("csv", Action::ExportCsv), ("json", Action::ExportJson)])?,
            )?,
            _ => return Err(node.unexpected()),
        })
    }
}

fn book(arguments: &mut Arguments) -> Result<Spanned<Book>> {
    let (last, first, title) =
        (arguments.required()?, arguments.required()?, arguments.required()?);
    let value = Book::new(&unquoted(&last), &unquoted(&first), title.raw());
    Ok(Spanned { value, span: last.span().start..title.span().end })
}

fn whole_book(arguments: &mut Arguments) -> Result<Spanned<Query>> {
    book(arguments).map(|Spanned { value, span }| Spanned { value: value.into(), span })
}

fn book_or_title(arguments: &mut Arguments) -> Result<Spanned<Query>> {
    let node = arguments.required()?;
    let book = syntax::parse(Rule::book, node.raw())
        .ok()
        .map(|mut fields| book(&mut fields))
        .transpose()?;
    Ok(node
        .spanned(Query { book: book.map(|book| book.value), title: Some(Book::field(node.raw())) }))
}

fn borrower(arguments: &mut Arguments) -> Result<Borrower> {
    let name = Book::field(arguments.required()?.raw());
    Ok(if name == NOBODY { Borrower::Unnamed } else { Borrower::Named(name) })
}

fn unquoted<'a>(name: &Node<'a>) -> Cow<'a, str> {
    if name.rule() != Rule::quoted_name {
        return name.raw().into();
    }
    let mut inner = name.raw().chars();
    inner.next();
    inner.next_back();
    inner.as_str().replace("\"\"", "\"").into()
}
