//! The warnings and notes that go with lending and returning.

use super::errors::LibraryCode;
use super::reports::NOBODY;
use crate::domain::library::{Book, BookQuery, Borrower, Catalogue, CirculationOutcome, NewLoan};
use crate::handler::{Context, Effect, PromptRequest};
use crate::syntax::{Diagnostic, Result, Span, Spanned};
use crate::text::{counted, joined, listed};

/// How many borrowers a message lists.
const BORROWERS_LISTED: usize = 10;

pub fn advise(
    outcome: &CirculationOutcome,
    span: &Span,
    catalogue: &Catalogue,
    context: &mut Context,
) -> Result<()> {
    match outcome {
        CirculationOutcome::Loaned(loan) => advise_on_loan(loan, catalogue, context)?,
        CirculationOutcome::WithOthers { borrowers, .. } => {
            context.warn(lent_to_others(borrowers).at(span.clone()));
        }
        CirculationOutcome::NotAvailable { hold_for: Some(borrower), .. } => {
            let message = format!("a copy is in, but it is put aside for {borrower}");
            context.note(Diagnostic::note(LibraryCode::Held, message).at(span.clone()));
        }
        CirculationOutcome::Renewed { waiting: waiting @ 1.., .. } => {
            let message = format!("this book is wanted by {}", counted(*waiting, "borrower"));
            let note = Diagnostic::note(LibraryCode::Held, message)
                .with_help("LIBRARY UNDO takes the renewal back");
            context.note(note.at(span.clone()));
        }
        _ => {}
    }
    Ok(())
}

fn advise_on_loan(loan: &NewLoan, catalogue: &Catalogue, context: &mut Context) -> Result<()> {
    let rules = catalogue.rules()?;
    if let Some(date) = rules.due_date.filter(|&date| date < context.settings.today()) {
        let message = format!("{date} has passed, so this loan runs for the loan period");
        let note = Diagnostic::note(LibraryCode::DuePassed, message)
            .with_help("set a new date with LIBRARY DUE, or say LIBRARY DUE OFF");
        context.note(note);
    }
    let Some(borrower) = &loan.borrower else { return Ok(()) };
    if loan.is_newly_enrolled {
        warn_of_new_name(borrower, catalogue, context)?;
    }
    if let Some(limit) = rules.loan_limit {
        let books = catalogue.count_loans_to(borrower)?;
        if books > limit {
            let message =
                format!("{borrower} has {}, and the limit is {limit}", counted(books, "book"));
            context.warn(Diagnostic::warning(LibraryCode::OverLimit, message));
        }
    }
    Ok(())
}

/// Once a class list has been imported, a name that is not on it is likely to be a slip.
pub fn warn_of_new_name(
    borrower: &Borrower,
    catalogue: &Catalogue,
    context: &mut Context,
) -> Result<()> {
    if !catalogue.rules()?.has_class_list {
        return Ok(());
    }
    let message = format!("{borrower} is on no class list, so this enrols a new borrower");
    let mut warning = Diagnostic::warning(LibraryCode::NewBorrower, message);
    let similar = catalogue.names_like(&borrower.name)?;
    if !similar.is_empty() {
        warning = warning.with_help(format!("did you mean {}?", listed(&similar, "or")));
    }
    context.warn_of_change(warning.with_subjects(similar), "LIBRARY UNDO takes this back");
    Ok(())
}

fn lent_to_others(holders: &[Option<String>]) -> Diagnostic {
    let names = holders.iter().take(BORROWERS_LISTED).map(|name| name.as_deref().unwrap_or(NOBODY));
    let names = listed(names, "and");
    let message = format!("that borrower does not have this book, but it is on loan to {names}");
    Diagnostic::warning(LibraryCode::OtherBorrower, message)
        .with_help("check the name; nothing has changed")
}

/// A script that asks for thousands of missing books must not wait for advice on each.
pub fn may_search_for_slips(catalogue: &Catalogue, context: &Context) -> bool {
    context.source.is_prompt || !catalogue.has_searched_enough()
}

/// Notes why a book was not found, or what may have been meant. `retry` is the command up to its
/// book, by which the prompt can offer each near match.
pub fn explain_not_found(
    query: &Spanned<BookQuery>,
    retry: &str,
    catalogue: &Catalogue,
    context: &mut Context,
) -> Result<Effect> {
    let text = query.value.title.as_deref().unwrap_or_default();
    if let Some(copy) = catalogue.copy_with_barcode(text)? {
        let message = format!("that copy is recorded as {}", copy.status.name());
        let note = Diagnostic::note(LibraryCode::GoneCopy, message)
            .with_help(format!("`LIBRARY FOUND {}` puts it back in stock", copy.barcode));
        context.note(note.at(query.span.clone()));
        return Ok(Effect::None);
    }
    if !may_search_for_slips(catalogue, context) {
        return Ok(Effect::None);
    }
    let books = catalogue.near_matches(&query.value)?;
    if books.is_empty() {
        return Ok(Effect::None);
    }
    let numbered = (1..).zip(&books).map(|(number, book)| format!("{number}. {book}"));
    let note = Diagnostic::note(LibraryCode::NearMatches, "these books are like it")
        .with_help(joined(numbered, "\n"))
        .with_subjects(&books);
    context.note(note.at(query.span.clone()));

    let line = |book: &Book| format!("{retry} {book}").replace("${", "$${");
    Ok(Effect::Prompt(PromptRequest::Choose(books.iter().map(line).collect())))
}
