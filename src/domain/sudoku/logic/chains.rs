//! Short chains: patterns in which one of two or three cells must hold a value.

use super::notes::{Notes, bit, members};
use super::{Step, Technique};
use crate::grid::Position;
use crate::search::distinct::{Unit, Value};

/// The houses with just two places for `value`, each listed both ways round.
fn strong_links(notes: &Notes, value: Value) -> Vec<(Unit, Position, Position)> {
    let link = |house| {
        let mut places = notes.places(house, value);
        let (a, b) = places.next().zip(places.next()).filter(|_| places.next().is_none())?;
        Some([(house.unit, a, b), (house.unit, b, a)])
    };
    notes.houses.iter().filter_map(link).flatten().collect()
}

fn cells_with(notes: &Notes, marks: u32) -> Vec<Position> {
    notes.marks.positions().filter(|&at| notes.marks[at].count_ones() == marks).collect()
}

/// Two strong links on one value whose near ends see each other, so that a far end must hold it.
pub fn two_links(notes: &Notes, technique: Technique) -> Option<Step> {
    (1..=notes.side() as Value).find_map(|value| {
        let links = strong_links(notes, value);
        let mut pairs = links.iter().enumerate().flat_map(|(index, first)| {
            links[index + 1..].iter().map(move |second| (first, second))
        });
        pairs.find_map(|(&(first, a, b), &(second, c, d))| {
            let shape = match (first, second) {
                (Unit::Row(_), Unit::Row(_)) if b.column == c.column => Technique::Skyscraper,
                (Unit::Column(_), Unit::Column(_)) if b.row == c.row => Technique::Skyscraper,
                (Unit::Row(_), Unit::Column(_)) => Technique::TwoStringKite,
                _ => Technique::TurbotFish,
            };
            let is_chain = shape == technique && a != c && a != d && b != d && notes.sees(b, c);
            let step = is_chain
                .then(|| Step {
                    removals: notes.seen_by_all(&[a, d], value),
                    ..Step::new(technique)
                })?
                .if_useful()?;
            Some(Step {
                values: vec![value],
                cells: vec![a, b, c, d],
                units: vec![first, second],
                ..step
            })
        })
    })
}

/// A pivot that sees two pairs, {x, z} and {y, z}. It holds {x, y}, or for an XYZ-wing z as well.
pub fn wing(notes: &Notes, technique: Technique) -> Option<Step> {
    let (pairs, has_three) = (cells_with(notes, 2), technique == Technique::XyzWing);
    cells_with(notes, if has_three { 3 } else { 2 }).into_iter().find_map(|pivot| {
        let pincers: Vec<Position> =
            pairs.iter().copied().filter(|&at| notes.sees(pivot, at)).collect();
        pincers
            .iter()
            .enumerate()
            .flat_map(|(index, &a)| pincers[index + 1..].iter().map(move |&b| (a, b)))
            .find_map(|(a, b)| {
                let (shared, either) =
                    (notes.marks[a] & notes.marks[b], notes.marks[a] | notes.marks[b]);
                let is_wing = shared.is_power_of_two()
                    && notes.marks[pivot] == if has_three { either } else { either & !shared };
                let value = members(shared).next().filter(|_| is_wing)?;
                let cells = vec![pivot, a, b];
                let removals = notes.seen_by_all(&cells[usize::from(!has_three)..], value);
                Step { values: vec![value], cells, removals, ..Step::new(technique) }.if_useful()
            })
    })
}

/// Two cells with the same pair, each seeing one end of a strong link on one of its values.
pub fn w_wing(notes: &Notes) -> Option<Step> {
    let pairs = cells_with(notes, 2);
    (1..=notes.side() as Value).find_map(|linked| {
        strong_links(notes, linked).into_iter().step_by(2).find_map(|(unit, near, far)| {
            let seeing = |end| {
                pairs
                    .iter()
                    .copied()
                    .filter(move |&at| notes.marks[at] & bit(linked) != 0 && notes.sees(at, end))
            };
            seeing(near).flat_map(|a| seeing(far).map(move |b| (a, b))).find_map(|(a, b)| {
                let value = members(notes.marks[a] & !bit(linked))
                    .next()
                    .filter(|_| a != b && notes.marks[a] == notes.marks[b])?;
                let removals = notes.seen_by_all(&[a, b], value);
                Step {
                    values: vec![value, linked],
                    cells: vec![a, b],
                    units: vec![unit],
                    removals,
                    ..Step::new(Technique::WWing)
                }
                .if_useful()
            })
        })
    })
}
