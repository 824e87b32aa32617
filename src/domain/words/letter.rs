//! The 26 letters, and words as runs of them.

use std::fmt;

use crate::text::{fold, is_space};

/// The punctuation that a word loses in a grid. A question mark is not among it, since in a typed
/// word that is more likely to stand for an unknown letter.
const SILENT_MARKS: [char; 9] = ['-', '\'', '.', '!', '"', '¡', '¿', '«', '»'];

/// A letter from A to Z, which has no case.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Letter(u8);

impl Letter {
    /// The size of the alphabet.
    pub const COUNT: usize = 26;

    /// Every letter, in alphabetical order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT).map(Self::from_index)
    }

    /// The letter that a byte is, in upper or lower case.
    pub fn from_ascii(byte: u8) -> Option<Self> {
        byte.is_ascii_alphabetic().then(|| Self(byte.to_ascii_uppercase() - b'A'))
    }

    /// The one letter that a character is, once any accent is dropped.
    pub fn from_accented(character: char) -> Option<Self> {
        let mut buffer = [0; 4];
        let folded = fold(character.encode_utf8(&mut buffer));
        match folded.as_bytes() {
            &[byte] => Self::from_ascii(byte),
            _ => None,
        }
    }

    /// The inverse of [`Letter::index`]. `index` must be less than [`Letter::COUNT`].
    pub(super) fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    /// The letter's place in the alphabet, from 0 for A.
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The letter as an upper-case byte.
    pub fn to_ascii(self) -> u8 {
        b'A' + self.0
    }
}

impl From<Letter> for char {
    fn from(letter: Letter) -> Self {
        letter.to_ascii().into()
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        char::from(*self).fmt(f)
    }
}

/// Why some text cannot go in a grid.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum NotAWord {
    #[error("`{0}` is not a letter from A to Z")]
    Stray(char),
    #[error("this word has no letters")]
    Empty,
}

/// A word or phrase as it goes in a grid: without spaces, accents or [`SILENT_MARKS`].
pub fn letters_of(text: &str) -> Result<Vec<Letter>, NotAWord> {
    let mut letters = Vec::new();
    for character in fold(text).chars() {
        if is_space(character) || SILENT_MARKS.contains(&character) {
            continue;
        }
        let Some(letter) = u8::try_from(character).ok().and_then(Letter::from_ascii) else {
            return Err(NotAWord::Stray(character));
        };
        letters.push(letter);
    }
    if letters.is_empty() {
        return Err(NotAWord::Empty);
    }
    Ok(letters)
}

/// A word as text, in capitals.
pub fn spell(word: &[Letter]) -> String {
    word.iter().map(|&letter| char::from(letter)).collect()
}
