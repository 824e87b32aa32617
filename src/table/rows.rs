//! Reading a table's rows in order, for readers of text.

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
    #[error("it has more fields than the header; one that holds the delimiter needs quotes")]
    TooManyFields,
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

impl Table {
    /// Gives `visit` each row in turn, and the table, which knows how far reading has got.
    pub fn read_rows<E: From<TableError>>(
        &mut self,
        mut visit: impl FnMut(Row, &Self) -> Result<(), E>,
    ) -> Result<(), E> {
        let has_full_rows = self.mostly_fills_several_fields();
        // Whether there has been a blank line since the last row, if there has been a row.
        let mut is_after_gap = None;
        while let Some(chunk) = self.next_chunk()? {
            for record in self.layout.dialect.records(&chunk.text, chunk.first_line) {
                if record.is_blank() && is_after_gap.is_some() {
                    is_after_gap = Some(true);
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
                let stands_alone = has_full_rows
                    && is_after_gap == Some(true)
                    && record.filled_fields().count() == 1;
                let skip_cause = if is_footer(&record) {
                    Some(SkipCause::Footer)
                } else if stands_alone {
                    Some(SkipCause::StandsAlone)
                } else {
                    is_after_gap = Some(false);
                    misfit(&record, &self.layout)
                };
                visit(Row { record, skip_cause }, self)?;
            }
        }
        Ok(())
    }

    /// Only then does a line with a single field stand out.
    fn mostly_fills_several_fields(&self) -> bool {
        let full_rows = self.first_rows().filter(|row| row.filled_fields().count() > 1);
        2 * full_rows.count() >= self.first_rows().count()
    }
}

/// How a record fails to fit under the header, if it does.
fn misfit(record: &Record, layout: &Layout) -> Option<SkipCause> {
    let repeats_header =
        layout.header.iter().enumerate().all(|(column, name)| record.field(column) == name);
    let has_extra_fields =
        (layout.width..record.fields.len()).any(|column| !record.field(column).is_empty());
    if has_extra_fields {
        Some(SkipCause::TooManyFields)
    } else if repeats_header && !layout.header.is_empty() {
        Some(SkipCause::RepeatsHeader)
    } else {
        None
    }
}
