//! The rows of a crossword or a codeword as a spreadsheet writes them, where a field may be empty.

use crate::grid::GridError;
use crate::limits;
use crate::table::{Delimiter, Dialect, TabLayout};
use crate::text::{is_space, trim};

/// Whether a character parts cells: a space, or the punctuation that a spreadsheet would add.
pub fn is_separator(character: char) -> bool {
    is_space(character) || matches!(character, ',' | ';' | '"')
}

/// Trims the lines of a grid, but for tabs that mark empty fields, and leaves out empty lines.
pub fn trimmed_rows<'a>(
    lines: impl Iterator<Item = &'a str> + Clone,
) -> impl Iterator<Item = &'a str> {
    let rows = lines.filter(|line| line.contains('\t') || !trim(line).is_empty());
    let layout = TabLayout::of(rows.clone());
    rows.map(move |row| layout.trim(row)).filter(|row| !row.is_empty())
}

/// The fields of one row, trimmed and without their quotes.
pub fn row_fields(line: &str) -> Result<Vec<String>, GridError> {
    if line.len() > limits::LINE_BYTES {
        return Err(GridError::RowTooLong);
    }
    // No cell is a comma or a semicolon, so either parts fields wherever it is.
    let line = line.replace(';', ",");
    let fields = split(&line);
    Ok(match fields.as_slice() {
        // A spreadsheet quotes a whole row that was pasted into one cell.
        [whole_row] if whole_row.contains(',') => split(whole_row),
        _ => fields,
    })
}

fn split(line: &str) -> Vec<String> {
    let delimiter = Delimiter::of_grid([line], |_, _| true).unwrap_or(Delimiter::Spaces);
    Dialect::new(delimiter).fields(line).iter().map(|field| trim(field).to_owned()).collect()
}
