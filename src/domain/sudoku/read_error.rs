//! What can be wrong with the text of a Sudoku.

use crate::files::Located;

/// The result of reading, where an error may point at the text to blame.
pub type ReadResult<T> = Result<T, Located<ReadError>>;

/// Why some text is not a Sudoku.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    #[error("there is no Sudoku here")]
    Empty,
    #[error(
        "a Sudoku has 16, 81, 256, 625 or more cells (its side is a square, up to 100), \
         but this has {0}"
    )]
    WrongCount(usize),
    #[error("this is far more text than the largest Sudoku, 100×100, can need")]
    TooLong,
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
    #[error("this is a {0}×{0} grid, but a Sudoku's side must be a square, such as 4, 9 or 16")]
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
}

/// The sides that are not squares, but that puzzles are often made with.
pub const USUAL_OTHER_SIDES: [usize; 4] = [6, 8, 10, 12];

impl ReadError {
    /// What is wrong with having this many cells, which no Sudoku has.
    pub(super) fn for_cell_count(count: usize) -> Self {
        match USUAL_OTHER_SIDES.into_iter().find(|side| side * side == count) {
            Some(side) => Self::UnsupportedSide(side),
            None => Self::WrongCount(count),
        }
    }
}
