//! Bytes to text: byte-order marks, UTF-16, stray Windows-1252 and line endings.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

use super::error::{Cause, FileError};
use crate::limits;

/// A whole file as text with `\n` line endings.
#[derive(Debug)]
pub struct Decoded {
    pub text: String,
    /// The first line that was not UTF-8 and was read as Windows-1252.
    pub legacy_line: Option<usize>,
}

/// Opens a file for reading. A folder is refused here, as it would only fail at the first read.
pub fn open(path: &Path) -> Result<File, FileError> {
    if path.is_dir() {
        return Err(FileError::reading(path, Cause::Folder));
    }
    File::open(path).map_err(|error| FileError::reading(path, error))
}

/// Reads a whole file, up to the limit.
pub fn read_bytes(path: &Path) -> Result<Vec<u8>, FileError> {
    let mut bytes = Vec::new();
    open(path)?
        .take(limits::WHOLE_BYTES as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| FileError::reading(path, error))?;
    if bytes.len() > limits::WHOLE_BYTES {
        return Err(FileError::reading(path, Cause::TooLarge));
    }
    Ok(bytes)
}

/// Reads a whole text file.
pub fn read_text(path: &Path) -> Result<Decoded, FileError> {
    decode(&read_bytes(path)?).map_err(|cause| FileError::reading(path, cause))
}

/// Decodes the bytes of a whole text file.
pub fn decode(bytes: &[u8]) -> Result<Decoded, Cause> {
    let mut text = String::new();
    let legacy_offset = match Encoding::for_bom(bytes) {
        Some((encoding, bom)) if encoding != UTF_8 => {
            text = encoding.decode_without_bom_handling(&bytes[bom..]).0.into_owned();
            None
        }
        bom => append_lenient(&bytes[bom.map_or(0, |(_, length)| length)..], &mut text),
    };
    refuse_binary(text.as_bytes())?;
    let legacy_line = legacy_offset.map(|end| count_lines(&text.as_bytes()[..end]) + 1);
    Ok(Decoded { text: with_plain_endings(text), legacy_line })
}

/// `text` with each CRLF or CR as `\n`.
pub(super) fn with_plain_endings(text: String) -> String {
    let mut returns = memchr::memchr_iter(b'\r', text.as_bytes()).peekable();
    if returns.peek().is_none() {
        return text;
    }
    let (mut plain, mut done) = (String::with_capacity(text.len()), 0);
    for at in returns {
        plain.push_str(&text[done..at]);
        plain.extend((text.as_bytes().get(at + 1) != Some(&b'\n')).then_some('\n'));
        done = at + 1;
    }
    plain + &text[done..]
}

/// Tells text from other data by its first bytes.
pub(super) fn refuse_binary(start: &[u8]) -> Result<(), Cause> {
    if start.starts_with(b"PK\x03\x04") {
        Err(Cause::Archive)
    } else if start[..start.len().min(512)].contains(&0) {
        Err(Cause::Binary)
    } else {
        Ok(())
    }
}

/// How many line endings `bytes` holds.
pub(super) fn count_lines(bytes: &[u8]) -> usize {
    let bare_returns =
        memchr::memchr_iter(b'\r', bytes).filter(|&at| bytes.get(at + 1) != Some(&b'\n'));
    memchr::memchr_iter(b'\n', bytes).count() + bare_returns.count()
}

/// Appends `bytes` as UTF-8, with each invalid byte read as Windows-1252, since one line can mix
/// the two. Returns where in `text` the first such byte went.
pub(super) fn append_lenient(bytes: &[u8], text: &mut String) -> Option<usize> {
    let mut first_legacy = None;
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        if !chunk.invalid().is_empty() {
            first_legacy.get_or_insert(text.len());
            text.push_str(&WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0);
        }
    }
    first_legacy
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_line_may_mix_encodings() {
        let decoded = decode(b"a\r\nb\rNesb\xF8 \xC3\xA9").unwrap();
        assert_eq!(decoded.text, "a\nb\nNesbø é");
        assert_eq!(decoded.legacy_line, Some(3));
    }

    #[test]
    fn byte_order_marks_choose_the_encoding() {
        for bytes in [&b"\xEF\xBB\xBF\xC3\xA9"[..], b"\xFF\xFE\xE9\x00", b"\xFE\xFF\x00\xE9"] {
            let decoded = decode(bytes).unwrap();
            assert_eq!((decoded.text.as_str(), decoded.legacy_line), ("é", None));
        }
    }

    #[test]
    fn other_data_is_not_text() {
        assert_eq!(decode(b"a\0b\0").unwrap_err(), Cause::Binary);
        assert_eq!(decode(b"PK\x03\x04\0").unwrap_err(), Cause::Archive);
    }
}
