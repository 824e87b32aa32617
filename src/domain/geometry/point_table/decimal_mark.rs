//! Working out whether a table writes one and a half as `1.5` or as `1,5`.

use super::columns::CoordinateColumns;
use super::error::{PointError, PointTableError};
use super::hemisphere::{split_letter, without_degree_sign};
use super::numeric::{could_be_grouped, has_comma_but_no_point, is_numeric};
use crate::table::{Delimiter, Record};

/// What the sample showed of the decimal mark.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DecimalMark {
    Point,
    Comma,
    /// No coordinate in the sample had a mark.
    Unseen,
}

/// The field of an x or a y, and the record that it is in.
struct Coordinate<'a> {
    record: &'a Record<'a>,
    field: &'a str,
}

impl DecimalMark {
    /// Goes by the coordinates in `rows`. Fails if all their commas could be grouping thousands.
    pub fn detect(
        rows: &[Record],
        columns: CoordinateColumns,
        delimiter: Delimiter,
    ) -> Result<Self, PointTableError> {
        let coordinates = coordinates_in(rows, columns);
        let with_commas: Vec<&Coordinate> = coordinates
            .iter()
            .filter(|Coordinate { field, .. }| has_comma_but_no_point(field) && is_numeric(field))
            .collect();
        let Some(first_with_comma) = with_commas.first() else {
            let has_point = coordinates.iter().any(|coordinate| coordinate.field.contains('.'));
            return Ok(if has_point { Self::Point } else { Self::Unseen });
        };
        // Spreadsheets separate fields with semicolons in the countries that use a decimal comma.
        if delimiter == Delimiter::Semicolon {
            return Ok(Self::Comma);
        }
        if with_commas.iter().all(|coordinate| could_be_grouped(coordinate.field, ',')) {
            let Coordinate { record, field } = **first_with_comma;
            let error = PointError::AmbiguousMark { number: field.to_owned(), mark: "comma" };
            return Err(PointTableError::at(record, field, error));
        }
        Ok(Self::Comma)
    }
}

fn coordinates_in<'a>(rows: &'a [Record<'a>], columns: CoordinateColumns) -> Vec<Coordinate<'a>> {
    let mut coordinates = Vec::new();
    for record in rows {
        for column in [columns.x, columns.y] {
            let field = record.field(column);
            let number =
                split_letter(field).map_or(without_degree_sign(field), |(number, _)| number);
            coordinates.push(Coordinate { record, field: number });
        }
    }
    coordinates
}
