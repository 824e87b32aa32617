//! Pointing at the place in a text where it went wrong.

use std::ops::Range;

use crate::text::span_of;

/// An error from a reader of whole texts, with the bytes to blame if there are any.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Located<E> {
    pub error: E,
    pub span: Option<Range<usize>>,
}

impl<E> Located<E> {
    /// Blames `part`, a slice of `text`.
    pub fn at(text: &str, part: &str, error: impl Into<E>) -> Self {
        Self { error: error.into(), span: Some(span_of(text, part)) }
    }

    /// Blames one character of `part`, a slice of `text`, as a JSON parser would report it: `line`
    /// and `column` count from 1 within `part`, and the column is in bytes.
    pub fn at_line(
        text: &str,
        part: &str,
        line: usize,
        column: usize,
        error: impl Into<E>,
    ) -> Self {
        let end_of_part = &part[part.len()..];
        let line_text = part.lines().nth(line.saturating_sub(1)).unwrap_or(end_of_part);
        let start = line_text.floor_char_boundary(column.saturating_sub(1));
        let end = line_text.ceil_char_boundary(start + 1);
        Self::at(text, &line_text[start..end], error)
    }

    /// Blames the text as a whole.
    pub fn nowhere(error: impl Into<E>) -> Self {
        Self { error: error.into(), span: None }
    }
}

/// One line of a file, with a stretch of it marked.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Excerpt {
    /// The line's number, counted from 1.
    pub line: usize,
    pub text: String,
    /// The bytes of `text` that are marked.
    pub span: Range<usize>,
}

impl Excerpt {
    /// Takes the line of `text` on which `span` starts, and marks as much of `span` as is on it.
    pub fn of(text: &str, span: Range<usize>) -> Self {
        let mark_start = text.floor_char_boundary(span.start);
        let (before, after) = text.split_at(mark_start);
        let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
        let line_end = mark_start + after.find('\n').unwrap_or(after.len());
        let mark_end = text.floor_char_boundary(span.end.clamp(mark_start, line_end));
        Self {
            line: 1 + before.matches('\n').count(),
            text: text[line_start..line_end].to_owned(),
            span: mark_start - line_start..mark_end - line_start,
        }
    }

    /// Takes `text` as the whole of line number `line`, and marks `part`, a slice of it.
    pub fn marking(line: usize, text: &str, part: &str) -> Self {
        Self { line, text: text.to_owned(), span: span_of(text, part) }
    }

    /// Where the marked stretch starts, in characters from 1.
    pub fn column(&self) -> usize {
        1 + self.text[..self.span.start].chars().count()
    }

    /// The length of the marked stretch in characters.
    pub fn length(&self) -> usize {
        self.text[self.span.clone()].chars().count()
    }
}
