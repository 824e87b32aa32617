//! Filling a grid so that values differ within each row, column and box, and lines meet their sums.
//!
//! Three methods run in turn, cheapest first: bending a ready-made square round a few givens
//! ([`weave`]), backtracking with propagation for a fixed number of steps ([`backtrack`]), and SAT
//! ([`encode`]).

mod backtrack;
mod blanking;
mod encode;
mod obstacle;
mod propagate;
mod sums;
mod values;
mod weave;

use std::fmt;

use backtrack::Ending;
pub use blanking::Proof;
pub use obstacle::Obstacle;
use propagate::Candidates;
use weave::Square;
pub use weave::random_sudoku;

use super::budget::{Budget, Stopped};
use crate::grid::{Grid, Position};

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

impl Unit {
    /// Its cells, in a grid of this size. `box_side` matters only to a box.
    pub fn cells(
        self,
        height: usize,
        width: usize,
        box_side: usize,
    ) -> impl Iterator<Item = Position> {
        (0..if matches!(self, Self::Column(_)) { height } else { width }).map(move |along| {
            match self {
                Self::Row(row) => Position::new(row, along),
                Self::Column(column) => Position::new(along, column),
                Self::Box(index) => Position::new(
                    index / box_side * box_side + along / box_side,
                    index % box_side * box_side + along % box_side,
                ),
            }
        })
    }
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
    /// A cell, and a value that it may not take.
    barred: Option<(usize, Value)>,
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
        let lines =
            (0..givens.height()).map(Unit::Row).chain((0..givens.width()).map(Unit::Column));
        Self { givens, max, groups: Vec::new(), box_side: None, barred: None }.with_units(lines)
    }

    /// They also differ within each square box of this side.
    pub fn with_boxes(self, side: usize) -> Self {
        Self { box_side: Some(side), ..self }.with_units((0..side * side).map(Unit::Box))
    }

    fn with_units(mut self, units: impl Iterator<Item = Unit>) -> Self {
        for unit in units {
            let cells =
                unit.cells(self.givens.height(), self.givens.width(), self.box_side.unwrap_or(1));
            self.groups.push(Group {
                unit,
                cells: cells.map(|at| self.givens.index_of(at)).collect(),
                sum: None,
            });
        }
        self
    }

    /// The same rules with other givens, in a grid of the same shape.
    pub fn with_givens(self, givens: Grid<Option<Value>>) -> Self {
        Self { givens, ..self }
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
        self.search_candidates(limit, budget)
    }

    fn search_candidates(&self, limit: u64, budget: &Budget) -> Result<Found, Stopped> {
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
