//! The crossword commands.

mod errors;
mod help;
mod parse;
mod puzzle;
mod reports;
mod sheet;

use std::collections::HashMap;

pub use help::HELP;
pub use parse::generated_side;
pub use puzzle::accept_loaded;
pub use reports::View;
use reports::{Checked, Clues, Noted};
pub use sheet::{lettered, numbered};

use super::puzzle::{Puzzle, Verb};
use super::words::Found;
use super::{Change, Context, Outcome, Result, State};
use crate::domain::crossword::{Axis, Crossword, Entry, Filler, Tradition};
use crate::domain::words::{Letter, spell};
use crate::grid::Position;
use crate::limits;
use crate::syntax::{Diagnostic, Locate, Spanned};
use crate::text::{counted, listed};

pub enum Command {
    Shared(Verb<Crossword>),
    Place {
        axis: Axis,
        start: Spanned<Position>,
        word: Spanned<Vec<Letter>>,
    },
    Close,
    Symmetry(bool),
    Clue(Spanned<Target>, String),
    Title(String),
    Author(String),
    Clues,
    Check,
    Fill {
        is_pangram: bool,
    },
    Suggest(Spanned<Target>),
    /// Words that all differ, with their clues.
    Build(Vec<(Vec<Letter>, String)>),
    Generate {
        side: usize,
        tradition: Tradition,
    },
}

/// A way of naming an entry.
pub enum Target {
    Numbered(usize, Axis),
    Word(Vec<Letter>),
}

impl Command {
    pub fn run(self, state: &State, context: &mut Context) -> Result<Outcome> {
        let (current, words) = (|| Crossword::current(state), &state.words);
        let noting = |note: Noted, edit: &dyn Fn(&mut Crossword)| {
            let mut crossword = current()?.clone();
            edit(&mut crossword);
            if crossword.text_bytes() > limits::WHOLE_BYTES {
                return Err(Diagnostic::error(
                    "limit::block",
                    "a crossword's text is limited to 64 MiB in all",
                ));
            }
            Ok(Outcome::confirmation(note).changing(crossword.into_change()))
        };
        match self {
            Self::Shared(verb) => verb.run(state, context),
            Self::Place { axis, start, word } => Crossword::edit(state, context, |crossword| {
                crossword.place(crossword.locate(&start)?, axis, &word.value).at(&word.span)
            }),
            Self::Close => Crossword::edit(state, context, |crossword| {
                crossword.close();
                Ok(())
            }),
            Self::Symmetry(is_on) => Ok(Outcome::confirmation(Noted::Symmetry { symmetry: is_on })
                .changing(Change::Symmetry(is_on))),
            Self::Clue(target, clue) => {
                let entry = find(current()?, &target)?;
                noting(Noted::Clue { entry: entry.to_string(), clue: clue.clone() }, &|crossword| {
                    crossword.set_clue(&entry, clue.clone())
                })
            }
            Self::Title(title) => noting(Noted::Title { title: title.clone() }, &|crossword| {
                crossword.about.title.clone_from(&title)
            }),
            Self::Author(author) => {
                noting(Noted::Author { author: author.clone() }, &|crossword| {
                    crossword.about.author.clone_from(&author)
                })
            }
            Self::Clues => Ok(Outcome::answer(Clues::of(current()?))),
            Self::Check => Ok(Outcome::answer(Checked::from(current()?.review(words)))),
            Self::Suggest(target) => {
                let (crossword, entry) = (current()?, find(current()?, &target)?);
                Ok(Outcome::answer(Found::of(
                    &crossword.pattern(&entry),
                    &crossword.suggestions(&entry, words),
                )))
            }
            Self::Fill { is_pangram } => {
                Ok(Filler { words, is_pangram, budget: &context.work("Filling") }
                    .fill(current()?, &mut context.random())?
                    .shown())
            }
            Self::Generate { side, tradition } => {
                let filler =
                    Filler { words, is_pangram: false, budget: &context.work("Generating") };
                Ok(filler
                    .generate(side, tradition, &mut context.random(), |filled, _| Ok(Some(filled)))?
                    .shown())
            }
            Self::Build(clued) => build(clued, context),
        }
    }
}

fn find(crossword: &Crossword, target: &Spanned<Target>) -> Result<Entry> {
    match &target.value {
        Target::Numbered(number, axis) => crossword.numbered(*number, *axis),
        Target::Word(word) => crossword.holding(word),
    }
    .at(&target.span)
}

fn build(clued: Vec<(Vec<Letter>, String)>, context: &mut Context) -> Result<Outcome> {
    let words: Vec<Vec<Letter>> = clued.iter().map(|(word, _)| word.clone()).collect();
    let mut crossword =
        Crossword::build(&words, &mut context.random(), &context.work("Laying the words out"))?;
    let entries: HashMap<_, _> = crossword
        .entries()
        .into_iter()
        .filter_map(|entry| Some((crossword.answer(&entry)?, entry)))
        .collect();
    let mut left_out = Vec::new();
    for (word, clue) in clued {
        match entries.get(&word) {
            Some(entry) => crossword.set_clue(entry, clue),
            None => left_out.push(spell(&word)),
        }
    }
    if !left_out.is_empty() {
        let message = format!(
            "{} found no place: {}",
            counted(left_out.len(), "word"),
            listed(&left_out, "and")
        );
        context.warn(
            Diagnostic::warning("crossword::left_out", message)
                .with_help("add words that share letters with them"),
        );
    }
    Ok(Outcome::answer(View { left_out: Some(left_out), ..View::of(&crossword) })
        .changing(crossword.into_change()))
}
