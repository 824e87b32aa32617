//! Sudoku of any side n², from 4 to 100.

mod batch;
mod generate;
mod logic;
mod marks;
mod nine;
mod read;
mod stream;

pub use batch::{Answer, Question};
pub use logic::{Ending, Level, LogicError, Reasoning, Step};
pub use read::ReadError;
pub use stream::{Item, Stream};

use crate::grid::{Grid, Position};
use crate::limits;
use crate::search::distinct::{Obstacle, Problem, Value};
use crate::search::{Budget, Stopped};

/// A square grid whose side is itself a square, holding values up to that side.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Sudoku {
    cells: Grid<Option<Value>>,
}

impl Sudoku {
    pub fn is_side(side: usize) -> bool {
        (4..=limits::GRID_SIDE).contains(&side) && side.isqrt().pow(2) == side
    }

    /// The side of the grid that has this many cells, if one does.
    pub fn side_for(cells: usize) -> Option<usize> {
        Some(cells.isqrt()).filter(|&side| side * side == cells && Self::is_side(side))
    }

    pub fn empty(side: usize) -> Self {
        Self { cells: Grid::filled(side, side, None) }
    }

    pub fn side(&self) -> usize {
        self.cells.width()
    }

    pub fn box_side(&self) -> usize {
        self.side().isqrt()
    }

    pub fn largest_value(&self) -> Value {
        self.side() as Value
    }

    pub fn cells(&self) -> &Grid<Option<Value>> {
        &self.cells
    }

    /// This puzzle as far as a player has got with it.
    pub fn with_cells(&self, cells: &Grid<Option<Value>>) -> Self {
        Self { cells: self.cells.refilled(cells.cells()) }
    }

    /// Sets a cell, unless the value is too large for the grid.
    #[must_use]
    pub fn set(&mut self, position: Position, value: Option<Value>) -> bool {
        let fits = value.is_none_or(|value| (1..=self.largest_value()).contains(&value));
        if fits {
            self.cells[position] = value;
        }
        fits
    }

    pub fn obstacle(&self) -> Option<Obstacle> {
        self.problem().obstacle()
    }

    pub fn solve(&self, budget: &Budget) -> Result<Option<Grid<Value>>, Stopped> {
        let Some(digits) = self.digits() else { return self.problem().solve(budget) };
        let solution = nine::search(&digits, 1, budget)?.solution();
        Ok(solution.map(|digits| self.cells.refilled(&digits.map(Value::from))))
    }

    /// How many solutions there are, counting no further than `limit`.
    pub fn count(&self, limit: u64, budget: &Budget) -> Result<u64, Stopped> {
        match self.digits() {
            Some(digits) => Ok(nine::search(&digits, limit, budget)?.count),
            None => self.problem().count(limit, budget),
        }
    }

    fn problem(&self) -> Problem {
        Problem::new(self.cells.clone(), self.largest_value()).with_boxes(self.box_side())
    }

    fn from_digits(digits: &nine::Digits) -> Self {
        Self {
            cells: Grid::filled(9, 9, ())
                .refilled(&digits.map(|digit| (digit > 0).then_some(digit.into()))),
        }
    }

    fn digits(&self) -> Option<nine::Digits> {
        let cells: &[_; 81] = self.cells.cells().try_into().ok()?;
        Some(cells.map(|cell| cell.unwrap_or(0) as u8))
    }
}
