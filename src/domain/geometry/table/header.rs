//! Finding a table's header, and the line on which its data starts.

use super::columns::find_by_known_names;
use super::fields::{Delimiter, TableRecord, is_comment};
use super::numeric::starts_with_digit;
use super::sample::{TableSample, could_be_point, count_numbers};

/// How R and others write a missing value.
const MISSING: &str = "NA";

pub struct TableHeader<'a> {
    /// The columns' names. There are none if the table has no header.
    pub names: Vec<&'a str>,
    /// The number of the first line that is read as data.
    pub first_data_line: usize,
}

/// A search for the header among the lines above the first point.
pub struct HeaderSearch<'s, 'a> {
    pub sample: &'s TableSample<'a>,
    /// The number of the first line that is plainly a point.
    pub first_point_line: usize,
    /// How many fields most points have.
    pub usual_width: usize,
}

impl<'a> HeaderSearch<'_, 'a> {
    /// Takes the last line that has known names for x and y, or else the last that names every
    /// column, or else decides that there is no header.
    pub fn run(&self) -> TableHeader<'a> {
        if let Some(header) = self.last_with_known_names() {
            return header;
        }
        if let Some(header) = self.last_naming_every_column() {
            return header;
        }
        TableHeader { names: Vec::new(), first_data_line: self.first_line_of_headless_data() }
    }

    fn last_with_known_names(&self) -> Option<TableHeader<'a>> {
        self.records_without_numbers()
            .chain(self.comments())
            .filter(|header| self.has_plausible_width(&header.names))
            .filter(|header| !find_by_known_names(&header.names).is_empty())
            .max_by_key(|header| header.first_data_line)
    }

    fn last_naming_every_column(&self) -> Option<TableHeader<'a>> {
        self.records_without_numbers().rfind(|header| self.names_every_column(&header.names))
    }

    /// Reads as a header each record above the first point that has no numbers.
    fn records_without_numbers(&self) -> impl DoubleEndedIterator<Item = TableHeader<'a>> {
        self.sample
            .records
            .iter()
            .filter(|record| record.line < self.first_point_line && count_numbers(record) == 0)
            .map(|record| TableHeader {
                names: record.fields.clone(),
                first_data_line: record.line + 1,
            })
    }

    /// Reads as a header each comment above the first point, which is where NumPy writes it.
    fn comments(&self) -> impl Iterator<Item = TableHeader<'a>> {
        let lines_above = (1..self.first_point_line).zip(self.sample.text.lines());
        lines_above.filter(|(_, text)| is_comment(text)).map(|(line, comment)| {
            let text = comment.trim_start_matches(['#', '%', '/', ' ']);
            let names = self.sample.delimiter.first_record(text, line).fields;
            TableHeader { names, first_data_line: line + 1 }
        })
    }

    /// Whether there are as many names as a header could have. Spaces would split any title into
    /// several, so with them the number must be exact.
    fn has_plausible_width(&self, names: &[&str]) -> bool {
        let is_spaced = self.sample.delimiter == Delimiter::SPACES;
        names.len() == self.usual_width || (names.len() >= 2 && !is_spaced)
    }

    fn names_every_column(&self, names: &[&str]) -> bool {
        let is_like_value =
            |name: &&str| name.eq_ignore_ascii_case(MISSING) || starts_with_digit(name);
        self.has_plausible_width(names)
            && names.len() >= self.usual_width
            && !names.iter().all(is_like_value)
    }

    /// Finds where data starts when there is no header. Faulty rows above the first point must not
    /// pass for titles, or they would be dropped without a word.
    fn first_line_of_headless_data(&self) -> usize {
        let first_row = self.sample.records.iter().find(|record| {
            record.line >= self.first_point_line
                || could_be_point(record)
                || self.lacks_one_number(record)
                || self.has_mistyped_numbers(record)
                || record.fields.contains(&MISSING)
        });
        first_row.map_or(1, |record| record.line)
    }

    /// Whether a record is a full row of numbers but for one. With spaces, a title such as
    /// `Survey 2024` would look like that too, so it does not count.
    fn lacks_one_number(&self, record: &TableRecord) -> bool {
        self.sample.delimiter != Delimiter::SPACES
            && record.fields.len() == self.usual_width
            && count_numbers(record) + 1 >= self.usual_width
    }

    /// Whether a record is a full row of fields that all start as numbers do, such as `1O 2`.
    fn has_mistyped_numbers(&self, record: &TableRecord) -> bool {
        record.fields.len() == self.usual_width
            && record.fields.iter().all(|field| starts_with_digit(field))
    }
}
