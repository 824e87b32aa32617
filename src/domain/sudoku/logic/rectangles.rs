//! Unique rectangles: four cells in two boxes cannot be left with the same two values, in a puzzle
//! that has one solution.

use super::notes::{Bits, Notes, bit, members};
use super::{Step, Technique};
use crate::grid::Position;
use crate::search::distinct::Value;

pub fn unique_rectangle(notes: &Notes) -> Option<Step> {
    notes.marks.positions().filter(|&at| notes.marks[at].count_ones() == 2).find_map(|first| {
        let pair = notes.marks[first];
        let [own_box, row, column] = notes.houses_of(first);
        let has_pair = |at: &&Position| **at != first && notes.marks[**at] & pair == pair;
        let corners = row.cells.iter().filter(has_pair).flat_map(|&across| {
            column.cells.iter().filter(has_pair).map(move |&down| (across, down))
        });
        corners.into_iter().find_map(|(across, down)| {
            let opposite = Position::new(down.row, across.column);
            if notes.marks[opposite] & pair != pair
                || own_box.cells.contains(&across) == own_box.cells.contains(&down)
            {
                return None;
            }
            let removals = match [across, down].map(|at| notes.marks[at] == pair) {
                [true, true] => notes.marked([opposite].into_iter(), pair),
                [true, false] => from_roof(notes, [down, opposite], pair),
                [false, true] => from_roof(notes, [across, opposite], pair),
                [false, false] => return None,
            };
            Step {
                values: members(pair).collect(),
                cells: vec![first, across, down, opposite],
                removals,
                ..Step::new(Technique::UniqueRectangle)
            }
            .if_useful()
        })
    })
}

/// What follows when two corners hold only the pair, so that the other two, the roof, must break it.
fn from_roof(notes: &Notes, roof: [Position; 2], pair: Bits) -> Vec<(Position, Value)> {
    let extras = roof.map(|at| notes.marks[at] & !pair);
    let mut removals = Vec::new();
    if extras[0] == extras[1] && extras[0].is_power_of_two() {
        removals.extend(members(extras[0]).flat_map(|extra| notes.seen_by_all(&roof, extra)));
    }
    // If one of the pair has nowhere else to go, the other cannot join it.
    let shared =
        notes.houses_of(roof[0]).into_iter().filter(|house| house.cells.contains(&roof[1]));
    let locked = shared
        .into_iter()
        .find_map(|house| members(pair).find(|&value| notes.places(house, value).count() == 2));
    removals.extend(
        locked.into_iter().flat_map(|value| notes.marked(roof.into_iter(), pair & !bit(value))),
    );
    removals
}
