//! The candidates of every cell, and the questions that techniques ask about them.

use super::step::LogicStep;
use crate::bits::set_bits;
use crate::domain::sudoku::puzzle::Sudoku;
use crate::grid::{Grid, Position};
use crate::search::distinct::{Unit, Value};

/// A set of values, or of indices of cells or lines, with bit `n` set if `n` is a member.
pub type BitSet = u128;

/// The set of just this value or index.
pub fn bit(member: impl Into<usize>) -> BitSet {
    1 << member.into()
}

/// The values of a set, in rising order.
pub fn values_in(set: BitSet) -> impl Iterator<Item = Value> + Clone {
    set_bits(set).map(|value| value as Value)
}

/// A row, column or box, with its cells.
pub struct House {
    pub unit: Unit,
    pub cells: Vec<Position>,
}

/// The three houses that every cell is in.
#[derive(Clone, Copy)]
pub enum HouseKind {
    Box,
    Row,
    Column,
}

impl HouseKind {
    const ALL: [Self; 3] = [Self::Box, Self::Row, Self::Column];
}

impl House {
    pub fn kind(&self) -> HouseKind {
        match self.unit {
            Unit::Box(_) => HouseKind::Box,
            Unit::Row(_) => HouseKind::Row,
            Unit::Column(_) => HouseKind::Column,
        }
    }

    /// The cells whose indices along the house are in `indices`.
    pub fn cells_at(&self, indices: BitSet) -> impl Iterator<Item = Position> {
        let indexed = self.cells.iter().enumerate();
        indexed.filter(move |&(index, _)| indices & bit(index) != 0).map(|(_, &cell)| cell)
    }
}

/// A Sudoku as a person has it part-way through, with the candidates written in each blank.
pub struct PencilMarks {
    box_side: usize,
    /// The set is empty where a cell has its value.
    pub candidates: Grid<BitSet>,
    /// The boxes, then the rows, then the columns.
    pub houses: Vec<House>,
    blank_count: usize,
}

impl PencilMarks {
    /// The candidates that a puzzle's givens leave.
    pub fn of(sudoku: &Sudoku) -> Self {
        let side = sudoku.side();
        let box_side = sudoku.box_side();
        let mut houses = Vec::with_capacity(3 * side);
        for make_unit in [Unit::Box, Unit::Row, Unit::Column] {
            for unit in (0..side).map(make_unit) {
                houses.push(House { unit, cells: unit.cells(side, side, box_side).collect() });
            }
        }
        let every_value = (1..=side).map(bit).sum();
        let candidates = Grid::filled(side, side, every_value);

        let mut marks = Self { box_side, candidates, houses, blank_count: side * side };
        for cell in sudoku.cells().positions() {
            if let Some(given) = sudoku.cells()[cell] {
                marks.place(cell, given);
            }
        }
        marks
    }

    fn side(&self) -> usize {
        self.candidates.width()
    }

    /// Every value of a puzzle of this size.
    pub fn values(&self) -> impl Iterator<Item = Value> {
        1..=self.side() as Value
    }

    pub fn is_solved(&self) -> bool {
        self.blank_count == 0
    }

    pub fn boxes(&self) -> &[House] {
        &self.houses[..self.side()]
    }

    /// The rows, then the columns.
    pub fn lines(&self) -> &[House] {
        &self.houses[self.side()..]
    }

    pub fn rows(&self) -> &[House] {
        &self.lines()[..self.side()]
    }

    pub fn columns(&self) -> &[House] {
        &self.lines()[self.side()..]
    }

    pub fn house_of(&self, cell: Position, kind: HouseKind) -> &House {
        &self.houses[self.house_index(cell, kind)]
    }

    /// A cell's box, row and column.
    pub fn houses_of(&self, cell: Position) -> [&House; 3] {
        HouseKind::ALL.map(|kind| self.house_of(cell, kind))
    }

    fn house_index(&self, cell: Position, kind: HouseKind) -> usize {
        match kind {
            HouseKind::Box => self.box_index(cell),
            HouseKind::Row => self.side() + cell.row,
            HouseKind::Column => 2 * self.side() + cell.column,
        }
    }

    fn box_index(&self, cell: Position) -> usize {
        let band = cell.row / self.box_side;
        let stack = cell.column / self.box_side;
        band * self.box_side + stack
    }

    /// Whether two different cells share a house.
    pub fn sees(&self, a: Position, b: Position) -> bool {
        a != b && (a.row == b.row || a.column == b.column || self.box_index(a) == self.box_index(b))
    }

    pub fn has_candidate(&self, cell: Position, value: Value) -> bool {
        self.candidates[cell] & bit(value) != 0
    }

    /// The cells that have exactly `count` candidates, row by row.
    pub fn cells_with_candidate_count(&self, count: u32) -> impl Iterator<Item = Position> {
        self.candidates.positions().filter(move |&cell| self.candidates[cell].count_ones() == count)
    }

    /// The values that a house has yet to place.
    pub fn missing_values(&self, house: &House) -> BitSet {
        house.cells.iter().fold(0, |missing, &cell| missing | self.candidates[cell])
    }

    /// The cells of a house that could hold `value`.
    pub fn places(&self, house: &House, value: Value) -> impl Iterator<Item = Position> + Clone {
        house.cells.iter().copied().filter(move |&cell| self.has_candidate(cell, value))
    }

    /// The indices along a house of the cells that could hold `value`.
    pub fn place_indices(&self, house: &House, value: Value) -> BitSet {
        let mut indices = 0;
        for (index, &cell) in house.cells.iter().enumerate() {
            if self.has_candidate(cell, value) {
                indices |= bit(index);
            }
        }
        indices
    }

    /// The candidates for `value` in the cells that see all of `cells`, row by row.
    ///
    /// These are the candidates to remove when one of `cells` must hold the value.
    pub fn candidates_seeing_all(
        &self,
        cells: &[Position],
        value: Value,
    ) -> Vec<(Position, Value)> {
        let mut found = Vec::new();
        let Some(&first) = cells.first() else { return found };
        for house in self.houses_of(first) {
            for place in self.places(house, value) {
                if cells.iter().all(|&cell| self.sees(place, cell)) {
                    found.push((place, value));
                }
            }
        }
        // A cell that shares both a box and a line with the first has been found twice.
        found.sort_unstable();
        found.dedup();
        found
    }

    /// The candidates of these cells that are among `values`.
    pub fn candidates_among(
        &self,
        cells: impl IntoIterator<Item = Position>,
        values: BitSet,
    ) -> Vec<(Position, Value)> {
        let mut found = Vec::new();
        for cell in cells {
            for value in values_in(self.candidates[cell] & values) {
                found.push((cell, value));
            }
        }
        found
    }

    pub fn apply(&mut self, step: &LogicStep) {
        for &(cell, value) in &step.removals {
            self.candidates[cell] &= !bit(value);
        }
        if let Some((cell, value)) = step.placement {
            self.place(cell, value);
        }
    }

    /// Fills a cell, and removes its value from the candidates of every cell that sees it.
    fn place(&mut self, cell: Position, value: Value) {
        for kind in HouseKind::ALL {
            let house = &self.houses[self.house_index(cell, kind)];
            for &peer in &house.cells {
                self.candidates[peer] &= !bit(value);
            }
        }
        self.candidates[cell] = 0;
        self.blank_count -= 1;
    }
}
