//! The booklet commands.

mod help;

pub use help::HELP;
use serde::Serialize;

use super::paths::PathArgument;
use super::puzzle::Puzzle;
use super::saving::{print, saving};
use super::state::BookletEdit;
use super::{Context, Effect, Kind, Outcome, Result, State};
use crate::domain::board::Board;
use crate::domain::codeword::Codeword;
use crate::domain::crossword::Crossword;
use crate::domain::sudoku::Sudoku;
use crate::drawing::{Booklet, Medium, Paper, Sheet};
use crate::limits;
use crate::render::{Report, Text};
use crate::syntax::{Diagnostic, Node, Rule};
use crate::text::counted;

pub enum Command {
    Title(String),
    Add(Kind, Option<String>),
    Clear,
    Save(PathArgument, Paper),
}

impl Command {
    pub(super) fn parse(node: &Node) -> Result<Self> {
        let mut arguments = node.arguments();
        Ok(match node.rule() {
            Rule::booklet_title => {
                Self::Title(arguments.next().map(|title| title.text()).unwrap_or_default())
            }
            Rule::booklet_clear => Self::Clear,
            Rule::booklet_add => {
                let word = arguments.required()?;
                let kinds = [
                    ("SUDOKU", Kind::Sudoku),
                    ("BOARD", Kind::Board),
                    ("CROSSWORD", Kind::Crossword),
                ];
                Self::Add(
                    kinds
                        .into_iter()
                        .find(|(name, _)| word.is(name))
                        .map_or(Kind::Codeword, |(_, kind)| kind),
                    arguments.next().map(|caption| caption.text()),
                )
            }
            _ => {
                let path = PathArgument::from(arguments.required()?);
                path.format(&[("pdf", ())])?;
                Self::Save(
                    path,
                    if arguments.next().is_some_and(|paper| paper.is("LETTER")) {
                        Paper::Letter
                    } else {
                        Paper::A4
                    },
                )
            }
        })
    }

    pub fn run(self, state: &State, context: &mut Context) -> Result<Outcome> {
        let Booklet { title, sheets } = &state.booklet;
        let (edit, title, puzzles) = match self {
            Self::Title(title) => (BookletEdit::Title(title.clone()), title, sheets.len()),
            Self::Clear => (BookletEdit::Clear, String::new(), 0),
            Self::Add(kind, caption) => (
                BookletEdit::Add(Box::new(new_sheet(kind, caption, state, context)?)),
                title.clone(),
                sheets.len() + 1,
            ),
            Self::Save(..) if sheets.is_empty() => {
                return Err(Diagnostic::error("booklet::empty", "the booklet has no puzzles")
                    .with_help("put one in with BOOKLET ADD"));
            }
            Self::Save(path, paper) => {
                context.work("Laying out the pages");
                let bytes = print(&state.booklet.lay_out(paper), Medium::Pdf, context);
                return Ok(saving(vec![path.stage_bytes(&bytes, context)?]));
            }
        };
        Ok(Outcome::confirmation(Contents { title, puzzles }).with(Effect::Booklet(edit)))
    }
}

fn new_sheet(
    kind: Kind,
    caption: Option<String>,
    state: &State,
    context: &mut Context,
) -> Result<Sheet> {
    let sheet = match kind {
        Kind::Sudoku => Sudoku::current(state)?.sheet(true, state, context),
        Kind::Board => Board::current(state)?.sheet(true, state, context),
        Kind::Crossword => Crossword::current(state)?.sheet(true, state, context),
        Kind::Codeword => Codeword::current(state)?.sheet(true, state, context),
    }?;
    let sheets = &state.booklet.sheets;
    if let Some(index) =
        sheets.iter().position(|old| old.puzzle == sheet.puzzle && old.answer == sheet.answer)
    {
        let error = Diagnostic::error(
            "booklet::repeat",
            format!("this puzzle is already in the booklet, as number {}", index + 1),
        );
        return Err(error.with_help("a GENERATE that fails leaves the last puzzle current"));
    }
    if sheets.iter().chain([&sheet]).map(|sheet| sheet.puzzle.squares.cells().len()).sum::<usize>()
        > limits::BOOKLET_CELLS
    {
        return Err(Diagnostic::error(
            "limit::grid",
            format!("a booklet is limited to {} cells in all", limits::BOOKLET_CELLS),
        ));
    }
    Ok(Sheet { caption: caption.unwrap_or(sheet.caption), ..sheet })
}

#[derive(Serialize)]
struct Contents {
    title: String,
    puzzles: usize,
}

impl Report for Contents {
    fn write(&self, text: &mut Text) {
        let name = if self.title.is_empty() { "The booklet" } else { &self.title };
        text.line(format_args!("{name} has {}.", counted(self.puzzles, "puzzle")));
    }
}
