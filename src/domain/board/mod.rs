//! Rectangles of numbers that differ within each row and column, and meet the lines' sums.

mod files;
mod random;

use std::fmt;

use crate::grid::{Grid, GridError, Position};
use crate::limits;
use crate::search::distinct::{Problem, Value};

/// The rows or the columns.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Rows,
    Columns,
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(if *self == Self::Rows { "row" } else { "column" })
    }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    #[error(transparent)]
    Grid(#[from] GridError),
    #[error("`{0}` is neither a whole number from 1 nor a blank")]
    BadCell(String),
    #[error("a board's values are limited to {}", limits::BOARD_VALUE)]
    ValueTooLarge,
    #[error("the first line promises {height} rows of {width}, which is {} cells, but {found} follow", height * width)]
    CellCount { height: usize, width: usize, found: usize },
    #[error("`{0}` is not a sum")]
    BadSum(String),
    #[error("the board needs {wanted} {side} sums, but there are {found}")]
    SumCount { side: Side, wanted: usize, found: usize },
    #[error("{value} is above the board's maximum, {max}")]
    AboveMax { value: Value, max: Value },
    #[error("the sums alone allow values past the limit of {}", limits::BOARD_VALUE)]
    NeedsMax,
    #[error("a line of {side} different values needs a maximum of at least {side}")]
    MaxTooSmall { side: usize },
    #[error("the board has only {cells} cells to blank")]
    TooManyBlanks { cells: usize },
}

/// The largest sum that a line of any board can have.
pub const LARGEST_SUM: u32 = limits::GRID_SIDE as u32 * limits::BOARD_VALUE as u32;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Board {
    cells: Grid<Option<Value>>,
    row_sums: Option<Vec<u32>>,
    column_sums: Option<Vec<u32>>,
    max: Option<Value>,
}

impl Board {
    pub fn new(cells: Grid<Option<Value>>) -> Self {
        Self { cells, row_sums: None, column_sums: None, max: None }
    }

    pub fn cells(&self) -> &Grid<Option<Value>> {
        &self.cells
    }

    pub fn sums(&self, side: Side) -> Option<&[u32]> {
        match side {
            Side::Rows => self.row_sums.as_deref(),
            Side::Columns => self.column_sums.as_deref(),
        }
    }

    /// The maximum, if one was set.
    pub fn max(&self) -> Option<Value> {
        self.max
    }

    pub fn largest_given(&self) -> Value {
        self.cells.cells().iter().flatten().copied().max().unwrap_or(1)
    }

    pub fn set(&mut self, position: Position, value: Option<Value>) -> Result<(), BoardError> {
        if let (Some(value), Some(max)) = (value, self.max)
            && value > max
        {
            return Err(BoardError::AboveMax { value, max });
        }
        self.cells[position] = value;
        Ok(())
    }

    pub fn set_max(&mut self, max: Value) -> Result<(), BoardError> {
        if self.largest_given() > max {
            return Err(BoardError::AboveMax { value: self.largest_given(), max });
        }
        self.max = Some(max);
        Ok(())
    }

    pub fn set_sums(&mut self, side: Side, sums: Vec<u32>) -> Result<(), BoardError> {
        let wanted = self.line_count(side);
        if sums.len() != wanted {
            return Err(BoardError::SumCount { side, wanted, found: sums.len() });
        }
        *(if side == Side::Rows { &mut self.row_sums } else { &mut self.column_sums }) = Some(sums);
        Ok(())
    }

    /// The largest value that a solution may use.
    pub fn range(&self) -> Result<Value, BoardError> {
        let least = self.largest_given().max(self.cells.height().max(self.cells.width()) as Value);
        let rooms = [Side::Rows, Side::Columns].map(|side| self.room_by_line(side));
        let room_at = |at: Position| {
            rooms
                .iter()
                .zip([at.row, at.column])
                .filter_map(|(rooms, line)| Some(rooms.as_ref()?[line]))
                .min()
        };
        let by_sums =
            self.cells.positions().filter(|&at| self.cells[at].is_none()).filter_map(room_at).max();
        match (self.max, by_sums) {
            (Some(max), _) => Ok(max),
            (None, Some(room)) if room > limits::BOARD_VALUE.into() => Err(BoardError::NeedsMax),
            (None, room) => Ok(least.max(room.unwrap_or(0) as Value)),
        }
    }

    pub fn problem(&self) -> Result<Problem, BoardError> {
        Ok(self.problem_up_to(self.range()?))
    }

    fn problem_up_to(&self, max: Value) -> Problem {
        Problem::new(self.cells.clone(), max)
            .with_sums(self.sums(Side::Rows), self.sums(Side::Columns))
    }

    fn line_count(&self, side: Side) -> usize {
        if side == Side::Rows { self.cells.height() } else { self.cells.width() }
    }

    fn line(&self, side: Side, index: usize) -> impl Iterator<Item = Option<Value>> + Clone {
        let length = self.cells.cells().len() / self.line_count(side);
        (0..length).map(move |along| {
            self.cells[if side == Side::Rows {
                Position::new(index, along)
            } else {
                Position::new(along, index)
            }]
        })
    }

    /// For each line with a sum, the most that one blank can hold when the others hold 1, 2, 3….
    fn room_by_line(&self, side: Side) -> Option<Vec<u32>> {
        let room = |(index, sum): (usize, &u32)| {
            let given: u32 = self.line(side, index).flatten().map(u32::from).sum();
            let blanks = self.line(side, index).filter(Option::is_none).count() as u32;
            sum.saturating_sub(given + (1..blanks).sum::<u32>())
        };
        Some(self.sums(side)?.iter().enumerate().map(room).collect())
    }
}
