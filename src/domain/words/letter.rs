//! The 26 letters.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

use crate::text::{fold, is_space};

/// A to Z.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Letter(u8);

impl Letter {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..26).map(Self)
    }

    /// In either case.
    pub fn from_ascii(byte: u8) -> Option<Self> {
        byte.is_ascii_alphabetic().then(|| Self(byte.to_ascii_uppercase() - b'A'))
    }

    /// The one letter that a character is, once any accent is dropped.
    pub fn from_accented(c: char) -> Option<Self> {
        match fold(c.encode_utf8(&mut [0; 4])).as_bytes() {
            &[byte] => Self::from_ascii(byte),
            _ => None,
        }
    }

    /// From 0 for A.
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl From<Letter> for char {
    fn from(letter: Letter) -> Self {
        (b'A' + letter.0).into()
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        char::from(*self).fmt(f)
    }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum NotAWord {
    #[error("`{0}` is not a letter from A to Z")]
    Stray(char),
    #[error("this word has no letters")]
    Empty,
}

/// A word or phrase as it goes in a grid: without spaces, hyphens, apostrophes, full stops or accents.
pub fn letters_of(text: &str) -> Result<Vec<Letter>, NotAWord> {
    let folded = fold(text);
    let kept = folded.chars().filter(|&c| !is_space(c) && !matches!(c, '-' | '\'' | '.'));
    let letters: Vec<Letter> = kept
        .map(|c| u8::try_from(c).ok().and_then(Letter::from_ascii).ok_or(NotAWord::Stray(c)))
        .collect::<Result<_, _>>()?;
    if letters.is_empty() { Err(NotAWord::Empty) } else { Ok(letters) }
}

pub fn spell(word: &[Letter]) -> String {
    word.iter().map(|&letter| char::from(letter)).collect()
}

/// Some of the letters. Iterating takes them in order.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct LetterSet(u32);

impl LetterSet {
    pub const ALL: Self = Self((1 << 26) - 1);

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn contains(self, letter: Letter) -> bool {
        self.0 >> letter.0 & 1 == 1
    }

    /// The letter, if there is exactly one.
    pub fn single(mut self) -> Option<Letter> {
        self.next().filter(|_| self.is_empty())
    }
}

impl From<Letter> for LetterSet {
    fn from(letter: Letter) -> Self {
        Self(1 << letter.0)
    }
}

impl Iterator for LetterSet {
    type Item = Letter;

    fn next(&mut self) -> Option<Letter> {
        let first = (self.0 != 0).then(|| Letter(self.0.trailing_zeros() as u8));
        self.0 &= self.0.wrapping_sub(1);
        first
    }
}

impl FromIterator<Letter> for LetterSet {
    fn from_iter<I: IntoIterator<Item = Letter>>(letters: I) -> Self {
        letters.into_iter().fold(Self(0), |set, letter| set | letter.into())
    }
}

impl BitAnd for LetterSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for LetterSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for LetterSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
