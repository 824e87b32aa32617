//! Loading one puzzle from a file that may hold one or many.
//!
//! The text is read both ways, as a single puzzle and as a collection, and the likelier reading
//! is taken.

use std::ops::Range;

use super::item::{ParsedPuzzle, Unreadable};
use super::reader::SudokuStream;
use crate::domain::sudoku::puzzle::Sudoku;
use crate::domain::sudoku::read_error::{ReadError, ReadResult};
use crate::files::{Excerpt, Located};
use crate::text::span_of;

/// The first puzzle of a file.
#[derive(Debug)]
pub struct FirstPuzzle {
    pub sudoku: Sudoku,
    /// Whether more puzzles follow it.
    pub has_more: bool,
}

impl Sudoku {
    /// Reads the first puzzle of a file.
    pub fn read_first(text: &str) -> ReadResult<FirstPuzzle> {
        let mut puzzles = first_puzzles(text);
        let first = puzzles.next();
        let second = puzzles.next();
        let has_more = second.is_some();

        if let Ok(whole) = Self::read(text) {
            // Sixteen 4×4 puzzles have the shape of one 16×16, but not its lack of repeats.
            if let Some(first) = first
                && let Ok(first) = first.into_sudoku()
                && first.side() < whole.side()
                && whole.obstacle().is_some()
            {
                return Ok(FirstPuzzle { sudoku: first, has_more });
            }
            return Ok(FirstPuzzle { sudoku: whole, has_more: false });
        }

        let Some(first) = first else {
            return Err(Located::nowhere(ReadError::Empty));
        };
        let first = first.into_sudoku().map_err(|unreadable| {
            let Unreadable { error, excerpt } = *unreadable;
            Located { error, span: Some(span_in_text(&excerpt, text)) }
        })?;
        // A few rows after a whole grid are more likely its own surplus than a second puzzle.
        if let Some(second) = second
            && let Some(&ReadError::TooFewRows { rows, side }) = second.error()
            && rows < side / 2
        {
            return Err(Located::nowhere(ReadError::TooManyRows { rows: side + rows, side }));
        }
        Ok(FirstPuzzle { sudoku: first, has_more })
    }
}

/// Reads `text` as a collection, but only until it has given two puzzles.
fn first_puzzles(text: &str) -> impl Iterator<Item = ParsedPuzzle> {
    let mut stream = SudokuStream::default();
    for (line_number, line) in (1..).zip(text.lines()) {
        stream.push(line_number, line);
        if stream.ready.len() >= 2 {
            break;
        }
    }
    stream.finish();
    stream.ready.into_iter().map(|item| item.puzzle)
}

/// Turns an excerpt's span within its line into a span within the whole of `text`.
fn span_in_text(excerpt: &Excerpt, text: &str) -> Range<usize> {
    let line_start = match text.lines().nth(excerpt.line - 1) {
        Some(line) => span_of(text, line).start,
        None => 0,
    };
    line_start + excerpt.span.start..line_start + excerpt.span.end
}
