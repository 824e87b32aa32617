//! What one line of a Sudoku file could be.

use crate::domain::sudoku::marks::{self, Alphabet};
use crate::domain::sudoku::nine::Digits;
use crate::domain::sudoku::{ReadError, Sudoku};
use crate::files::Located;
use crate::text::{is_space, span_of, trim};

/// A line that starts with 81 digits and dots, as nearly all large collections do.
pub fn plain_nine(line: &str) -> Option<Digits> {
    let (cells, rest) = line.as_bytes().split_first_chunk::<81>()?;
    let is_plain =
        cells.iter().fold(true, |plain, byte| plain & (byte.is_ascii_digit() | (*byte == b'.')));
    let digits = cells.map(|byte| byte.saturating_sub(b'0'));
    // Followed by more, a full grid may be a solution that stands before its puzzle.
    (is_plain && rest.first().is_none_or(|next| b" \t:,;".contains(next) && digits.contains(&0)))
        .then_some(digits)
}

/// How many cells a line has if it has only cells, and whether it has.
pub fn measure(line: &str) -> (usize, bool) {
    let pieces = marks::pieces(line);
    let is_spaced = pieces.len() > 1 && pieces.iter().any(|piece| piece.chars().count() <= 1)
        || pieces.len() >= 16;
    let cells: Vec<&str> =
        if is_spaced { pieces } else { pieces.into_iter().flat_map(marks::characters).collect() };
    let side = Sudoku::side_for(cells.len()).filter(|&side| side > 9).unwrap_or(cells.len());
    let has_mixed_case = line.contains(|c: char| c.is_ascii_lowercase() && c != 'x')
        && line.contains(|c: char| c.is_ascii_uppercase());
    let alphabet = Alphabet::of(&cells, side);
    let is_cell = |cell: &&str| {
        alphabet.value(cell, side).is_some_and(|value| {
            !cell.starts_with(char::is_alphabetic) || usize::from(value.unwrap_or(0)) <= side
        })
    };
    let is_wordy = !Sudoku::is_side(side)
        && !line.contains(|c: char| c.is_ascii_digit() || matches!(c, '.' | '-'));
    (cells.len(), !has_mixed_case && !is_wordy && cells.iter().all(is_cell))
}

pub fn is_mostly_cells(line: &str) -> bool {
    let marks = || line.chars().filter(|&c| !is_space(c) && c != '|');
    let cells =
        marks().filter(|c| c.is_ascii_digit() || matches!(c, '.' | '-' | '_' | '*')).count();
    cells >= 7 && 4 * cells >= 3 * marks().count()
}

/// Whether a field is about a 9×9's length with a puzzle's worth of cells, as no header is.
fn is_long_run(field: &str) -> bool {
    let count = |test: fn(&u8) -> bool| field.bytes().filter(test).count();
    (70..=92).contains(&field.len())
        && count(|byte| byte.is_ascii_digit() || *byte == b'.') >= 17
        && count(|byte| byte.is_ascii_alphabetic() && *byte != b'x') < 9
}

/// The puzzle that a line holds, by itself or as one of its columns.
pub fn whole_puzzle(
    line: &str,
    width: usize,
    is_all_cells: bool,
) -> Option<Result<Sudoku, Located<ReadError>>> {
    let read = |part: &str| {
        let offset = span_of(line, part).start;
        Sudoku::read(part).map_err(|Located { error, span }| Located {
            error,
            span: span.map(|span| offset + span.start..offset + span.end),
        })
    };
    if is_all_cells && Sudoku::side_for(width).is_some() && !marks::is_dashes(line) {
        // Sixteen cells that are no 4×4 are a row of a 16×16.
        return Some(read(line)).filter(|read| {
            read.is_ok() || !Sudoku::is_side(width) || width == 81 && !trim(line).contains(is_space)
        });
    }
    let is_grid = |field: &&str| {
        (Sudoku::side_for(field.len()).is_some() && (field.len() == 16 || is_mostly_cells(line))
            || is_long_run(field)
            || field.len() >= 256 && Sudoku::read(field).is_ok())
            && !marks::is_dashes(field)
    };
    let fields =
        line.split(|c| is_space(c) || matches!(c, ',' | ';' | ':' | '|' | '"')).filter(is_grid);
    // A solution beside a puzzle never stands in for it, even if the puzzle is damaged.
    let is_full = |read: &Result<Sudoku, _>| {
        read.as_ref().is_ok_and(|sudoku| !sudoku.cells().cells().contains(&None))
    };
    let candidates = fields
        .map(|field| (field.len(), read(field)))
        .filter(|(length, read)| read.is_ok() || (*length > 16));
    candidates
        .min_by_key(|(length, read)| (*length <= 16, is_full(read), read.is_err()))
        .map(|(_, read)| read)
}
