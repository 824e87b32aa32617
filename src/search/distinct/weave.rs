//! Solving nearly empty grids by construction, where search would drown in choices.
//!
//! It starts from a finished square and moves each given into place by exchanges that keep the
//! square valid. Failing proves nothing.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use rand::RngExt;

use super::{Problem, Value};
use crate::grid::{Grid, Position};
use crate::search::{Budget, Random, Seeds, Stopped};

/// Smaller grids are searched at once.
const FEWEST_CELLS: usize = 100;
const TRIES_PER_GIVEN: usize = 2000;
/// Counting by variation remembers each solution, so it stops being worthwhile here.
const MOST_VARIATIONS: u64 = 1_000_000;

#[derive(Clone, Copy)]
enum Axis {
    Rows,
    Columns,
}

impl Axis {
    fn cell(self, line: usize, along: usize) -> Position {
        match self {
            Self::Rows => Position::new(line, along),
            Self::Columns => Position::new(along, line),
        }
    }

    /// A cell's line and its place along it.
    fn split(self, cell: Position) -> (usize, usize) {
        let turned = self.cell(cell.row, cell.column);
        (turned.row, turned.column)
    }
}

/// A finished Latin square or Sudoku, some of whose cells may no longer change.
pub struct Square {
    values: Grid<Value>,
    pinned: Grid<bool>,
    /// Lines may trade cells within runs of this many: a box's side, or the whole square.
    band: usize,
    random: Random,
}

/// A finished Sudoku, stirred until nothing shows of the pattern it began as.
pub fn random_sudoku(box_side: usize, random: &mut Random) -> Grid<Value> {
    let side = box_side * box_side;
    let mut square = Square::new(side, Some(box_side), Seeds::new(random.random()).generator());
    for value in 1..=side as Value {
        square.relabel(value, random.random_range(1..=value));
    }
    for _ in 0..20 * side * side {
        square.disturb(Position::new(random.random_range(0..side), random.random_range(0..side)));
    }
    square.values
}

impl Square {
    /// A square whose top left corner solves `problem`, if one is easily had.
    pub fn fitted_to(problem: &Problem, budget: &Budget) -> Result<Option<Self>, Stopped> {
        let givens = &problem.givens;
        let (cells, filled) = (givens.cells().len(), givens.cells().iter().flatten().count());
        let has_sums = problem.groups.iter().any(|group| problem.binding_sum(group).is_some());
        if has_sums || cells < FEWEST_CELLS || filled * 5 > cells {
            return Ok(None);
        }
        let mut square = Self::new(problem.max.into(), problem.box_side, Seeds::new(0).generator());
        let mut is_pinned = vec![false; usize::from(problem.max) + 1];
        for (cell, value) in givens.positions().filter_map(|cell| Some((cell, givens[cell]?))) {
            budget.check()?;
            let present = square.values[cell];
            if !is_pinned[usize::from(value)] && !is_pinned[usize::from(present)] {
                square.relabel(present, value);
            } else if !square.bring(value, cell) {
                return Ok(None);
            }
            square.pinned[cell] = true;
            is_pinned[usize::from(value)] = true;
        }
        Ok(Some(square))
    }

    /// A product of two cyclic squares, which has many short exchanges.
    fn new(side: usize, box_side: Option<usize>, random: Random) -> Self {
        let inner = (1..=side.isqrt()).rfind(|&factor| side.is_multiple_of(factor)).unwrap_or(1);
        let outer = side / inner;
        let values = Grid::from_fn(side, side, |Position { row, column }| {
            ((row % outer + column / inner) % outer * inner + (row / outer + column) % inner + 1)
                as Value
        });
        Self {
            values,
            pinned: Grid::filled(side, side, false),
            band: box_side.unwrap_or(side),
            random,
        }
    }

    pub fn solution(&self, problem: &Problem) -> Vec<Value> {
        problem.givens.positions().map(|cell| self.values[cell]).collect()
    }

    /// Whether wandering from this solution turns up `wanted` different ones.
    pub fn has_variations(
        mut self,
        problem: &Problem,
        wanted: u64,
        budget: &Budget,
    ) -> Result<bool, Stopped> {
        if wanted > MOST_VARIATIONS {
            return Ok(false);
        }
        // Two solutions with one hash count as one, which can only err on the safe side.
        let hasher = BuildHasherDefault::<DefaultHasher>::new();
        let mut seen = HashSet::from([hasher.hash_one(self.solution(problem))]);
        let mut misses = 0;
        while (seen.len() as u64) < wanted && misses < TRIES_PER_GIVEN {
            budget.check()?;
            let cell = self.random.random_range(0..problem.givens.cells().len());
            let is_new = self.disturb(problem.givens.position_of(cell))
                && seen.insert(hasher.hash_one(self.solution(problem)));
            misses = if is_new { 0 } else { misses + 1 };
        }
        Ok(seen.len() as u64 >= wanted)
    }

    fn relabel(&mut self, a: Value, b: Value) {
        self.values = self.values.map(|&value| {
            if value == a {
                b
            } else if value == b {
                a
            } else {
                value
            }
        });
    }

    /// Moves `value` to `target` from elsewhere in its box, stirring the neighbourhood when stuck.
    fn bring(&mut self, value: Value, target: Position) -> bool {
        for _ in 0..TRIES_PER_GIVEN {
            let axis = self.any_axis();
            let (line, along) = axis.split(target);
            let nearby = self
                .band_of(line)
                .flat_map(|line| self.band_of(along).map(move |along| (line, along)));
            let holders =
                nearby.filter(|&(line, along)| self.values[axis.cell(line, along)] == value);
            let Some((from, at)) = holders.min_by_key(|&(_, at)| at.abs_diff(along)) else {
                return false;
            };
            if (from, at) == (line, along) {
                return true;
            }
            if from == line || !self.exchange(axis, from, line, at) {
                let stray = self.random.random_range(0..self.values.width());
                let nearby = [axis.cell(from, at), axis.cell(line, stray), axis.cell(from, stray)];
                let chosen = nearby[self.random.random_range(0..nearby.len())];
                self.disturb(chosen);
            }
        }
        false
    }

    fn any_axis(&mut self) -> Axis {
        if self.random.random() { Axis::Rows } else { Axis::Columns }
    }

    fn band_of(&self, line: usize) -> std::ops::Range<usize> {
        let first = line - line % self.band;
        first..first + self.band
    }

    /// Tries a random exchange through `cell`.
    fn disturb(&mut self, cell: Position) -> bool {
        let axis = self.any_axis();
        let (line, along) = axis.split(cell);
        let other = self.random.random_range(self.band_of(line));
        other != line && self.exchange(axis, line, other, along)
    }

    /// Swaps two lines' cells at `start`, and at as many more places as it takes for both lines to
    /// hold each value once again. Does nothing if that would move a pinned cell.
    fn exchange(&mut self, axis: Axis, first: usize, second: usize, start: usize) -> bool {
        let side = self.values.width();
        let mut place_in_first = vec![0; side + 1];
        (0..side).for_each(|along| {
            place_in_first[usize::from(self.values[axis.cell(first, along)])] = along
        });
        let next = |&along: &usize| {
            Some(place_in_first[usize::from(self.values[axis.cell(second, along)])])
                .filter(|&next| next != start)
        };
        let pair = |along| (axis.cell(first, along), axis.cell(second, along));
        let pairs: Vec<_> = std::iter::successors(Some(start), next).map(pair).collect();
        if pairs.iter().any(|&(a, b)| self.pinned[a] || self.pinned[b]) {
            return false;
        }
        for (a, b) in pairs {
            (self.values[a], self.values[b]) = (self.values[b], self.values[a]);
        }
        true
    }
}
