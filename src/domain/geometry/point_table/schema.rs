//! What a table of points looks like.

use super::columns::{ColumnNames, find_by_known_names};
use super::hemisphere::{split_letter, without_degree_sign};
use super::numeric::is_numeric;
use super::tidy::tidy;
use crate::table::{Delimiter, Record, Schema};
use crate::text::has_digit;

/// How programs and people write a missing value.
const MISSING: [&str; 7] = ["NA", "N/A", "#N/A", "NaN", "null", "-", "?"];

pub struct PointSchema<'a> {
    /// The user's names for x and y, if they gave any.
    pub asked: Option<&'a ColumnNames>,
}

impl Schema for PointSchema<'_> {
    const ALLOWS_SPACES: bool = true;

    fn tidy(&self, record: &mut Record, delimiter: Delimiter) {
        tidy(record, delimiter);
    }

    fn header_score(&self, names: &[String]) -> usize {
        if self.asked.is_some_and(|asked| asked.are_among(names)) {
            2
        } else if find_by_known_names(names).is_empty() {
            0
        } else {
            1
        }
    }

    fn could_be_row(&self, record: &Record) -> bool {
        count_coordinates(record) >= 2
    }

    fn is_meant_as_row(&self, record: &Record, delimiter: Delimiter, width: usize) -> bool {
        let numbers = count_coordinates(record);
        let filled = record.filled_fields().count();
        if record.fields.len() != width {
            // A title can hold two numbers too, but it has words as well.
            return numbers >= 2 && numbers == filled;
        }
        let values = record.filled_fields().filter(|field| is_like_value(field)).count();
        if values == filled || (values >= 2 && numbers >= 1) {
            return true;
        }
        // Between spaces, a title such as `Survey 2024` would pass for a row with a slip in it.
        delimiter != Delimiter::Spaces && numbers >= 1 && filled == width
    }
}

/// Whether a field is a number, with or without a letter for its hemisphere.
pub fn is_coordinate(field: &str) -> bool {
    is_numeric(without_degree_sign(field)) || split_letter(field).is_some()
}

fn count_coordinates(record: &Record) -> usize {
    record.filled_fields().filter(|field| is_coordinate(field)).count()
}

/// Whether a field is a number, a number with a slip in it, or a mark for a missing one.
fn is_like_value(field: &str) -> bool {
    let unsigned = field.trim_start_matches(['-', '+', '−', '–', '.']);
    let starts_as_number = unsigned.starts_with(|first: char| first.is_ascii_digit());
    // These letters look like 0 and 1.
    let is_lookalike = |character: char| character.is_ascii_digit() || "OolI.,".contains(character);
    let is_misread =
        unsigned.chars().all(is_lookalike) && (has_digit(unsigned) || unsigned.len() == 1);
    starts_as_number
        || is_misread
        || is_coordinate(field)
        || MISSING.iter().any(|mark| field.eq_ignore_ascii_case(mark))
}
