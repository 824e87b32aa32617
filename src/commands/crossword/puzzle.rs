//! The crossword as one of the four puzzles.

use super::reports::View;
use crate::commands::paths::PathArgument;
use crate::commands::puzzle::Puzzle;
use crate::commands::{Block, Change, Context, Result, State};
use crate::domain::crossword::{Cell, Crossword, CrosswordError};
use crate::grid::{Grid, Position};
use crate::render::Report;
use crate::syntax::{Locate, Node, Spanned};
use crate::text::abridged;

#[derive(Clone, Copy)]
pub enum Format {
    Text,
}

impl Puzzle for Crossword {
    const NAME: &'static str = "crossword";
    const HOW_TO_START: &'static str = "CROSSWORD NEW 5";
    const FORMATS: &'static [(&'static str, Format)] = &[("txt", Format::Text)];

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

    fn set_cell(&mut self, position: Position, cell: Spanned<Cell>) -> Result<()> {
        self.set(position, cell.value);
        Ok(())
    }

    fn from_rows(block: Block) -> Result<Self> {
        block.read(Self::from_rows)
    }

    fn load(path: &PathArgument, context: &mut Context) -> Result<Self> {
        path.read(context, Self::from_rows)
    }

    fn export(&self, Format::Text: Format, _: bool, _: &mut Context) -> Result<Vec<u8>> {
        Ok(self.to_text().into())
    }
}
