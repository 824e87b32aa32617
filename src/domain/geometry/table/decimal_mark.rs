//! Working out whether a table writes one and a half as `1.5` or as `1,5`.

use super::columns::CoordinateColumns;
use super::error::{Fault, TableError};
use super::fields::{Delimiter, TableRecord};
use super::numeric::{could_be_grouped, has_comma_but_no_point, is_numeric};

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
    record: &'a TableRecord<'a>,
    field: &'a str,
}

impl DecimalMark {
    /// Goes by the coordinates in `rows`. Fails if all their commas could be grouping thousands.
    pub fn detect(
        rows: &[&TableRecord],
        columns: CoordinateColumns,
        delimiter: Delimiter,
    ) -> Result<Self, Fault> {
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
        if delimiter == Delimiter::SEMICOLON {
            return Ok(Self::Comma);
        }
        if with_commas.iter().all(|coordinate| could_be_grouped(coordinate.field, ',')) {
            let Coordinate { record, field } = **first_with_comma;
            let error = TableError::AmbiguousMark { number: field.to_owned(), mark: "comma" };
            return Err(Fault::at(record.line, record.text, field, error));
        }
        Ok(Self::Comma)
    }
}

fn coordinates_in<'a>(
    rows: &[&'a TableRecord<'a>],
    columns: CoordinateColumns,
) -> Vec<Coordinate<'a>> {
    let mut coordinates = Vec::new();
    for record in rows {
        for column in [columns.x, columns.y] {
            if let Some(field) = record.fields.get(column) {
                coordinates.push(Coordinate { record, field });
            }
        }
    }
    coordinates
}
