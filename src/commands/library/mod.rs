//! The library's commands.

mod desk;
mod errors;
mod files;
mod help;
mod listings;
mod parse;
mod reports;

use desk::Desk;
pub use help::HELP;
use listings::{LoanList, Stats, Titles};
use reports::{Added, Period, Renamed, Search, Withdrawn};

use super::paths::PathArgument;
use super::{Context, Outcome, Result};
use crate::domain::library::{Book, Borrower, Catalogue, Query};
use crate::syntax::{Locate, Spanned};

pub enum Command {
    Add(Book),
    SearchAuthor(String),
    SearchTitle(String),
    Desk(Desk, Borrower, Spanned<Query>),
    List,
    Find(String),
    Stats,
    Remove(Spanned<Query>),
    Lost(Borrower, Spanned<Query>),
    Rename(Spanned<Query>, Query),
    Period(u16),
    Loans(Option<String>),
    Overdue,
    History(String),
    File(files::Action, PathArgument),
}

impl Command {
    pub fn opens_files(&self) -> bool {
        matches!(self, Self::File(..))
    }

    pub fn run(self, catalogue: &Catalogue, context: &mut Context) -> Result<Outcome> {
        let settings = context.settings;
        Ok(match self {
            Self::Add(book) => {
                catalogue.add(&book)?;
                Outcome::confirmation(Added { book: book.into() })
            }
            Self::SearchAuthor(last) => {
                Outcome::answer(Search::new("by", catalogue.by_author(&last)?, last)?)
            }
            Self::SearchTitle(title) => {
                Outcome::answer(Search::new("named", catalogue.by_title(&title)?, title)?)
            }
            Self::Desk(desk, borrower, query) => {
                Outcome::answer(desk.serve(catalogue, borrower, query, context)?)
            }
            Self::List => Outcome::answer(Titles::all(catalogue, &context.work("Listing"))?),
            Self::Find(words) => {
                Outcome::answer(Titles::found(catalogue, words, &context.work("Searching"))?)
            }
            Self::Stats => Outcome::answer(Stats::of(catalogue, settings.today())?),
            Self::Remove(query) => Outcome::confirmation(Withdrawn::from(
                catalogue.remove(&query.value).at(&query.span)?,
            )),
            Self::Lost(borrower, query) => Outcome::confirmation(Withdrawn::from(
                catalogue.lose(&query.value, &borrower, settings.today()).at(&query.span)?,
            )),
            Self::Rename(from, to) => {
                let (from, to) = catalogue.rename(&from.value, &to).at(&from.span)?;
                Outcome::confirmation(Renamed { from: from.into(), to: to.into() })
            }
            Self::Period(days) => {
                catalogue.set_loan_days(days)?;
                Outcome::confirmation(Period { days })
            }
            Self::Loans(borrower) => {
                Outcome::answer(LoanList::open(catalogue, borrower.as_deref(), settings.today())?)
            }
            Self::Overdue => Outcome::answer(LoanList::overdue(catalogue, settings.today())?),
            Self::History(words) => {
                Outcome::answer(LoanList::past(catalogue, &words, settings.today())?)
            }
            Self::File(action, path) => action.run(&path, catalogue, context)?,
        })
    }
}
