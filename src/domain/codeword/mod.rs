//! Codewords: crosswords in which a number stands for each letter.

mod key;

use rand::seq::SliceRandom;

pub use key::{Code, Key};

use crate::domain::crossword::Crossword;
use crate::grid::Grid;
use crate::search::Random;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum CodewordError {
    #[error("the crossword has no letters to encode")]
    NoLetters,
    #[error("{wanted} letters cannot be given, as the grid has only {letters} different ones")]
    TooManyGivens { wanted: usize, letters: usize },
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Codeword {
    /// None is a block.
    cells: Grid<Option<Code>>,
    givens: Key,
    /// The setter's key, if the puzzle came with one.
    key: Option<Key>,
}

impl Codeword {
    /// Hides a crossword's letters under a random key, and gives a few away. Blanks become blocks.
    pub fn encode(
        crossword: &Crossword,
        givens: usize,
        random: &mut Random,
    ) -> Result<Self, CodewordError> {
        let key = Key::random(random);
        let cells = crossword.cells().map(|cell| key.code_of(cell.letter()?));
        let mut codeword = Self { cells, givens: Key::default(), key: Some(key) };
        let mut codes = codeword.codes();
        match codes.len() {
            0 => return Err(CodewordError::NoLetters),
            letters if givens > letters => {
                return Err(CodewordError::TooManyGivens { wanted: givens, letters });
            }
            _ => codes.shuffle(random),
        }
        codeword.givens = key.only(&codes[..givens]);
        Ok(codeword)
    }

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
}
