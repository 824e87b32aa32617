//! A clue, and the answer that it was written for.

use super::cell::Cell;
use super::entry::Entry;
use crate::domain::words::Letter;
use crate::grid::{Grid, Position};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Clue {
    pub text: String,
    pub written_for: CluedAnswer,
}

/// What is known of the answer that a clue's writer had in mind.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum CluedAnswer {
    Word(Vec<Letter>),
    /// The letters of an entry that still had blanks.
    Unfinished(Vec<(Position, Letter)>),
}

impl CluedAnswer {
    /// What an entry holds at present.
    pub fn of(entry: &Entry, cells: &Grid<Cell>) -> Self {
        let letters: Vec<(Position, Letter)> =
            entry.cells().filter_map(|at| Some((at, cells[at].letter()?))).collect();
        if letters.len() < entry.length {
            return Self::Unfinished(letters);
        }
        Self::Word(letters.into_iter().map(|(_, letter)| letter).collect())
    }

    /// Whether an entry holds this answer, or still could once its blanks are filled or closed.
    pub fn fits(&self, entry: &Entry, cells: &Grid<Cell>) -> bool {
        match self {
            Self::Word(word) => {
                let pattern: Vec<_> = entry.cells().map(|at| cells[at].letter()).collect();
                (0..pattern.len()).any(|start| could_stand_at(word, start, &pattern))
            }
            Self::Unfinished(letters) => {
                letters.iter().all(|&(at, letter)| allows(cells[at].letter(), letter))
            }
        }
    }

    /// Takes the first word that completes an unfinished answer to be the one that was meant.
    pub fn settle(&mut self, entry: &Entry, cells: &Grid<Cell>) {
        let present = Self::of(entry, cells);
        if matches!((&*self, &present), (Self::Unfinished(_), Self::Word(_)))
            && self.fits(entry, cells)
        {
            *self = present;
        }
    }
}

/// Whether `word` agrees with a pattern from `start` on, with no letter touching either end.
fn could_stand_at(word: &[Letter], start: usize, pattern: &[Option<Letter>]) -> bool {
    let (before, rest) = pattern.split_at(start);
    let Some((within, after)) = rest.split_at_checked(word.len()) else { return false };
    before.last().is_none_or(Option::is_none)
        && after.first().is_none_or(Option::is_none)
        && within.iter().zip(word).all(|(&found, &wanted)| allows(found, wanted))
}

fn allows(found: Option<Letter>, wanted: Letter) -> bool {
    found.is_none_or(|found| found == wanted)
}
