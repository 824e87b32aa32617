//! Crossword files.

mod html;
pub mod ipuz;
mod puz;
mod text;

use std::collections::BTreeSet;

use super::Crossword;
use crate::grid::GridError;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum FormatError {
    #[error(transparent)]
    Grid(#[from] GridError),
    #[error("this .puz file is cut short, before the end of its {0}")]
    Truncated(&'static str),
    #[error("this is not valid JSON")]
    Json,
    #[error("an ipuz file is limited to 16 MiB")]
    TooLarge,
    #[error("this is not a sound ipuz puzzle: {0}")]
    Ipuz(&'static str),
    #[error("this ipuz puzzle is of another kind: {0}")]
    Kind(String),
}

/// Something in a file that Carrel cannot hold, or cannot vouch for.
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
pub struct Loaded<P = Crossword> {
    pub puzzle: P,
    pub losses: BTreeSet<Loss>,
}

impl Crossword {
    fn keep_stray_clues(&mut self, clues: &[String], losses: &mut BTreeSet<Loss>) {
        losses.extend((!clues.is_empty()).then_some(Loss::Clues(clues.len())));
        self.about.notes = [&self.about.notes]
            .into_iter()
            .chain(clues)
            .filter(|text| !text.is_empty())
            .cloned()
            .collect::<Vec<_>>()
            .join("\n");
    }
}

#[cfg(test)]
mod tests;
