//! Splitting text into records and fields.

use crate::text::{is_space, span_of, trim};

/// The byte that separates fields. A space stands for any run of spaces.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Delimiter(pub u8);

/// One row of a table, which borrows from the text that it was split from.
pub struct TableRecord<'a> {
    /// The number of the line on which it starts.
    pub line: usize,
    /// All of its text, without the final line ending.
    pub text: &'a str,
    /// The fields without their quotes and spaces. A blank line or a comment has none.
    pub fields: Vec<&'a str>,
    /// Where in `text` a quoted field starts that is never closed.
    open_quote: Option<usize>,
}

impl TableRecord<'_> {
    /// The number of the line after the record's last.
    pub fn next_line(&self) -> usize {
        self.line + 1 + self.text.matches('\n').count()
    }
}

impl Delimiter {
    pub const TAB: Self = Self(b'\t');
    pub const SEMICOLON: Self = Self(b';');
    pub const COMMA: Self = Self(b',');
    pub const BAR: Self = Self(b'|');
    pub const SPACES: Self = Self(b' ');

    /// Every delimiter, in order of preference where two fit a file equally well.
    pub const ALL: [Self; 5] = [Self::TAB, Self::SEMICOLON, Self::COMMA, Self::BAR, Self::SPACES];

    /// Returns every record of `text`, numbering its lines from 1.
    pub fn records(self, mut text: &str) -> impl Iterator<Item = TableRecord<'_>> {
        let mut line = 1;
        std::iter::from_fn(move || {
            if text.is_empty() {
                return None;
            }
            let record = self.first_record(text, line);
            text = text.get(record.text.len() + 1..).unwrap_or_default();
            line = record.next_line();
            Some(record)
        })
    }

    /// Returns the record at the start of `text`, which is on line number `line`. It runs past the
    /// end of that line only inside quotes.
    pub fn first_record(self, text: &str, line: usize) -> TableRecord<'_> {
        let first_line = text.split('\n').next().unwrap_or_default();
        if is_comment(first_line) {
            return TableRecord { line, text: first_line, fields: Vec::new(), open_quote: None };
        }
        let mut fields = Vec::new();
        let mut open_quote = None;
        let mut rest = text;
        loop {
            rest = rest.trim_start_matches(' ');
            let start = text.len() - rest.len();
            let mut quoted_length = 0;
            if rest.starts_with('"') {
                match length_through_closing_quote(rest) {
                    Some(length) => quoted_length = length,
                    None => open_quote = open_quote.or(Some(start)),
                }
            }
            let length = quoted_length + self.length_to_field_end(&rest[quoted_length..]);
            let (field, after_field) = rest.split_at(length);
            fields.push(field);

            let mut following = after_field.chars();
            if matches!(following.next(), None | Some('\n')) {
                self.tidy(&mut fields);
                return TableRecord { line, text: &text[..start + length], fields, open_quote };
            }
            rest = following.as_str();
        }
    }

    /// Returns where `text` starts a quoted field that it does not close.
    pub fn find_open_quote(self, text: &str) -> Option<usize> {
        // Most files have no quotes, and need not be split to find that out.
        memchr::memchr(b'"', text.as_bytes())?;
        self.records(text).find_map(|record| {
            let offset_in_record = record.open_quote?;
            Some(span_of(text, record.text).start + offset_in_record)
        })
    }

    fn matches(self, c: char) -> bool {
        if self == Self::SPACES { is_space(c) } else { c == char::from(self.0) }
    }

    /// Returns how far it is to the next delimiter or the end of the line.
    fn length_to_field_end(self, text: &str) -> usize {
        text.find(|c| c == '\n' || self.matches(c)).unwrap_or(text.len())
    }

    /// Drops a trailing comment, the quotes and brackets round fields, and empty fields at the end.
    fn tidy(self, fields: &mut Vec<&str>) {
        self.drop_trailing_comment(fields);
        for field in fields.iter_mut() {
            *field = without_wrapping(field);
        }
        if self == Self::SPACES {
            fields.retain(|field| !field.is_empty());
        }
        while fields.last().is_some_and(|field| field.is_empty()) {
            fields.pop();
        }
    }

    fn drop_trailing_comment(self, fields: &mut Vec<&str>) {
        for (index, field) in fields.iter_mut().enumerate() {
            if let Some(start) = self.comment_start(field) {
                *field = &field[..start];
                fields.truncate(index + 1);
                return;
            }
        }
    }

    /// Returns where a comment starts in a field. Most `#`s are only text, as in `Well #2`.
    fn comment_start(self, field: &str) -> Option<usize> {
        let (before, after) = field.split_once('#')?;
        let follows_number = after.starts_with(' ') && before.trim().parse::<f64>().is_ok();
        // A slash marks a spreadsheet's error value, such as `#N/A` or `#DIV/0!`.
        let starts_word = self == Self::SPACES && before.is_empty() && !after.contains('/');
        (follows_number || starts_word).then_some(before.len())
    }
}

/// Whether a whole line is a comment. `#N/A` is a spreadsheet's missing value, and so is not.
pub fn is_comment(line: &str) -> bool {
    let line = trim(line);
    (line.starts_with('#') && !line.starts_with("#N/A"))
        || line.starts_with("//")
        || line.starts_with('%')
}

/// Returns the length of the quoted text at the start of `text`, with both its quotes, or `None` if
/// it is never closed. A doubled quote does not close it.
fn length_through_closing_quote(text: &str) -> Option<usize> {
    let mut rest = text.strip_prefix('"')?;
    loop {
        let (_, after_quote) = rest.split_once('"')?;
        match after_quote.strip_prefix('"') {
            Some(after_pair) => rest = after_pair,
            None => return Some(text.len() - after_quote.len()),
        }
    }
}

/// Returns a field without spaces and quotes, or the bracket that opens or closes a point such as
/// `(1, 2)`. A field with both brackets, such as `Latitude (deg)`, keeps them.
fn without_wrapping(field: &str) -> &str {
    let field = field.trim_matches(|c| is_space(c) || c == '"');
    let has_opening = field.contains(['(', '[']);
    let has_closing = field.contains([')', ']']);
    if has_opening == has_closing {
        field
    } else if has_opening {
        trim(field.trim_start_matches(['(', '[']))
    } else {
        trim(field.trim_end_matches([')', ']', ',', ';']))
    }
}
