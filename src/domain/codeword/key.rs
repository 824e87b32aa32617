//! Code numbers, and which letter each stands for.

use std::fmt;

use rand::seq::SliceRandom;

use super::CodewordError;
use crate::domain::words::{Letter, LetterSet};
use crate::search::Random;
use crate::text::joined;

/// A number from 1 to 26.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code(u8);

impl Code {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (1..=26).map(Self)
    }

    pub fn parse(text: &str) -> Option<Self> {
        text.parse().ok().filter(|number| (1..=26).contains(number)).map(Self)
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

    pub fn letters(&self) -> LetterSet {
        self.0.iter().flatten().copied().collect()
    }

    /// Gives a code a letter, in place of any it had.
    pub fn assign(&mut self, code: Code, letter: Letter) -> Result<(), CodewordError> {
        if let Some(code) = self.code_of(letter).filter(|&other| other != code) {
            return Err(CodewordError::LetterTaken { letter, code });
        }
        self.0[code.index()] = Some(letter);
        Ok(())
    }

    /// This key with `codes` spelling `word`, if they can.
    pub fn extended(mut self, codes: &[Code], word: &[Letter]) -> Option<Self> {
        for (&code, &letter) in codes.iter().zip(word) {
            match self.letter_of(code) {
                Some(own) if own == letter => {}
                None if !self.0.contains(&Some(letter)) => self.0[code.index()] = Some(letter),
                _ => return None,
            }
        }
        Some(self)
    }

    /// Whether `other` has every pair that this has.
    pub fn agrees_with(&self, other: &Self) -> bool {
        self.pairs().all(|(code, letter)| other.letter_of(code) == Some(letter))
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
