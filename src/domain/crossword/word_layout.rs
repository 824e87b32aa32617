//! Words that cross one another on an unbounded plane, before there is a grid around them.

use std::collections::HashMap;

use super::axis::Axis;
use super::cell::Cell;
use crate::domain::words::Letter;
use crate::grid::Grid;

/// A cell of the plane. A layout grows in every direction, so these may be negative.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct PlanePosition {
    row: i32,
    column: i32,
}

impl PlanePosition {
    fn moved(self, axis: Axis, steps: i32) -> Self {
        match axis {
            Axis::Across => Self { column: self.column + steps, ..self },
            Axis::Down => Self { row: self.row + steps, ..self },
        }
    }
}

/// Where a word starts, and which way it runs.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct WordPlacement {
    start: PlanePosition,
    axis: Axis,
}

impl WordPlacement {
    /// Where the first word goes.
    pub const FIRST: Self = Self { start: PlanePosition { row: 0, column: 0 }, axis: Axis::Across };

    /// The cell of the word's letter at `place`, which may be before its start or past its end.
    fn cell(self, place: i32) -> PlanePosition {
        self.start.moved(self.axis, place)
    }
}

/// The smallest rectangle that holds a layout.
#[derive(Clone, Copy, Default)]
pub struct LayoutBounds {
    top: i32,
    left: i32,
    bottom: i32,
    right: i32,
}

impl LayoutBounds {
    pub fn longer_side(self) -> usize {
        self.height().max(self.width())
    }

    pub fn shorter_side(self) -> usize {
        self.height().min(self.width())
    }

    fn height(self) -> usize {
        self.top.abs_diff(self.bottom) as usize + 1
    }

    fn width(self) -> usize {
        self.left.abs_diff(self.right) as usize + 1
    }

    /// These bounds, grown as far as they must be to hold another word.
    pub fn including(self, word: &[Letter], placement: WordPlacement) -> Self {
        let first = placement.start;
        let last = placement.cell(word.len() as i32 - 1);
        Self {
            top: self.top.min(first.row),
            left: self.left.min(first.column),
            bottom: self.bottom.max(last.row),
            right: self.right.max(last.column),
        }
    }
}

#[derive(Clone, Copy)]
struct PlacedLetter {
    letter: Letter,
    /// The way that another word could run through this letter, or `None` if one already does.
    free_axis: Option<Axis>,
}

/// The words that have been placed so far.
#[derive(Default)]
pub struct WordLayout {
    letters: HashMap<PlanePosition, PlacedLetter>,
    /// The keys of `letters` in the order in which they came, as a map's order is not repeatable.
    occupied: Vec<PlanePosition>,
    pub word_count: usize,
    pub crossing_count: usize,
    pub bounds: LayoutBounds,
}

impl WordLayout {
    /// Each placement that lays a letter of the word on an equal letter which is not yet crossed.
    /// The rest of the word may not fit; [`WordLayout::crossings_if_it_fits`] tells.
    pub fn crossing_placements(&self, word: &[Letter]) -> impl Iterator<Item = WordPlacement> {
        let uncrossed = self.occupied.iter().filter_map(|&at| {
            let placed = self.letters[&at];
            Some((at, placed.letter, placed.free_axis?))
        });
        uncrossed.flat_map(move |(at, letter, axis)| {
            let equal_letters = (0..).zip(word).filter(move |&(_, &own)| own == letter);
            equal_letters
                .map(move |(place, _)| WordPlacement { start: at.moved(axis, -place), axis })
        })
    }

    /// The number of letters that a word would cross, if it fits without touching any others.
    pub fn crossings_if_it_fits(&self, word: &[Letter], placement: WordPlacement) -> Option<usize> {
        let axis = placement.axis;
        let mut crossings = 0;
        for (place, &letter) in (0..).zip(word) {
            let at = placement.cell(place);
            if let Some(placed) = self.letters.get(&at) {
                if placed.letter != letter || placed.free_axis != Some(axis) {
                    return None;
                }
                crossings += 1;
            } else if self.has_neighbour(at, axis.other()) {
                // A new letter beside an old one would make an entry that is nobody's word.
                return None;
            }
        }
        let before = placement.cell(-1);
        let after = placement.cell(word.len() as i32);
        if self.is_occupied(before) || self.is_occupied(after) {
            return None;
        }
        Some(crossings)
    }

    fn is_occupied(&self, at: PlanePosition) -> bool {
        self.letters.contains_key(&at)
    }

    fn has_neighbour(&self, at: PlanePosition, axis: Axis) -> bool {
        self.is_occupied(at.moved(axis, -1)) || self.is_occupied(at.moved(axis, 1))
    }

    /// Adds a word, which must fit.
    pub fn place(&mut self, word: &[Letter], placement: WordPlacement) {
        self.word_count += 1;
        self.bounds = self.bounds.including(word, placement);
        for (place, &letter) in (0..).zip(word) {
            let at = placement.cell(place);
            if let Some(crossed) = self.letters.get_mut(&at) {
                crossed.free_axis = None;
                self.crossing_count += 1;
            } else {
                let free_axis = Some(placement.axis.other());
                self.letters.insert(at, PlacedLetter { letter, free_axis });
                self.occupied.push(at);
            }
        }
    }

    /// The smallest grid that holds the words, with blocks in all its other cells.
    pub fn to_grid(&self) -> Grid<Cell> {
        let bounds = self.bounds;
        Grid::from_fn(bounds.height(), bounds.width(), |at| {
            let row = bounds.top + at.row as i32;
            let column = bounds.left + at.column as i32;
            match self.letters.get(&PlanePosition { row, column }) {
                Some(placed) => Cell::Letter(placed.letter),
                None => Cell::Block,
            }
        })
    }
}
