//! Which two columns are x and y.

use super::TableError;
use crate::text::{abridged, fold};

/// Headers for x and for y that go together.
const PAIRS: [[&[&str]; 2]; 3] = [
    [&["x"], &["y"]],
    [&["lon", "lng", "long", "longitude"], &["lat", "latitude"]],
    [&["easting"], &["northing"]],
];

/// The columns that each known pair of names picks out of a header.
pub fn by_known_names(header: &[&str]) -> Vec<[usize; 2]> {
    let names: Vec<String> = header.iter().map(|name| fold(name)).collect();
    let find = |wanted: &[&str]| {
        let having = |test: &dyn Fn(&str) -> bool| {
            (0..names.len()).filter(|&index| test(&names[index])).collect::<Vec<_>>()
        };
        let exact = having(&|name| wanted.contains(&name));
        let found = match exact.is_empty() {
            true => having(&|name| {
                name.split(|c: char| !c.is_alphabetic())
                    .any(|word| wanted.contains(&word.trim_start_matches("decimal")))
            }),
            false => exact,
        };
        found.first().copied().filter(|_| found.len() == 1)
    };
    PAIRS.iter().filter_map(|[x, y]| Some([find(x)?, find(y)?])).filter(|[x, y]| x != y).collect()
}

/// The user's choice, or else the header's, or else the only two columns of numbers.
pub fn choose(
    header: &[&str],
    numeric: &[usize],
    width: usize,
    asked: Option<[&str; 2]>,
) -> Result<[usize; 2], TableError> {
    let label = |index: usize| {
        header
            .get(index)
            .filter(|name| !name.is_empty())
            .map_or((index + 1).to_string(), |name| abridged(name))
    };
    let find = |wanted: &str| {
        let by_name = header.iter().position(|name| fold(name) == fold(wanted));
        let by_number =
            || wanted.parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < width);
        by_name.or_else(by_number).ok_or_else(|| TableError::NoSuchColumn {
            wanted: abridged(wanted),
            known: (0..width.min(30)).map(label).collect(),
        })
    };
    match (asked, &by_known_names(header)[..], numeric) {
        (Some([x, y]), _, _) => Ok([find(x)?, find(y)?]),
        (None, &[named], _) => Ok(named),
        (None, _, &[x, y]) => Ok([x, y]),
        (None, _, [] | [_]) => Err(TableError::NoPoints),
        (None, _, _) => {
            Err(TableError::AmbiguousColumns(numeric.iter().take(30).copied().map(label).collect()))
        }
    }
}
