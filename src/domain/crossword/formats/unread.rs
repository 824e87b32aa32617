//! Recognising the crossword formats that Carrel does not read, so that it can say so.

use std::fmt;

use crate::text::trim;

/// How a ZIP archive starts.
const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum UnreadFormat {
    AcrossLiteText,
    Jpz,
    OtherXml,
    Xd,
}

impl UnreadFormat {
    /// A .jpz file is often zipped, and then only its name tells it from other archives.
    pub fn of_archive(bytes: &[u8], name: &str) -> Option<Self> {
        let is_jpz = bytes.starts_with(ZIP_SIGNATURE) && name.to_lowercase().ends_with(".jpz");
        is_jpz.then_some(Self::Jpz)
    }

    /// Each sign of a format has a character that no file of rows can have.
    pub fn of_text(text: &str) -> Option<Self> {
        let text = trim(text);
        if text.starts_with("<ACROSS PUZZLE") {
            Some(Self::AcrossLiteText)
        } else if text.starts_with('<') && text.contains("<crossword-compiler") {
            Some(Self::Jpz)
        } else if text.starts_with("<?xml") {
            Some(Self::OtherXml)
        } else if text.lines().any(is_xd_clue) {
            Some(Self::Xd)
        } else {
            None
        }
    }
}

/// Whether a line is like `A1. It purrs ~ CAT`.
fn is_xd_clue(line: &str) -> bool {
    let Some((label, rest)) = trim(line).split_once('.') else { return false };
    let number = label.strip_prefix(['A', 'D']).unwrap_or_default();
    number.parse::<usize>().is_ok() && rest.contains('~')
}

impl fmt::Display for UnreadFormat {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::AcrossLiteText => "Across Lite text",
            Self::Jpz => "Crossword Compiler's .jpz",
            Self::OtherXml => "XML",
            Self::Xd => ".xd",
        })
    }
}
