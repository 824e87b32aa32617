//! What one cell of a crossword holds, and the character that stands for it in text.

use crate::domain::words::Letter;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Cell {
    /// A white cell that has no letter yet.
    Blank,
    /// A black cell.
    Block,
    Letter(Letter),
}

impl Cell {
    pub fn letter(self) -> Option<Letter> {
        match self {
            Self::Letter(letter) => Some(letter),
            Self::Blank | Self::Block => None,
        }
    }

    /// The cell that a character stands for, in any of the usual notations.
    pub fn from_mark(mark: char) -> Option<Self> {
        match mark {
            '.' | '_' => Some(Self::Blank),
            '#' | '*' | '■' | '█' => Some(Self::Block),
            _ => Letter::from_accented(mark).map(Self::Letter),
        }
    }

    /// The character that Carrel writes for this cell.
    pub fn mark(self) -> char {
        match self {
            Self::Blank => '.',
            Self::Block => '#',
            Self::Letter(letter) => letter.into(),
        }
    }
}
