//! A cell with one value, or a value with one cell.

use super::notes::{House, Notes, members};
use super::{Step, Technique};
use crate::grid::Position;
use crate::search::distinct::Value;

fn placing(technique: Technique, house: Option<&House>, at: Position, value: Value) -> Step {
    let units = house.iter().map(|house| house.unit).collect();
    Step {
        values: vec![value],
        cells: vec![at],
        units,
        placement: Some((at, value)),
        ..Step::new(technique)
    }
}

pub fn last_value(notes: &Notes) -> Option<Step> {
    notes.houses.iter().find_map(|house| {
        let mut open = house.cells.iter().filter(|&&at| notes.marks[at] != 0);
        let &at = open.next().filter(|_| open.next().is_none())?;
        Some(placing(Technique::LastValue, Some(house), at, members(notes.marks[at]).next()?))
    })
}

pub fn hidden(notes: &Notes, houses: &[House], technique: Technique) -> Option<Step> {
    houses.iter().find_map(|house| {
        let (once, twice) = house.cells.iter().fold((0, 0), |(once, twice), &at| {
            (once | notes.marks[at], twice | (once & notes.marks[at]))
        });
        let value = members(once & !twice).next()?;
        Some(placing(technique, Some(house), notes.places(house, value).next()?, value))
    })
}

pub fn naked(notes: &Notes) -> Option<Step> {
    let at = notes
        .marks
        .position_of(notes.marks.cells().iter().position(|marks| marks.is_power_of_two())?);
    Some(placing(Technique::NakedSingle, None, at, members(notes.marks[at]).next()?))
}

/// Makes a step direct, if its removals leave some value one place in one of `houses`.
pub fn leading_to_single<'a>(
    notes: &Notes,
    step: Step,
    houses: impl Fn(Position) -> &'a House,
) -> Option<Step> {
    let placement = step.removals.iter().find_map(|&(removed, value)| {
        let mut left = notes
            .places(houses(removed), value)
            .filter(|&at| !step.removals.contains(&(at, value)));
        left.next().filter(|_| left.next().is_none()).map(|at| (at, value))
    });
    // Seen without pencil marks, it leaves none behind.
    placement.map(|placement| Step { placement: Some(placement), removals: Vec::new(), ..step })
}
