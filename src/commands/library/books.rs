//! Adding, withdrawing and correcting books.

use serde::Serialize;

use super::arguments::{
    BOOK, BOOK_FIELDS, BORROWER_AND_BOOK, parse_book, parse_book_or_title, parse_borrower,
};
use super::reports::BookRecord;
use crate::domain::library::{Holding, Renaming};
use crate::handler::Parameter::Separator;
use crate::handler::{Action, Input, Outcome, Spec, Trait, action};
use crate::render::{Report, Text};
use crate::syntax::{Locate, Result, Rule};

pub const ADD: Spec = Spec {
    name: "ADD",
    rules: &[Rule::add],
    parameters: BOOK_FIELDS,
    summary: "Adds one copy of a book.",
    details: "",
    example: &[
        "ADD Martel, Yann, Life of Pi",
        "ADD \"King, Jr.\", Martin Luther, Why We Can't Wait",
        "SEARCHA Martel",
    ],
    traits: &[Trait::JoinsTransaction],
    parse: add,
};

fn add(input: &mut Input) -> Result<Action> {
    let book = parse_book(&mut input.arguments)?.value;
    Ok(action(move |state, _| {
        state.catalogue.add(&book)?;
        Ok(Outcome::confirmation(Added { book: BookRecord(book) }))
    }))
}

#[derive(Serialize)]
struct Added {
    book: BookRecord,
}

impl Report for Added {
    fn write(&self, text: &mut Text) {
        text.line(format_args!("Added {}", *self.book));
    }
}

pub const REMOVE: Spec = Spec {
    name: "LIBRARY REMOVE",
    rules: &[Rule::library_remove],
    parameters: &[BOOK],
    summary: "Withdraws a copy that is in.",
    details: "",
    example: &[
        "ADD Austen, Jane, Emma",
        "ADD Austen, Jane, Persuasion",
        "LIBRARY REMOVE Persuasion",
    ],
    traits: &[Trait::JoinsTransaction],
    parse: remove,
};

fn remove(input: &mut Input) -> Result<Action> {
    let query = parse_book_or_title(&mut input.arguments)?;
    Ok(action(move |state, _| {
        let remaining = state.catalogue.withdraw(&query.value).at(&query.span)?;
        Ok(Outcome::confirmation(Withdrawn::from(remaining)))
    }))
}

pub const LOST: Spec = Spec {
    name: "LIBRARY LOST",
    rules: &[Rule::library_lost],
    parameters: BORROWER_AND_BOOK,
    summary: "Withdraws a copy that is out.",
    details: "",
    example: &["ADD Austen, Jane, Emma", "LIBRARY LEND Room 4: Emma", "LIBRARY LOST Room 4: Emma"],
    traits: &[Trait::JoinsTransaction],
    parse: lose,
};

fn lose(input: &mut Input) -> Result<Action> {
    let borrower = parse_borrower(&mut input.arguments)?;
    let query = parse_book_or_title(&mut input.arguments)?;
    Ok(action(move |state, context| {
        let today = context.settings.today();
        let remaining =
            state.catalogue.withdraw_lost(&query.value, &borrower, today).at(&query.span)?;
        Ok(Outcome::confirmation(Withdrawn::from(remaining)))
    }))
}

#[derive(Serialize)]
struct Withdrawn {
    book: BookRecord,
    copies_left: u32,
}

impl From<Holding> for Withdrawn {
    fn from(remaining: Holding) -> Self {
        Self { book: BookRecord(remaining.book), copies_left: remaining.copies }
    }
}

impl Report for Withdrawn {
    fn write(&self, text: &mut Text) {
        text.line(format_args!("Withdrew a copy of {} ({} left)", *self.book, self.copies_left));
    }
}

pub const RENAME: Spec = Spec {
    name: "LIBRARY RENAME",
    rules: &[Rule::library_rename],
    parameters: &[BOOK, Separator("=>"), BOOK],
    summary: "Corrects a record.",
    details: "Its loans and history follow it. A title alone on the right keeps the author. If the \
        new name is already in the catalogue, the two are merged.",
    example: &["ADD Austin, Jane, Emma", "LIBRARY RENAME Emma => Austen, Jane, Emma"],
    traits: &[Trait::JoinsTransaction],
    parse: rename,
};

fn rename(input: &mut Input) -> Result<Action> {
    let old = parse_book_or_title(&mut input.arguments)?;
    let new = parse_book_or_title(&mut input.arguments)?;
    Ok(action(move |state, _| {
        let Renaming { old: from, new: to } =
            state.catalogue.rename(&old.value, &new.value).at(&old.span)?;
        Ok(Outcome::confirmation(Renamed { from: BookRecord(from), to: BookRecord(to) }))
    }))
}

#[derive(Serialize)]
struct Renamed {
    from: BookRecord,
    to: BookRecord,
}

impl Report for Renamed {
    fn write(&self, text: &mut Text) {
        text.line(format_args!("Now catalogued as {}", *self.to));
    }
}
