//! The techniques, from the simplest up, and the levels they define.

use std::fmt;

/// How hard a puzzle is. The levels follow the bands of Sudoku Explainer's rating that puzzle
/// banks use: below 1.5, below 2.5, below 5.0, and the rest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Easy,
    Medium,
    Hard,
    Expert,
}

impl Level {
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }
}

/// A kind of deduction. The variants are in order of difficulty, and compare by it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Technique {
    LastValue,
    BoxSingle,
    LineSingle,
    NakedSingle,
    DirectPointing,
    DirectClaiming,
    DirectHiddenPair,
    Pointing,
    Claiming,
    NakedPair,
    XWing,
    HiddenPair,
    NakedTriple,
    Swordfish,
    HiddenTriple,
    Skyscraper,
    TwoStringKite,
    TurbotFish,
    XyWing,
    XyzWing,
    UniqueRectangle,
    NakedQuad,
    Jellyfish,
    HiddenQuad,
    WWing,
}

impl Technique {
    /// Every technique, from the simplest up.
    pub const ALL: [Self; 25] = [
        Self::LastValue,
        Self::BoxSingle,
        Self::LineSingle,
        Self::NakedSingle,
        Self::DirectPointing,
        Self::DirectClaiming,
        Self::DirectHiddenPair,
        Self::Pointing,
        Self::Claiming,
        Self::NakedPair,
        Self::XWing,
        Self::HiddenPair,
        Self::NakedTriple,
        Self::Swordfish,
        Self::HiddenTriple,
        Self::Skyscraper,
        Self::TwoStringKite,
        Self::TurbotFish,
        Self::XyWing,
        Self::XyzWing,
        Self::UniqueRectangle,
        Self::NakedQuad,
        Self::Jellyfish,
        Self::HiddenQuad,
        Self::WWing,
    ];

    pub fn level(self) -> Level {
        if self <= Self::BoxSingle {
            Level::Easy
        } else if self <= Self::DirectHiddenPair {
            Level::Medium
        } else if self <= Self::UniqueRectangle {
            Level::Hard
        } else {
            Level::Expert
        }
    }

    /// Whether this is the form of a technique that leads straight to a hidden single, and so can
    /// be seen without pencil marks.
    pub(super) fn is_direct(self) -> bool {
        matches!(self, Self::DirectPointing | Self::DirectClaiming | Self::DirectHiddenPair)
    }

    /// Whether the technique is unsound for a puzzle with several solutions.
    pub(super) fn assumes_one_solution(self) -> bool {
        self == Self::UniqueRectangle
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let name = match self {
            Self::LastValue => "last value",
            Self::BoxSingle => "hidden single in a box",
            Self::LineSingle => "hidden single in a line",
            Self::NakedSingle => "naked single",
            Self::DirectPointing => "direct pointing",
            Self::DirectClaiming => "direct claiming",
            Self::DirectHiddenPair => "direct hidden pair",
            Self::Pointing => "pointing",
            Self::Claiming => "claiming",
            Self::NakedPair => "naked pair",
            Self::XWing => "X-wing",
            Self::HiddenPair => "hidden pair",
            Self::NakedTriple => "naked triple",
            Self::Swordfish => "swordfish",
            Self::HiddenTriple => "hidden triple",
            Self::Skyscraper => "skyscraper",
            Self::TwoStringKite => "two-string kite",
            Self::TurbotFish => "turbot fish",
            Self::XyWing => "XY-wing",
            Self::XyzWing => "XYZ-wing",
            Self::UniqueRectangle => "unique rectangle",
            Self::NakedQuad => "naked quad",
            Self::Jellyfish => "jellyfish",
            Self::HiddenQuad => "hidden quad",
            Self::WWing => "W-wing",
        };
        f.write_str(name)
    }
}
