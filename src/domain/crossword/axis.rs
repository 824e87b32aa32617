//! Across and down.

use std::fmt;

use crate::grid::Heading;

/// The way that a word runs.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Axis {
    Across,
    Down,
}

impl Axis {
    pub const BOTH: [Self; 2] = [Self::Across, Self::Down];

    pub fn other(self) -> Self {
        match self {
            Self::Across => Self::Down,
            Self::Down => Self::Across,
        }
    }

    /// The heading towards the start of a word.
    pub fn backward(self) -> Heading {
        match self {
            Self::Across => Heading::Left,
            Self::Down => Heading::Up,
        }
    }

    /// The heading towards the end of a word.
    pub fn forward(self) -> Heading {
        match self {
            Self::Across => Heading::Right,
            Self::Down => Heading::Down,
        }
    }

    /// The axis as it is written above a list of clues.
    pub(super) fn title(self) -> &'static str {
        match self {
            Self::Across => "Across",
            Self::Down => "Down",
        }
    }
}

impl fmt::Display for Axis {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.title())
    }
}
