//! The runs of open cells that hold words, and their numbers.

use std::fmt;

use super::Axis;
use crate::grid::{Grid, Heading, Position};

/// A run of two or more open cells.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Entry {
    pub number: usize,
    pub axis: Axis,
    pub start: Position,
    pub length: usize,
}

impl Entry {
    /// Every entry, in the order of its number, and across before down.
    pub fn all_in(open: &Grid<bool>) -> Vec<Self> {
        let mut entries: Vec<Self> = Vec::new();
        for start in open.positions().filter(|&at| open[at]) {
            let number = entries.last().map_or(1, |last| last.number + 1);
            for axis in Axis::BOTH.into_iter().filter(|axis| {
                open.neighbour(start, axis.backward()).is_none_or(|before| !open[before])
            }) {
                let length =
                    std::iter::successors(Some(start), |&at| open.neighbour(at, axis.forward()))
                        .take_while(|&at| open[at])
                        .count();
                entries.extend((length > 1).then_some(Self { number, axis, start, length }));
            }
        }
        entries
    }

    pub fn cells(&self) -> impl Iterator<Item = Position> + Clone + use<> {
        let heading = self.axis.forward();
        std::iter::successors(Some(self.start), move |at| at.step(heading)).take(self.length)
    }

    pub fn contains(&self, position: Position) -> bool {
        self.cells().any(|cell| cell == position)
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.number, self.axis)
    }
}

/// The first cell of each part of the grid that is cut off from the others.
pub fn parts(open: &Grid<bool>) -> Vec<Position> {
    let (mut unseen, mut firsts) = (open.clone(), Vec::new());
    for first in open.positions() {
        firsts.extend(unseen[first].then_some(first));
        let mut pending = vec![first];
        while let Some(at) = pending.pop() {
            if std::mem::take(&mut unseen[at]) {
                pending.extend(
                    Heading::ALL.into_iter().filter_map(|heading| open.neighbour(at, heading)),
                );
            }
        }
    }
    firsts
}

#[cfg(test)]
mod tests {
    use crate::domain::crossword::Crossword;

    #[test]
    fn a_run_of_one_cell_is_no_entry() {
        let entries = Crossword::from_rows("#.#.#\n.....\n#.#.#\n...#.").unwrap().entries();
        let names: Vec<String> =
            entries.iter().map(|entry| format!("{entry} ({})", entry.length)).collect();
        assert_eq!(names, ["1 Down (4)", "2 Down (3)", "3 Across (5)", "4 Across (3)"]);
    }
}
