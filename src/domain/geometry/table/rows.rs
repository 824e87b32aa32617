//! Reading the rows of a chunk.

use super::fields::{self, Delimiter, Record, could_be_grouped, is_numeric};
use super::layout::{Layout, Mark};
use super::{Fault, TableError};
use crate::domain::geometry::{Number, NumberError, Point};
use crate::files::Chunk;
use crate::text::{abridged, is_total};

/// Skipped lines that a warning names.
const NAMED: usize = 5;

/// What a chunk held besides points.
#[derive(Debug, Default)]
pub struct Notes {
    /// Rows that lacked a number, and the lines of the first few.
    pub skipped: u64,
    pub first_skipped: Vec<usize>,
    /// The lines of a saved file that describe its shape.
    pub shape_lines: Vec<(usize, String)>,
}

impl Notes {
    pub fn append(&mut self, later: Self) {
        self.skipped += later.skipped;
        self.first_skipped.extend(later.first_skipped);
        self.first_skipped.truncate(NAMED);
        self.shape_lines.extend(later.shape_lines);
    }
}

impl Layout {
    /// Gives `visit` each point of the chunk, in order.
    pub fn scan(&self, chunk: &Chunk, mut visit: impl FnMut(Point)) -> Result<Notes, Fault> {
        let mut notes = Notes::default();
        let (mut line, mut at) = (chunk.first_line, 0);
        while at < chunk.text.len() {
            if line >= self.first_line
                && let Some((point, next)) = self.plain_row(chunk.text.as_bytes(), at)
            {
                visit(point);
                (line, at) = (line + 1, next);
                continue;
            }
            let record = self.delimiter.record(&chunk.text[at..]);
            if line >= self.first_line && !record.fields.is_empty() {
                self.read_record(line, &record, &mut notes)?.map(&mut visit);
            }
            line += 1 + record.text.matches('\n').count();
            at += record.text.len() + 1;
        }
        Ok(notes)
    }

    pub(super) fn read_record(
        &self,
        line: usize,
        record: &Record,
        notes: &mut Notes,
    ) -> Result<Option<Point>, Fault> {
        let (text, fields) = (record.text, &record.fields);
        if self.is_saved && text.starts_with(char::is_alphabetic) {
            notes.shape_lines.extend((!text.ends_with(':')).then(|| (line, text.to_owned())));
            return Ok(None);
        }
        let closes_and_opens = |field: &&&str| {
            field.starts_with(|c: char| c.is_ascii_digit() || c == '-')
                && field.ends_with(|c: char| c.is_ascii_digit())
                && field.contains(')')
                && field.contains('(')
        };
        if let Some(field) = fields.iter().find(closes_and_opens) {
            return Err(Fault::at(line, text, field, TableError::SeveralPoints));
        }
        // A stray delimiter shifts the columns after it, which is harmless only past x and y.
        let are_leading = self.columns.iter().all(|&column| column < 2);
        let extra = fields.get(self.width..).unwrap_or_default();
        let has_numbers = fields.iter().any(|field| is_numeric(field));
        let is_total = fields.first().is_some_and(|label| is_total(label));
        let is_short =
            self.delimiter == Delimiter::SPACES && fields.len() < self.width && !are_leading;
        if has_numbers
            && !extra.is_empty()
            && (!are_leading || extra.iter().any(|field| is_numeric(field)))
        {
            return Err(Fault::at(
                line,
                text,
                text,
                TableError::Misaligned { found: fields.len(), expected: self.width },
            ));
        }
        let read = |column: usize| match fields
            .get(column)
            .filter(|field| field.contains(|c: char| c.is_ascii_digit()))
        {
            Some(field) if has_numbers || !field.starts_with(char::is_alphabetic) => {
                self.number(field).map(Some).map_err(|error| Fault::at(line, text, field, error))
            }
            _ => Ok(None),
        };
        if let (Some(x), Some(y), false) =
            (read(self.columns[0])?, read(self.columns[1])?, is_short || is_total)
        {
            return Ok(Some(Point { x, y }));
        }
        notes.append(Notes { skipped: 1, first_skipped: vec![line], ..Notes::default() });
        Ok(None)
    }

    fn number(&self, field: &str) -> Result<Number, TableError> {
        let ambiguous = |mark| Err(TableError::AmbiguousMark { number: abridged(field), mark });
        let takes_commas = self.mark == Mark::Comma
            || (self.mark == Mark::Unseen && self.delimiter == Delimiter::SEMICOLON);
        match self.mark {
            _ if self.is_saved => Ok(Number::parse_saved(field)?),
            Mark::Comma if could_be_grouped(field, '.') => ambiguous("point"),
            _ if !takes_commas && could_be_grouped(field, ',') => ambiguous("comma"),
            Mark::Point if field.contains(',') => {
                Err(NumberError::Malformed(abridged(field)).into())
            }
            _ => Ok(fields::number(field)?),
        }
    }
}
