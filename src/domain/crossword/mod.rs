//! Crosswords: a grid of letters, blanks and blocks.

mod build;
mod clues;
mod entries;
mod fill;
mod formats;
mod generate;
mod pattern;
mod review;

use std::collections::BTreeMap;
use std::fmt;

pub use entries::Entry;
pub use fill::{FillError, Filler};
pub use formats::{FormatError, Loaded, ipuz};
pub use generate::GenerateError;
pub use pattern::Tradition;
pub use review::Review;

use crate::domain::words::{Letter, LetterSet, Matches, WordList};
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
    pub const BOTH: [Self; 2] = [Self::Across, Self::Down];

    pub fn other(self) -> Self {
        if self == Self::Across { Self::Down } else { Self::Across }
    }

    pub fn backward(self) -> Heading {
        if self == Self::Across { Heading::Left } else { Heading::Up }
    }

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
    #[error("the block's mirror image would cover the letter at {0}")]
    MirrorsLetter(Position),
    #[error("there is no {number} {axis}")]
    NoSuchEntry { number: usize, axis: Axis },
    #[error("{0} is not in the grid")]
    NoSuchWord(String),
    #[error("{word} is in the grid more than once")]
    RepeatedWord { word: String, entries: Vec<Entry> },
}

/// The text that goes with a crossword. Any of it may be empty.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct About {
    pub title: String,
    pub author: String,
    pub copyright: String,
    pub notes: String,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Crossword {
    cells: Grid<Cell>,
    /// By where their entries start.
    clues: BTreeMap<(Position, Axis), String>,
    pub about: About,
}

impl Crossword {
    pub fn new(cells: Grid<Cell>) -> Self {
        Self { cells, clues: BTreeMap::new(), about: About::default() }
    }

    pub fn cells(&self) -> &Grid<Cell> {
        &self.cells
    }

    pub fn open_cells(&self) -> Grid<bool> {
        self.cells.map(|&cell| cell != Cell::Block)
    }

    pub fn entries(&self) -> Vec<Entry> {
        Entry::all_in(&self.open_cells())
    }

    pub fn pattern(&self, entry: &Entry) -> Vec<Option<Letter>> {
        entry.cells().map(|at| self.cells[at].letter()).collect()
    }

    /// An entry's word, once it has no blanks.
    pub fn answer(&self, entry: &Entry) -> Option<Vec<Letter>> {
        self.pattern(entry).into_iter().collect()
    }

    /// An entry's letters, with `?` for a blank.
    pub fn spelt(&self, entry: &Entry) -> String {
        self.pattern(entry).into_iter().map(|letter| letter.map_or('?', char::from)).collect()
    }

    /// Words that fit an entry, are not yet in the grid, and leave a word for each crossing that had one.
    pub fn suggestions<'a>(&self, entry: &Entry, words: &'a WordList) -> Matches<'a> {
        let mut matches = words.matching(&self.pattern(entry));
        for other in self.entries().iter().filter(|other| *other != entry) {
            let crossing = entry
                .cells()
                .enumerate()
                .find(|&(_, at)| self.cells[at] == Cell::Blank && other.contains(at));
            if let Some((place, at)) = crossing {
                let there = other.cells().take_while(|&cell| cell != at).count();
                let allowed =
                    words.matching(&self.pattern(other)).letters_at(there, LetterSet::ALL);
                matches = if allowed.is_empty() {
                    matches
                } else {
                    matches.restricted(place, allowed, LetterSet::ALL)
                };
            } else if let Some(used) = self
                .answer(other)
                .filter(|_| other.length == entry.length)
                .and_then(|word| matches.shelf().find(&word))
            {
                matches = matches.without(used);
            }
        }
        matches
    }

    /// Changes a cell. If `is_mirrored`, a block comes or goes together with the one opposite.
    pub fn set(
        &mut self,
        position: Position,
        cell: Cell,
        is_mirrored: bool,
    ) -> Result<(), CrosswordError> {
        let (mut cells, opposite) = (self.cells.clone(), self.cells.opposite(position));
        match (cells[position], cell, cells[opposite]) {
            _ if !is_mirrored || opposite == position => {}
            (_, Cell::Block, Cell::Letter(_)) => {
                return Err(CrosswordError::MirrorsLetter(opposite));
            }
            (_, Cell::Block, _) => cells[opposite] = Cell::Block,
            (Cell::Block, _, Cell::Block) => cells[opposite] = Cell::Blank,
            _ => {}
        }
        cells[position] = cell;
        self.reshape(cells);
        Ok(())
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
        self.reshape(self.cells.map(|&cell| if cell == Cell::Blank { Cell::Block } else { cell }));
    }
}
