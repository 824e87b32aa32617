//! Filling a grid so that values differ within each row, column and box, and lines meet their sums.
//!
//! Three methods run in turn, cheapest first: bending a ready-made square round a few givens
//! ([`weave`]), backtracking with propagation for a fixed number of steps ([`backtrack`]), and SAT
//! ([`encode`]).

mod backtrack;
mod encode;
mod obstacle;
mod propagate;
mod sums;
mod values;
mod weave;

use std::fmt;

use backtrack::Ending;
pub use obstacle::Obstacle;
use propagate::Candidates;
use weave::Square;

use super::budget::{Budget, Stopped};
use crate::grid::Grid;

/// A value from 1 up.
pub type Value = u16;

/// Backtracking steps allowed between two solutions before SAT takes over.
const PATIENCE: u64 = 20_000;

/// A row, column or box, counted from 0. Boxes run across, then down.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Unit {
    Row(usize),
    Column(usize),
    Box(usize),
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Row(index) => write!(f, "row {}", index + 1),
            Self::Column(index) => write!(f, "column {}", index + 1),
            Self::Box(index) => write!(f, "box {}", index + 1),
        }
    }
}

/// Cells that must all differ.
#[derive(Debug, Clone)]
struct Group {
    unit: Unit,
    cells: Vec<usize>,
    sum: Option<u32>,
}

/// A grid to fill with values from 1 to `max`.
#[derive(Debug, Clone)]
pub struct Problem {
    givens: Grid<Option<Value>>,
    max: Value,
    /// Rows, then columns, then any boxes.
    groups: Vec<Group>,
    box_side: Option<usize>,
}

/// How many solutions were found, and the first.
#[derive(Default)]
struct Found {
    count: u64,
    first: Option<Vec<Value>>,
}

impl Found {
    fn add(&mut self, solution: impl FnOnce() -> Vec<Value>) {
        self.count += 1;
        self.first.get_or_insert_with(solution);
    }
}

impl Problem {
    /// Values differ within each row and each column.
    pub fn new(givens: Grid<Option<Value>>, max: Value) -> Self {
        let (height, width) = (givens.height(), givens.width());
        let rows = (0..height).map(|row| (Unit::Row(row), (row * width..).take(width).collect()));
        let columns = (0..width)
            .map(|column| (Unit::Column(column), (column..).step_by(width).take(height).collect()));
        let groups =
            rows.chain(columns).map(|(unit, cells)| Group { unit, cells, sum: None }).collect();
        Self { givens, max, groups, box_side: None }
    }

    /// They also differ within each square box of this side.
    pub fn with_boxes(mut self, side: usize) -> Self {
        let width = self.givens.width();
        for index in 0..width {
            let corner = index / side * side * width + index % side * side;
            let cells = (0..width).map(|cell| corner + cell / side * width + cell % side).collect();
            self.groups.push(Group { unit: Unit::Box(index), cells, sum: None });
        }
        self.box_side = Some(side);
        self
    }

    /// Rows, columns or both also add up to these sums.
    pub fn with_sums(mut self, rows: Option<&[u32]>, columns: Option<&[u32]>) -> Self {
        for group in &mut self.groups {
            group.sum = match group.unit {
                Unit::Row(index) => rows.and_then(|sums| sums.get(index).copied()),
                Unit::Column(index) => columns.and_then(|sums| sums.get(index).copied()),
                Unit::Box(_) => None,
            };
        }
        self
    }

    /// A solution, or none if there is none.
    pub fn solve(&self, budget: &Budget) -> Result<Option<Grid<Value>>, Stopped> {
        Ok(self.search(1, budget)?.first.map(|cells| self.givens.refilled(&cells)))
    }

    /// How many solutions there are, counting no further than `limit`.
    pub fn count(&self, limit: u64, budget: &Budget) -> Result<u64, Stopped> {
        Ok(self.search(limit, budget)?.count)
    }

    /// A group's sum, unless it holds every value anyway and so has no choice.
    fn binding_sum(&self, group: &Group) -> Option<u32> {
        group.sum.filter(|_| group.cells.len() < usize::from(self.max))
    }

    fn search(&self, limit: u64, budget: &Budget) -> Result<Found, Stopped> {
        if self.obstacle().is_some() {
            return Ok(Found::default());
        }
        if let Some(square) = Square::fitted_to(self, budget)? {
            let first = Some(square.solution(self));
            if square.has_variations(self, limit, budget)? {
                return Ok(Found { count: limit, first });
            }
        }
        match self.max {
            0..64 => self.search_with::<1>(limit, budget),
            64..128 => self.search_with::<2>(limit, budget),
            _ => self.search_with::<16>(limit, budget),
        }
    }

    fn search_with<const WORDS: usize>(
        &self,
        limit: u64,
        budget: &Budget,
    ) -> Result<Found, Stopped> {
        let Ok(mut candidates) = Candidates::<WORDS>::new(self) else {
            return Ok(Found::default());
        };
        match backtrack::search(&mut candidates, limit, PATIENCE, budget)? {
            Ending::Finished(found) => Ok(found),
            Ending::GaveUp => encode::search(self, &candidates.lists(), limit, budget),
        }
    }
}

#[cfg(test)]
mod tests;
