//! The rectangle of cells under all four puzzles.

mod position;
mod rectangle;
mod walk;

use std::ops::{Index, IndexMut};

pub use position::{Heading, Position};
pub use rectangle::Rectangle;
pub use walk::WalkOrder;

use crate::limits;
use crate::text::{counted, joined};

/// Why a grid cannot be made, or has no such cell.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum GridError {
    #[error("the grid has no rows")]
    Empty,
    #[error("a grid's side is limited to {} cells", limits::GRID_SIDE)]
    TooLarge,
    #[error("a grid's row is limited to {}", limits::in_mebibytes(limits::LINE_BYTES))]
    RowTooLong,
    #[error("this row has {}, but the first has {expected}", counted(*found, "cell"))]
    Ragged { expected: usize, found: usize },
    #[error(
        "{position} is outside the grid, which has {} and {}",
        counted(*height, "row"),
        counted(*width, "column")
    )]
    Outside { position: Position, height: usize, width: usize },
}

/// A rectangle of cells, stored row by row.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    height: usize,
    width: usize,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid whose cells are made by calling `make_cell` on each position, row by row.
    pub fn from_fn(height: usize, width: usize, make_cell: impl FnMut(Position) -> T) -> Self {
        let positions = WalkOrder::Horizontal.path(height, width);
        Self { height, width, cells: positions.map(make_cell).collect() }
    }

    /// A grid with a copy of `cell` in every position.
    pub fn filled(height: usize, width: usize, cell: T) -> Self
    where
        T: Clone,
    {
        Self { height, width, cells: vec![cell; height * width] }
    }

    /// A grid to build up with [`Grid::push_row`].
    pub fn without_rows() -> Self {
        Self { height: 0, width: 0, cells: Vec::new() }
    }

    /// Adds a row at the bottom. The first one sets the width.
    pub fn push_row(&mut self, row: Vec<T>) -> Result<(), GridError> {
        if row.len() > limits::GRID_SIDE || self.height == limits::GRID_SIDE {
            return Err(GridError::TooLarge);
        }
        if self.height > 0 && row.len() != self.width {
            return Err(GridError::Ragged { expected: self.width, found: row.len() });
        }
        self.width = row.len();
        self.height += 1;
        self.cells.extend(row);
        Ok(())
    }

    pub fn height(&self) -> usize {
        self.height
    }

    pub fn width(&self) -> usize {
        self.width
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    pub fn contains(&self, position: Position) -> bool {
        position.row < self.height && position.column < self.width
    }

    /// Returns `position` if the grid has such a cell, and otherwise an error that says so.
    pub fn check(&self, position: Position) -> Result<Position, GridError> {
        if !self.contains(position) {
            return Err(GridError::Outside { position, height: self.height, width: self.width });
        }
        Ok(position)
    }

    /// A cell's index in [`Grid::cells`].
    pub fn index_of(&self, position: Position) -> usize {
        position.row * self.width + position.column
    }

    /// The position of the cell at `index` in [`Grid::cells`].
    pub fn position_of(&self, index: usize) -> Position {
        Position::new(index / self.width, index % self.width)
    }

    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[T]> + Clone {
        // A grid without rows has no width either, and `chunks` panics on a size of zero.
        self.cells.chunks(self.width.max(1))
    }

    /// Every position, row by row.
    pub fn positions(&self) -> impl Iterator<Item = Position> + Clone + use<T> {
        WalkOrder::Horizontal.path(self.height, self.width)
    }

    /// Every cell, in the order of one of the four walks.
    pub fn walk(&self, order: WalkOrder) -> impl Iterator<Item = &T> {
        order.path(self.height, self.width).map(|position| &self[position])
    }

    /// The next cell over, unless that is past the edge.
    pub fn neighbour(&self, position: Position, heading: Heading) -> Option<Position> {
        position.step(heading).filter(|&next| self.contains(next))
    }

    /// The cell that a half turn of the grid moves `position` to.
    pub fn opposite(&self, position: Position) -> Position {
        Position::new(self.height - 1 - position.row, self.width - 1 - position.column)
    }

    /// A grid of the same shape, with each cell converted.
    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        Grid {
            height: self.height,
            width: self.width,
            cells: self.cells.iter().map(convert).collect(),
        }
    }

    /// A grid of the same shape that holds `cells`, row by row. There must be enough of them.
    pub fn with_cells<U: Clone>(&self, cells: &[U]) -> Grid<U> {
        Grid::from_fn(self.height, self.width, |position| cells[self.index_of(position)].clone())
    }
}

impl<T> Index<Position> for Grid<T> {
    type Output = T;

    fn index(&self, position: Position) -> &T {
        &self.cells[self.index_of(position)]
    }
}

impl<T> IndexMut<Position> for Grid<T> {
    fn index_mut(&mut self, position: Position) -> &mut T {
        let index = self.index_of(position);
        &mut self.cells[index]
    }
}

/// A grid of numbers as lines of text: right-aligned with room for `largest`, and `-` for a blank.
pub fn number_rows(grid: &Grid<Option<u16>>, largest: u16) -> String {
    let width = largest.to_string().len();
    let mut text = String::new();
    for row in grid.rows() {
        let cells = row.iter().map(|cell| match cell {
            Some(number) => format!("{number:>width$}"),
            None => format!("{:>width$}", "-"),
        });
        text.push_str(&joined(cells, " "));
        text.push('\n');
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The rows are 1 2 3 and 4 5 6.
    fn two_by_three() -> Grid<usize> {
        Grid::from_fn(2, 3, |at| 3 * at.row + at.column + 1)
    }

    #[test]
    fn each_walk_visits_the_cells_in_its_own_order() {
        let walk = |order| two_by_three().walk(order).copied().collect::<Vec<_>>();
        assert_eq!(walk(WalkOrder::Horizontal), [1, 2, 3, 4, 5, 6]);
        assert_eq!(walk(WalkOrder::Vertical), [1, 4, 2, 5, 3, 6]);
        assert_eq!(walk(WalkOrder::HorizontalSnake), [1, 2, 3, 6, 5, 4]);
        assert_eq!(walk(WalkOrder::VerticalSnake), [1, 4, 5, 2, 3, 6]);
    }

    #[test]
    fn neighbours_stop_at_the_edge() {
        let grid = two_by_three();
        let top_right = Position::new(0, 2);
        assert_eq!(grid.neighbour(top_right, Heading::Up), None);
        assert_eq!(grid.neighbour(top_right, Heading::Right), None);
        assert_eq!(grid.neighbour(top_right, Heading::Down), Some(Position::new(1, 2)));
        assert_eq!(grid.neighbour(top_right, Heading::Left), Some(Position::new(0, 1)));
    }

    #[test]
    fn a_row_of_another_width_is_refused() {
        let ragged = two_by_three().push_row(vec![7]);
        assert_eq!(ragged, Err(GridError::Ragged { expected: 3, found: 1 }));
    }
}
