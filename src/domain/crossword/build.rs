//! Laying a setter's own words out as one compact grid.

use std::cmp::Reverse;
use std::collections::HashMap;

use rand::RngExt;

use super::{Axis, Cell, Crossword};
use crate::domain::words::Letter;
use crate::grid::Grid;
use crate::limits;
use crate::search::{Budget, Random, Stopped};

/// Layouts tried, times the square of the number of words: a few tenths of a second.
const EFFORT: usize = 200_000;

type Spot = (i32, i32);

fn along((row, column): Spot, axis: Axis, steps: i32) -> Spot {
    if axis == Axis::Across { (row, column + steps) } else { (row + steps, column) }
}

/// Words on an unbounded plane.
#[derive(Default)]
struct Layout {
    /// Each letter, and the one way that it runs so far; none once it is crossed.
    cells: HashMap<Spot, (Letter, Option<Axis>)>,
    /// The same cells in the order in which they came, as a map's order is not repeatable.
    order: Vec<Spot>,
    placed: Vec<usize>,
    crossings: usize,
    corners: (Spot, Spot),
}

impl Layout {
    /// How many letters the word would cross there, if it fits without touching anything else.
    fn crossings_at(&self, word: &[Letter], start: Spot, axis: Axis) -> Option<usize> {
        let is_free = |spot| !self.cells.contains_key(&spot);
        let mut crossings = 0;
        for (steps, &letter) in (0..).zip(word) {
            let spot = along(start, axis, steps);
            match self.cells.get(&spot) {
                Some(&held) if held == (letter, Some(axis.other())) => crossings += 1,
                None if [-1, 1]
                    .into_iter()
                    .all(|side| is_free(along(spot, axis.other(), side))) => {}
                _ => return None,
            }
        }
        (is_free(along(start, axis, -1)) && is_free(along(start, axis, word.len() as i32)))
            .then_some(crossings)
    }

    fn corners_with(&self, word: &[Letter], start: Spot, axis: Axis) -> (Spot, Spot) {
        let ((low, high), end) = (self.corners, along(start, axis, word.len() as i32 - 1));
        ((low.0.min(start.0), low.1.min(start.1)), (high.0.max(end.0), high.1.max(end.1)))
    }

    /// The place with the most crossings for the least growth, give or take some chance.
    fn best_place(&self, word: &[Letter], random: &mut Random) -> Option<(Spot, Axis)> {
        let mut best = None;
        for (spot, (letter, runs)) in self.order.iter().map(|spot| (*spot, self.cells[spot])) {
            let Some(axis) = runs.map(Axis::other) else { continue };
            for start in (0..)
                .zip(word)
                .filter(|&(_, &own)| own == letter)
                .map(|(steps, _)| along(spot, axis, -steps))
            {
                let (height, width) = size(self.corners_with(word, start, axis));
                let Some(crossings) = self
                    .crossings_at(word, start, axis)
                    .filter(|_| height.max(width) <= limits::GRID_SIDE)
                else {
                    continue;
                };
                let worth = 12 * crossings as i64
                    - (2 * height.max(width) + height.min(width)) as i64
                    + random.random_range(0..4);
                best = best.max(Some((worth, start, axis)));
            }
        }
        best.map(|(_, start, axis)| (start, axis))
    }

    fn place(&mut self, index: usize, word: &[Letter], start: Spot, axis: Axis) {
        self.corners = self.corners_with(word, start, axis);
        self.placed.push(index);
        for (spot, &letter) in (0..).map(|steps| along(start, axis, steps)).zip(word) {
            let is_crossing = self.cells.contains_key(&spot);
            self.cells.insert(spot, (letter, Some(axis).filter(|_| !is_crossing)));
            self.crossings += usize::from(is_crossing);
            self.order.extend((!is_crossing).then_some(spot));
        }
    }

    /// Places the words roughly longest first, going round again for those that did not fit.
    fn attempt(
        words: &[Vec<Letter>],
        random: &mut Random,
        budget: &Budget,
    ) -> Result<Self, Stopped> {
        let mut waiting: Vec<(usize, usize)> = (0..words.len())
            .map(|index| (words[index].len() + random.random_range(0..6), index))
            .collect();
        waiting.sort_unstable_by_key(|&rank| Reverse(rank));
        let (mut layout, mut before) = (Self::default(), usize::MAX);
        while before != layout.placed.len() {
            before = layout.placed.len();
            for (rank, index) in std::mem::take(&mut waiting) {
                budget.check()?;
                match if layout.placed.is_empty() {
                    Some(((0, 0), Axis::Across))
                } else {
                    layout.best_place(&words[index], random)
                } {
                    Some((start, axis)) => layout.place(index, &words[index], start, axis),
                    None => waiting.push((rank, index)),
                }
            }
        }
        Ok(layout)
    }

    fn merit(&self) -> (usize, i64) {
        let (height, width) = size(self.corners);
        (
            self.placed.len(),
            12 * self.crossings as i64 - (height * width + height.abs_diff(width).pow(2)) as i64,
        )
    }
}

fn size((low, high): (Spot, Spot)) -> (usize, usize) {
    (low.0.abs_diff(high.0) as usize + 1, low.1.abs_diff(high.1) as usize + 1)
}

impl Crossword {
    /// A connected grid of as many of the words as will join up. They must differ, and each be
    /// from two letters to a grid's side long.
    pub fn build(
        words: &[Vec<Letter>],
        random: &mut Random,
        budget: &Budget,
    ) -> Result<Self, Stopped> {
        let mut best = Layout::attempt(words, random, budget)?;
        for _ in 0..(EFFORT / words.len().max(1).pow(2)).min(1500) {
            best =
                std::cmp::max_by_key(Layout::attempt(words, random, budget)?, best, Layout::merit);
        }
        let ((top, left), (height, width)) = (best.corners.0, size(best.corners));
        let cell = |row: usize, column: usize| {
            best.cells
                .get(&(top + row as i32, left + column as i32))
                .map_or(Cell::Block, |&(letter, _)| Cell::Letter(letter))
        };
        Ok(Self::new(Grid::from_fn(height, width, |at| cell(at.row, at.column))))
    }
}
