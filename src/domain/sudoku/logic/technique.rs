//! The techniques, from the simplest up, and the levels they define.

use std::fmt;

use super::notes::Notes;
use super::{Step, chains, intersections, rectangles, singles, subsets};

/// The bands of Sudoku Explainer's rating that puzzle banks use: below 1.5, 2.5 and 5.0, and the rest.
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

/// A direct technique gives a value at once, and so can be seen without pencil marks.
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

use Technique::*;

impl Technique {
    #[rustfmt::skip]
    pub const ALL: [Self; 25] = [
        LastValue, BoxSingle, LineSingle, NakedSingle, DirectPointing, DirectClaiming, DirectHiddenPair,
        Pointing, Claiming, NakedPair, XWing, HiddenPair, NakedTriple, Swordfish, HiddenTriple,
        Skyscraper, TwoStringKite, TurbotFish, XyWing, XyzWing, UniqueRectangle,
        NakedQuad, Jellyfish, HiddenQuad, WWing,
    ];

    pub fn level(self) -> Level {
        match self {
            _ if self <= BoxSingle => Level::Easy,
            _ if self <= DirectHiddenPair => Level::Medium,
            _ if self <= UniqueRectangle => Level::Hard,
            _ => Level::Expert,
        }
    }

    /// The first step that this technique gives.
    pub(super) fn find(self, notes: &Notes) -> Option<Step> {
        match self {
            LastValue => singles::last_value(notes),
            BoxSingle => singles::hidden(notes, notes.boxes(), self),
            LineSingle => singles::hidden(notes, notes.lines(), self),
            NakedSingle => singles::naked(notes),
            DirectPointing | DirectClaiming | Pointing | Claiming => {
                intersections::locked(notes, self)
            }
            NakedPair => subsets::naked(notes, 2, self),
            NakedTriple => subsets::naked(notes, 3, self),
            NakedQuad => subsets::naked(notes, 4, self),
            DirectHiddenPair | HiddenPair => subsets::hidden(notes, 2, self),
            HiddenTriple => subsets::hidden(notes, 3, self),
            HiddenQuad => subsets::hidden(notes, 4, self),
            XWing => subsets::fish(notes, 2, self),
            Swordfish => subsets::fish(notes, 3, self),
            Jellyfish => subsets::fish(notes, 4, self),
            Skyscraper | TwoStringKite | TurbotFish => chains::two_links(notes, self),
            XyWing | XyzWing => chains::wing(notes, self),
            WWing => chains::w_wing(notes),
            UniqueRectangle => rectangles::unique_rectangle(notes),
        }
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            LastValue => "last value",
            BoxSingle => "hidden single in a box",
            LineSingle => "hidden single in a line",
            NakedSingle => "naked single",
            DirectPointing => "direct pointing",
            DirectClaiming => "direct claiming",
            DirectHiddenPair => "direct hidden pair",
            Pointing => "pointing",
            Claiming => "claiming",
            NakedPair => "naked pair",
            XWing => "X-wing",
            HiddenPair => "hidden pair",
            NakedTriple => "naked triple",
            Swordfish => "swordfish",
            HiddenTriple => "hidden triple",
            Skyscraper => "skyscraper",
            TwoStringKite => "two-string kite",
            TurbotFish => "turbot fish",
            XyWing => "XY-wing",
            XyzWing => "XYZ-wing",
            UniqueRectangle => "unique rectangle",
            NakedQuad => "naked quad",
            Jellyfish => "jellyfish",
            HiddenQuad => "hidden quad",
            WWing => "W-wing",
        })
    }
}
