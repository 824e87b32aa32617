//! Reading the rows of a chunk as points.

use super::decimal_mark::DecimalMark;
use super::error::{Fault, TableError};
use super::fields::{Delimiter, TableRecord};
use super::layout::Layout;
use super::numeric::{could_be_grouped, has_digit, is_numeric, parse_with_either_mark};
use crate::domain::geometry::number::Number;
use crate::domain::geometry::parse_number::NumberError;
use crate::domain::geometry::point::Point;
use crate::files::Chunk;
use crate::text::{abridged, is_total};

/// The most skipped lines that a warning lists.
const LISTED_LINES: usize = 5;

/// What a chunk held besides points.
#[derive(Debug, Default)]
pub struct Notes {
    /// How many rows were totals, or lacked an x or a y.
    pub skipped: u64,
    /// The line numbers of the first few of those rows.
    pub first_skipped: Vec<usize>,
    /// The lines of a saved file that describe its shape, each with its number.
    pub shape_lines: Vec<(usize, String)>,
}

impl Notes {
    /// Adds the notes of a later chunk.
    pub fn append(&mut self, later: Self) {
        self.skipped += later.skipped;
        self.first_skipped.extend(later.first_skipped);
        self.first_skipped.truncate(LISTED_LINES);
        self.shape_lines.extend(later.shape_lines);
    }

    fn add_skipped(&mut self, line: usize) {
        self.skipped += 1;
        if self.first_skipped.len() < LISTED_LINES {
            self.first_skipped.push(line);
        }
    }
}

impl Layout {
    /// Gives `visit` each point of the chunk, in order.
    pub fn scan(&self, chunk: &Chunk, mut visit: impl FnMut(Point)) -> Result<Notes, Fault> {
        let mut notes = Notes::default();
        let mut line = chunk.first_line;
        let mut offset = 0;
        while offset < chunk.text.len() {
            let is_data = line >= self.first_data_line;
            if is_data
                && let Some((point, next_offset)) =
                    self.read_plain_row(chunk.text.as_bytes(), offset)
            {
                visit(point);
                line += 1;
                offset = next_offset;
                continue;
            }
            let record = self.delimiter.first_record(&chunk.text[offset..], line);
            if is_data && let Some(point) = self.read_record(&record, &mut notes)? {
                visit(point);
            }
            line = record.next_line();
            offset += record.text.len() + 1;
        }
        Ok(notes)
    }

    /// Reads any record, carefully. One that gives no point goes into `notes` if it matters.
    pub(super) fn read_record(
        &self,
        record: &TableRecord,
        notes: &mut Notes,
    ) -> Result<Option<Point>, Fault> {
        if record.fields.is_empty() {
            return Ok(None);
        }
        if self.is_saved() && record.text.starts_with(char::is_alphabetic) {
            let is_name_of_side = record.text.ends_with(':');
            if !is_name_of_side {
                notes.shape_lines.push((record.line, record.text.to_owned()));
            }
            return Ok(None);
        }
        let point = self.read_point(record)?;
        if point.is_none() {
            notes.add_skipped(record.line);
        }
        Ok(point)
    }

    /// Returns the record's point, or `None` if the row is to be skipped.
    fn read_point(&self, record: &TableRecord) -> Result<Option<Point>, Fault> {
        let fields = &record.fields;
        if let Some(field) = fields.iter().find(|field| joins_two_points(field)) {
            return Err(Fault::at(record.line, record.text, field, TableError::SeveralPoints));
        }
        if self.is_misaligned(record) {
            let error = TableError::Misaligned { found: fields.len(), expected: self.width };
            return Err(Fault::at(record.line, record.text, record.text, error));
        }
        let x = self.read_coordinate(record, self.columns.x)?;
        let y = self.read_coordinate(record, self.columns.y)?;
        let is_total_row = fields.first().is_some_and(|label| is_total(label));
        if is_total_row || self.may_have_lost_a_column(record) {
            return Ok(None);
        }
        Ok(x.zip(y).map(|(x, y)| Point { x, y }))
    }

    /// Whether a row has extra fields that put x and y in doubt.
    ///
    /// A stray delimiter shifts the columns after it. That is harmless only if x and y come first,
    /// and the extra fields are not numbers, which could be the halves of `1,5`.
    fn is_misaligned(&self, record: &TableRecord) -> bool {
        let extra_fields = record.fields.get(self.width..).unwrap_or_default();
        if extra_fields.is_empty() {
            return false;
        }
        if self.coordinates_come_first() {
            has_number(extra_fields)
        } else {
            has_number(&record.fields)
        }
    }

    /// Whether a row is short in a way that puts x and y in doubt. Between spaces an empty field
    /// leaves no trace, so there is no telling which one is missing.
    fn may_have_lost_a_column(&self, record: &TableRecord) -> bool {
        self.delimiter == Delimiter::SPACES
            && record.fields.len() < self.width
            && !self.coordinates_come_first()
    }

    fn coordinates_come_first(&self) -> bool {
        self.columns.x < 2 && self.columns.y < 2
    }

    /// Reads x or y. Returns `None` if the field is missing or is not meant as a number.
    fn read_coordinate(
        &self,
        record: &TableRecord,
        column: usize,
    ) -> Result<Option<Number>, Fault> {
        let Some(field) = record.fields.get(column) else { return Ok(None) };
        if !has_digit(field) {
            return Ok(None);
        }
        // In a row with no numbers, `Q1` is a label. Beside numbers, it is a mistake to report.
        if field.starts_with(char::is_alphabetic) && !has_number(&record.fields) {
            return Ok(None);
        }
        match self.parse_number(field) {
            Ok(number) => Ok(Some(number)),
            Err(error) => Err(Fault::at(record.line, record.text, field, error)),
        }
    }

    /// Reads a number, unless its mark is at odds with the rest of the file.
    fn parse_number(&self, field: &str) -> Result<Number, TableError> {
        if self.is_saved() {
            return Ok(Number::parse_saved(field)?);
        }
        if self.decimal_mark == DecimalMark::Comma && could_be_grouped(field, '.') {
            return Err(TableError::AmbiguousMark { number: abridged(field), mark: "point" });
        }
        if !self.expects_decimal_commas() && could_be_grouped(field, ',') {
            return Err(TableError::AmbiguousMark { number: abridged(field), mark: "comma" });
        }
        if self.decimal_mark == DecimalMark::Point && field.contains(',') {
            return Err(NumberError::Malformed(abridged(field)).into());
        }
        Ok(parse_with_either_mark(field)?)
    }

    fn expects_decimal_commas(&self) -> bool {
        match self.decimal_mark {
            DecimalMark::Comma => true,
            DecimalMark::Point => false,
            DecimalMark::Unseen => self.delimiter == Delimiter::SEMICOLON,
        }
    }
}

fn has_number(fields: &[&str]) -> bool {
    fields.iter().any(|field| is_numeric(field))
}

/// Whether a field is like the `2) (3` that commas make of `(1, 2) (3, 4)`.
fn joins_two_points(field: &str) -> bool {
    field.starts_with(|c: char| c.is_ascii_digit() || c == '-')
        && field.ends_with(|c: char| c.is_ascii_digit())
        && field.contains(')')
        && field.contains('(')
}
