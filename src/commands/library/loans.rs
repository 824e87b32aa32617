//! Lists of loans: open, overdue and past.

use serde::Serialize;

use super::arguments::{BORROWER, GROUP, parse_group};
use super::reports::{NOBODY, shown_name};
use crate::domain::library::{Catalogue, Loan, SavedLoan, is_external_code};
use crate::handler::Parameter::{Optional, Text as FreeText};
use crate::handler::{Action, Context, Input, Outcome, Spec, Trait, action};
use crate::render::Column::{Codes, Figures, Words};
use crate::render::{Report, Style, Text};
use crate::syntax::{Locate, Result, Rule};
use crate::text::{counted, listed};

pub const LOANS: Spec = Spec {
    name: "LIBRARY LOANS",
    rules: &[Rule::library_loans],
    parameters: &[Optional(&[&[BORROWER], &[GROUP]])],
    summary: "Lists who has what.",
    details: "A borrower's name or card wins over a group. A loan made with GETBOOK has - as its \
        borrower.",
    example: &["ADD Austen, Jane, Emma", "LIBRARY LEND Room 4: Emma", "LIBRARY LOANS Room 4"],
    traits: &[Trait::JoinsTransaction],
    parse: open_loans,
};

fn open_loans(input: &mut Input) -> Result<Action> {
    // The colon is a habit from LEND and RETURN.
    let borrower = input.arguments.next().map(|name| name.spanned(name.text_before_typed(':')));
    Ok(action(move |state, context| {
        let catalogue = &state.catalogue;
        let Some(name) = borrower else {
            let loans = catalogue.open_loans()?;
            let list = LoanList::new(loans, "Nothing is on loan.", catalogue, context)?;
            return Ok(Outcome::answer(list));
        };
        let mut if_empty = format!("Nothing is on loan to {}.", name.value);
        let loans = if name.value == NOBODY {
            unnamed_loans(catalogue)?
        } else if let Some(borrower) = catalogue.find_borrower(&name.value).at(&name.span)? {
            catalogue.loans_to(&borrower)?
        } else if name.value.is_empty() {
            if_empty = "Nothing is on loan to an empty name.".to_owned();
            Vec::new()
        } else if catalogue.has_group(&name.value)? {
            catalogue.loans_to_group(&name.value)?
        } else {
            let similar = catalogue.names_like(&name.value)?;
            if !similar.is_empty() {
                if_empty += &format!(" Did you mean {}?", listed(similar, "or"));
            }
            Vec::new()
        };
        Ok(Outcome::answer(LoanList::new(loans, &if_empty, catalogue, context)?))
    }))
}

fn unnamed_loans(catalogue: &Catalogue) -> Result<Vec<Loan>> {
    let mut loans = catalogue.open_loans()?;
    loans.retain(|loan| loan.borrower.is_none());
    Ok(loans)
}

pub const OVERDUE: Spec = Spec {
    name: "LIBRARY OVERDUE",
    rules: &[Rule::library_overdue],
    parameters: &[Optional(&[&[GROUP]])],
    summary: "Lists what is late.",
    details: "The list is by group and borrower. Where there are no groups, the longest overdue \
        comes first.",
    example: &["BORROWER ADD Amy Pond, 4B", "LIBRARY OVERDUE 4B"],
    traits: &[Trait::JoinsTransaction],
    parse: overdue,
};

fn overdue(input: &mut Input) -> Result<Action> {
    let group = parse_group(input);
    Ok(action(move |state, context| {
        let catalogue = &state.catalogue;
        let today = context.settings.today();
        let mut loans = catalogue.overdue(today, group.value.as_deref()).at(&group.span)?;
        if !catalogue.groups()?.is_empty() {
            loans.sort_by(Loan::register_order);
        }
        let list = LoanList::new(loans, "Nothing is overdue.", catalogue, context)?;
        Ok(Outcome::answer(LoanList { shows_groups: group.value.is_none(), ..list }))
    }))
}

pub const HISTORY: Spec = Spec {
    name: "LIBRARY HISTORY",
    rules: &[Rule::library_history],
    parameters: &[Optional(&[&[FreeText("words")]])],
    summary: "Lists past loans.",
    details: "Words narrow it to a borrower, a book, a barcode, or part of a date such as 2026-03. \
        A borrower's whole name or card gives only that borrower's loans.",
    example: &[
        "ADD Austen, Jane, Emma",
        "LIBRARY LEND Room 4: Emma",
        "LIBRARY RETURN Room 4: Emma",
        "LIBRARY HISTORY austen",
    ],
    traits: &[Trait::JoinsTransaction, Trait::SearchesForWords],
    parse: history,
};

fn history(input: &mut Input) -> Result<Action> {
    let words = input.search_words()?;
    Ok(action(move |state, context| {
        let if_empty = if words.is_empty() {
            "No loan has ended yet.".to_owned()
        } else {
            format!("No past loans match {words}.")
        };
        let loans = state.catalogue.history(&words)?;
        Ok(Outcome::answer(LoanList::new(loans, &if_empty, &state.catalogue, context)?))
    }))
}

/// Loans that are all open or have all ended.
#[derive(Serialize)]
struct LoanList {
    loans: Vec<ListedLoan>,
    /// What to say in place of an empty table.
    #[serde(skip)]
    if_empty: String,
    #[serde(skip)]
    shows_groups: bool,
    /// Whether Carrel's own codes are shown, which are of no use where books have no labels.
    #[serde(skip)]
    shows_own_codes: bool,
}

#[derive(Serialize)]
struct ListedLoan {
    #[serde(flatten)]
    loan: SavedLoan,
    /// The borrower, with their card if their name is shared.
    #[serde(skip)]
    shown_name: String,
}

impl LoanList {
    fn new(
        loans: Vec<Loan>,
        if_empty: &str,
        catalogue: &Catalogue,
        context: &Context,
    ) -> Result<Self> {
        let today = context.settings.today();
        let listed = |loan: Loan| ListedLoan {
            loan: SavedLoan::new(&loan, today),
            shown_name: shown_name(loan.borrower.as_ref()),
        };
        Ok(Self {
            loans: loans.into_iter().map(listed).collect(),
            if_empty: if_empty.to_owned(),
            shows_groups: false,
            shows_own_codes: catalogue.uses_barcodes()?,
        })
    }

    fn open_loan_row(&self, listed: &ListedLoan) -> (Style, [String; 7]) {
        let ListedLoan { loan, shown_name } = listed;
        let group = loan.group.as_deref().filter(|_| self.shows_groups).unwrap_or_default();
        let is_shown = |code: &&str| self.shows_own_codes || is_external_code(code);
        let barcode = loan.barcode.as_deref().filter(is_shown).unwrap_or_default();
        let is_late = loan.days_late > 0;
        let style = if is_late { Style::Bad } else { Style::Plain };
        let late = if is_late { counted(loan.days_late, "day") } else { String::new() };
        let cells =
            [group, shown_name, &loan.book.last, &loan.book.title, barcode, &loan.due, &late];
        (style, cells.map(str::to_owned))
    }
}

impl Report for LoanList {
    fn write(&self, text: &mut Text) {
        let Some(first) = self.loans.first() else {
            text.line(&self.if_empty);
            return;
        };
        let [borrower, author, title] = ["Borrower", "Author", "Title"].map(Words);
        if first.loan.ended.is_some() {
            let columns = [borrower, author, title, Figures("Lent"), Figures("Returned")];
            text.table(columns, self.loans.iter().map(past_loan_row));
        } else {
            let [due, late] = ["Due", "Late"].map(Figures);
            let columns = [Codes("Group"), borrower, author, title, Codes("Barcode"), due, late];
            text.table(columns, self.loans.iter().map(|loan| self.open_loan_row(loan)));
        }
    }
}

fn past_loan_row(ListedLoan { loan, shown_name }: &ListedLoan) -> (Style, [String; 5]) {
    let returned = match &loan.ended {
        Some(date) if !loan.lost => date,
        _ => "lost",
    };
    let cells = [shown_name, &loan.book.last, &loan.book.title, &loan.lent, returned];
    (Style::Plain, cells.map(str::to_owned))
}
