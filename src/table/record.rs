//! One row of a table's text, split into fields.

use std::borrow::Cow;

use super::grid_text::leading_error_value;
use crate::files::Excerpt;
use crate::text::{is_space, span_of, trim};

/// How the programs that write tables start a comment.
const COMMENT_MARKS: [&str; 3] = ["#", "//", "%"];
/// Ctrl-Z, with which old programs end a file.
const DOS_END_OF_FILE: &str = "\u{1A}";
/// The fewest dashes in a line that is drawn across a table.
const SHORTEST_RULE: usize = 3;

/// A line, or several lines if a quoted field holds line breaks.
#[derive(Debug, Clone)]
pub struct Record<'a> {
    /// The number of the line on which it starts, counted from 1.
    pub line: usize,
    /// The number of the line after its last.
    pub next_line: usize,
    /// All of its text, without the final line ending.
    pub text: &'a str,
    /// A quoted field is exactly what was in its quotes, and any other is trimmed.
    pub fields: Vec<Cow<'a, str>>,
    /// Whether its quotes enclose lines that look like whole rows. They may be two stray quotes,
    /// and then those rows are lost unless the user is told.
    pub may_hide_rows: bool,
}

impl<'a> Record<'a> {
    /// The trimmed field in a column, which is empty if the record is too short to have one.
    pub fn field(&self, column: usize) -> &str {
        self.fields.get(column).map_or("", |field| trim(field))
    }

    /// The trimmed fields that are not empty.
    pub fn filled_fields(&self) -> impl Iterator<Item = &str> + Clone {
        self.fields.iter().map(|field| trim(field)).filter(|field| !field.is_empty())
    }

    pub fn is_blank(&self) -> bool {
        self.filled_fields().next().is_none() || self.text == DOS_END_OF_FILE
    }

    /// The text after the mark, if the record starts as a comment does. It may yet be a row, such
    /// as one that starts with the colour `#ff0000`.
    pub fn after_comment_mark(&self) -> Option<&'a str> {
        let text = trim(self.text);
        if leading_error_value(text).is_some() {
            return None;
        }
        COMMENT_MARKS.iter().find_map(|mark| text.strip_prefix(mark))
    }

    /// Whether it starts with a comment mark and a space, which data seldom does.
    pub fn is_surely_comment(&self) -> bool {
        self.after_comment_mark().is_some_and(|rest| rest.starts_with(is_space))
    }

    /// Whether it is only a line drawn across the table, such as Markdown's `|---|:--:|` or its
    /// code fence.
    pub fn is_rule(&self) -> bool {
        if self.text.starts_with("```") && self.fields.len() == 1 {
            return true;
        }
        let is_stroke = |character| matches!(character, '-' | '=' | '+' | ':' | '|' | '─' | ' ');
        let is_run_of_strokes = |field: &str| field.chars().all(is_stroke);
        // A row of single dashes is a row of missing values.
        let is_long =
            |field: &str| field.chars().count() >= SHORTEST_RULE && field.contains(['-', '=', '─']);
        self.filled_fields().all(is_run_of_strokes) && self.filled_fields().any(is_long)
    }

    /// The line that holds `part`, with that marked. If `part` is not a slice of the record's text,
    /// as a field with a doubled quote is not, the record's first line is marked.
    pub fn excerpt(&self, part: &str) -> Excerpt {
        let is_slice = self.text.as_bytes().as_ptr_range().contains(&part.as_ptr());
        let marked = if is_slice { part } else { self.text };
        let mut excerpt = Excerpt::of(self.text, span_of(self.text, marked));
        excerpt.line = (self.line + excerpt.line - 1).min(self.next_line - 1);
        excerpt
    }
}
