//! What a reader of tables is looking for.

use super::dialect::Delimiter;
use super::record::Record;

/// A header with this score or more is unlikely to have got it by chance.
pub const SURE_HEADER_SCORE: usize = 2;

/// What one kind of table looks like. It is the evidence for a file's dialect and header.
pub trait Schema {
    /// Whether mere spaces may part the fields, as they may between numbers but not in text.
    const ALLOWS_SPACES: bool = false;

    /// Removes from a record whatever is not data, before it is judged.
    fn tidy(&self, _record: &mut Record, _delimiter: Delimiter) {}

    /// How surely these names are the header: zero if they lack a column that is needed, and
    /// otherwise more for each that is known.
    fn header_score(&self, names: &[String]) -> usize;

    /// Whether a record holds what is wanted. Any record does, where that is text.
    fn could_be_row(&self, _record: &Record) -> bool {
        true
    }

    /// Whether a record is meant as a row, sound or faulty, in a table whose rows have `width`
    /// fields. Such a record is never taken for a title or a header, and no header is sought below
    /// it. Where rows are text, none can be told from a title.
    fn is_meant_as_row(&self, _record: &Record, _delimiter: Delimiter, _width: usize) -> bool {
        false
    }
}
