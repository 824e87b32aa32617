//! Locked candidates: a value confined to where a box and a line cross.

use super::notes::{House, Notes, members};
use super::singles::leading_to_single;
use super::{Step, Technique};
use crate::search::distinct::Value;

pub fn locked(notes: &Notes, technique: Technique) -> Option<Step> {
    let is_pointing = matches!(technique, Technique::Pointing | Technique::DirectPointing);
    let is_direct = matches!(technique, Technique::DirectPointing | Technique::DirectClaiming);
    let confined = |house: &House, value: Value| {
        let first = notes.places(house, value).next()?;
        // Houses of a cell come as box, row, column.
        let kinds = if is_pointing { 1..3 } else { 0..1 };
        let holds_all = |&kind: &usize| {
            notes
                .places(house, value)
                .all(|at| notes.houses_of(at)[kind].unit == notes.houses_of(first)[kind].unit)
        };
        let other = notes.houses_of(first)[kinds.into_iter().find(holds_all)?];
        let removals = notes
            .places(other, value)
            .filter(|at| !house.cells.contains(at))
            .map(|at| (at, value))
            .collect();
        let step = Step { removals, ..Step::new(technique) }.if_useful()?;
        let step = Step {
            values: vec![value],
            cells: notes.places(house, value).collect(),
            units: vec![house.unit, other.unit],
            ..step
        };
        let kind = notes.houses_of(first).iter().position(|own| own.unit == house.unit)?;
        if is_direct {
            leading_to_single(notes, step, |at| notes.houses_of(at)[kind])
        } else {
            Some(step)
        }
    };
    let houses = if is_pointing { notes.boxes() } else { notes.lines() };
    houses
        .iter()
        .find_map(|house| members(notes.missing(house)).find_map(|value| confined(house, value)))
}
