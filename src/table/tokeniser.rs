//! Splitting text into records and fields.
//!
//! Some programs quote their fields, as RFC 4180 asks, and some write quotes as they come. So a
//! field counts as quoted only if its closing quote ends it. A strict reader would lose the quotes
//! of `"Repent," He Said`, and let one stray quote swallow the rest of the file.

use std::borrow::Cow;

use super::dialect::{Delimiter, Dialect};
use super::record::Record;
use crate::limits;
use crate::text::{is_space, trim};

/// A quote that is still open after this many bytes is taken for a stray one.
const LONGEST_QUOTED_FIELD: usize = limits::LINE_BYTES;

/// What a quote at the start of a field turns out to be.
enum Quote {
    /// It opens a quoted field of this length, both quotes included.
    Opens(usize),
    Stray,
    /// The text ends before that is clear.
    Undecided,
}

/// The fields at the start of some text.
struct Split<'a> {
    fields: Vec<Cow<'a, str>>,
    /// The text that they take, without the line ending after it.
    text: &'a str,
    has_undecided_quote: bool,
}

impl Dialect {
    /// Every record of `text`, which starts on line number `line`.
    pub fn records(self, mut text: &str, mut line: usize) -> impl Iterator<Item = Record<'_>> {
        std::iter::from_fn(move || {
            if text.is_empty() {
                return None;
            }
            let record = self.first_record(text, line);
            text = text.get(record.text.len() + 1..).unwrap_or_default();
            line = record.next_line;
            Some(record)
        })
    }

    /// The record at the start of `text`, which is on line number `line`.
    pub fn first_record(self, text: &str, line: usize) -> Record<'_> {
        self.settle(self.split(text), line)
    }

    /// Decides whether fields that run over several lines are really one record.
    fn settle(self, Split { fields, text, .. }: Split<'_>, line: usize) -> Record<'_> {
        let mut record = Record { line, next_line: line + 1, text, fields, may_hide_rows: false };
        let Some((first_line, _)) = text.split_once('\n') else { return record };
        if self.is_from_workbook {
            return record;
        }

        let fits = self.is_full_width(&record.fields);
        let hides_rows = self.has_rows_within(text);
        let is_comment = record.is_surely_comment() && !fits;
        // If the lines make better sense one by one, the quotes were strays.
        if is_comment || (hides_rows && !fits) {
            return self.first_record(first_line, line);
        }
        record.next_line += text.matches('\n').count();
        record.may_hide_rows = hides_rows;
        record
    }

    /// Where in `text`, which is whole lines, the first record starts that cannot be read without
    /// seeing what follows the text.
    pub(super) fn first_undecided_record(self, text: &str) -> Option<usize> {
        // Most files have no quotes, and need not be split to find that out.
        let mut start = 0;
        while let Some(distance) = memchr::memchr(b'"', text.get(start..)?.as_bytes()) {
            start = text[..start + distance].rfind('\n').map_or(0, |newline| newline + 1);
            let split = self.split(&text[start..]);
            if split.has_undecided_quote {
                return Some(start);
            }
            start += self.settle(split, 1).text.len() + 1;
        }
        None
    }

    /// The fields of one line.
    pub fn fields(self, line: &str) -> Vec<Cow<'_, str>> {
        self.split(line).fields
    }

    fn split(self, text: &str) -> Split<'_> {
        let mut fields = Vec::new();
        let mut has_undecided_quote = false;
        let mut rest = text;
        loop {
            rest = self.skip_padding(rest);
            let quote = if rest.starts_with('"') { self.judge_quote(rest) } else { Quote::Stray };
            has_undecided_quote |= matches!(quote, Quote::Undecided);
            if let Quote::Opens(length) = quote {
                fields.push(unquote(&rest[..length]));
                rest = &rest[length..];
                rest = &rest[self.length_to_field_end(rest)..];
            } else {
                let (field, after_field) = rest.split_at(self.length_to_field_end(rest));
                if !field.is_empty() || self.delimiter != Delimiter::Spaces {
                    fields.push(Cow::Borrowed(trim(field)));
                }
                rest = after_field;
            }

            let mut following = rest.chars();
            if matches!(following.next(), None | Some('\n')) {
                return Split {
                    fields,
                    text: &text[..text.len() - rest.len()],
                    has_undecided_quote,
                };
            }
            rest = following.as_str();
        }
    }

    /// Passes the spaces before a field, or between its closing quote and its end.
    fn skip_padding(self, text: &str) -> &str {
        let is_tab_delimiter = |character| character == '\t' && self.delimiter == Delimiter::Tab;
        text.trim_start_matches(|character| {
            is_space(character) && character != '\n' && !is_tab_delimiter(character)
        })
    }

    fn length_to_field_end(self, text: &str) -> usize {
        let end = match self.delimiter {
            Delimiter::Spaces => text.find(is_space),
            delimiter => memchr::memchr2(delimiter.byte(), b'\n', text.as_bytes()),
        };
        end.unwrap_or(text.len())
    }

    /// Finds the closing quote for the one that starts `text`. A doubled quote does not close.
    fn judge_quote(self, text: &str) -> Quote {
        let mut rest = &text[1..];
        loop {
            let Some((_, after_quote)) = rest.split_once('"') else {
                return if text.len() > LONGEST_QUOTED_FIELD {
                    Quote::Stray
                } else {
                    Quote::Undecided
                };
            };
            let length = text.len() - after_quote.len();
            if length > LONGEST_QUOTED_FIELD {
                return Quote::Stray;
            }
            if let Some(after_pair) = after_quote.strip_prefix('"') {
                rest = after_pair;
                continue;
            }
            let rest_of_field = &after_quote[..self.length_to_field_end(after_quote)];
            return if trim(rest_of_field).is_empty() {
                Quote::Opens(length)
            } else {
                Quote::Stray
            };
        }
    }

    fn is_full_width(self, fields: &[Cow<str>]) -> bool {
        self.width.is_none_or(|width| fields.len() == width)
    }

    /// Whether the lines of one record would pass for rows of their own.
    fn has_rows_within(self, text: &str) -> bool {
        let Some(width @ 2..) = self.width else { return false };
        let lines: Vec<&str> = text.split('\n').collect();
        let [first, inner @ .., last] = lines.as_slice() else { return false };
        let delimiter = char::from(self.delimiter.byte());
        // In prose a space follows every comma and semicolon, as it may in a table typed by hand.
        let is_typed =
            first.contains(&format!("{delimiter} \"")) || last.contains(&format!("\"{delimiter} "));
        let can_tell_prose =
            matches!(self.delimiter, Delimiter::Comma | Delimiter::Semicolon) && !is_typed;
        let looks_like_row = |line: &str| {
            let is_prose =
                can_tell_prose && line.split(delimiter).skip(1).all(|part| part.starts_with(' '));
            let widths = [self.fields(line).len(), self.delimiter.count_fields(line)];
            !is_prose && widths.contains(&width)
        };
        // The first line or the last can have all of a row's delimiters just by being its start or
        // its end, but they cannot both.
        inner.iter().any(|line| looks_like_row(line))
            || (looks_like_row(first) && looks_like_row(last))
    }
}

/// The text inside a field's quotes, in which two quotes stand for one.
fn unquote(field: &str) -> Cow<'_, str> {
    let inner = &field[1..field.len() - 1];
    if inner.contains('"') { inner.replace("\"\"", "\"").into() } else { inner.into() }
}
