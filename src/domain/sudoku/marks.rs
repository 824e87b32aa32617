//! Splitting a line of text into marks, and telling cells from borders.
//!
//! A *mark* is the text of one cell, such as `7`, `12`, `C` or `.`. A *token* is a run of text
//! between separators, which may be one mark or several run together.

use super::puzzle::Sudoku;
use crate::text::{is_space, trim};

/// The longest that a mark can be, as in `100`.
pub const LONGEST_MARK: usize = 3;

/// What spreadsheets put between fields, in the order in which they are tried.
const DELIMITERS: [char; 3] = [',', ';', '\t'];

fn is_separator(c: char) -> bool {
    let is_box_drawing = ('\u{2500}'..='\u{257F}').contains(&c);
    let is_border = matches!(c, '|' | '+' | '=' | '!' | '[' | ']' | '"' | '\'');
    is_space(c) || is_box_drawing || is_border || matches!(c, ',' | ';')
}

/// Whether a line is surely a horizontal border, such as `+---+---+` or `.---.---.`.
pub fn is_border_line(line: &str) -> bool {
    let has_only_strokes =
        line.chars().all(|c| is_separator(c) || matches!(c, '-' | '.' | ':' | '*' | '_'));
    // These never stand in a row of cells.
    let has_border_strokes = line.contains(['+', '=', '─', '━', '═']);
    // A frame's corners may be dots or stars, which beside a run of dashes are not blanks.
    let has_corners = line.contains("---") && line.contains(['.', ':', '*', '\'']);
    has_only_strokes && (has_border_strokes || has_corners)
}

/// Whether a line has only dashes and separators, and so could be a border or a row of blanks.
pub fn is_dashes(line: &str) -> bool {
    line.contains('-') && line.chars().all(|c| c == '-' || is_separator(c))
}

/// Whether there are spaces within a line, not counting any at its ends.
pub fn has_inner_space(line: &str) -> bool {
    trim(line).contains(is_space)
}

/// The tokens of a line. An empty field of a spreadsheet's row is an empty token.
pub fn tokens(line: &str) -> Vec<&str> {
    for delimiter in DELIMITERS {
        if line.contains(delimiter)
            && let Some(fields) = spreadsheet_fields(line, delimiter)
        {
            return fields;
        }
    }
    trim(line).split(is_separator).filter(|token| !token.is_empty()).collect()
}

/// The fields of a line, if each could be one mark and together they make a row or a whole grid.
fn spreadsheet_fields(line: &str, delimiter: char) -> Option<Vec<&str>> {
    let mut fields: Vec<&str> = line
        .split(delimiter)
        .map(|field| without_zero_fraction(field.trim_matches(is_separator)))
        .collect();
    // Some programs end each row with the delimiter.
    if Sudoku::is_valid_side(fields.len() - 1) {
        fields.pop_if(|last| last.is_empty());
    }
    let is_row_or_grid =
        Sudoku::is_valid_side(fields.len()) || Sudoku::side_for_cell_count(fields.len()).is_some();
    let are_marks =
        fields.iter().all(|field| field.len() <= LONGEST_MARK && !field.contains(is_separator));
    (is_row_or_grid && are_marks).then_some(fields)
}

/// Some programs write 3 as `3.0`.
fn without_zero_fraction(field: &str) -> &str {
    match field.strip_suffix(".0") {
        Some(whole) if whole.parse::<u8>().is_ok() => whole,
        _ => field,
    }
}

/// Whether a line's tokens look like separate marks: there are several, and one is too short to be
/// marks run together.
pub fn look_separate(tokens: &[&str]) -> bool {
    tokens.len() > 1 && tokens.iter().any(|token| token.chars().count() <= 1)
}

/// The marks of tokens in which they are run together, a character each.
pub fn split_into_characters<'a>(tokens: &[&'a str]) -> Vec<&'a str> {
    tokens.iter().flat_map(|token| characters(token)).collect()
}

fn characters(token: &str) -> impl Iterator<Item = &str> {
    token.char_indices().map(|(start, c)| &token[start..start + c.len_utf8()])
}
