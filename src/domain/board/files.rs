//! Boards and their sums as text.

use std::ops::Range;

use super::error::BoardError;
use super::fields::{TabbedRows, fields, filled_fields, is_empty_row, line_with_merged_tabs};
use super::line_kind::LineKind;
use super::puzzle::{Board, LARGEST_SUM};
use crate::files::Located;
use crate::grid::{Grid, GridError, number_rows};
use crate::limits;
use crate::search::distinct::Value;
use crate::table::{SheetCells, leading_error_value};
use crate::text::{abridged, data_lines, joined, span_of, trim};

type Result<T> = std::result::Result<T, Located<BoardError>>;

const BLANKS: [&str; 7] = ["", "-", ".", "_", "–", "−", "null"];
const MOST_CELLS: usize = limits::GRID_SIDE * limits::GRID_SIDE;

/// A board, and how sure its file leaves its size.
#[derive(Debug)]
pub struct BoardFile {
    pub board: Board,
    pub guess: Option<SizeGuess>,
}

/// A choice that was made in reading a board, on which its size depends.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum SizeGuess {
    /// Several tabs in the line with this span were taken as one, though they may mark blanks.
    MergedTabs(Range<usize>),
    /// The last line is only delimiters. It is a row of blanks, unless the stated size ends sooner.
    EmptyLastRow,
    /// Every row ends in a delimiter, which was taken for a column of blanks.
    EmptyLastColumn,
}

impl BoardFile {
    /// Reads a height and a width followed by the cells, or else bare rows.
    ///
    /// Bare rows may start with two numbers as well, so the shape of the rest must tell which.
    pub fn read(text: &str) -> Result<Self> {
        check_error_values(text, BoardError::BadCell)?;
        let text = &file_with_commas(text);
        let Some(size) = StatedSize::at_start_of(text) else {
            return Self::from_bare_rows(text);
        };
        if size.is_header_line_of(text) {
            return Self::from_header_and_cells(text, size);
        }
        // Without a line to itself, the size is believed only if just that many cells follow.
        let after_size = filled_fields(text).skip(2);
        let cell_fields: Vec<&str> = after_size.take(MOST_CELLS + 1).collect();
        if size.is_filled_by(&cell_fields) && !is_table_of_rows(text) {
            let board = Board::from_size_and_cells(text, size, &cell_fields)?;
            return Ok(Self { board, guess: None });
        }
        Self::from_bare_rows(text)
    }

    fn from_header_and_cells(text: &str, size: StatedSize) -> Result<Self> {
        let mut lines: Vec<&str> = data_lines(text).skip(1).collect();
        let mut guess = None;
        if let Some((rows, surplus @ [_, ..])) = lines.split_at_checked(size.height)
            && rows.iter().all(|row| fields(row).count() == size.width)
            && surplus.iter().all(|line| is_empty_row(line))
        {
            lines.truncate(size.height);
            guess = Some(SizeGuess::EmptyLastRow);
        }
        let after_header = lines.into_iter().flat_map(fields);
        let cell_fields: Vec<&str> = after_header.take(MOST_CELLS + 1).collect();
        Ok(Self { board: Board::from_size_and_cells(text, size, &cell_fields)?, guess })
    }

    fn from_bare_rows(text: &str) -> Result<Self> {
        let board = Board::from_rows_with_commas(text)?;
        let ends_in_delimiter = |line: &str| line.ends_with(',');
        let guess = if let Some(line) = line_with_merged_tabs(text) {
            Some(SizeGuess::MergedTabs(span_of(text, line)))
        } else if data_lines(text).last().is_some_and(is_empty_row) {
            Some(SizeGuess::EmptyLastRow)
        } else if data_lines(text).all(ends_in_delimiter) {
            Some(SizeGuess::EmptyLastColumn)
        } else {
            None
        };
        Ok(Self { board, guess })
    }
}

impl Board {
    /// Reads bare rows, one a line.
    pub fn from_rows(text: &str) -> Result<Self> {
        check_error_values(text, BoardError::BadCell)?;
        let text = text.replace(';', ",");
        match TabbedRows::find(&text) {
            Some(rows) => Self::from_rows_with_commas(&rows.with_commas(&text)),
            None => Self::from_rows_with_commas(&text),
        }
    }

    fn from_rows_with_commas(text: &str) -> Result<Self> {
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

    /// The board on a sheet, as the text of a file with a line for each row, if it has one. The
    /// board is the rectangle around the sheet's numbers and marks for blanks.
    pub fn text_of_sheet(cells: &SheetCells) -> Option<String> {
        // In a board of one column, a blank has no comma to show it.
        text_around_numbers(cells, "-")
    }

    /// The sums on a sheet, found as a board is, as the text of a file.
    pub fn sums_text_of_sheet(cells: &SheetCells) -> Option<String> {
        text_around_numbers(cells, "")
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
        check_error_values(text, BoardError::BadSum)?;
        let text = &text.replace(';', ",");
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

    /// The size, if it is all that a line holds.
    fn alone_on(line: &str) -> Option<Self> {
        if filled_fields(line).count() == 2 { Self::at_start_of(line) } else { None }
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
        if self.fits_by_chance(text) {
            return false;
        }
        let later_field_count = filled_fields(text).count() - 2;
        self.width == 2
            || self.cell_count() == Some(later_field_count)
            || lines.any(|line| fields(line).count() != 2)
    }

    /// Whether the size counts the later cells, but every line is a row of some other width. So
    /// `3,2,` above two rows of three is itself a row, which ends in a blank.
    fn fits_by_chance(self, text: &str) -> bool {
        let widths: Vec<usize> = data_lines(text).map(|line| fields(line).count()).collect();
        let [width, later @ ..] = widths.as_slice() else { return false };
        // All of a board's cells may stand on one line below its size.
        later.len() > 1
            && *width > 2
            && *width != self.width
            && later.iter().all(|later_width| later_width == width)
            && self.cell_count() == Some(later.iter().sum())
    }
}

/// Whether the text reads as bare rows, with more than one row and more than one column.
fn is_table_of_rows(text: &str) -> bool {
    let has_second_line = data_lines(text).nth(1).is_some();
    has_second_line && Board::from_rows_with_commas(text).is_ok_and(|board| board.cells.width() > 1)
}

/// A board file with commas for whatever delimiter it has. Every field keeps its place.
fn file_with_commas(text: &str) -> String {
    let text = text.replace(';', ",");
    match tabbed_rows_of_file(&text) {
        Some(rows) => rows.with_commas(&text),
        None => text,
    }
}

/// The rows, if tabs part their fields. A line with the size need not be laid out as they are.
fn tabbed_rows_of_file(text: &str) -> Option<TabbedRows<'_>> {
    let first_line = data_lines(text).next()?;
    let Some(size) = StatedSize::alone_on(first_line) else {
        return TabbedRows::find(text);
    };
    let size_span = span_of(text, first_line);
    let after_size = text[size_span.end..].split_once('\n')?.1;
    if let Some(mut rows) = TabbedRows::find(text) {
        // A spreadsheet puts the size in the first two columns. Elsewhere the numbers are cells.
        let is_indented = text[..size_span.start].ends_with('\t');
        if !is_indented && line_with_merged_tabs(first_line).is_none() {
            rows.fit_to_size(size.height.saturating_add(1), size.width);
        }
        return Some(rows);
    }
    // If the cells fill the size without any blanks, the tabs only align them.
    if size.cell_count() == Some(filled_fields(after_size).count()) {
        return None;
    }
    let mut rows = TabbedRows::find(after_size)?;
    rows.fit_to_size(size.height, size.width);
    Some(rows)
}

/// The rectangle around a sheet's numbers, with each row on the line of its own number.
fn text_around_numbers(cells: &SheetCells, empty_line: &str) -> Option<String> {
    // This is room for a size or a count, and for one line too many, which is enough to be refused.
    const MOST_LINES: usize = limits::GRID_SIDE + 2;
    let is_cell = |cell: &str| {
        BLANKS.contains(&cell) || cell.parse::<f64>().is_ok() || leading_error_value(cell).is_some()
    };
    let mut range = cells.range_around(is_cell)?;
    range.rows.end = range.rows.end.min(range.rows.start + MOST_LINES);
    range.columns.end = range.columns.end.min(range.columns.start + MOST_LINES);
    let mut text = "\n".repeat(range.rows.start);
    for line in cells.lines_of(&range).lines() {
        text += if line.is_empty() { empty_line } else { line };
        text.push('\n');
    }
    Some(text)
}

/// Refuses a line that starts with a spreadsheet's error value, which would pass for a comment.
fn check_error_values(text: &str, error: fn(String) -> BoardError) -> Result<()> {
    match text.lines().find_map(|line| leading_error_value(trim(line))) {
        Some(value) => Err(Located::at(text, value, error(value.to_owned()))),
        None => Ok(()),
    }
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
        BoardFile::read(text).unwrap().board.to_rows()
    }

    fn error_from(text: &str) -> String {
        BoardFile::read(text).unwrap_err().error.to_string()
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
    fn a_size_is_told_from_a_row_that_ends_in_a_blank() {
        assert_eq!(rows_read_from("3,2,\n1,,3\n,1,2"), "3 2 -\n1 - 3\n- 1 2\n");
        assert_eq!(rows_read_from("2,2,,\n1,2,2,1"), "1 2\n2 1\n");
    }

    #[test]
    fn a_false_size_is_refused() {
        assert!(error_from("2 3\n1 2 3\n4 -").ends_with("6 cells, but 5 follow"));
        assert!(error_from("3 2\n1 2\n2 1").ends_with("6 cells, but 4 follow"));
        assert!(error_from("99999999999 99999999999\n1 2 3").contains("limited to 100"));
    }
}
