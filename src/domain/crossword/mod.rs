//! Crosswords: a grid of letters, blanks and blocks.

mod text;

use std::fmt;

use crate::domain::words::Letter;
use crate::grid::{Grid, GridError, Heading, Position};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Cell {
    Blank,
    Block,
    Letter(Letter),
}

impl Cell {
    pub fn letter(self) -> Option<Letter> {
        if let Self::Letter(letter) = self { Some(letter) } else { None }
    }
}

/// The way a word runs.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Axis {
    Across,
    Down,
}

impl Axis {
    pub fn forward(self) -> Heading {
        if self == Self::Across { Heading::Right } else { Heading::Down }
    }
}

impl fmt::Display for Axis {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(if *self == Self::Across { "Across" } else { "Down" })
    }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum CrosswordError {
    #[error(transparent)]
    Grid(#[from] GridError),
    #[error("`{0}` is not a letter from A to Z, a blank or a block")]
    BadCell(String),
    #[error("the word needs {wanted} at {position}, where there is already {found}")]
    Clash { position: Position, found: Letter, wanted: Letter },
    #[error("the word runs into the block at {0}")]
    Blocked(Position),
    #[error("the word runs off the edge of the grid after {0}")]
    OffTheEdge(Position),
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Crossword {
    cells: Grid<Cell>,
}

impl Crossword {
    pub fn new(cells: Grid<Cell>) -> Self {
        Self { cells }
    }

    pub fn cells(&self) -> &Grid<Cell> {
        &self.cells
    }

    pub fn set(&mut self, position: Position, cell: Cell) {
        self.cells[position] = cell;
    }

    /// Writes a word from `start`, or changes nothing if it does not fit.
    pub fn place(
        &mut self,
        start: Position,
        axis: Axis,
        word: &[Letter],
    ) -> Result<(), CrosswordError> {
        let run =
            std::iter::successors(Some(start), |&at| self.cells.neighbour(at, axis.forward()));
        let places: Vec<(Position, Letter)> = run.zip(word.iter().copied()).collect();
        for &(position, wanted) in &places {
            match self.cells[position] {
                Cell::Block => return Err(CrosswordError::Blocked(position)),
                Cell::Letter(found) if found != wanted => {
                    return Err(CrosswordError::Clash { position, found, wanted });
                }
                _ => {}
            }
        }
        if let Some(&(last, _)) = places.last().filter(|_| places.len() < word.len()) {
            return Err(CrosswordError::OffTheEdge(last));
        }
        places
            .into_iter()
            .for_each(|(position, letter)| self.cells[position] = Cell::Letter(letter));
        Ok(())
    }

    pub fn blanks(&self) -> usize {
        self.cells.cells().iter().filter(|&&cell| cell == Cell::Blank).count()
    }

    /// Turns the blanks into blocks.
    pub fn close(&mut self) {
        self.cells = self.cells.map(|&cell| if cell == Cell::Blank { Cell::Block } else { cell });
    }
}
