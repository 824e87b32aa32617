//! Loading one puzzle from a file that may hold one or many.
//!
//! The text is read both ways, as a single puzzle and as a collection, and the likelier reading
//! is taken.

use std::ops::Range;

use super::item::ParsedPuzzle;
use super::reader::Stream;
use crate::domain::sudoku::puzzle::Sudoku;
use crate::domain::sudoku::read_error::{ReadError, ReadResult};
use crate::files::{Excerpt, Located};
use crate::text::span_of;

impl Sudoku {
    /// The first puzzle of a file, and whether more follow it.
    pub fn read_first(text: &str) -> ReadResult<(Self, bool)> {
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
                return Ok((first, has_more));
            }
            return Ok((whole, false));
        }

        let Some(first) = first else {
            return Err(Located::nowhere(ReadError::Empty));
        };
        let first = first.into_sudoku().map_err(|unreadable| {
            let (error, excerpt) = *unreadable;
            Located { error, span: Some(span_in_text(&excerpt, text)) }
        })?;
        // A few rows after a whole grid are more likely its own surplus than a second puzzle.
        if let Some(second) = second
            && let Some(&ReadError::TooFewRows { rows, side }) = second.error()
            && rows < side / 2
        {
            return Err(Located::nowhere(ReadError::TooManyRows { rows: side + rows, side }));
        }
        Ok((first, has_more))
    }
}

/// Reads `text` as a collection, but only until it has given two puzzles.
fn first_puzzles(text: &str) -> impl Iterator<Item = ParsedPuzzle> {
    let mut stream = Stream::default();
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
