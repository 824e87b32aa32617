//! Locked candidates: a value confined to where a box and a line cross.
//!
//! If all of a value's places in one house, the *base*, also lie in another, the *cover*, then the
//! cover has the value where the two cross. Its other cells cannot hold the value.

use super::pencil_marks::{House, HouseKind, PencilMarks, values_in};
use super::singles::into_direct_step;
use super::step::LogicStep;
use super::technique::Technique;
use crate::search::distinct::Value;

/// Finds a value whose places in a box all lie in one line.
pub fn pointing(marks: &PencilMarks, technique: Technique) -> Option<LogicStep> {
    locked_candidates(marks, marks.boxes(), &[HouseKind::Row, HouseKind::Column], technique)
}

/// Finds a value whose places in a line all lie in one box.
pub fn claiming(marks: &PencilMarks, technique: Technique) -> Option<LogicStep> {
    locked_candidates(marks, marks.lines(), &[HouseKind::Box], technique)
}

fn locked_candidates(
    marks: &PencilMarks,
    bases: &[House],
    cover_kinds: &[HouseKind],
    technique: Technique,
) -> Option<LogicStep> {
    for base in bases {
        for value in values_in(marks.missing_values(base)) {
            if let Some(cover) = find_cover(marks, base, value, cover_kinds)
                && let Some(step) = remove_from_cover(marks, base, cover, value, technique)
            {
                return Some(step);
            }
        }
    }
    None
}

/// A house of one of these kinds that holds all the places for `value` in `base`.
fn find_cover<'a>(
    marks: &'a PencilMarks,
    base: &House,
    value: Value,
    kinds: &[HouseKind],
) -> Option<&'a House> {
    let first_place = marks.places(base, value).next()?;
    for &kind in kinds {
        let cover = marks.house_of(first_place, kind);
        if marks.places(base, value).all(|cell| marks.house_of(cell, kind).unit == cover.unit) {
            return Some(cover);
        }
    }
    None
}

/// The step that removes `value` from the rest of `cover`, if that achieves anything.
fn remove_from_cover(
    marks: &PencilMarks,
    base: &House,
    cover: &House,
    value: Value,
    technique: Technique,
) -> Option<LogicStep> {
    let outside_base = marks.places(cover, value).filter(|cell| !base.cells.contains(cell));
    let removals: Vec<_> = outside_base.map(|cell| (cell, value)).collect();
    if removals.is_empty() {
        return None;
    }
    let step = LogicStep {
        technique,
        values: vec![value],
        cells: marks.places(base, value).collect(),
        units: vec![base.unit, cover.unit],
        placement: None,
        removals,
    };
    if technique.is_direct() {
        // The single must be in another house of the same kind as the base.
        return into_direct_step(marks, step, |cell| marks.house_of(cell, base.kind()));
    }
    Some(step)
}
