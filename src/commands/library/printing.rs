//! Overdue slips, book labels and borrowers' cards.

use jiff::civil::Date;

use super::arguments::GROUP;
use super::errors::LibraryCode;
use super::files::WORKING;
use super::print_job::PrintJob;
use crate::commands::paper::PAPER;
use crate::domain::library::{Borrower, Catalogue, LibraryError, Loan, RETURN_CODE, ShelvedCopy};
use crate::drawing::{CodeLabel, Slip, SlipItem, lay_out_cards, lay_out_labels, lay_out_slips};
use crate::handler::Parameter::{Optional, Path, Text as FreeText};
use crate::handler::{Action, Input, Spec, Trait, action};
use crate::syntax::{Diagnostic, Locate, Result, Rule, misplaced_value};
use crate::text::{counted, joined};

pub const NOTICES: Spec = Spec {
    name: "LIBRARY NOTICES",
    rules: &[Rule::library_notices],
    parameters: &[Path("path.pdf"), Optional(&[&[GROUP]]), PAPER],
    summary: "Prints a slip for each borrower who has overdue books.",
    details: "Each group starts a page. If nothing is overdue, the file says so, and a note does.",
    example: &["LIBRARY NOTICES slips.pdf"],
    traits: &[],
    parse: notices,
};

fn notices(input: &mut Input) -> Result<Action> {
    let mut job = PrintJob::parse(input)?;
    Ok(action(move |state, context| {
        let catalogue = &state.catalogue;
        context.begin_work(WORKING);
        job.settle_paper(|group| catalogue.has_group(group))?;
        let today = context.settings.today();
        let mut loans =
            catalogue.overdue(today, job.selection.as_deref()).at(&job.selection_span)?;
        loans.sort_by(Loan::register_order);
        let by_borrower = loans.chunk_by(|a, b| a.borrower == b.borrower);
        let mut slips: Vec<Slip> = by_borrower.filter_map(|loans| slip_for(loans, today)).collect();
        let count = slips.len();
        if slips.is_empty() {
            // Last week's file must not be left in place, to be printed again.
            let message = "no borrower has an overdue book";
            context.note(Diagnostic::note(LibraryCode::NothingToPrint, message));
            slips.push(nothing_overdue(today));
        }
        job.check_count(slips.len(), "")?;
        job.save(&lay_out_slips(&slips, job.paper), count, "slip", context)
    }))
}

fn written_out(date: Date) -> String {
    date.strftime("%-d %B %Y").to_string()
}

/// The slip for one borrower's loans. An unnamed loan has nobody to tell.
fn slip_for(loans: &[Loan], today: Date) -> Option<Slip> {
    let borrower = loans.first()?.borrower.as_ref()?;
    let item = |loan: &Loan| {
        let mut parts = Vec::from_iter(loan.book.known_author());
        parts.push(format!("due {}", written_out(loan.due)));
        parts.push(format!("{} late", counted(loan.days_late(today), "day")));
        parts.extend(loan.barcode.clone());
        SlipItem { title: loan.book.title.clone(), detail: parts.join(" · ") }
    };
    let request = match loans {
        [_] => "this library book is overdue. Please bring it back.",
        _ => "these library books are overdue. Please bring them back.",
    };
    Some(Slip {
        name: borrower.to_string(),
        group: borrower.group.clone(),
        message: format!("On {}, {request}", written_out(today)),
        items: loans.iter().map(item).collect(),
    })
}

fn nothing_overdue(today: Date) -> Slip {
    Slip {
        name: "Nothing is overdue".to_owned(),
        group: String::new(),
        message: format!("There are no notices for {}.", written_out(today)),
        items: Vec::new(),
    }
}

pub const LABELS: Spec = Spec {
    name: "LIBRARY LABELS",
    rules: &[Rule::library_labels],
    parameters: &[Path("path.pdf"), Optional(&[&[FreeText("words")]]), PAPER],
    summary: "Prints a barcode label for each copy.",
    details: "Words choose titles as in LIBRARY FIND, or single copies if they are all barcodes. \
        barcode:CRL chooses the copies that have Carrel's codes. A4 has 21 labels of 63.5 by 38.1 \
        mm, as on Avery L7160, and LETTER 30 of 2⅝ by 1 inch, as on Avery 5160. Other paper gets \
        lines to cut along. Print at actual size.",
    example: &["ADD Austen, Jane, Emma", "LIBRARY LABELS labels.pdf austen PAPER LETTER"],
    traits: &[Trait::SearchesForWords],
    parse: labels,
};

fn labels(input: &mut Input) -> Result<Action> {
    let mut job = PrintJob::parse(input)?;
    // With no words a search finds all, which an empty cell must not.
    if job.selection.as_deref() == Some("") {
        return Err(misplaced_value(input.statement, &job.selection_span));
    }
    Ok(action(move |state, context| {
        let catalogue = &state.catalogue;
        let budget = context.begin_work(WORKING);
        job.settle_paper(|words| Ok(!catalogue.copies_to_label(words, &budget)?.is_empty()))?;
        let copies =
            catalogue.copies_to_label(job.selection.as_deref().unwrap_or_default(), &budget)?;
        job.check_count(copies.len(), "there are no such books to label")?;
        let labels: Vec<CodeLabel> = copies.into_iter().map(label_for).collect();
        job.save(&lay_out_labels(&labels, job.paper), labels.len(), "label", context)
    }))
}

fn label_for(ShelvedCopy { book, barcode, shelf }: ShelvedCopy) -> CodeLabel {
    let detail = joined(book.known_author().into_iter().chain(shelf), " · ");
    CodeLabel { heading: book.title, detail, code: barcode }
}

pub const CARDS: Spec = Spec {
    name: "BORROWER CARDS",
    rules: &[Rule::borrower_cards],
    parameters: &[Path("path.pdf"), Optional(&[&[GROUP]]), PAPER],
    summary: "Prints a card with a barcode for each borrower.",
    details: "One borrower's name or card in place of a group prints only theirs. The last card is \
        RETURN, for the desk.",
    example: &["BORROWER ADD Amy Pond, 4B", "BORROWER CARDS cards.pdf 4B"],
    traits: &[],
    parse: cards,
};

fn cards(input: &mut Input) -> Result<Action> {
    let mut job = PrintJob::parse(input)?;
    Ok(action(move |state, context| {
        let catalogue = &state.catalogue;
        context.begin_work(WORKING);
        job.settle_paper(|group| catalogue.has_group(group))?;
        let borrowers = card_holders(job.selection.as_deref(), catalogue).at(&job.selection_span)?;
        let count = borrowers.len();
        job.check_count(count, "there are no borrowers to print cards for")?;
        let card_for = |borrower: Borrower| CodeLabel {
            heading: borrower.name,
            detail: borrower.group,
            code: borrower.card,
        };
        let mut cards: Vec<CodeLabel> = borrowers.into_iter().map(card_for).collect();
        cards.push(CodeLabel {
            heading: "Returns".to_owned(),
            detail: "Scan this, and then each book".to_owned(),
            code: RETURN_CODE.to_owned(),
        });
        job.save(&lay_out_cards(&cards, job.paper), count, "card", context)
    }))
}

fn card_holders(
    selection: Option<&str>,
    catalogue: &Catalogue,
) -> Result<Vec<Borrower>, LibraryError> {
    if let Some(text) = selection
        && !catalogue.has_group(text)?
        && let Some(borrower) = catalogue.find_borrower(text)?
    {
        return Ok(vec![borrower]);
    }
    catalogue.borrowers(selection)
}
