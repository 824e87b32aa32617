//! What can be wrong with the text of a Sudoku.

use crate::files::Located;
use crate::limits;
use crate::search::rules::RuleError;
use crate::text::counted;

/// The result of reading, where an error may point at the text to blame.
pub type ReadResult<T> = Result<T, Located<ReadError>>;

/// Why some text is not a Sudoku.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    #[error("there is no Sudoku here")]
    Empty,
    #[error("a Sudoku has a square number of cells, such as 16 or 81, but this has {0}")]
    WrongCount(usize),
    #[error("this is far more text than the largest Sudoku, 100×100, can need")]
    TooLong,
    #[error(
        "a Sudoku with its rules is limited to {}",
        limits::in_mebibytes(limits::SUDOKU_RULES_BYTES)
    )]
    RulesTooLong,
    #[error("this row has {found} cells, but the grid's side is {side}")]
    WrongRow { found: usize, side: usize },
    #[error("this grid ends after {rows} of its {side} rows")]
    TooFewRows { rows: usize, side: usize },
    #[error("this grid has {rows} rows, but its side is {side}")]
    TooManyRows { rows: usize, side: usize },
    #[error("the lines of dashes in this grid could be borders or rows of blanks")]
    AmbiguousDashes,
    #[error("{mark} is out of range for a {side}×{side} Sudoku")]
    OutOfRange { mark: String, side: usize },
    #[error("`{0}` is neither a value nor a blank")]
    BadMark(String),
    #[error("this has the cells of a {0}×{0} grid, which cannot be given in this way")]
    UnsupportedSide(usize),
    #[error("this puzzle has a rule that Carrel cannot apply: {0}")]
    UnsupportedRule(String),
    #[error("this row's label is missing or out of order")]
    WrongLabel,
    #[error(
        "the filled cells span {height} rows and {width} columns, so the grid's edges are unclear"
    )]
    UnclearEdges { height: usize, width: usize },
    #[error("the puzzle in row {row} is stored as a number, which has lost most of its digits")]
    StoredAsNumber { row: usize },
    #[error("a {0}×{0} Sudoku cannot have boxes, so it needs regions")]
    NeedsRegions(usize),
    #[error(transparent)]
    Rule(#[from] RuleError),
    #[error("the regions need a line of labels for each row of the grid")]
    RegionRowCount,
    #[error("this row has {}, but the regions have {rows} rows", counted(*found, "label"))]
    WrongRegionRow { found: usize, rows: usize },
    #[error("these regions have no END")]
    RegionsWithoutEnd,
    #[error("this is not a rule that Carrel knows")]
    UnknownRule,
    #[error("the rules must start with the grid's side, from 4 to 100, as in `SIDE 9`")]
    NoSide,
    #[error("no `[Puzzle]` follows these rules")]
    RulesWithoutPuzzle,
    #[error("this rule is not under `[Carrel rules]`, so no puzzle is read with it")]
    MisplacedRule,
    #[error("this is not a row of a {0}×{0} grid")]
    NotARow(usize),
    #[error("this .ipuz file is not valid JSON")]
    Json,
    #[error("an .ipuz file is limited to {} JSON values", limits::IPUZ_VALUES)]
    TooManyValues,
    #[error("this .ipuz file cannot be read: {0}")]
    Ipuz(&'static str),
}

impl ReadError {
    /// What is wrong with having this many cells, which no Sudoku of a square side has.
    pub(super) fn for_cell_count(count: usize) -> Self {
        let side = count.isqrt();
        if side * side == count && (5..=limits::GRID_SIDE).contains(&side) {
            Self::UnsupportedSide(side)
        } else {
            Self::WrongCount(count)
        }
    }
}
