//! Loading one puzzle from a file that may hold one or many.
//!
//! The text is read both ways, as a single puzzle and as a collection, and the likelier reading
//! is taken.

use std::ops::Range;

use super::ipuz;
use super::item::{ParsedPuzzle, Unreadable};
use super::reader::SudokuStream;
use crate::domain::sudoku::puzzle::Sudoku;
use crate::domain::sudoku::read_error::{ReadError, ReadResult};
use crate::files::{Excerpt, Located};
use crate::search::distinct::Value;
use crate::text::{span_of, trim};

/// The first puzzle of a file.
#[derive(Debug)]
pub struct FirstPuzzle {
    pub sudoku: Sudoku,
    /// Whether more puzzles follow it.
    pub has_more: bool,
}

impl Sudoku {
    /// Reads the one puzzle of a command's rows, which may have labels.
    pub fn read_typed(text: &str) -> ReadResult<Self> {
        if has_labels(text)
            && let FirstPuzzle { sudoku, has_more: false } = Self::read_first(text)?
        {
            return Ok(sudoku);
        }
        Self::read(text)
    }

    /// Reads the first puzzle of a file.
    pub fn read_first(text: &str) -> ReadResult<FirstPuzzle> {
        for line in text.lines() {
            if let Some(rule) = ipuz::extra_rule_in(line) {
                return Err(Located::at(text, trim(line), ReadError::UnsupportedRule(rule)));
            }
        }
        let FirstPuzzles { first, second, have_labels } = first_puzzles(text);
        let has_more = second.is_some();

        match Self::read(text) {
            // Labels may by chance make up the number of cells.
            Ok(whole) if have_labels && whole.obstacle().is_some() => {}
            Ok(whole) if has_more && whole.is_many_small_puzzles(text) => {}
            Ok(whole) => return Ok(FirstPuzzle { sudoku: whole, has_more: false }),
            Err(fault) => {
                let has_puzzle = first.as_ref().is_some_and(|first| first.error().is_none());
                if !has_puzzle
                    && !have_labels
                    && matches!(fault.error, ReadError::UnsupportedSide(_))
                {
                    return Err(fault);
                }
            }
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

    /// Sixteen 4×4 puzzles have the shape of one 16×16, but not its lack of repeats or its larger
    /// values. `text` is what this was read from, and text as Carrel saves it is always one puzzle.
    fn is_many_small_puzzles(&self, text: &str) -> bool {
        let is_small = |&value: &Value| usize::from(value) <= self.box_side();
        Self::side_for_cell_count(self.side()).is_some()
            && self.cells().cells().iter().flatten().all(is_small)
            && self.obstacle().is_some()
            && !text.lines().eq(self.to_text().lines())
    }
}

/// Whether text starts with a grid that has row or column labels.
pub fn has_labels(text: &str) -> bool {
    first_puzzles(text).have_labels
}

/// The start of a text that is read as a collection.
struct FirstPuzzles {
    first: Option<ParsedPuzzle>,
    second: Option<ParsedPuzzle>,
    have_labels: bool,
}

/// Reads `text` as a collection, but only until it has given two puzzles.
fn first_puzzles(text: &str) -> FirstPuzzles {
    let mut stream = SudokuStream::default();
    for (line_number, line) in (1..).zip(text.lines()) {
        stream.push(line_number, line);
        if stream.ready.len() >= 2 {
            break;
        }
    }
    stream.finish();
    let mut puzzles = stream.ready.into_iter().map(|item| item.puzzle);
    FirstPuzzles {
        first: puzzles.next(),
        second: puzzles.next(),
        have_labels: stream.last_had_labels,
    }
}

/// Turns an excerpt's span within its line into a span within the whole of `text`.
fn span_in_text(excerpt: &Excerpt, text: &str) -> Range<usize> {
    let line_start = match text.lines().nth(excerpt.line - 1) {
        Some(line) => span_of(text, line).start,
        None => 0,
    };
    line_start + excerpt.span.start..line_start + excerpt.span.end
}
