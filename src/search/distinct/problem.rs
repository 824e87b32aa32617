//! The statement of a problem: its givens, and the rules that a solution must obey.
//!
//! Throughout the solver, a `cell` of type `usize` is an index into [`Grid::cells`].

use super::unit::Unit;
use super::values::Value;
use crate::grid::Grid;

/// A grid to fill with values from 1 to `max`.
#[derive(Debug, Clone)]
pub struct Problem {
    pub(super) givens: Grid<Option<Value>>,
    pub(super) max: Value,
    /// The rows, then the columns, then any boxes.
    pub(super) groups: Vec<Group>,
    pub(super) box_side: Option<usize>,
    /// Set while looking for a solution that differs from a known one.
    pub(super) exclusion: Option<Exclusion>,
}

/// Cells that must all differ.
#[derive(Debug, Clone)]
pub(super) struct Group {
    pub unit: Unit,
    pub cells: Vec<usize>,
    /// What the cells must add up to, if anything.
    pub sum: Option<u32>,
}

/// A value that one cell may not take.
#[derive(Debug, Clone, Copy)]
pub(super) struct Exclusion {
    pub cell: usize,
    pub value: Value,
}

impl Problem {
    /// A problem in which values must differ within each row and each column.
    pub fn new(givens: Grid<Option<Value>>, max: Value) -> Self {
        let mut problem = Self { givens, max, groups: Vec::new(), box_side: None, exclusion: None };
        for row in 0..problem.givens.height() {
            problem.add_group(Unit::Row(row));
        }
        for column in 0..problem.givens.width() {
            problem.add_group(Unit::Column(column));
        }
        problem
    }

    /// Adds the rule that values differ within each square box of this side.
    pub fn with_boxes(mut self, side: usize) -> Self {
        self.box_side = Some(side);
        for index in 0..side * side {
            self.add_group(Unit::Box(index));
        }
        self
    }

    /// The same rules with other givens, in a grid of the same shape.
    pub fn with_givens(self, givens: Grid<Option<Value>>) -> Self {
        Self { givens, ..self }
    }

    /// Adds the rule that the rows, the columns or both add up to these sums.
    pub fn with_sums(mut self, rows: Option<&[u32]>, columns: Option<&[u32]>) -> Self {
        let row_sums = rows.unwrap_or_default();
        let column_sums = columns.unwrap_or_default();
        for group in &mut self.groups {
            group.sum = match group.unit {
                Unit::Row(row) => row_sums.get(row).copied(),
                Unit::Column(column) => column_sums.get(column).copied(),
                Unit::Box(_) => None,
            };
        }
        self
    }

    fn add_group(&mut self, unit: Unit) {
        let grid = &self.givens;
        let positions = unit.cells(grid.height(), grid.width(), self.box_side.unwrap_or(1));
        let cells = positions.map(|position| grid.index_of(position)).collect();
        self.groups.push(Group { unit, cells, sum: None });
    }

    /// The values that are given in a group's cells.
    pub(super) fn givens_in(&self, group: &Group) -> impl Iterator<Item = Value> {
        group.cells.iter().filter_map(|&cell| self.givens.cells()[cell])
    }

    /// A group's sum, if that restricts its values.
    ///
    /// A group with a cell for every value can have only one sum, so a search may ignore it. If
    /// the stated sum is another, that is an obstacle, and no search begins.
    pub(super) fn binding_sum(&self, group: &Group) -> Option<u32> {
        let leaves_values_out = group.cells.len() < usize::from(self.max);
        if leaves_values_out { group.sum } else { None }
    }

    pub(super) fn has_binding_sums(&self) -> bool {
        self.groups.iter().any(|group| self.binding_sum(group).is_some())
    }
}
