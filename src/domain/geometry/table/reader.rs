//! Opening a file of points, and cutting it into chunks that can each be read alone.

use super::error::{Fault, TableError};
use super::layout::Layout;
use super::sample::SAMPLE_RECORDS;
use crate::files::{Chunk, Lines};
use crate::limits;
use crate::text::data_lines;

/// Reading ahead for the sample stops at this size, even if it has too few records.
const SAMPLE_BYTES: usize = 4 * limits::LINE_BYTES;

/// A file of points whose layout has been worked out.
pub struct Table {
    pub lines: Lines,
    pub layout: Layout,
    /// The lines that were read to find the layout, until they are returned as the first chunk.
    first_chunk: Option<Chunk>,
}

impl Table {
    /// Reads enough of `lines` to work out the layout. `columns` are the user's names for x and y,
    /// each a header or a number.
    pub fn open(mut lines: Lines, columns: Option<[&str; 2]>) -> Result<Self, Fault> {
        let mut text = String::new();
        while !is_enough_for_sample(&text) {
            let Some(chunk) = read_chunk(&mut lines)? else { break };
            text += &chunk.text;
        }
        let layout = Layout::detect(&text, columns)?;
        Ok(Self { lines, layout, first_chunk: Some(Chunk { first_line: 1, text }) })
    }

    /// Returns the next lines, which never end inside a quoted field.
    pub fn next_chunk(&mut self) -> Result<Option<Chunk>, Fault> {
        let chunk = match self.first_chunk.take() {
            Some(chunk) => Some(chunk),
            None => read_chunk(&mut self.lines)?,
        };
        let Some(mut chunk) = chunk else { return Ok(None) };
        while let Some(quote_offset) = self.layout.delimiter.find_open_quote(&chunk.text) {
            let is_within_limit = chunk.text.len() - quote_offset < limits::LINE_BYTES;
            match read_chunk(&mut self.lines)? {
                Some(more) if is_within_limit => chunk.text += &more.text,
                _ => return Err(unclosed_quote(&chunk, quote_offset)),
            }
        }
        Ok(Some(chunk))
    }
}

fn is_enough_for_sample(text: &str) -> bool {
    data_lines(text).nth(SAMPLE_RECORDS).is_some() || text.len() >= SAMPLE_BYTES
}

fn read_chunk(lines: &mut Lines) -> Result<Option<Chunk>, Fault> {
    // A line that cannot be read has a number, but no text to show.
    lines.next_chunk().map_err(|error| Fault::at(lines.number(), "", "", error.into()))
}

fn unclosed_quote(chunk: &Chunk, offset: usize) -> Fault {
    let quote = &chunk.text[offset..=offset];
    Fault::at(chunk.first_line, &chunk.text, quote, TableError::OpenQuote)
}
