//! Codewords: crosswords in which a number stands for each letter.

mod encode;
mod formats;
mod key;
mod solve;

pub use key::{Code, Key};
pub use solve::Solutions;

use crate::domain::crossword::{Cell, Entry};
use crate::domain::words::Letter;
use crate::grid::{Grid, GridError, Position};
use crate::search::Stopped;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum CodewordError {
    #[error(transparent)]
    Grid(#[from] GridError),
    #[error(transparent)]
    Stopped(#[from] Stopped),
    #[error("the crossword has no letters to encode")]
    NoLetters,
    #[error("{wanted} letters cannot be given, as the grid has only {letters} different ones")]
    TooManyGivens { wanted: usize, letters: usize },
    #[error("`{0}` is neither a number from 1 to 26 nor a block")]
    BadCell(String),
    #[error("`{0}` is not a number and its letter, such as 19=F")]
    BadPair(String),
    #[error("{letter} already belongs to {code}")]
    LetterTaken { letter: Letter, code: Code },
    #[error("{code} stands for {letter} in this puzzle")]
    AgainstKey { code: Code, letter: Letter },
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Codeword {
    /// None is a block.
    cells: Grid<Option<Code>>,
    givens: Key,
    /// The setter's key, if the puzzle came with one. It covers every code in the grid.
    key: Option<Key>,
}

impl Codeword {
    pub fn cells(&self) -> &Grid<Option<Code>> {
        &self.cells
    }

    pub fn givens(&self) -> Key {
        self.givens
    }

    pub fn key(&self) -> Option<Key> {
        self.key
    }

    /// The codes that appear in the grid, in order.
    pub fn codes(&self) -> Vec<Code> {
        Code::all().filter(|&code| self.cells.cells().contains(&Some(code))).collect()
    }

    pub fn set(&mut self, position: Position, cell: Option<Code>) {
        self.cells[position] = cell;
        self.key = self.key.filter(|key| cell.is_none_or(|code| key.letter_of(code).is_some()));
    }

    /// Gives a code's letter away, in place of any it had.
    pub fn give(&mut self, code: Code, letter: Letter) -> Result<(), CodewordError> {
        match self.key.and_then(|key| key.letter_of(code)) {
            Some(own) if own != letter => Err(CodewordError::AgainstKey { code, letter: own }),
            _ => self.givens.assign(code, letter),
        }
    }

    /// The grid's letters under a key, with blanks where it has none.
    pub fn decoded(&self, key: &Key) -> Grid<Cell> {
        self.cells.map(|cell| {
            cell.map_or(Cell::Block, |code| key.letter_of(code).map_or(Cell::Blank, Cell::Letter))
        })
    }

    /// Each different run of codes that must be a word.
    fn words(&self) -> Vec<Vec<Code>> {
        let entries = Entry::all_in(&self.cells.map(Option::is_some));
        let mut words: Vec<Vec<Code>> = entries
            .iter()
            .map(|entry| entry.cells().filter_map(|at| self.cells[at]).collect())
            .collect();
        words.sort();
        words.dedup();
        words
    }
}

#[cfg(test)]
mod tests;
