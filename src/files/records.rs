//! Delimited text, a record at a time.
//!
//! Some programs quote their fields and some write quotes as they come, so a field counts as quoted
//! only if its closing quote ends it. A strict reader would lose the quotes of `"Repent," He Said`,
//! and let one stray quote swallow the rest of the file.

use std::collections::VecDeque;

use super::lines::{LineError, Lines};
use crate::limits;

pub struct Record {
    /// The line on which it starts.
    pub line: usize,
    pub fields: Vec<String>,
}

pub struct Records {
    pub lines: Lines,
    /// Lines that have been read ahead.
    waiting: VecDeque<String>,
    /// How many of them belong to records already returned, and would be read again after a rewind.
    used: usize,
    /// The number of the first of them.
    first_line: usize,
}

impl Records {
    pub fn new(lines: Lines) -> Self {
        Self { lines, waiting: VecDeque::new(), used: 0, first_line: 1 }
    }

    /// Goes back to the last call of [`Records::forget`], or to the start.
    pub fn rewind(&mut self) {
        self.used = 0;
    }

    /// Lets go of the records returned so far.
    pub fn forget(&mut self) {
        self.first_line += self.used;
        self.waiting.drain(..std::mem::take(&mut self.used));
    }

    pub fn next(&mut self, delimiter: char) -> Result<Option<Record>, LineError> {
        if !self.has_line(self.used)? {
            return Ok(None);
        }
        let mut record = Record { line: self.first_line + self.used, fields: Vec::new() };
        let (mut at, mut bytes) = (0, 0);
        loop {
            let rest = &self.waiting[self.used][at..];
            let (start, plain) = (
                at + rest.len() - rest.trim_start_matches(' ').len(),
                rest.find(delimiter).unwrap_or(rest.len()),
            );
            let quoted = if self.waiting[self.used][start..].starts_with('"') {
                self.quoted(start + 1, delimiter)?
            } else {
                None
            };
            let (field, end) = quoted.unwrap_or_else(|| {
                (self.waiting[self.used][at..at + plain].to_owned(), at + plain)
            });
            bytes += field.len() + 1;
            if bytes > 2 * limits::LINE_BYTES {
                return Err(LineError::TooLong);
            }
            record.fields.push(field);
            at = end + delimiter.len_utf8();
            if at > self.waiting[self.used].len() {
                self.used += 1;
                return Ok(Some(record));
            }
        }
    }

    /// The quoted field whose text starts at `at`, and where it ends on the line it leaves current.
    fn quoted(
        &mut self,
        mut at: usize,
        delimiter: char,
    ) -> Result<Option<(String, usize)>, LineError> {
        let (mut field, mut index) = (String::new(), self.used);
        while field.len() <= limits::LINE_BYTES && self.has_line(index)? {
            let line = &self.waiting[index];
            let Some((text, after)) = line[at..].split_once('"') else {
                field.extend([&line[at..], "\n"]);
                (index, at) = (index + 1, 0);
                continue;
            };
            field += text;
            if !after.starts_with('"') {
                let after = after.trim_start_matches(' ');
                let ends_here = after.is_empty() || after.starts_with(delimiter);
                self.used = if ends_here { index } else { self.used };
                return Ok(ends_here.then_some((field, line.len() - after.len())));
            }
            field.push('"');
            at += text.len() + 2;
        }
        Ok(None)
    }

    fn has_line(&mut self, index: usize) -> Result<bool, LineError> {
        if index == self.waiting.len() {
            self.waiting.extend(self.lines.next_line()?.map(str::to_owned));
        }
        Ok(index < self.waiting.len())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Vec<String> {
        let mut records = Records::new(Lines::from_text(text));
        std::iter::from_fn(|| records.next(',').unwrap())
            .map(|record| format!("{} {}", record.line, record.fields.join("|")))
            .collect()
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
