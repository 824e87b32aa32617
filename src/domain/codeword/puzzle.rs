//! A codeword, and the changes that can be made to it by hand.

use super::code::Code;
use super::error::CodewordError;
use super::key::Key;
use crate::domain::crossword::{Cell, Entry};
use crate::domain::words::Letter;
use crate::grid::{Grid, Position};

/// A grid of codes, with the letters of a few given away.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Codeword {
    /// A cell without a code is a block.
    pub(super) cells: Grid<Option<Code>>,
    /// The letters that a solver is told at the start.
    pub(super) givens: Key,
    /// The setter's key, if the puzzle came with one. It covers every code in the grid.
    pub(super) key: Option<Key>,
}

impl Codeword {
    /// A codeword with whatever key came with it. If that covers every code in the grid, it is
    /// taken as the setter's key; if not, its pairs are taken as givens.
    pub(super) fn new(cells: Grid<Option<Code>>, key: Key) -> Self {
        let covers_grid = cells.cells().iter().flatten().all(|&code| key.covers(code));
        if covers_grid && key != Key::default() {
            Self { cells, givens: Key::default(), key: Some(key) }
        } else {
            Self { cells, givens: key, key: None }
        }
    }

    /// Each cell's code, or `None` for a block.
    pub fn cells(&self) -> &Grid<Option<Code>> {
        &self.cells
    }

    pub fn givens(&self) -> Key {
        self.givens
    }

    /// The setter's key, if it is known.
    pub fn key(&self) -> Option<Key> {
        self.key
    }

    /// The different codes that appear in the grid, in order.
    pub fn codes(&self) -> Vec<Code> {
        Code::all().filter(|&code| self.cells.cells().contains(&Some(code))).collect()
    }

    /// Changes a cell. The setter's key is forgotten if it has no letter for the new code.
    pub fn set(&mut self, position: Position, cell: Option<Code>) {
        self.cells[position] = cell;
        if let Some(code) = cell
            && let Some(key) = self.key
            && !key.covers(code)
        {
            self.key = None;
        }
    }

    /// Gives a code's letter away, in place of any it had, unless the setter's key disagrees.
    pub fn give(&mut self, code: Code, letter: Letter) -> Result<(), CodewordError> {
        if let Some(key) = self.key
            && let Some(true_letter) = key.letter_of(code)
            && true_letter != letter
        {
            return Err(CodewordError::AgainstKey { code, letter: true_letter });
        }
        self.givens.assign(code, letter)
    }

    /// The grid's letters under a key, with blanks for the codes that it does not cover.
    pub fn decoded(&self, key: &Key) -> Grid<Cell> {
        self.cells.map(|&cell| match cell {
            Some(code) => key.letter_of(code).map_or(Cell::Blank, Cell::Letter),
            None => Cell::Block,
        })
    }

    /// The codes of each entry, sorted. Entries with the same codes count as one.
    pub(super) fn coded_words(&self) -> Vec<Vec<Code>> {
        let open_cells = self.cells.map(Option::is_some);
        let mut coded_words: Vec<Vec<Code>> = Entry::all_in(&open_cells)
            .iter()
            .map(|entry| entry.cells().filter_map(|at| self.cells[at]).collect())
            .collect();
        coded_words.sort();
        coded_words.dedup();
        coded_words
    }

    /// The different words that the grid spells under a key that covers it.
    pub(super) fn decoded_words(&self, key: &Key) -> impl Iterator<Item = Vec<Letter>> {
        self.coded_words()
            .into_iter()
            .map(|codes| codes.into_iter().filter_map(|code| key.letter_of(code)).collect())
    }
}
