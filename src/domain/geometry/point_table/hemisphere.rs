//! Latitudes and longitudes whose sign is a letter: `33.45S`, or `33.45` with `S` in a column of
//! its own.

use super::numeric::is_numeric;
use crate::table::Record;
use crate::text::trim;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CompassAxis {
    NorthSouth,
    EastWest,
}

impl CompassAxis {
    pub fn letters(self) -> &'static str {
        match self {
            Self::NorthSouth => "N or S",
            Self::EastWest => "E or W",
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Hemisphere {
    pub axis: CompassAxis,
    /// Whether it is south or west.
    pub is_negative: bool,
}

impl Hemisphere {
    /// Reads a letter or a word, such as `S` or `south`.
    pub fn parse(text: &str) -> Option<Self> {
        let (axis, is_negative) = match text.to_ascii_uppercase().as_str() {
            "N" | "NORTH" => (CompassAxis::NorthSouth, false),
            "S" | "SOUTH" => (CompassAxis::NorthSouth, true),
            "E" | "EAST" => (CompassAxis::EastWest, false),
            "W" | "WEST" => (CompassAxis::EastWest, true),
            _ => return None,
        };
        Some(Self { axis, is_negative })
    }
}

/// The number and the hemisphere of a field such as `49.07N`, `125.76° W` or `S33.45`.
pub fn split_letter(field: &str) -> Option<(&str, Hemisphere)> {
    const LETTERS: [char; 4] = ['N', 'S', 'E', 'W'];
    let (number, letter) = if field.ends_with(LETTERS) {
        field.split_at(field.len() - 1)
    } else if field.starts_with(LETTERS) && field.contains(['.', ',', '°']) {
        // Without a decimal mark or a degree sign, `S1` is more likely a label.
        (&field[1..], &field[..1])
    } else {
        return None;
    };
    let number = without_degree_sign(trim(number));
    if !is_numeric(number) {
        return None;
    }
    Some((number, Hemisphere::parse(letter)?))
}

pub fn without_degree_sign(number: &str) -> &str {
    number.strip_suffix(['°', 'º']).unwrap_or(number)
}

/// Where a coordinate's hemisphere is written.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct HemisphereSource {
    pub axis: CompassAxis,
    /// The coordinate's own column if the letter is joined to the number.
    pub column: usize,
    /// The hemisphere of a number with no letter, if the header gives one.
    pub headed: Option<Hemisphere>,
}

impl HemisphereSource {
    /// Looks for the letters of the coordinate in `column`: joined to it, or else beside it, where
    /// `other` is the second coordinate's column.
    pub fn find(rows: &[Record], column: usize, other: usize) -> Option<Self> {
        let joined = rows.iter().find_map(|row| split_letter(row.field(column)));
        if let Some((_, hemisphere)) = joined {
            return Some(Self { axis: hemisphere.axis, column, headed: None });
        }
        // In `S 33.45 W 70.66`, the letter between the numbers belongs to the second.
        let letters_come_first = column
            .min(other)
            .checked_sub(1)
            .is_some_and(|before| Self::in_column(rows, before).is_some());
        Self::in_column(rows, if letters_come_first { column - 1 } else { column + 1 })
    }

    /// The header of `column` as a source, if it is like `Latitude (S)` or `Degrees west`.
    pub fn in_header(name: &str, column: usize, axis: CompassAxis) -> Option<Self> {
        let words = name.split(|character: char| !character.is_ascii_alphabetic());
        let named: Vec<Hemisphere> = words.filter_map(Hemisphere::parse).collect();
        let negative = Hemisphere { axis, is_negative: true };
        (named == [negative]).then_some(Self { axis, column, headed: Some(negative) })
    }

    /// The column as a source, if most of what it holds are the letters of one axis.
    pub fn in_column(rows: &[Record], column: usize) -> Option<Self> {
        let filled = rows.iter().map(|row| row.field(column)).filter(|field| !field.is_empty());
        let axes: Vec<CompassAxis> = filled
            .clone()
            .filter_map(Hemisphere::parse)
            .map(|hemisphere| hemisphere.axis)
            .collect();
        let axis = *axes.first()?;
        let is_one_axis = axes.iter().all(|&other| other == axis);
        (is_one_axis && 2 * axes.len() > filled.count()).then_some(Self {
            axis,
            column,
            headed: None,
        })
    }
}
