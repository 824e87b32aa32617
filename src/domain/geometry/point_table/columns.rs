//! Which two columns are x and y.

use super::error::PointError;
use crate::text::{abridged, fold};

/// The most columns that a message lists.
const LISTED_COLUMNS: usize = 30;

/// Folded headers for x and for y that go together.
struct KnownNames {
    x: &'static [&'static str],
    y: &'static [&'static str],
}

const GEOGRAPHIC: KnownNames =
    KnownNames { x: &["lon", "lng", "long", "longitude"], y: &["lat", "latitude"] };

const KNOWN_NAMES: [KnownNames; 3] = [
    KnownNames { x: &["x"], y: &["y"] },
    GEOGRAPHIC,
    KnownNames { x: &["easting"], y: &["northing"] },
];

/// The user's names for x and y, each a header or a column's number.
#[derive(Debug)]
pub struct ColumnNames {
    pub x: String,
    pub y: String,
}

impl ColumnNames {
    /// Whether a header has both. A number names a column by its place, and proves nothing.
    pub fn are_among(&self, header: &[String]) -> bool {
        let is_among = |wanted: &str| {
            wanted.parse::<usize>().is_err() && header.iter().any(|name| fold(name) == fold(wanted))
        };
        is_among(&self.x) && is_among(&self.y)
    }
}

/// The indices of the columns that hold x and y.
#[derive(Debug, Clone, Copy)]
pub struct CoordinateColumns {
    pub x: usize,
    pub y: usize,
}

/// The columns that there are to choose from.
pub struct ColumnChoice<'a> {
    /// Their names. There are none if the table has no header.
    pub header: &'a [String],
    pub width: usize,
}

impl ColumnChoice<'_> {
    /// Finds the columns that the user named.
    pub fn as_asked(&self, names: &ColumnNames) -> Result<CoordinateColumns, PointError> {
        Ok(CoordinateColumns { x: self.find(&names.x)?, y: self.find(&names.y)? })
    }

    /// Takes the header's only pair of known names, or else the only two columns of numbers.
    pub fn infer(&self, numeric_columns: &[usize]) -> Result<CoordinateColumns, PointError> {
        if let [named] = find_by_known_names(self.header)[..] {
            return Ok(named);
        }
        match *numeric_columns {
            [] | [_] => Err(PointError::NoPoints),
            [x, y] => Ok(CoordinateColumns { x, y }),
            _ => Err(PointError::AmbiguousColumns(self.labels(numeric_columns.iter().copied()))),
        }
    }

    /// Finds a column by its header, or else by its number counted from 1.
    fn find(&self, wanted: &str) -> Result<usize, PointError> {
        let folded = fold(wanted);
        if let Some(column) = self.header.iter().position(|name| fold(name) == folded) {
            return Ok(column);
        }
        if let Ok(number) = wanted.parse::<usize>()
            && (1..=self.width).contains(&number)
        {
            return Ok(number - 1);
        }
        let known = self.labels(0..self.width);
        Err(PointError::NoSuchColumn { wanted: abridged(wanted), known })
    }

    fn labels(&self, columns: impl Iterator<Item = usize>) -> Vec<String> {
        columns.take(LISTED_COLUMNS).map(|column| self.label(column)).collect()
    }

    /// Returns what a message calls a column: its header if it has one, or else its number.
    fn label(&self, column: usize) -> String {
        match self.header.get(column) {
            Some(name) if !name.is_empty() => abridged(name),
            _ => (column + 1).to_string(),
        }
    }
}

/// Returns the columns that each pair of known names picks out of a header.
pub fn find_by_known_names(header: &[String]) -> Vec<CoordinateColumns> {
    let folded_header: Vec<String> = header.iter().map(|name| fold(name)).collect();
    let mut pairs = Vec::new();
    for known in &KNOWN_NAMES {
        if let Some(x) = only_column_named(known.x, &folded_header)
            && let Some(y) = only_column_named(known.y, &folded_header)
            && x != y
        {
            pairs.push(CoordinateColumns { x, y });
        }
    }
    pairs
}

pub fn is_longitude_and_latitude(header: &[String], columns: CoordinateColumns) -> bool {
    let is_headed = |column: usize, wanted| {
        header.get(column).is_some_and(|name| has_word_among(&fold(name), wanted))
    };
    is_headed(columns.x, GEOGRAPHIC.x) && is_headed(columns.y, GEOGRAPHIC.y)
}

/// Finds the only column that has one of the `wanted` names or, if none has, the only one that has
/// such a name as a word, as `latitude (deg)` does.
fn only_column_named(wanted: &[&str], header: &[String]) -> Option<usize> {
    let mut found = columns_where(header, |name| wanted.contains(&name));
    if found.is_empty() {
        found = columns_where(header, |name| has_word_among(name, wanted));
    }
    match found[..] {
        [only] => Some(only),
        _ => None,
    }
}

fn columns_where(header: &[String], accepts: impl Fn(&str) -> bool) -> Vec<usize> {
    (0..header.len()).filter(|&column| accepts(&header[column])).collect()
}

fn has_word_among(name: &str, wanted: &[&str]) -> bool {
    name.split(|c: char| !c.is_alphabetic())
        // Darwin Core, the standard for records of wildlife, has `decimalLatitude`.
        .map(|word| word.trim_start_matches("decimal"))
        .any(|word| wanted.contains(&word))
}
