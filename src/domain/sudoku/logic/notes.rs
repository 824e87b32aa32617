//! A grid's pencil marks.

use super::Step;
use crate::domain::sudoku::Sudoku;
use crate::grid::{Grid, Position};
use crate::search::distinct::{Unit, Value};

/// A set of values, or of places along a unit, as bits.
pub type Bits = u128;

pub fn bit(index: impl Into<usize>) -> Bits {
    1 << index.into()
}

pub fn members(mut bits: Bits) -> impl Iterator<Item = Value> + Clone {
    std::iter::from_fn(move || {
        let member = (bits != 0).then(|| bits.trailing_zeros() as Value);
        bits &= bits.wrapping_sub(1);
        member
    })
}

pub struct House {
    pub unit: Unit,
    pub cells: Vec<Position>,
}

pub struct Notes {
    box_side: usize,
    /// Empty where a cell has its value.
    pub marks: Grid<Bits>,
    /// Boxes, rows, then columns.
    pub houses: Vec<House>,
    blanks: usize,
}

impl Notes {
    pub fn of(sudoku: &Sudoku) -> Self {
        let (side, box_side) = (sudoku.side(), sudoku.box_side());
        let house = |unit: Unit| House { unit, cells: unit.cells(side, side, box_side).collect() };
        let houses = [Unit::Box, Unit::Row, Unit::Column]
            .into_iter()
            .flat_map(|kind| (0..side).map(kind))
            .map(house)
            .collect();
        let mut notes = Self {
            box_side,
            marks: Grid::filled(side, side, bit(side + 1) - 2),
            houses,
            blanks: side * side,
        };
        let givens = sudoku.cells();
        givens
            .positions()
            .filter_map(|at| Some((at, givens[at]?)))
            .for_each(|(at, value)| notes.place(at, value));
        notes
    }

    pub fn side(&self) -> usize {
        self.marks.width()
    }

    pub fn is_solved(&self) -> bool {
        self.blanks == 0
    }

    pub fn boxes(&self) -> &[House] {
        &self.houses[..self.side()]
    }

    pub fn lines(&self) -> &[House] {
        &self.houses[self.side()..]
    }

    fn box_of(&self, at: Position) -> usize {
        at.row / self.box_side * self.box_side + at.column / self.box_side
    }

    /// A cell's box, row and column.
    pub fn houses_of(&self, at: Position) -> [&House; 3] {
        [self.box_of(at), self.side() + at.row, 2 * self.side() + at.column]
            .map(|index| &self.houses[index])
    }

    /// Whether two different cells share a house.
    pub fn sees(&self, a: Position, b: Position) -> bool {
        a != b && (a.row == b.row || a.column == b.column || self.box_of(a) == self.box_of(b))
    }

    /// The values that a house has yet to place.
    pub fn missing(&self, house: &House) -> Bits {
        house.cells.iter().fold(0, |missing, &at| missing | self.marks[at])
    }

    /// The cells of a house that could hold `value`.
    pub fn places<'a>(
        &'a self,
        house: &'a House,
        value: Value,
    ) -> impl Iterator<Item = Position> + Clone + 'a {
        house.cells.iter().copied().filter(move |&at| self.marks[at] & bit(value) != 0)
    }

    /// The marks for `value` in the cells that see all of `cells`.
    pub fn seen_by_all(&self, cells: &[Position], value: Value) -> Vec<(Position, Value)> {
        let near = cells
            .first()
            .into_iter()
            .flat_map(|&first| self.houses_of(first))
            .flat_map(|house| self.places(house, value));
        let mut seen: Vec<_> = near
            .filter(|&at| cells.iter().all(|&cell| self.sees(at, cell)))
            .map(|at| (at, value))
            .collect();
        seen.sort_unstable();
        seen.dedup();
        seen
    }

    /// Those of `values` that are marked in these cells.
    pub fn marked(
        &self,
        cells: impl Iterator<Item = Position>,
        values: Bits,
    ) -> Vec<(Position, Value)> {
        cells
            .flat_map(|at| members(self.marks[at] & values).map(move |value| (at, value)))
            .collect()
    }

    pub fn apply(&mut self, step: &Step) {
        step.removals.iter().for_each(|&(at, value)| self.marks[at] &= !bit(value));
        step.placement.into_iter().for_each(|(at, value)| self.place(at, value));
    }

    fn place(&mut self, at: Position, value: Value) {
        for index in [self.box_of(at), self.side() + at.row, 2 * self.side() + at.column] {
            self.houses[index].cells.iter().for_each(|&peer| self.marks[peer] &= !bit(value));
        }
        self.marks[at] = 0;
        self.blanks -= 1;
    }
}
