//! The rules of a Sudoku or a board, applied to the values that a player has entered.

use super::game::{SolverResources, UNSOLVABLE};
use super::interruptible::run_interruptible;
use crate::domain::board::{Board, LineKind};
use crate::domain::sudoku::Sudoku;
use crate::grid::{Grid, Position};
use crate::search::distinct::{Unit, Value};

/// The givens together with the player's values. A blank cell is `None`.
pub type PartialGrid = Grid<Option<Value>>;

/// A puzzle that is solved by filling its grid with numbers. It holds only the givens.
#[derive(Clone)]
pub enum NumberPuzzle {
    Sudoku(Sudoku),
    Board(Board),
}

impl NumberPuzzle {
    pub fn givens(&self) -> &PartialGrid {
        match self {
            Self::Sudoku(sudoku) => sudoku.cells(),
            Self::Board(board) => board.cells(),
        }
    }

    pub fn box_side(&self) -> Option<usize> {
        match self {
            Self::Sudoku(sudoku) => Some(sudoku.box_side()),
            Self::Board(_) => None,
        }
    }

    /// The sums of the rows or of the columns, if the puzzle sets them.
    fn sums(&self, line_kind: LineKind) -> Option<&[u32]> {
        match self {
            Self::Sudoku(_) => None,
            Self::Board(board) => board.sums(line_kind),
        }
    }

    /// What each row or column still needs to make its sum, which is 0 if it has gone over.
    pub fn remaining_sums(&self, line_kind: LineKind, values: &PartialGrid) -> Option<Vec<u32>> {
        let mut remaining = Vec::new();
        for (index, sum) in self.sums(line_kind)?.iter().enumerate() {
            let line = match line_kind {
                LineKind::Rows => Unit::Row(index),
                LineKind::Columns => Unit::Column(index),
            };
            remaining.push(sum.saturating_sub(total(&self.cells_of(line), values)));
        }
        Some(remaining)
    }

    /// The cells with repeated values, and the player's cells in a line whose sum has gone wrong.
    pub fn conflicts(&self, values: &PartialGrid) -> Vec<Position> {
        let mut conflicts = Vec::new();
        for unit in self.units() {
            let cells = self.cells_of(unit);
            let has_wrong_sum = self.sum_of(unit).is_some_and(|sum| misses(sum, &cells, values));
            for &at in cells.iter().filter(|&&at| values[at].is_some()) {
                let is_players = self.givens()[at].is_none();
                let is_repeated =
                    cells.iter().any(|&other| other != at && values[other] == values[at]);
                if is_repeated || (has_wrong_sum && is_players) {
                    conflicts.push(at);
                }
            }
        }
        conflicts
    }

    /// Every row, column and box.
    fn units(&self) -> Vec<Unit> {
        let height = self.givens().height();
        let width = self.givens().width();
        let mut units: Vec<Unit> = (0..height).map(Unit::Row).collect();
        units.extend((0..width).map(Unit::Column));
        if self.box_side().is_some() {
            // A Sudoku has as many boxes as it has columns.
            units.extend((0..width).map(Unit::Box));
        }
        units
    }

    fn cells_of(&self, unit: Unit) -> Vec<Position> {
        let givens = self.givens();
        unit.cells(givens.height(), givens.width(), self.box_side().unwrap_or(1)).collect()
    }

    fn sum_of(&self, unit: Unit) -> Option<u32> {
        match unit {
            Unit::Row(row) => Some(self.sums(LineKind::Rows)?[row]),
            Unit::Column(column) => Some(self.sums(LineKind::Columns)?[column]),
            Unit::Box(_) => None,
        }
    }

    /// A solution that keeps all of `values`, if there is one.
    pub fn solve_from(
        &self,
        values: &PartialGrid,
        resources: &SolverResources,
    ) -> Result<Option<Grid<Value>>, String> {
        let time_limit = resources.time_limit;
        match self {
            Self::Sudoku(sudoku) => {
                run_interruptible(time_limit, |budget| sudoku.with_cells(values).solve(budget))
            }
            Self::Board(board) => {
                let problem = board.problem().map_err(|error| error.to_string())?;
                let problem = problem.with_givens(values.clone());
                run_interruptible(time_limit, |budget| problem.solve(budget))
            }
        }
    }

    /// A solution that takes no account of the player's values.
    pub fn solve_from_givens(&self, resources: &SolverResources) -> Result<Grid<Value>, String> {
        let solution = self.solve_from(self.givens(), resources)?;
        solution.ok_or_else(|| UNSOLVABLE.to_owned())
    }
}

fn total(cells: &[Position], values: &PartialGrid) -> u32 {
    cells.iter().filter_map(|&at| values[at]).map(u32::from).sum()
}

/// Whether a line is full and does not make its sum, or has left nothing for its blanks.
fn misses(sum: u32, line: &[Position], values: &PartialGrid) -> bool {
    let total = total(line, values);
    let is_full = line.iter().all(|&at| values[at].is_some());
    if is_full { total != sum } else { total >= sum }
}
