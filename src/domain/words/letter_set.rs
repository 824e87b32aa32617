//! Sets of letters.

use std::ops::{BitAnd, BitOr, Sub};

use super::letter::Letter;
use crate::bits::BitWord;

/// A set of letters, as one bit for each. Iterating takes them in alphabetical order.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct LetterSet(u32);

impl LetterSet {
    pub const EMPTY: Self = Self(0);
    pub const ALL: Self = Self((1 << Letter::COUNT) - 1);

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn contains(self, letter: Letter) -> bool {
        self.0 & (1 << letter.index()) != 0
    }

    /// The set's only letter, if it has exactly one.
    pub fn single(mut self) -> Option<Letter> {
        let first = self.next()?;
        self.is_empty().then_some(first)
    }
}

impl From<Letter> for LetterSet {
    fn from(letter: Letter) -> Self {
        Self(1 << letter.index())
    }
}

impl Iterator for LetterSet {
    type Item = Letter;

    fn next(&mut self) -> Option<Letter> {
        let index = self.0.lowest_set_bit()?;
        self.0 = self.0.without_lowest_set_bit();
        Some(Letter::from_index(index))
    }
}

impl FromIterator<Letter> for LetterSet {
    fn from_iter<I: IntoIterator<Item = Letter>>(letters: I) -> Self {
        letters.into_iter().fold(Self::EMPTY, |set, letter| set | letter.into())
    }
}

/// Intersection.
impl BitAnd for LetterSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

/// Union.
impl BitOr for LetterSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// Difference.
impl Sub for LetterSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
