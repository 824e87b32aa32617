//! A read buffer that drops a byte-order mark and turns UTF-16 into UTF-8 as it fills.

use std::io::{self, ErrorKind, Read};

use encoding_rs::{Decoder, Encoding, UTF_8};

/// How many bytes one read asks for.
const READ_BYTES: usize = 64 * 1024;
/// The length of UTF-8's byte-order mark, which is the longest.
const LONGEST_MARK: usize = 3;
/// Byte-order marks start with 0xEF, 0xFE or 0xFF.
const LOWEST_MARK_BYTE: u8 = 0xEF;

enum SourceEncoding {
    /// Too little has been read to look for a byte-order mark.
    Unknown,
    Utf8,
    Utf16(Decoder),
}

/// The bytes that have been read from a source and not yet consumed.
///
/// A source that is not UTF-16 is passed on unchecked, so the bytes may not be valid UTF-8.
pub struct Utf8Buffer {
    source: Box<dyn Read>,
    encoding: SourceEncoding,
    bytes: Vec<u8>,
    /// How many of `bytes` have been consumed. They stay until the next fill.
    consumed: usize,
    bytes_read: u64,
    is_source_finished: bool,
}

impl Utf8Buffer {
    pub fn new(source: Box<dyn Read>) -> Self {
        Self {
            source,
            encoding: SourceEncoding::Unknown,
            bytes: Vec::new(),
            consumed: 0,
            bytes_read: 0,
            is_source_finished: false,
        }
    }

    /// The bytes that are waiting to be consumed.
    pub fn unread(&self) -> &[u8] {
        &self.bytes[self.consumed..]
    }

    /// Consumes `count` bytes, or all that are waiting if that is fewer, and returns them.
    pub fn consume(&mut self, count: usize) -> &[u8] {
        let start = self.consumed;
        self.consumed = (start + count).min(self.bytes.len());
        &self.bytes[start..self.consumed]
    }

    /// How many bytes the source has given, before any decoding.
    pub fn bytes_read(&self) -> u64 {
        self.bytes_read
    }

    /// Whether the source has ended or failed. There may still be unread bytes.
    pub fn is_source_finished(&self) -> bool {
        self.is_source_finished
    }

    /// Reads from the source once, or as often as it takes to learn the encoding.
    pub fn fill(&mut self) -> io::Result<()> {
        self.bytes.drain(..self.consumed);
        self.consumed = 0;
        let already_decoded = self.bytes.len();
        self.read_once()?;
        if matches!(self.encoding, SourceEncoding::Unknown) {
            self.encoding = self.read_byte_order_mark()?;
        }
        if let SourceEncoding::Utf16(decoder) = &mut self.encoding {
            let utf16 = self.bytes.split_off(already_decoded);
            // Two bytes become at most three, and the decoder may have held back half a character.
            // With this much room it takes all of its input, so its result has nothing to tell.
            let mut text = String::with_capacity(2 * utf16.len() + 8);
            let _ = decoder.decode_to_string(&utf16, &mut text, self.is_source_finished);
            self.bytes.extend_from_slice(text.as_bytes());
        }
        Ok(())
    }

    /// Removes any byte-order mark from the first bytes, and returns the encoding that it names.
    fn read_byte_order_mark(&mut self) -> io::Result<SourceEncoding> {
        // Waiting for more bytes could stall on a pipe, so wait only if they might finish a mark.
        while !self.is_source_finished
            && self.bytes.len() < LONGEST_MARK
            && self.bytes[0] >= LOWEST_MARK_BYTE
        {
            self.read_once()?;
        }
        let (encoding, mark_length) = Encoding::for_bom(&self.bytes).unwrap_or((UTF_8, 0));
        self.bytes.drain(..mark_length);
        if encoding == UTF_8 {
            Ok(SourceEncoding::Utf8)
        } else {
            Ok(SourceEncoding::Utf16(encoding.new_decoder_without_bom_handling()))
        }
    }

    /// Appends what one read of the source gives.
    fn read_once(&mut self) -> io::Result<()> {
        let held = self.bytes.len();
        self.bytes.resize(held + READ_BYTES, 0);
        loop {
            match self.source.read(&mut self.bytes[held..]) {
                Ok(count) => {
                    self.bytes.truncate(held + count);
                    self.bytes_read += count as u64;
                    self.is_source_finished = count == 0;
                    return Ok(());
                }
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                Err(error) => {
                    // After a failure, half a line must not pass for a whole one.
                    self.bytes.clear();
                    self.is_source_finished = true;
                    return Err(error);
                }
            }
        }
    }
}
