//! Sudoku as one of the four puzzles.

use super::reports::View;
use crate::commands::paths::PathArgument;
use crate::commands::puzzle::{NumberGrid, Puzzle, Solution, Solvable, parse_number_cell};
use crate::commands::{Block, Change, Context, Kind, Result, State};
use crate::domain::sudoku::{ReadError, Sudoku};
use crate::drawing::Sheet;
use crate::grid::{Grid, Position, number_rows};
use crate::limits;
use crate::render::Report;
use crate::search::distinct::Value;
use crate::syntax::{Diagnostic, Explain, Locate, Node, Spanned};

#[derive(Clone, Copy)]
pub enum Format {
    Text,
}

impl Puzzle for Sudoku {
    const KIND: Kind = Kind::Sudoku;
    const NAME: &'static str = "Sudoku";
    const HOW_TO_START: &'static str = "SUDOKU GRID";
    const FORMATS: &'static [(&'static str, Format)] = &[("txt", Format::Text)];

    type Format = Format;
    type Cell = Option<Value>;

    fn held(state: &State) -> Option<&Self> {
        state.sudoku.as_ref()
    }

    fn into_change(self) -> Change {
        Change::Sudoku(Some(self))
    }

    fn cells(&self) -> &Grid<Self::Cell> {
        self.cells()
    }

    fn view(&self) -> impl Report + 'static {
        View { rows: NumberGrid::new(self.cells(), self.largest_value()) }
    }

    fn parse_cell(node: &Node) -> Result<Self::Cell> {
        parse_number_cell(node, limits::GRID_SIDE as Value, &["-", ".", "0", "_", "*", "x"])
    }

    fn set_cell(&mut self, position: Position, cell: Spanned<Self::Cell>, _: &State) -> Result<()> {
        let too_large =
            ReadError::OutOfRange { mark: cell.value.unwrap_or(0).to_string(), side: self.side() };
        self.set(position, cell.value).then_some(()).ok_or(too_large).at(&cell.span)
    }

    fn from_rows(block: Block) -> Result<Self> {
        block.read(Self::read)
    }

    fn load(path: &PathArgument, context: &mut Context) -> Result<Self> {
        let (sudoku, has_more) = path.read(context, Self::read_first)?;
        if has_more {
            let warning = Diagnostic::warning(
                "sudoku::more_puzzles",
                "this file has more than one puzzle, and only the first was loaded",
            );
            context.warn(
                warning
                    .with_help("`SUDOKU SOLVE FROM path` goes through them all")
                    .at(path.span.clone()),
            );
        }
        Ok(sudoku)
    }

    fn sheet(&self, with_answer: bool, _: &State, context: &mut Context) -> Result<Sheet> {
        super::sheet::sheet(self, with_answer, context)
    }

    fn export(
        &self,
        Format::Text: Format,
        solution: bool,
        _: &State,
        context: &mut Context,
    ) -> Result<Vec<u8>> {
        if !solution {
            return Ok(self.to_text().into());
        }
        let solved = self.solve(&context.work("Solving"))?.ok_or_else(Self::unsolvable)?;
        Ok(number_rows(&solved.map(|&value| Some(value)), self.largest_value()).into())
    }
}

impl Solvable for Sudoku {
    fn solution_report(&self, _: &State, context: &mut Context) -> Result<impl Report + 'static> {
        solution(self, context)
    }

    fn count_solutions(&self, limit: u64, _: &State, context: &mut Context) -> Result<u64> {
        Ok(self.count(limit, &context.work("Counting"))?)
    }
}

pub fn solution(sudoku: &Sudoku, context: &mut Context) -> Result<Solution> {
    let solved = sudoku.solve(&context.work("Solving"))?;
    Ok(Solution::new(NumberGrid::new(sudoku.cells(), sudoku.largest_value()), solved, || {
        sudoku.obstacle()
    }))
}

impl Explain for ReadError {
    fn explain(&self) -> Diagnostic {
        let cells = "give the cells row by row, spaced, comma-separated or run together, with - . 0 _ * or x for a blank";
        match self {
            Self::Empty | Self::WrongCount(_) | Self::WrongRow { .. } | Self::TooManyRows { .. } | Self::TooFewRows { side: ..16 | 17.., .. } => {
                self.coded("sudoku::cell_count").with_help(cells)
            }
            Self::TooFewRows { side: 16, .. } => self.coded("sudoku::cell_count").with_help(
                "a line that is a whole puzzle is taken as one, so a sparse first row of a 16×16 can pass for a 4×4; SUDOKU LOAD reads such a file whole",
            ),
            Self::AmbiguousDashes => self.coded("sudoku::cell_count").with_help("write blanks as dots, or put a blank line after each puzzle and leave the borders out"),
            Self::TooLong => self.coded("limit::grid"),
            Self::OutOfRange { side, .. } => self
                .coded("sudoku::out_of_range")
                .with_help(format!("its values run from 1 to {side}")),
            Self::BadMark(_) => self.coded("sudoku::bad_cell").with_help(cells),
        }
    }
}
