//! Text a line at a time, in constant memory, never waiting for more than the next line.

use std::io::{self, Read};
use std::path::Path;

use super::decode::{append_lenient, count_line_endings, open, refuse_binary, with_plain_endings};
use super::error::{Cause, FileError};
use super::utf8_buffer::Utf8Buffer;
use crate::limits;

/// Why the next line cannot be read.
#[derive(Debug, Clone, thiserror::Error)]
pub enum LineError {
    /// Reading may go on with the line after this one.
    #[error("this line is longer than the limit of {}", limits::in_mebibytes(limits::LINE_BYTES))]
    TooLong,
    #[error("{0}")]
    Unreadable(Cause),
}

/// Whole lines, each ending in `\n`.
#[derive(Debug, Default)]
pub struct Chunk {
    /// The number of the first line, counted from 1.
    pub first_line: usize,
    pub text: String,
}

/// How much of a file has been read.
#[derive(Debug, Clone, Copy)]
pub struct ReadProgress {
    pub bytes_read: u64,
    pub total_bytes: u64,
}

/// A stream of decoded lines, which may end in LF, CRLF or CR.
pub struct Lines {
    buffer: Utf8Buffer,
    /// Whether the source is a pipe or a terminal, where a read can wait on another program.
    may_block: bool,
    /// The size of the source in bytes, if it is an ordinary file.
    size: Option<u64>,
    /// Whether the last line ended in CR, so that an LF that follows belongs to it.
    is_after_return: bool,
    /// Whether a line has been reported as too long, and is still to be discarded.
    is_skipping: bool,
    /// The number of the line last returned or reported.
    number: usize,
    /// Holds the current line when it is not UTF-8, and so cannot be borrowed from the buffer.
    repaired_line: String,
    legacy_line: Option<usize>,
}

impl Lines {
    fn new(source: impl Read + 'static) -> Self {
        Self {
            buffer: Utf8Buffer::new(Box::new(source)),
            may_block: false,
            size: None,
            is_after_return: false,
            is_skipping: false,
            number: 0,
            repaired_line: String::new(),
            legacy_line: None,
        }
    }

    fn blocking(source: impl Read + 'static) -> Self {
        Self { may_block: true, ..Self::new(source) }
    }

    /// Opens a file. An ordinary file is refused at once if it is not text.
    pub fn open(path: &Path) -> Result<Self, FileError> {
        let file = open(path)?;
        if !path.is_file() {
            return Ok(Self::blocking(file));
        }
        let mut lines = Self::new(file);
        lines.size = path.metadata().ok().map(|metadata| metadata.len());
        lines.buffer.fill().map_err(|error| FileError::reading(path, error))?;
        refuse_binary(lines.buffer.unread()).map_err(|cause| FileError::reading(path, cause))?;
        Ok(lines)
    }

    pub fn standard_input() -> Self {
        Self::blocking(io::stdin())
    }

    pub fn from_text(text: &str) -> Self {
        Self::new(io::Cursor::new(text.to_owned()))
    }

    /// The number of the line last returned, counted from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// The first line so far that was not UTF-8 and was read as Windows-1252.
    pub fn legacy_line(&self) -> Option<usize> {
        self.legacy_line
    }

    /// How much has been read so far, if the source is an ordinary file.
    pub fn progress(&self) -> Option<ReadProgress> {
        Some(ReadProgress { bytes_read: self.buffer.bytes_read(), total_bytes: self.size? })
    }

    /// Whether asking for the next line could wait on another program.
    pub fn would_block(&self) -> bool {
        if !self.may_block || self.buffer.is_source_finished() {
            return false;
        }
        let mut unread = self.buffer.unread();
        if self.is_after_return {
            unread = unread.strip_prefix(b"\n").unwrap_or(unread);
        }
        self.is_skipping || find_line_end(unread).is_none()
    }

    /// Returns the next line, without its ending.
    pub fn next_line(&mut self) -> Result<Option<&str>, LineError> {
        let Some(length) = self.buffer_line()? else { return Ok(None) };
        self.number += 1;
        self.note_ending_at(length);
        let line = &self.buffer.consume(length + 1)[..length];
        if let Ok(text) = str::from_utf8(line) {
            return Ok(Some(text));
        }
        if self.legacy_line.is_none() {
            self.legacy_line = Some(self.number);
        }
        self.repaired_line.clear();
        append_lenient(line, &mut self.repaired_line);
        Ok(Some(&self.repaired_line))
    }

    /// Returns all the whole lines that one read brings in, which is far cheaper than asking for
    /// each in turn.
    pub fn next_chunk(&mut self) -> Result<Option<Chunk>, LineError> {
        let Some(first_length) = self.buffer_line()? else { return Ok(None) };
        let last_end = memchr::memrchr2(b'\n', b'\r', self.buffer.unread()).unwrap_or(first_length);
        let first_line = self.number + 1;
        self.note_ending_at(last_end);
        let bytes = self.buffer.consume(last_end + 1);

        let mut text = String::new();
        // Checking the whole chunk at once is much faster than the lenient reading.
        if let Ok(valid) = str::from_utf8(bytes) {
            text.push_str(valid);
        } else {
            let legacy_offset = append_lenient(bytes, &mut text);
            if self.legacy_line.is_none()
                && let Some(offset) = legacy_offset
            {
                self.legacy_line = Some(first_line + count_line_endings(&text[..offset]));
            }
        }
        let mut text = with_plain_endings(text);
        if !text.ends_with('\n') {
            text.push('\n');
        }
        self.number += memchr::memchr_iter(b'\n', text.as_bytes()).count();
        Ok(Some(Chunk { first_line, text }))
    }

    /// Reads until the buffer starts with a whole line, and returns its length without its ending.
    fn buffer_line(&mut self) -> Result<Option<usize>, LineError> {
        if self.is_skipping {
            self.skip_line()?;
        }
        loop {
            self.finish_crlf();
            if let Some(length) = self.whole_line_length()
                && length <= limits::LINE_BYTES
            {
                return Ok(Some(length));
            }
            if self.buffer.unread().len() > limits::LINE_BYTES {
                self.number += 1;
                self.is_skipping = true;
                return Err(LineError::TooLong);
            }
            if self.buffer.is_source_finished() {
                return Ok(None);
            }
            self.fill()?;
        }
    }

    /// Discards a line that is too long, without ever holding the whole of it.
    fn skip_line(&mut self) -> Result<(), LineError> {
        loop {
            if let Some(length) = self.whole_line_length() {
                self.note_ending_at(length);
                self.buffer.consume(length + 1);
                self.is_skipping = false;
                return Ok(());
            }
            if self.buffer.is_source_finished() {
                return Ok(());
            }
            let held = self.buffer.unread().len();
            self.buffer.consume(held);
            self.fill()?;
        }
    }

    /// The length of the first unread line, if the buffer holds all of it. The source's last line
    /// needs no ending.
    fn whole_line_length(&self) -> Option<usize> {
        let unread = self.buffer.unread();
        match find_line_end(unread) {
            None if self.buffer.is_source_finished() && !unread.is_empty() => Some(unread.len()),
            length => length,
        }
    }

    /// Remembers whether the line ending at `offset` in the unread bytes is a CR. A line is
    /// returned as soon as its CR arrives, as waiting to see whether an LF follows could block.
    fn note_ending_at(&mut self, offset: usize) {
        self.is_after_return = self.buffer.unread().get(offset) == Some(&b'\r');
    }

    /// Consumes the LF of a CRLF whose CR ended the last line, once the next byte has arrived.
    fn finish_crlf(&mut self) {
        if !self.is_after_return {
            return;
        }
        let Some(&next) = self.buffer.unread().first() else { return };
        if next == b'\n' {
            self.buffer.consume(1);
        }
        self.is_after_return = false;
    }

    fn fill(&mut self) -> Result<(), LineError> {
        self.buffer.fill().map_err(|error| LineError::Unreadable(error.into()))
    }
}

fn find_line_end(bytes: &[u8]) -> Option<usize> {
    memchr::memchr2(b'\n', b'\r', bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Hands over one byte a read, as a slow pipe may.
    struct SlowPipe(std::vec::IntoIter<u8>);

    impl Read for SlowPipe {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            let Some(byte) = self.0.next() else { return Ok(0) };
            buffer[0] = byte;
            Ok(1)
        }
    }

    fn byte_by_byte(bytes: Vec<u8>) -> Lines {
        Lines::blocking(SlowPipe(bytes.into_iter()))
    }

    fn read_all(mut lines: Lines) -> Vec<String> {
        let mut found = Vec::new();
        loop {
            match lines.next_line() {
                Ok(Some(line)) => found.push(line.to_owned()),
                Ok(None) => return found,
                Err(_) => found.push(format!("line {} too long", lines.number())),
            }
        }
    }

    #[test]
    fn endings_and_encodings_survive_any_split() {
        let text = "é\r\n\r\n𝒳\rc\nlast";
        let marked = format!("\u{FEFF}{text}");
        let utf16 = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [text.into(), marked.into_bytes(), utf16] {
            assert_eq!(read_all(byte_by_byte(bytes)), ["é", "", "𝒳", "c", "last"]);
        }
    }

    #[test]
    fn chunks_keep_count_of_lines() {
        let bytes = b"a\r\n\r\nb\xE9\rc";
        let all_at_once = Lines::new(io::Cursor::new(bytes));
        for mut lines in [byte_by_byte(bytes.to_vec()), all_at_once] {
            let mut text = String::new();
            while let Some(chunk) = lines.next_chunk().unwrap() {
                assert_eq!(chunk.first_line, 1 + text.lines().count());
                text += &chunk.text;
            }
            assert_eq!(text, "a\n\nbé\nc\n");
            assert_eq!(lines.legacy_line(), Some(3));
        }
    }

    #[test]
    fn reading_goes_on_after_a_long_line() {
        for excess in [1, 3 * limits::LINE_BYTES] {
            let long = "x".repeat(limits::LINE_BYTES + excess);
            let lines = Lines::from_text(&format!("a\n{long}\r\nb\n{long}"));
            assert_eq!(read_all(lines), ["a", "line 2 too long", "b", "line 4 too long"]);
        }
    }
}
