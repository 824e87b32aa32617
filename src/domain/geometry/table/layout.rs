//! Working out a file's delimiter, header, columns and decimal mark from its first lines.

use std::cmp::Reverse;

use super::columns::{ColumnChoice, CoordinateColumns};
use super::decimal_mark::DecimalMark;
use super::error::{Fault, TableError};
use super::fields::{Delimiter, TableRecord};
use super::header::HeaderSearch;
use super::numeric::is_numeric;
use super::sample::{TableSample, count_numbers};
use crate::domain::geometry::saved;

/// All that must be known about a file to read any of its rows.
#[derive(Debug, Clone)]
pub struct Layout {
    pub(super) delimiter: Delimiter,
    pub(super) decimal_mark: DecimalMark,
    pub(super) columns: CoordinateColumns,
    /// How many fields a full row has.
    pub(super) width: usize,
    /// Any titles and the header lie above this line.
    pub(super) first_data_line: usize,
    is_saved: bool,
}

impl Layout {
    /// The layout that [`saved::write_text`] writes.
    const SAVED: Self = Self {
        delimiter: Delimiter::SPACES,
        decimal_mark: DecimalMark::Point,
        columns: CoordinateColumns { x: 0, y: 1 },
        width: 2,
        first_data_line: 2,
        is_saved: true,
    };

    /// Works out the layout of a file that starts with `text`. `asked_columns` are the user's names
    /// for x and y.
    pub(super) fn detect(text: &str, asked_columns: Option<[&str; 2]>) -> Result<Self, Fault> {
        let first_line = text.lines().next().unwrap_or_default();
        let Some(version) = first_line.strip_prefix(saved::SIGNATURE) else {
            return Self::infer(&TableSample::with_best_delimiter(text), asked_columns);
        };
        if version.trim().parse() != Ok(saved::VERSION) {
            return Err(TableError::NewerFormat.into());
        }
        Ok(Self::SAVED)
    }

    /// Works out the layout of a file that some other program wrote.
    fn infer(sample: &TableSample, asked_columns: Option<[&str; 2]>) -> Result<Self, Fault> {
        let delimiter = sample.delimiter;
        let mut rows: Vec<&TableRecord> = sample.point_records().collect();
        let usual_width = most_common_width(&rows).ok_or(TableError::NoPoints)?;

        let first_point_line = first_point_line(&rows, usual_width);
        let header = HeaderSearch { sample, first_point_line, usual_width }.run();
        let first_data_line = header.first_data_line;
        rows.retain(|row| row.line >= first_data_line);

        // Rows may leave their last columns empty, so a header knows the width better.
        let has_delimited_header = !header.names.is_empty() && delimiter != Delimiter::SPACES;
        let width = if has_delimited_header { header.names.len() } else { usual_width };

        let numeric_columns: Vec<usize> =
            (0..width).filter(|&column| is_mostly_numeric(&rows, column)).collect();
        let choice = ColumnChoice { header: &header.names, width };
        let columns = match asked_columns {
            Some([x, y]) => choice.as_asked(x, y)?,
            None => choice.infer(&numeric_columns)?,
        };

        let decimal_mark = DecimalMark::detect(&rows, columns, delimiter)?;
        Ok(Self { delimiter, decimal_mark, columns, width, first_data_line, is_saved: false })
    }

    /// Whether `POINTS SAVE` wrote the file.
    pub fn is_saved(&self) -> bool {
        self.is_saved
    }
}

/// Returns the number of fields that the most rows have. A tie goes to the smaller.
fn most_common_width(rows: &[&TableRecord]) -> Option<usize> {
    let count_rows_of = |width| rows.iter().filter(|row| row.fields.len() == width).count();
    let widths = rows.iter().map(|row| row.fields.len());
    widths.max_by_key(|&width| (count_rows_of(width), Reverse(width)))
}

/// Returns the line of the first row that is plainly a point. A title can hold two numbers too, but
/// it seldom has the usual width, and it has words as well.
fn first_point_line(rows: &[&TableRecord], usual_width: usize) -> usize {
    let first_point = rows.iter().find(|row| {
        let width = row.fields.len();
        width == usual_width || count_numbers(row) == width
    });
    first_point.map_or(1, |row| row.line)
}

/// Whether more than half of the fields in a column that are not empty are numbers.
fn is_mostly_numeric(rows: &[&TableRecord], column: usize) -> bool {
    let fields = rows.iter().filter_map(|row| row.fields.get(column));
    let filled = fields.filter(|field| !field.is_empty());
    let numeric = filled.clone().filter(|field| is_numeric(field));
    2 * numeric.count() > filled.count()
}
