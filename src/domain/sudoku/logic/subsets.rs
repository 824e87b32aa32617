//! Naked subsets, hidden subsets and fish. Each finds some things that between them have only as
//! many options as there are things.

use super::notes::{Bits, House, Notes, bit, members};
use super::singles::leading_to_single;
use super::{Step, Technique};
use crate::grid::Position;
use crate::search::distinct::Value;

/// Offers `found` each choice of `size` things whose options together number `size`, as the bits of
/// the things and of the options.
fn tight_sets(
    things: impl Iterator<Item = (usize, Bits)>,
    size: u32,
    found: &dyn Fn(Bits, Bits) -> Option<Step>,
) -> Option<Step> {
    fn extend(
        things: &[(usize, Bits)],
        size: u32,
        chosen: Bits,
        options: Bits,
        found: &dyn Fn(Bits, Bits) -> Option<Step>,
    ) -> Option<Step> {
        if chosen.count_ones() == size {
            return found(chosen, options);
        }
        let fitting = things
            .iter()
            .enumerate()
            .filter(|(_, (_, more))| (options | more).count_ones() <= size);
        fitting.into_iter().find_map(|(index, &(thing, more))| {
            extend(&things[index + 1..], size, chosen | bit(thing), options | more, found)
        })
    }
    let things: Vec<_> =
        things.filter(|(_, options)| (2..=size).contains(&options.count_ones())).collect();
    extend(&things, size, 0, 0, found)
}

fn cells_at(house: &House, places: Bits) -> impl Iterator<Item = Position> {
    house
        .cells
        .iter()
        .enumerate()
        .filter(move |(place, _)| places & bit(*place) != 0)
        .map(|(_, &at)| at)
}

fn places_of(notes: &Notes, house: &House, value: Value) -> Bits {
    house
        .cells
        .iter()
        .enumerate()
        .filter(|&(_, &at)| notes.marks[at] & bit(value) != 0)
        .map(|(place, _)| bit(place))
        .sum()
}

fn subset(
    technique: Technique,
    house: &House,
    places: Bits,
    values: Bits,
    removals: Vec<(Position, Value)>,
) -> Option<Step> {
    let step = Step { removals, ..Step::new(technique) }.if_useful()?;
    Some(Step {
        values: members(values).collect(),
        cells: cells_at(house, places).collect(),
        units: vec![house.unit],
        ..step
    })
}

pub fn naked(notes: &Notes, size: u32, technique: Technique) -> Option<Step> {
    notes.houses.iter().find_map(|house| {
        let cells = house.cells.iter().map(|&at| notes.marks[at]).enumerate();
        tight_sets(cells, size, &|places, values| {
            subset(technique, house, places, values, notes.marked(cells_at(house, !places), values))
        })
    })
}

pub fn hidden(notes: &Notes, size: u32, technique: Technique) -> Option<Step> {
    notes.houses.iter().find_map(|house| {
        let values = members(notes.missing(house))
            .map(|value| (value.into(), places_of(notes, house, value)));
        tight_sets(values, size, &|values, places| {
            let step = subset(
                technique,
                house,
                places,
                values,
                notes.marked(cells_at(house, places), !values),
            )?;
            if technique == Technique::DirectHiddenPair {
                leading_to_single(notes, step, |_| house)
            } else {
                Some(step)
            }
        })
    })
}

pub fn fish(notes: &Notes, size: u32, technique: Technique) -> Option<Step> {
    let (rows, columns) = notes.lines().split_at(notes.side());
    let search = |value: Value, base: &[House], cover: &[House]| {
        tight_sets(
            base.iter().map(|line| places_of(notes, line, value)).enumerate(),
            size,
            &|lines, crossing| {
                let covering = || members(crossing).map(|index| &cover[usize::from(index)]);
                let removals =
                    notes.marked(covering().flat_map(|line| cells_at(line, !lines)), bit(value));
                let step = Step { removals, ..Step::new(technique) }.if_useful()?;
                let chosen = || members(lines).map(|index| &base[usize::from(index)]);
                let cells = chosen().flat_map(|line| notes.places(line, value)).collect();
                Some(Step {
                    values: vec![value],
                    cells,
                    units: chosen().chain(covering()).map(|line| line.unit).collect(),
                    ..step
                })
            },
        )
    };
    (1..=notes.side() as Value)
        .find_map(|value| search(value, rows, columns).or_else(|| search(value, columns, rows)))
}
