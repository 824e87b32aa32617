//! Boards and their sums as text.

use std::borrow::Cow;

use super::error::BoardError;
use super::line_kind::LineKind;
use super::puzzle::{Board, LARGEST_SUM};
use crate::files::Located;
use crate::grid::{Grid, GridError, number_rows};
use crate::limits;
use crate::search::distinct::Value;
use crate::table::{Delimiter, Dialect, SheetCells};
use crate::text::{abridged, data_lines, is_space, joined, words};

type Result<T> = std::result::Result<T, Located<BoardError>>;

const BLANKS: [&str; 7] = ["", "-", ".", "_", "–", "−", "null"];
const MOST_CELLS: usize = limits::GRID_SIDE * limits::GRID_SIDE;

impl Board {
    /// Reads bare rows, one a line.
    pub fn from_rows(text: &str) -> Result<Self> {
        let text = &with_commas(text);
        let mut cells = Grid::without_rows();
        for line in data_lines(text) {
            // One field more than the limit is enough for the grid to refuse the row.
            let row = fields(line)
                .take(limits::GRID_SIDE + 1)
                .map(|field| parse_cell(text, field))
                .collect::<Result<_>>()?;
            cells.push_row(row).map_err(|error| Located::at(text, line, error))?;
        }
        if cells.height() == 0 {
            return Err(Located::nowhere(GridError::Empty));
        }
        Ok(Self::new(cells))
    }

    /// Reads a height and a width followed by the cells, or else bare rows.
    ///
    /// Bare rows may start with two numbers as well, so the shape of the rest must tell which.
    pub fn from_file(text: &str) -> Result<Self> {
        let text = &with_commas(text);
        let Some(size) = StatedSize::at_start_of(text) else {
            return Self::from_rows(text);
        };
        if size.is_header_line_of(text) {
            let after_header = data_lines(text).skip(1).flat_map(fields);
            let cell_fields: Vec<&str> = after_header.take(MOST_CELLS + 1).collect();
            return Self::from_size_and_cells(text, size, &cell_fields);
        }
        // Without a line to itself, the size is believed only if just that many cells follow.
        let after_size = filled_fields(text).skip(2);
        let cell_fields: Vec<&str> = after_size.take(MOST_CELLS + 1).collect();
        if size.is_filled_by(&cell_fields) && !is_table_of_rows(text) {
            return Self::from_size_and_cells(text, size, &cell_fields);
        }
        Self::from_rows(text)
    }

    /// The board on a sheet, as the text of a file with a line for each row, if it has one. The
    /// board is the rectangle around the sheet's numbers and marks for blanks.
    pub fn text_of_sheet(cells: &SheetCells) -> Option<String> {
        let is_cell = |cell: &str| BLANKS.contains(&cell) || cell.parse::<f64>().is_ok();
        let mut range = cells.range_around(is_cell)?;
        // One line more than the limit is enough for the board to be refused.
        range.rows.end = range.rows.end.min(range.rows.start + limits::GRID_SIDE + 2);
        range.columns.end = range.columns.end.min(range.columns.start + limits::GRID_SIDE + 1);
        let mut text = "\n".repeat(range.rows.start);
        for line in cells.lines_of(&range).lines() {
            // In a board of one column, a blank has no comma to show it.
            text += if line.is_empty() { "-" } else { line };
            text.push('\n');
        }
        Some(text)
    }

    /// `cell_fields` are slices of `text`.
    fn from_size_and_cells(text: &str, size: StatedSize, cell_fields: &[&str]) -> Result<Self> {
        let StatedSize { height, width } = size;
        let first_line = data_lines(text).next().unwrap_or_default();
        if height.max(width) > limits::GRID_SIDE {
            return Err(Located::at(text, first_line, GridError::TooLarge));
        }
        let cells: Vec<Option<Value>> =
            cell_fields.iter().map(|field| parse_cell(text, field)).collect::<Result<_>>()?;
        if !size.is_filled_by(cell_fields) {
            let error = BoardError::CellCount { height, width, found: cells.len() };
            return Err(Located::at(text, first_line, error));
        }
        Ok(Self::new(Grid::filled(height, width, ()).with_cells(&cells)))
    }

    /// Sets the row or column sums from their count followed by the sums, or from the sums alone.
    pub fn read_sums(&mut self, line_kind: LineKind, text: &str) -> Result<()> {
        let text = &with_commas(text);
        let mut sums: Vec<u32> = filled_fields(text)
            .take(MOST_CELLS)
            .map(|field| parse_sum(text, field))
            .collect::<Result<_>>()?;
        // The first number is a count if it counts either the numbers after it or the lines.
        if let Some((&first, rest)) = sums.split_first()
            && (first as usize == rest.len() || first as usize == self.line_count(line_kind))
        {
            sums.remove(0);
        }
        self.set_sums(line_kind, sums).map_err(Located::nowhere)
    }

    /// The height and width, then the rows.
    pub fn to_file(&self) -> String {
        format!("{} {}\n{}", self.cells.height(), self.cells.width(), self.to_rows())
    }

    /// The rows alone, with `-` for a blank.
    pub fn to_rows(&self) -> String {
        number_rows(&self.cells, self.largest_given())
    }

    /// The count, then the sums: a line each for rows, and on one line for columns.
    pub fn sums_to_file(&self, line_kind: LineKind) -> Option<String> {
        let sums = self.sums(line_kind)?;
        let separator = match line_kind {
            LineKind::Rows => "\n",
            LineKind::Columns => " ",
        };
        Some(format!("{}\n{}\n", sums.len(), joined(sums, separator)))
    }
}

/// The first two numbers of a file, taken as the board's height and width.
#[derive(Clone, Copy)]
struct StatedSize {
    height: usize,
    width: usize,
}

impl StatedSize {
    fn at_start_of(text: &str) -> Option<Self> {
        let mut fields = filled_fields(text);
        let height = fields.next()?.parse().ok()?;
        let width = fields.next()?.parse().ok()?;
        Some(Self { height, width })
    }

    /// How many cells the size promises, unless that overflows.
    fn cell_count(self) -> Option<usize> {
        self.height.checked_mul(self.width)
    }

    fn is_filled_by(self, cell_fields: &[&str]) -> bool {
        !cell_fields.is_empty() && self.cell_count() == Some(cell_fields.len())
    }

    /// Whether the first line holds this size alone, and is not a row of a board two cells wide.
    fn is_header_line_of(self, text: &str) -> bool {
        let mut lines = data_lines(text);
        let first_line = lines.next().unwrap_or_default();
        // A gap before or between the two numbers is a blank, so the line is a row.
        if filled_fields(first_line).count() != 2 || fields(first_line).take(2).any(str::is_empty) {
            return false;
        }
        let later_field_count = filled_fields(text).count() - 2;
        self.width == 2
            || self.cell_count() == Some(later_field_count)
            || lines.any(|line| fields(line).count() != 2)
    }
}

/// Whether the text reads as bare rows, with more than one row and more than one column.
fn is_table_of_rows(text: &str) -> bool {
    let has_second_line = data_lines(text).nth(1).is_some();
    has_second_line && Board::from_rows(text).is_ok_and(|board| board.cells.width() > 1)
}

/// The text with commas for whatever delimiter it has. Every field keeps its place.
fn with_commas(text: &str) -> Cow<'_, str> {
    if text.contains(';') {
        text.replace(';', ",").into()
    } else if is_tab_separated(text) {
        text.replace('\t', ",").into()
    } else {
        text.into()
    }
}

/// Whether tabs part a table's fields, so that an empty one is a blank. Tabs that only indent or
/// align leave rows of different lengths, or a column with nothing in it.
fn is_tab_separated(text: &str) -> bool {
    let dialect = Dialect::new(Delimiter::Tab);
    let lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let mut is_column_filled = Vec::new();
    for line in lines {
        let fields = dialect.fields(line);
        if is_column_filled.is_empty() {
            is_column_filled = vec![false; fields.len()];
        }
        if fields.len() != is_column_filled.len() || line.contains([',', ' ']) {
            return false;
        }
        for (is_filled, field) in is_column_filled.iter_mut().zip(fields) {
            *is_filled |= !field.is_empty();
        }
    }
    !is_column_filled.contains(&false)
}

/// The fields of a line. Where commas part them, an empty one counts.
fn fields(line: &str) -> Box<dyn Iterator<Item = &str> + '_> {
    if !line.contains(',') {
        return Box::new(words(line).map(unquoted));
    }
    let fields = Dialect::new(Delimiter::Comma).fields(line).into_iter();
    Box::new(fields.map(move |field| match field {
        Cow::Borrowed(field) => unquoted(field),
        // A field with quotes of its own is no cell, and nor is the line that stands in for it.
        Cow::Owned(_) => line,
    }))
}

fn unquoted(field: &str) -> &str {
    field.trim_matches(|c| is_space(c) || c == '"')
}

/// The fields of every line that are not empty.
fn filled_fields(text: &str) -> impl Iterator<Item = &str> {
    data_lines(text).flat_map(fields).filter(|field| !field.is_empty())
}

/// Reads a value or a blank from `field`, a slice of `text`.
fn parse_cell(text: &str, field: &str) -> Result<Option<Value>> {
    if BLANKS.contains(&field) {
        return Ok(None);
    }
    if let Ok(value @ 1..=limits::BOARD_VALUE) = field.parse() {
        return Ok(Some(value));
    }
    let is_number = field.bytes().all(|byte| byte.is_ascii_digit());
    let is_zero = field.bytes().all(|byte| byte == b'0');
    if is_number && !is_zero {
        return Err(Located::at(text, field, BoardError::ValueTooLarge));
    }
    Err(Located::at(text, field, BoardError::BadCell(abridged(field))))
}

/// Reads a sum from `field`, a slice of `text`.
fn parse_sum(text: &str, field: &str) -> Result<u32> {
    match field.parse() {
        Ok(sum @ 1..=LARGEST_SUM) => Ok(sum),
        _ => Err(Located::at(text, field, BoardError::BadSum(abridged(field)))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rows_read_from(text: &str) -> String {
        Board::from_file(text).unwrap().to_rows()
    }

    fn error_from(text: &str) -> String {
        Board::from_file(text).unwrap_err().error.to_string()
    }

    #[test]
    fn layouts_of_one_board_agree() {
        for text in [
            "2 3\n1 2 3\n4 - 6",
            "2 3 1 2 3 4 - 6",
            "2\n3\n1 2 3\n4 - 6",
            "1 2 3\n4 - 6",
            "2,3,\n1,2,3\n4,,6",
        ] {
            assert_eq!(rows_read_from(text), "1 2 3\n4 - 6\n", "{text}");
        }
    }

    #[test]
    fn a_size_is_told_from_a_row_of_two_cells() {
        assert_eq!(rows_read_from("2 2\n1 2\n2 1"), "1 2\n2 1\n");
        assert_eq!(rows_read_from("2 3\n3 1"), "2 3\n3 1\n");
    }

    #[test]
    fn a_false_size_is_refused() {
        assert!(error_from("2 3\n1 2 3\n4 -").ends_with("6 cells, but 5 follow"));
        assert!(error_from("3 2\n1 2\n2 1").ends_with("6 cells, but 4 follow"));
        assert!(error_from("99999999999 99999999999\n1 2 3").contains("limited to 100"));
    }
}
