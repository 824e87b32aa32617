//! Accounting for whatever a file has that its puzzle in Carrel does not.

use std::collections::BTreeSet;

use crate::domain::crossword::puzzle::Crossword;

/// Something in a file that Carrel cannot hold, or cannot vouch for. Losses are reported in the
/// order of these variants.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
pub enum Loss {
    #[error("its checksums are wrong, so it may be damaged")]
    Checksums,
    #[error("its solution is locked, so the cells are left blank")]
    Locked,
    #[error("rebus squares keep only their first letter")]
    Rebus,
    #[error("cells that are not letters from A to Z are left blank")]
    Symbols,
    #[error("circles and shading are dropped")]
    Circles,
    #[error("bars and other cell styles are dropped")]
    Styles,
    #[error("cells outside the grid's outline become blocks")]
    Voids,
    #[error("letters given at the start are not marked as given")]
    Prefilled,
    #[error("a solver's progress is dropped")]
    Progress,
    #[error("its own numbering is replaced by the standard one")]
    Numbering,
    #[error("clues that belong to no entry ({0}) are moved to the notes")]
    Clues(usize),
    #[error("italics and other markup are dropped")]
    Markup,
    #[error("these fields are dropped: {0}")]
    Fields(String),
}

/// A puzzle from a file, and what did not come with it.
#[derive(Debug)]
pub struct LoadedPuzzle<P = Crossword> {
    pub puzzle: P,
    pub losses: BTreeSet<Loss>,
}

/// Keeps the clues that belong to no entry as lines at the end of the notes, and records that.
pub fn move_clues_to_notes(clues: &[String], notes: &mut String, losses: &mut BTreeSet<Loss>) {
    if clues.is_empty() {
        return;
    }
    losses.insert(Loss::Clues(clues.len()));
    for clue in clues.iter().filter(|clue| !clue.is_empty()) {
        if !notes.is_empty() {
            notes.push('\n');
        }
        notes.push_str(clue);
    }
}
