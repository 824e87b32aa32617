//! Delimited text, a record at a time.
//!
//! Some programs quote their fields and some write quotes as they come, so a field counts as quoted
//! only if its closing quote ends it. A strict reader would lose the quotes of `"Repent," He Said`,
//! and let one stray quote swallow the rest of the file.

use std::collections::VecDeque;

use super::lines::{LineError, Lines};
use crate::limits;

/// The most bytes in one record. Quoted fields can spread it over many lines.
const RECORD_BYTES: usize = 2 * limits::LINE_BYTES;

/// One row of delimited text.
pub struct Record {
    /// The line on which it starts.
    pub line: usize,
    pub fields: Vec<String>,
}

/// A reader of records that can go back, so that the same lines can be tried with each delimiter.
pub struct Records {
    pub lines: Lines,
    /// The lines read since the last call of [`Records::forget`].
    buffered: VecDeque<String>,
    /// The line number of the first buffered line.
    first_line: usize,
    /// The index of the buffered line that is being read, or that starts the next record.
    current: usize,
}

struct Field {
    text: String,
    /// Where the field ends on the current line, which is at a delimiter or the end of the line.
    end: usize,
}

impl Records {
    pub fn new(lines: Lines) -> Self {
        Self { lines, buffered: VecDeque::new(), first_line: 1, current: 0 }
    }

    /// Goes back to the last call of [`Records::forget`], or to the start.
    pub fn rewind(&mut self) {
        self.current = 0;
    }

    /// Lets go of the records returned so far, so that a rewind does not return them again.
    pub fn forget(&mut self) {
        self.buffered.drain(..self.current);
        self.first_line += self.current;
        self.current = 0;
    }

    /// Returns the next record, split at `delimiter`.
    pub fn next(&mut self, delimiter: char) -> Result<Option<Record>, LineError> {
        if !self.buffer_line(self.current)? {
            return Ok(None);
        }
        let mut record = Record { line: self.first_line + self.current, fields: Vec::new() };
        let mut record_bytes = 0;
        let mut start = 0;
        loop {
            let field = match self.quoted_field(start, delimiter)? {
                Some(field) => field,
                None => self.plain_field(start, delimiter),
            };
            record_bytes += field.text.len() + 1;
            if record_bytes > RECORD_BYTES {
                return Err(LineError::TooLong);
            }
            record.fields.push(field.text);
            if field.end == self.buffered[self.current].len() {
                self.current += 1;
                return Ok(Some(record));
            }
            start = field.end + delimiter.len_utf8();
        }
    }

    /// Reads the current line from `start` to the next delimiter, taking any quotes as text.
    fn plain_field(&self, start: usize, delimiter: char) -> Field {
        let rest = &self.buffered[self.current][start..];
        let length = rest.find(delimiter).unwrap_or(rest.len());
        Field { text: rest[..length].to_owned(), end: start + length }
    }

    /// Reads the field at `start` on the current line if it is properly quoted. The line on which
    /// it ends then becomes the current one.
    fn quoted_field(&mut self, start: usize, delimiter: char) -> Result<Option<Field>, LineError> {
        let line = &self.buffered[self.current];
        let Some(after_opening) = line[start..].trim_start_matches(' ').strip_prefix('"') else {
            return Ok(None);
        };
        let mut at = line.len() - after_opening.len();
        let mut line_index = self.current;
        let mut text = String::new();
        while text.len() <= limits::LINE_BYTES && self.buffer_line(line_index)? {
            let line = &self.buffered[line_index];
            let Some((before_quote, after_quote)) = line[at..].split_once('"') else {
                text.push_str(&line[at..]);
                text.push('\n');
                line_index += 1;
                at = 0;
                continue;
            };
            text.push_str(before_quote);
            // A doubled quote stands for one quote, and does not close the field.
            if let Some(after_pair) = after_quote.strip_prefix('"') {
                text.push('"');
                at = line.len() - after_pair.len();
                continue;
            }
            let rest = after_quote.trim_start_matches(' ');
            let quote_ends_field = rest.is_empty() || rest.starts_with(delimiter);
            if !quote_ends_field {
                return Ok(None);
            }
            self.current = line_index;
            return Ok(Some(Field { text, end: line.len() - rest.len() }));
        }
        Ok(None)
    }

    /// Reads one more line if that is needed to reach `index`. Returns whether that line exists.
    fn buffer_line(&mut self, index: usize) -> Result<bool, LineError> {
        if index == self.buffered.len()
            && let Some(line) = self.lines.next_line()?
        {
            self.buffered.push_back(line.to_owned());
        }
        Ok(index < self.buffered.len())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Shows each record as its line number, and then its fields with `|` between them.
    fn read(text: &str) -> Vec<String> {
        let mut records = Records::new(Lines::from_text(text));
        let mut shown = Vec::new();
        while let Some(record) = records.next(',').unwrap() {
            shown.push(format!("{} {}", record.line, record.fields.join("|")));
        }
        shown
    }

    #[test]
    fn quoted_fields_hold_anything() {
        assert_eq!(read("a, \"b,\"\"c\"\"\nd\" ,\n\"\",é"), ["1 a|b,\"c\"\nd|", "3 |é"]);
    }

    #[test]
    fn stray_quotes_stay_text_and_swallow_nothing() {
        assert_eq!(
            read("\"Go\" he said,5\" tall\n\"open,1\nx,\"y\""),
            ["1 \"Go\" he said|5\" tall", "2 \"open|1", "3 x|y"]
        );
    }
}
