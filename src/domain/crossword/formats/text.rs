//! A crossword's grid as rows of text, without its clues.

use unicode_normalization::char::is_combining_mark;

use super::rows::{row_fields, trimmed_rows};
use crate::domain::crossword::cell::Cell;
use crate::domain::crossword::error::CrosswordError;
use crate::domain::crossword::puzzle::Crossword;
use crate::files::Located;
use crate::grid::{Grid, GridError};
use crate::limits;
use crate::text::{abridged, is_space};

/// The most cells that are read from a line. One too many is enough for the grid to refuse them.
const MOST_CELLS_READ: usize = limits::GRID_SIDE + 1;

impl Crossword {
    /// Reads rows whose cells are run together, spaced, or parted as a spreadsheet parts them.
    pub fn from_rows(text: &str) -> Result<Self, Located<CrosswordError>> {
        let mut cells = Grid::without_rows();
        for line in trimmed_rows(text.lines()) {
            // Reading mark by mark finds any bad character, but misses a spreadsheet's blanks.
            let marks = read_marks(text, line)?;
            let fields = row_fields(line).map_err(|error| Located::at(text, line, error))?;
            check_gaps(&fields).map_err(|error| Located::at(text, line, error))?;
            let row = read_spreadsheet_row(&fields).unwrap_or(marks);
            if !row.is_empty() {
                cells.push_row(row).map_err(|error| Located::at(text, line, error))?;
            }
        }
        if cells.height() == 0 {
            return Err(Located::nowhere(GridError::Empty));
        }
        Ok(Self::new(cells))
    }

    /// Each row as text, with one character to a cell.
    pub fn rows(&self) -> Vec<String> {
        self.cells.rows().map(|row| row.iter().map(|cell| cell.mark()).collect()).collect()
    }

    pub fn to_text(&self) -> String {
        self.rows().join("\n") + "\n"
    }
}

/// Reads a cell from each character of `line`, a slice of `text`, but for separators and accents.
fn read_marks(text: &str, line: &str) -> Result<Vec<Cell>, Located<CrosswordError>> {
    let marks = line.char_indices().filter(|&(_, character)| !is_ignored(character));
    let mut row = Vec::new();
    for (offset, mark) in marks.take(MOST_CELLS_READ) {
        let Some(cell) = Cell::from_mark(mark) else {
            let culprit = &line[offset..offset + mark.len_utf8()];
            return Err(Located::at(text, culprit, CrosswordError::BadCell(mark.into())));
        };
        row.push(cell);
    }
    Ok(row)
}

fn is_ignored(character: char) -> bool {
    is_space(character) || is_combining_mark(character) || matches!(character, ',' | ';' | '"')
}

/// An empty field between others is a blank, which shows that each field is meant as one cell.
fn check_gaps(fields: &[String]) -> Result<(), CrosswordError> {
    let runs = fields.split(String::is_empty).filter(|run| !run.is_empty());
    let has_gap = runs.count() > 1;
    match fields.iter().find(|field| read_spreadsheet_field(field).is_none()) {
        Some(field) if has_gap => Err(CrosswordError::BadCell(abridged(field))),
        _ => Ok(()),
    }
}

/// Reads a row that has one cell to each field, or returns `None` if it is not such a row.
fn read_spreadsheet_row(fields: &[String]) -> Option<Vec<Cell>> {
    fields.iter().map(|field| read_spreadsheet_field(field)).collect()
}

fn read_spreadsheet_field(field: &str) -> Option<Cell> {
    let mut marks = field.chars().filter(|&character| !is_ignored(character));
    match (marks.next(), marks.next()) {
        (None, _) => Some(Cell::Blank),
        (Some(mark), None) => Cell::from_mark(mark),
        (Some(_), Some(_)) => None,
    }
}
