//! The crossword as one of the four puzzles.

use super::reports::View;
use crate::commands::paths::PathArgument;
use crate::commands::puzzle::Puzzle;
use crate::commands::saving::not_saved;
use crate::commands::{Block, Change, Context, Kind, Result, State};
use crate::domain::crossword::{About, Cell, Crossword, CrosswordError, Loaded, ipuz};
use crate::drawing::Sheet;
use crate::grid::{Grid, Position};
use crate::render::Report;
use crate::syntax::{Diagnostic, Locate, Node, Spanned};
use crate::text::{abridged, counted, listed};

#[derive(Clone, Copy)]
pub enum Format {
    Text,
    Puz,
    Ipuz,
}

impl Puzzle for Crossword {
    const KIND: Kind = Kind::Crossword;
    const NAME: &'static str = "crossword";
    const HOW_TO_START: &'static str = "CROSSWORD NEW 5";
    const FORMATS: &'static [(&'static str, Format)] =
        &[("txt", Format::Text), ("puz", Format::Puz), ("ipuz", Format::Ipuz)];

    type Format = Format;
    type Cell = Cell;

    fn held(state: &State) -> Option<&Self> {
        state.crossword.as_ref()
    }

    fn into_change(self) -> Change {
        Change::Crossword(Some(self))
    }

    fn cells(&self) -> &Grid<Cell> {
        self.cells()
    }

    fn view(&self) -> impl Report + 'static {
        View::of(self)
    }

    fn parse_cell(node: &Node) -> Result<Cell> {
        let cell = node.raw().parse().ok().and_then(Cell::from_mark);
        cell.ok_or_else(|| CrosswordError::BadCell(abridged(node.raw()))).at(&node.span())
    }

    fn set_cell(&mut self, position: Position, cell: Spanned<Cell>, state: &State) -> Result<()> {
        self.set(position, cell.value, state.symmetry).at(&cell.span)
    }

    fn from_rows(block: Block) -> Result<Self> {
        block.read(Self::from_rows)
    }

    fn load(path: &PathArgument, context: &mut Context) -> Result<Self> {
        let bytes = path.bytes(context)?;
        if let Some(loaded) = Self::from_puz(&bytes) {
            return Ok(accept_loaded(loaded.at(&path.span)?, path, context));
        }
        let text = path.text(&bytes, context)?;
        match ipuz::is_ipuz(&text) {
            true => Ok(accept_loaded(path.parse(&text, Self::from_ipuz, context)?, path, context)),
            false => path.parse(&text, Self::from_rows, context),
        }
    }

    fn sheet(&self, with_answer: bool, _: &State, context: &mut Context) -> Result<Sheet> {
        super::sheet::sheet(self, with_answer, context)
    }

    fn export(&self, format: Format, _: bool, _: &State, context: &mut Context) -> Result<Vec<u8>> {
        Ok(match format {
            Format::Puz => self.to_puz(),
            Format::Ipuz => self.to_ipuz().into(),
            Format::Text => {
                let extras = [
                    (self.clue_count() > 0, "the clues"),
                    (self.about != About::default(), "the title, author and notes"),
                ];
                let lost = listed(
                    extras.iter().filter(|(is_there, _)| *is_there).map(|(_, name)| name),
                    "or",
                );
                if !lost.is_empty() {
                    context.warn(not_saved(&lost, "save it as .ipuz or .puz"));
                }
                self.to_text().into()
            }
        })
    }

    fn lost_since(&self, before: &Self) -> Option<Diagnostic> {
        let lost = before.clue_count().checked_sub(self.clue_count()).filter(|&lost| lost > 0)?;
        let message = format!("this leaves no entry for {}", counted(lost, "clue"));
        Some(
            Diagnostic::warning("crossword::clue_dropped", message)
                .with_help("UNDO brings everything back"),
        )
    }
}

/// The puzzle from a file, after a warning for each thing that did not come with it.
pub fn accept_loaded<P>(
    Loaded { puzzle, losses }: Loaded<P>,
    path: &PathArgument,
    context: &mut Context,
) -> P {
    for loss in losses {
        context.warn(
            Diagnostic::warning(
                "file::not_loaded",
                format!("this puzzle does not load whole: {loss}"),
            )
            .at(path.span.clone()),
        );
    }
    puzzle
}
