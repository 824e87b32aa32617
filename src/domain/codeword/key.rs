//! Code numbers, and which letter each stands for.

use std::fmt;

use rand::seq::SliceRandom;

use crate::domain::words::Letter;
use crate::search::Random;
use crate::text::joined;

/// A number from 1 to 26.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code(u8);

impl Code {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (1..=26).map(Self)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    /// From 0.
    pub fn index(self) -> usize {
        usize::from(self.0) - 1
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Letters for some or all codes, no two the same.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Key([Option<Letter>; 26]);

impl Key {
    pub fn random(random: &mut Random) -> Self {
        let mut letters: Vec<Letter> = Letter::all().collect();
        letters.shuffle(random);
        Self(std::array::from_fn(|index| Some(letters[index])))
    }

    pub fn letter_of(&self, code: Code) -> Option<Letter> {
        self.0[code.index()]
    }

    pub fn code_of(&self, letter: Letter) -> Option<Code> {
        Code::all().find(|&code| self.letter_of(code) == Some(letter))
    }

    pub fn pairs(&self) -> impl Iterator<Item = (Code, Letter)> + Clone + use<> {
        Code::all().zip(self.0).filter_map(|(code, letter)| Some((code, letter?)))
    }

    /// This key for these codes alone.
    pub fn only(&self, codes: &[Code]) -> Self {
        let mut part = Self::default();
        codes.iter().for_each(|&code| part.0[code.index()] = self.letter_of(code));
        part
    }
}

/// `3=A 7=T`.
impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&joined(self.pairs().map(|(code, letter)| format!("{code}={letter}")), " "))
    }
}
