//! Rows, columns and boxes, and the cells that they cover.

use std::fmt;

use crate::grid::Position;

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
        let length = match self {
            // A grid with boxes is square, and each box has as many cells as a row.
            Self::Row(_) | Self::Box(_) => width,
            Self::Column(_) => height,
        };
        (0..length).map(move |along| self.cell(along, box_side))
    }

    /// The cell that is `along` places from the first.
    fn cell(self, along: usize, box_side: usize) -> Position {
        match self {
            Self::Row(row) => Position::new(row, along),
            Self::Column(column) => Position::new(along, column),
            Self::Box(index) => {
                let top = index / box_side * box_side;
                let left = index % box_side * box_side;
                Position::new(top + along / box_side, left + along % box_side)
            }
        }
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
