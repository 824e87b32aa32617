//! The board as one of the four puzzles.

use super::reports::View;
use crate::commands::paths::PathArgument;
use crate::commands::puzzle::{NumberGrid, Puzzle, Solution, Solvable, parse_number_cell};
use crate::commands::saving::not_saved;
use crate::commands::{Block, Change, Context, Kind, Result, State};
use crate::domain::board::{Board, BoardError, Side};
use crate::drawing::Sheet;
use crate::grid::{Grid, Position};
use crate::limits;
use crate::render::Report;
use crate::search::distinct::Value;
use crate::syntax::{Diagnostic, Explain, Locate, Node, Spanned};
use crate::text::joined;

const SAVE_EVERYTHING: &str = "`BOARD SAVE name.cmd` keeps everything, and INCLUDE reads it back";

#[derive(Clone, Copy)]
pub enum Format {
    Text,
    Script,
}

impl Puzzle for Board {
    const KIND: Kind = Kind::Board;
    const NAME: &'static str = "board";
    const HOW_TO_START: &'static str = "BOARD NEW 4";
    const FORMATS: &'static [(&'static str, Format)] =
        &[("txt", Format::Text), ("cmd", Format::Script)];

    type Format = Format;
    type Cell = Option<Value>;

    fn held(state: &State) -> Option<&Self> {
        state.board.as_ref()
    }

    fn into_change(self) -> Change {
        Change::Board(Some(self))
    }

    fn cells(&self) -> &Grid<Self::Cell> {
        self.cells()
    }

    fn view(&self) -> impl Report + 'static {
        View::of(self)
    }

    fn parse_cell(node: &Node) -> Result<Self::Cell> {
        parse_number_cell(node, limits::BOARD_VALUE, &["-", ".", "_"])
    }

    fn set_cell(&mut self, position: Position, cell: Spanned<Self::Cell>, _: &State) -> Result<()> {
        self.set(position, cell.value).at(&cell.span)
    }

    fn from_rows(block: Block) -> Result<Self> {
        block.read(Self::from_rows)
    }

    fn load(path: &PathArgument, context: &mut Context) -> Result<Self> {
        path.read(context, Self::from_file)
    }

    fn sheet(&self, with_answer: bool, _: &State, context: &mut Context) -> Result<Sheet> {
        super::sheet::sheet(self, with_answer, context)
    }

    fn export(
        &self,
        format: Format,
        solution: bool,
        _: &State,
        context: &mut Context,
    ) -> Result<Vec<u8>> {
        let mut board = self.clone();
        if solution {
            let solved =
                self.problem()?.solve(&context.work("Solving"))?.ok_or_else(Self::unsolvable)?;
            solved.positions().try_for_each(|at| board.set(at, Some(solved[at])))?;
        }
        Ok(match format {
            Format::Script => script(&board).into(),
            Format::Text if solution => board.to_file().into(),
            Format::Text => {
                if self.sums(Side::Rows).or(self.sums(Side::Columns)).is_some() {
                    context.warn(not_saved("the board's sums", SAVE_EVERYTHING));
                }
                warn_of_max(self, context);
                board.to_file().into()
            }
        })
    }
}

pub fn warn_of_max(board: &Board, context: &mut Context) {
    if board.max().is_some() {
        context.warn(not_saved("the board's MAX", SAVE_EVERYTHING));
    }
}

/// The commands that make this board again.
fn script(board: &Board) -> String {
    let mut script = format!("BOARD GRID\n{}END\n", board.to_rows());
    for (verb, side) in [("ROWSUMS", Side::Rows), ("COLSUMS", Side::Columns)] {
        script.extend(board.sums(side).map(|sums| format!("BOARD {verb} {}\n", joined(sums, " "))));
    }
    script.extend(board.max().map(|max| format!("BOARD MAX {max}\n")));
    script
}

impl Solvable for Board {
    fn solution_report(&self, _: &State, context: &mut Context) -> Result<impl Report + 'static> {
        let problem = self.problem()?;
        let solved = problem.solve(&context.work("Solving"))?;
        Ok(Solution::new(NumberGrid::new(self.cells(), self.largest_given()), solved, || {
            problem.obstacle()
        }))
    }

    fn count_solutions(&self, limit: u64, _: &State, context: &mut Context) -> Result<u64> {
        Ok(self.problem()?.count(limit, &context.work("Counting"))?)
    }
}

impl Explain for BoardError {
    fn explain(&self) -> Diagnostic {
        match self {
            Self::Grid(error) => error.explain(),
            Self::BadCell(word) if word == "BOARD" => self
                .coded("board::bad_cell")
                .with_help("this looks like a script: run it with INCLUDE"),
            Self::BadCell(_) => self.coded("board::bad_cell").with_help("write a blank as -"),
            Self::ValueTooLarge => self.coded("limit::value"),
            Self::CellCount { .. } => self.coded("board::cell_count").with_help(
                "a board file is its height and width, then every cell, with - for a blank",
            ),
            Self::BadSum(_) | Self::SumCount { .. } => self.coded("board::sums").with_help(
                "give one whole number a line of the board; in a file, put their count first",
            ),
            Self::AboveMax { .. } | Self::MaxTooSmall { .. } => self.coded("board::max"),
            Self::NeedsMax => {
                self.coded("board::needs_max").with_help("set the largest value with `BOARD MAX n`")
            }
            Self::TooManyBlanks { .. } => self.coded("board::blanks"),
        }
    }
}
