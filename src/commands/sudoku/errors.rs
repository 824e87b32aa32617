//! Codes and help for what can go wrong with a Sudoku.

use crate::domain::sudoku::{LogicError, ReadError};
use crate::search::rules::{BoxShape, RuleError};
use crate::syntax::{Diagnostic, LimitCode, PuzzleCode, ToDiagnostic, diagnostic_codes};
use crate::text::listed;

diagnostic_codes! {
    /// What can go wrong with a Sudoku.
    pub enum SudokuCode in "sudoku" {
        BadCell = "bad_cell",
        BadIpuz = "bad_ipuz",
        BadRule = "bad_rule",
        CellCount = "cell_count",
        MorePuzzles = "more_puzzles",
        NeedsChains = "needs_chains",
        NeedsRegions = "needs_regions",
        OutOfRange = "out_of_range",
        UnsupportedRule = "unsupported_rule",
    }
}

const HOW_TO_GIVE_CELLS: &str = "give the cells row by row, spaced, comma-separated or run \
    together, with - . 0 _ * or x for a blank";

const HOW_TO_GIVE_REGIONS: &str = "give each cell a label, a row a line and then END, with the \
    same label for all the cells of a region";

const HOW_TO_WRITE_RULES: &str = "write `[Carrel rules]`, then SIDE and any of BOXES, DIAGONAL, \
    REGIONS and CAGE, then `[Puzzle]` and the rows";

pub const HOW_TO_SHOW_EDGES: &str = "a workbook does not record empty cells: put 0 in the grid's \
    blank corners, and keep other numbers off its sheet";

impl ToDiagnostic for ReadError {
    fn to_diagnostic(&self) -> Diagnostic {
        match self {
            Self::TooFewRows { side: 16, .. } => self.to_error(SudokuCode::CellCount).with_help(
                "a line that is a whole puzzle is taken as one, so a sparse first row of a 16×16 \
                 can pass for a 4×4; SUDOKU LOAD reads such a file whole",
            ),
            Self::Empty
            | Self::WrongCount(_)
            | Self::NotARow(_)
            | Self::WrongRow { .. }
            | Self::TooManyRows { .. }
            | Self::TooFewRows { .. } => {
                self.to_error(SudokuCode::CellCount).with_help(HOW_TO_GIVE_CELLS)
            }
            Self::AmbiguousDashes => self.to_error(SudokuCode::CellCount).with_help(
                "write blanks as dots, or put a blank line after each puzzle and leave the \
                 borders out",
            ),
            Self::UnsupportedSide(_) => self
                .to_error(SudokuCode::CellCount)
                .with_help("give it to `SUDOKU GRID`, a row a line or all on one line"),
            Self::NeedsRegions(_) => self.to_error(SudokuCode::NeedsRegions).with_help(
                "give them with `SUDOKU REGIONS`; `SUDOKU SAVE` then keeps them in the file",
            ),
            Self::Rule(error) => error.to_diagnostic(),
            Self::RegionRowCount | Self::WrongRegionRow { .. } | Self::RegionsWithoutEnd => {
                self.to_error(SudokuCode::BadRule).with_help(HOW_TO_GIVE_REGIONS)
            }
            Self::UnknownRule | Self::NoSide | Self::RulesWithoutPuzzle => {
                self.to_error(SudokuCode::BadRule).with_help(HOW_TO_WRITE_RULES)
            }
            Self::MisplacedRule => self.to_error(SudokuCode::BadRule).with_help(format!(
                "use SUDOKU SAVE, which keeps the rules, or {HOW_TO_WRITE_RULES}"
            )),
            Self::Json | Self::Ipuz(_) => self.to_error(SudokuCode::BadIpuz),
            Self::UnsupportedRule(_) => self
                .to_error(SudokuCode::UnsupportedRule)
                .with_help("solving it without that rule would give wrong answers"),
            Self::WrongLabel => {
                self.to_error(SudokuCode::BadCell).with_help("label every row, in order, or none")
            }
            Self::UnclearEdges { .. } => {
                self.to_error(SudokuCode::CellCount).with_help(HOW_TO_SHOW_EDGES)
            }
            Self::StoredAsNumber { .. } => self
                .to_error(SudokuCode::BadCell)
                .with_help("format the column as text, and enter the puzzles again"),
            Self::TooLong | Self::RulesTooLong => self.to_error(LimitCode::Grid),
            Self::TooManyValues => self.to_error(LimitCode::File),
            Self::OutOfRange { side, .. } => self
                .to_error(SudokuCode::OutOfRange)
                .with_help(format!("its values run from 1 to {side}")),
            Self::BadMark(_) => self.to_error(SudokuCode::BadCell).with_help(HOW_TO_GIVE_CELLS),
        }
    }
}

impl ToDiagnostic for RuleError {
    fn to_diagnostic(&self) -> Diagnostic {
        let error = self.to_error(SudokuCode::BadRule);
        match *self {
            Self::BoxesDoNotFit { side, .. } if BoxShape::usual_for(side).is_none() => {
                error.with_help("a prime side has no boxes, and needs `SUDOKU REGIONS`")
            }
            Self::BoxesDoNotFit { side, .. } => error
                .with_help(format!("its boxes can be {}", listed(BoxShape::all_for(side), "or"))),
            Self::CellInOtherCage { .. } => error.with_help(
                "cages cannot overlap; SUDOKU UNCAGE removes one, and SUDOKU CAGE with the same \
                 cells changes its sum",
            ),
            Self::CellInNoCage(_) => error.with_help("SUDOKU SHOW lists the cages"),
            _ => error,
        }
    }
}

impl ToDiagnostic for LogicError {
    fn to_diagnostic(&self) -> Diagnostic {
        match self {
            Self::NoSolution => self.to_error(PuzzleCode::NoSolution).with_help(
                "SUDOKU SOLVE gives the reason where it is plain, and UNDO takes back a wrong \
                 value",
            ),
            Self::SeveralSolutions => self
                .to_error(PuzzleCode::SeveralSolutions)
                .with_help("give more cells; SUDOKU COUNT says how many solutions there are"),
            Self::NotRated => self
                .to_error(SudokuCode::UnsupportedRule)
                .with_help("the scale is defined for no other kind; SUDOKU GRADE gives a level"),
            Self::Stopped(stopped) => stopped.to_diagnostic(),
        }
    }
}
