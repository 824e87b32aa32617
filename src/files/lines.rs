//! Text a line at a time, in constant memory, never waiting for more than the next line.

use std::io::{ErrorKind, Read};
use std::path::Path;

use encoding_rs::{Decoder, Encoding, UTF_8};

use super::decode::{append_lenient, count_lines, open, refuse_binary, with_plain_endings};
use super::error::{Cause, FileError};
use crate::limits;

const READ_BYTES: usize = 64 * 1024;

/// Why the next line cannot be had.
#[derive(Debug, Clone, thiserror::Error)]
pub enum LineError {
    /// Reading may go on with the line after it.
    #[error("this line is longer than the limit of 1 MiB")]
    TooLong,
    #[error("{0}")]
    Unreadable(Cause),
}

/// Whole lines, each ending in `\n`.
#[derive(Debug, Default)]
pub struct Chunk {
    pub first_line: usize,
    pub text: String,
}

enum Bytes {
    /// Too little has been read to look for a byte-order mark.
    Unknown,
    Utf8,
    Utf16(Decoder),
}

/// A stream of decoded lines.
pub struct Lines {
    source: Box<dyn Read>,
    may_block: bool,
    size: Option<u64>,
    bytes_read: u64,
    encoding: Bytes,
    /// Bytes read and not yet returned start at `start`.
    buffer: Vec<u8>,
    start: usize,
    at_end: bool,
    /// The last line ended in CR, so an LF that follows belongs to it.
    after_return: bool,
    /// The rest of an over-long line is still to be skipped.
    skipping: bool,
    number: usize,
    repaired: String,
    legacy_line: Option<usize>,
}

impl Lines {
    fn new(source: Box<dyn Read>, may_block: bool) -> Self {
        Self {
            source,
            may_block,
            size: None,
            bytes_read: 0,
            encoding: Bytes::Unknown,
            buffer: Vec::new(),
            start: 0,
            at_end: false,
            after_return: false,
            skipping: false,
            number: 0,
            repaired: String::new(),
            legacy_line: None,
        }
    }

    /// The lines of a file, which is refused at once if it is not text.
    pub fn open(path: &Path) -> Result<Self, FileError> {
        let mut lines = Self::new(Box::new(open(path)?), !path.is_file());
        if !lines.may_block {
            lines.size = path.metadata().ok().map(|metadata| metadata.len());
            let sniffed = lines.fill().and_then(|()| refuse_binary(lines.unread()));
            sniffed.map_err(|cause| FileError::reading(path, cause))?;
        }
        Ok(lines)
    }

    pub fn standard_input() -> Self {
        Self::new(Box::new(std::io::stdin()), true)
    }

    pub fn from_text(text: &str) -> Self {
        Self::new(Box::new(std::io::Cursor::new(text.to_owned())), false)
    }

    /// The number of the line last returned, from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// The first line so far that was not UTF-8 and was read as Windows-1252.
    pub fn legacy_line(&self) -> Option<usize> {
        self.legacy_line
    }

    /// Whether asking for the next line could wait on another program.
    pub fn would_block(&self) -> bool {
        let unread = self.unread();
        let unread = unread.strip_prefix(b"\n").filter(|_| self.after_return).unwrap_or(unread);
        self.may_block && !self.at_end && (self.skipping || line_end(unread).is_none())
    }

    /// The next line, without its ending.
    pub fn next_line(&mut self) -> Result<Option<&str>, LineError> {
        let Some(length) = self.buffer_line()? else { return Ok(None) };
        let line = self.start..self.start + length;
        self.consume_line(length);
        match std::str::from_utf8(&self.buffer[line.clone()]) {
            Ok(text) => Ok(Some(text)),
            Err(_) => {
                self.legacy_line.get_or_insert(self.number);
                self.repaired.clear();
                append_lenient(&self.buffer[line], &mut self.repaired);
                Ok(Some(&self.repaired))
            }
        }
    }

    /// Some whole lines at once: all that one read brought in. Far cheaper than a line at a time.
    pub fn next_chunk(&mut self) -> Result<Option<Chunk>, LineError> {
        let Some(first_length) = self.buffer_line()? else { return Ok(None) };
        let length = memchr::memrchr2(b'\n', b'\r', self.unread()).unwrap_or(first_length);
        let bytes = &self.unread()[..(length + 1).min(self.unread().len())];
        let mut chunk = Chunk { first_line: self.number + 1, text: String::new() };
        let legacy_offset = match std::str::from_utf8(bytes) {
            Ok(text) => {
                chunk.text.push_str(text);
                None
            }
            Err(_) => append_lenient(bytes, &mut chunk.text),
        };
        let legacy_line =
            legacy_offset.map(|end| chunk.first_line + count_lines(&chunk.text.as_bytes()[..end]));
        self.legacy_line = self.legacy_line.or(legacy_line);
        chunk.text = with_plain_endings(chunk.text);
        if !chunk.text.ends_with('\n') {
            chunk.text.push('\n');
        }
        self.number += memchr::memchr_iter(b'\n', chunk.text.as_bytes()).count() - 1;
        self.consume_line(length);
        Ok(Some(chunk))
    }

    /// Bytes read so far and in all, if the source is a file.
    pub fn progress(&self) -> Option<(u64, u64)> {
        self.size.map(|size| (self.bytes_read, size))
    }

    fn unread(&self) -> &[u8] {
        &self.buffer[self.start..]
    }

    fn consume_line(&mut self, length: usize) {
        self.after_return = self.unread().get(length) == Some(&b'\r');
        self.start = (self.start + length + 1).min(self.buffer.len());
        self.number += usize::from(!std::mem::take(&mut self.skipping));
    }

    /// Reads until a whole line is held, and returns its length.
    fn buffer_line(&mut self) -> Result<Option<usize>, LineError> {
        loop {
            if self.after_return && !self.unread().is_empty() {
                self.start += usize::from(self.unread()[0] == b'\n');
                self.after_return = false;
            }
            let held = self.unread().len();
            match line_end(self.unread()).or((self.at_end && held > 0).then_some(held)) {
                Some(length) if self.skipping => self.consume_line(length),
                Some(length) if length <= limits::LINE_BYTES => return Ok(Some(length)),
                _ if held > limits::LINE_BYTES && !self.skipping => {
                    self.number += 1;
                    self.skipping = true;
                    return Err(LineError::TooLong);
                }
                _ if self.at_end => return Ok(None),
                _ => {
                    self.start += if self.skipping { held } else { 0 };
                    self.fill().map_err(LineError::Unreadable)?;
                }
            }
        }
    }

    /// Reads once more, or until the encoding is known.
    fn fill(&mut self) -> Result<(), Cause> {
        self.buffer.drain(..std::mem::take(&mut self.start));
        let mut fresh = self.buffer.len();
        self.read_more()?;
        if matches!(self.encoding, Bytes::Unknown) {
            while !self.at_end && self.buffer.len() < 3 && self.buffer[0] >= 0xEF {
                self.read_more()?;
            }
            let (encoding, mark) = Encoding::for_bom(&self.buffer).unwrap_or((UTF_8, 0));
            self.buffer.drain(..mark);
            self.encoding = match encoding == UTF_8 {
                true => Bytes::Utf8,
                false => Bytes::Utf16(encoding.new_decoder_without_bom_handling()),
            };
            fresh = 0;
        }
        if let Bytes::Utf16(decoder) = &mut self.encoding {
            let units = self.buffer.split_off(fresh);
            let mut text = String::with_capacity(2 * units.len() + 8);
            let _ = decoder.decode_to_string(&units, &mut text, self.at_end);
            self.buffer.extend_from_slice(text.as_bytes());
        }
        Ok(())
    }

    fn read_more(&mut self) -> Result<(), Cause> {
        let held = self.buffer.len();
        self.buffer.resize(held + READ_BYTES, 0);
        let outcome = loop {
            match self.source.read(&mut self.buffer[held..]) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                outcome => break outcome,
            }
        };
        let count = *outcome.as_ref().unwrap_or(&0);
        // After a failure, half a line must not pass for a whole one.
        self.buffer.truncate(if outcome.is_ok() { held + count } else { 0 });
        self.bytes_read += count as u64;
        self.at_end = count == 0;
        outcome.map(drop).map_err(Cause::from)
    }
}

fn line_end(bytes: &[u8]) -> Option<usize> {
    memchr::memchr2(b'\n', b'\r', bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Hands over one byte a read, as a slow pipe may.
    struct Trickle(std::vec::IntoIter<u8>);

    impl Read for Trickle {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            Ok(self.0.next().map(|byte| buffer[0] = byte).map_or(0, |()| 1))
        }
    }

    fn all(mut lines: Lines) -> Vec<String> {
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
        let utf16 = format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [text.into(), format!("\u{FEFF}{text}").into_bytes(), utf16] {
            let lines = Lines::new(Box::new(Trickle(Vec::into_iter(bytes))), true);
            assert_eq!(all(lines), ["é", "", "𝒳", "c", "last"]);
        }
    }

    #[test]
    fn chunks_keep_count_of_lines() {
        let bytes = b"a\r\n\r\nb\xE9\rc".to_vec();
        for source in [
            Box::new(Trickle(bytes.clone().into_iter())) as Box<dyn Read>,
            Box::new(std::io::Cursor::new(bytes)),
        ] {
            let (mut lines, mut text) = (Lines::new(source, true), String::new());
            while let Some(chunk) = lines.next_chunk().unwrap() {
                assert_eq!(chunk.first_line, 1 + text.lines().count());
                text += &chunk.text;
            }
            assert_eq!((text.as_str(), lines.legacy_line()), ("a\n\nbé\nc\n", Some(3)));
        }
    }

    #[test]
    fn reading_goes_on_after_a_long_line() {
        for excess in [1, 3 * limits::LINE_BYTES] {
            let long = "x".repeat(limits::LINE_BYTES + excess);
            let lines = Lines::from_text(&format!("a\n{long}\r\nb\n{long}"));
            assert_eq!(all(lines), ["a", "line 2 too long", "b", "line 4 too long"]);
        }
    }
}
