//! Files of points, as people save them.
//!
//! The first lines decide a [`Layout`]. After that each chunk of lines can be read by itself, in
//! any order and on any thread.

mod columns;
mod fields;
mod layout;
mod plain;
mod rows;

pub use layout::Layout;
pub use rows::Notes;

use super::NumberError;
use crate::files::{Chunk, Excerpt, LineError, Lines};
use crate::limits;
use crate::text::joined;

/// How much of a file decides its layout.
const SAMPLE_LINES: usize = 200;

#[derive(Debug, Clone, thiserror::Error)]
pub enum TableError {
    #[error(transparent)]
    Line(#[from] LineError),
    #[error(transparent)]
    Number(#[from] NumberError),
    #[error("no row of this file has two numbers")]
    NoPoints,
    #[error("x and y could be any two of these columns: {}", joined(.0, ", "))]
    AmbiguousColumns(Vec<String>),
    #[error("the file has no column `{wanted}`")]
    NoSuchColumn { wanted: String, known: Vec<String> },
    #[error("the {mark} in {number} could be a decimal mark or could group thousands")]
    AmbiguousMark { number: String, mark: &'static str },
    #[error("this row has {found} fields, but the others have {expected}")]
    Misaligned { found: usize, expected: usize },
    #[error("this line holds more than one point")]
    SeveralPoints,
    #[error("this quote is never closed")]
    OpenQuote,
    #[error("these points were saved by a newer Carrel")]
    NewerFormat,
}

/// A [`TableError`], and the line to blame if there is one.
#[derive(Debug)]
pub struct Fault {
    pub error: TableError,
    pub excerpt: Option<Excerpt>,
}

impl From<TableError> for Fault {
    fn from(error: TableError) -> Self {
        Self { error, excerpt: None }
    }
}

impl Fault {
    /// Blames `part` of `record`, which starts on line `line`.
    fn at(line: usize, record: &str, part: &str, error: impl Into<TableError>) -> Self {
        let excerpt = Excerpt::of(record, crate::text::span_of(record, part));
        Self {
            error: error.into(),
            excerpt: Some(Excerpt { line: line + excerpt.line - 1, ..excerpt }),
        }
    }
}

/// A file of points that has been opened and understood.
pub struct Table {
    pub lines: Lines,
    pub layout: Layout,
    sample: Option<Chunk>,
}

impl Table {
    /// `columns` name x and y, by header or by number.
    pub fn open(mut lines: Lines, columns: Option<[&str; 2]>) -> Result<Self, Fault> {
        let mut sample = Chunk { first_line: 1, text: String::new() };
        while crate::text::data_lines(&sample.text).nth(SAMPLE_LINES).is_none()
            && sample.text.len() < 4 * limits::LINE_BYTES
        {
            let Some(chunk) = read(&mut lines)? else { break };
            sample.text += &chunk.text;
        }
        Ok(Self { layout: Layout::of(&sample.text, columns)?, lines, sample: Some(sample) })
    }

    /// The next lines, never ending inside a quoted field.
    pub fn next_chunk(&mut self) -> Result<Option<Chunk>, Fault> {
        let Some(mut chunk) =
            self.sample.take().map_or_else(|| read(&mut self.lines), |sample| Ok(Some(sample)))?
        else {
            return Ok(None);
        };
        while let Some(quote) = self.layout.open_quote(&chunk.text) {
            match read(&mut self.lines)?.filter(|_| chunk.text.len() - quote < limits::LINE_BYTES) {
                Some(more) => chunk.text += &more.text,
                None => {
                    return Err(Fault::at(
                        chunk.first_line,
                        &chunk.text,
                        &chunk.text[quote..=quote],
                        TableError::OpenQuote,
                    ));
                }
            }
        }
        Ok(Some(chunk))
    }
}

fn read(lines: &mut Lines) -> Result<Option<Chunk>, Fault> {
    lines.next_chunk().map_err(|error| Fault::at(lines.number(), "", "", error))
}

#[cfg(test)]
mod tests;
