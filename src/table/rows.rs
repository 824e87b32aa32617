//! Reading a table's rows in order, for readers of text.

use super::dialect::{Delimiter, Dialect};
use super::error::TableError;
use super::footer::is_footer;
use super::layout::{Layout, TableLine};
use super::reader::Table;
use super::record::Record;

/// Why a line below the header is not read as a row.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum SkipCause {
    #[error("it repeats the header")]
    RepeatsHeader,
    #[error("it is the header in another order, so the rows under it may be misread")]
    ReordersHeader,
    #[error("it has more fields than the header; one that holds the delimiter needs quotes")]
    TooManyFields,
    #[error("it is a whole row in one field; remove its outer quotes, or mend its delimiters")]
    Unsplit,
    #[error("it stands alone after a blank line, as a heading or a footer does")]
    StandsAlone,
    #[error("it is the footer of a report")]
    Footer,
    #[error("it is a comment")]
    Comment,
}

/// A line below the header that is not blank.
///
/// The user must be told if it has a `skip_cause`, or if its record may hide rows.
pub struct Row<'a> {
    pub record: Record<'a>,
    pub skip_cause: Option<SkipCause>,
}

/// What has been read just before a line.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Preceding {
    Header,
    Row,
    /// A blank line below a row, and no row since.
    Gap,
}

impl Table {
    /// Gives `visit` each row in turn, and the table, which knows how far reading has got.
    pub fn read_rows<E: From<TableError>>(
        &mut self,
        mut visit: impl FnMut(Row, &Self) -> Result<(), E>,
    ) -> Result<(), E> {
        let has_sparse_rows = self.has_rows_of_one_value();
        let mut preceding = Preceding::Header;
        while let Some(chunk) = self.next_chunk()? {
            for record in self.layout.dialect.records(&chunk.text, chunk.first_line) {
                if record.is_blank() && preceding == Preceding::Row {
                    preceding = Preceding::Gap;
                }
                match self.layout.classify(&record) {
                    TableLine::Row => {}
                    TableLine::Comment if record.line >= self.layout.first_row_line => {
                        // Text may start with a mark, as the title `#Girlboss` does.
                        if record.is_surely_comment() {
                            visit(Row { record, skip_cause: Some(SkipCause::Comment) }, self)?;
                            continue;
                        }
                    }
                    _ => continue,
                }
                let stands_alone = preceding == Preceding::Gap
                    && !(has_sparse_rows && record.fields.len() == self.layout.width)
                    && record.filled_fields().count() == 1;
                let skip_cause = if is_footer(&record) {
                    Some(SkipCause::Footer)
                } else if stands_alone {
                    Some(SkipCause::StandsAlone)
                } else {
                    preceding = Preceding::Row;
                    misfit(&record, &self.layout)
                };
                visit(Row { record, skip_cause }, self)?;
            }
        }
        Ok(())
    }

    /// Whether a full row that follows another line has only one field filled, as a book with no
    /// author does. If so, such a row does not stand out after a blank line.
    fn has_rows_of_one_value(&self) -> bool {
        let rows: Vec<Record> = self.first_rows().collect();
        let follows_line = |row: &Record| {
            row.line == self.layout.first_row_line
                || rows.iter().any(|earlier| earlier.next_line == row.line)
        };
        let has_one_value = |row: &&Record| {
            row.fields.len() == self.layout.width
                && row.filled_fields().count() == 1
                && !is_footer(row)
        };
        self.layout.width == 1 || rows.iter().filter(has_one_value).any(follows_line)
    }
}

/// How a record fails to fit under the header, if it does.
fn misfit(record: &Record, layout: &Layout) -> Option<SkipCause> {
    let repeats_header =
        layout.header.iter().enumerate().all(|(column, name)| record.field(column) == name);
    let is_among_fields = |name: &String| record.fields.iter().any(|field| field == name);
    let has_extra_fields =
        (layout.width..record.fields.len()).any(|column| !record.field(column).is_empty());
    if has_extra_fields {
        Some(SkipCause::TooManyFields)
    } else if repeats_header && !layout.header.is_empty() {
        Some(SkipCause::RepeatsHeader)
    } else if layout.header.len() > 1 && layout.header.iter().all(is_among_fields) {
        Some(SkipCause::ReordersHeader)
    } else if is_unsplit(record, layout.width) {
        Some(SkipCause::Unsplit)
    } else {
        None
    }
}

/// Whether a record's only field would make a full row. A spreadsheet saves a row so when it has
/// opened the file with the wrong delimiter.
fn is_unsplit(record: &Record, width: usize) -> bool {
    let [field] = record.fields.as_slice() else { return false };
    let makes_row = |delimiter: Delimiter| {
        let mark = char::from(delimiter.byte());
        // Text has a space after its punctuation, except in a number such as 20,000.
        let is_text = field.split(mark).skip(1).all(|part| part.starts_with([' ', '0']));
        delimiter != Delimiter::Spaces
            && !is_text
            && Dialect::new(delimiter).fields(field).len() == width
    };
    Delimiter::ALL.into_iter().any(makes_row)
}
