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
}
