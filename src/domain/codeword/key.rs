//! Which letter each code stands for.

use std::fmt;

use rand::seq::SliceRandom;

use super::code::Code;
use super::error::CodewordError;
use crate::domain::words::{Letter, LetterSet};
use crate::search::Random;
use crate::text::joined;

/// Letters for some or all of the codes. No two codes have the same letter.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Key([Option<Letter>; Letter::COUNT]);

impl Key {
    /// A key that gives every code a letter.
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

    /// Whether the key gives this code a letter.
    pub fn covers(&self, code: Code) -> bool {
        self.letter_of(code).is_some()
    }

    /// Each code that has a letter, in order, with that letter.
    pub fn pairs(&self) -> impl Iterator<Item = (Code, Letter)> + Clone + use<> {
        Code::all().zip(self.0).filter_map(|(code, letter)| Some((code, letter?)))
    }

    /// The letters that some code has.
    pub fn letters(&self) -> LetterSet {
        self.0.iter().flatten().copied().collect()
    }

    /// Gives a code a letter, in place of any it had, unless another code has that letter.
    pub fn assign(&mut self, code: Code, letter: Letter) -> Result<(), CodewordError> {
        if let Some(owner) = self.code_of(letter)
            && owner != code
        {
            return Err(CodewordError::LetterTaken { letter, code: owner });
        }
        self.0[code.index()] = Some(letter);
        Ok(())
    }

    /// This key with the pairs added that make `codes` spell `word`. Returns `None` if that would
    /// give a code two letters, or a letter two codes.
    pub fn extended(mut self, codes: &[Code], word: &[Letter]) -> Option<Self> {
        for (&code, &letter) in codes.iter().zip(word) {
            match self.letter_of(code) {
                Some(assigned) if assigned == letter => {}
                Some(_) => return None,
                None if self.0.contains(&Some(letter)) => return None,
                None => self.0[code.index()] = Some(letter),
            }
        }
        Some(self)
    }

    /// Whether `other` has every pair that this key has.
    pub fn is_subset_of(&self, other: &Self) -> bool {
        self.pairs().all(|(code, letter)| other.letter_of(code) == Some(letter))
    }

    /// The part of this key that concerns these codes.
    pub fn restricted_to(&self, codes: &[Code]) -> Self {
        let mut part = Self::default();
        for &code in codes {
            part.0[code.index()] = self.letter_of(code);
        }
        part
    }
}

/// A key displays as its pairs, such as `3=A 7=T`.
impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let pairs = self.pairs().map(|(code, letter)| format!("{code}={letter}"));
        f.write_str(&joined(pairs, " "))
    }
}
