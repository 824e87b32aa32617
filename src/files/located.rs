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

    /// Blames the character at a line and byte column, from 1, of `part`, a slice of `text`.
    pub fn at_line(
        text: &str,
        part: &str,
        line: usize,
        column: usize,
        error: impl Into<E>,
    ) -> Self {
        let line = part.lines().nth(line.saturating_sub(1)).unwrap_or(&part[part.len()..]);
        let at = line.floor_char_boundary(column.saturating_sub(1));
        Self::at(text, &line[at..line.ceil_char_boundary(at + 1)], error)
    }

    pub fn nowhere(error: impl Into<E>) -> Self {
        Self { error: error.into(), span: None }
    }
}

/// One line of a file, and a stretch of it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Excerpt {
    /// Counted from 1.
    pub line: usize,
    pub text: String,
    pub span: Range<usize>,
}

impl Excerpt {
    /// The line of `text` on which `span` starts.
    pub fn of(text: &str, span: Range<usize>) -> Self {
        let at = text.floor_char_boundary(span.start);
        let start = text[..at].rfind('\n').map_or(0, |newline| newline + 1);
        let end = text[at..].find('\n').map_or(text.len(), |newline| at + newline);
        Self {
            line: 1 + text[..start].matches('\n').count(),
            text: text[start..end].to_owned(),
            span: at - start..text.floor_char_boundary(span.end.clamp(at, end)) - start,
        }
    }

    /// A line with `part`, a slice of it, marked.
    pub fn marking(line: usize, text: &str, part: &str) -> Self {
        Self { line, text: text.to_owned(), span: span_of(text, part) }
    }

    /// Where the stretch starts, in characters from 1.
    pub fn column(&self) -> usize {
        1 + self.text[..self.span.start].chars().count()
    }

    /// The length of the stretch in characters.
    pub fn length(&self) -> usize {
        self.text[self.span.clone()].chars().count()
    }
}
