//! A delimited file of books: finding its delimiter and header, and going through its rows.

use std::cmp::Reverse;

use super::authors::CommaUse;
use super::error::{ImportError, SkipReason};
use super::headers::BookColumns;
use super::row::{ImportedBook, RowReader, best_value};
use crate::files::{Lines, Record, Records};
use crate::limits;
use crate::text::{abridged, trim};

/// The delimiters to try, in order of preference.
const DELIMITERS: [char; 4] = [',', '\t', ';', '|'];
/// How many records at the top of the file could be the header.
const HEADER_SEARCH_RECORDS: usize = 30;
/// How many records show the way in which authors' names are written.
const AUTHOR_SAMPLE_RECORDS: usize = 200;
/// A sample stops at this many fields, so that very wide records cannot fill the memory.
const SAMPLE_FIELDS: usize = limits::LINE_BYTES;
/// The most headers that a message lists.
const LISTED_HEADERS: usize = 60;

/// A spreadsheet of books, saved as delimited text, whose header has been found.
pub struct Sheet {
    records: Records,
    delimiter: char,
    row_reader: RowReader,
}

/// A row below the header that is not blank.
pub(super) struct SheetRow {
    /// The line on which it starts.
    pub line: usize,
    pub book: Result<ImportedBook, SkipReason>,
}

impl Sheet {
    /// Finds the delimiter and the header, past any title rows.
    pub fn open(lines: Lines) -> Result<Self, ImportError> {
        let mut records = Records::new(lines);
        let HeaderCandidate { record: header, delimiter, columns } = find_header(&mut records)?;
        if columns.title.is_empty() {
            return Err(ImportError::NoTitleColumn(headers_for_message(&header.fields)));
        }
        skip_past_line(&mut records, delimiter, header.line)?;

        let sample = peek_records(&mut records, delimiter, AUTHOR_SAMPLE_RECORDS)?;
        let authors = sample.iter().filter_map(|record| best_value(record, &columns.author));
        let commas = CommaUse::in_column(authors, columns.is_author_plural);

        let row_reader = RowReader { header: header.fields, columns, commas };
        Ok(Self { records, delimiter, row_reader })
    }

    /// The lines under the sheet, which know how far reading has got and in what encoding.
    pub fn lines(&self) -> &Lines {
        &self.records.lines
    }

    /// Whether any column gives the authors' names.
    pub fn names_authors(&self) -> bool {
        let columns = &self.row_reader.columns;
        !columns.author.is_empty() || !columns.last_name.is_empty()
    }

    /// The headers that are not blank, cut short enough to list in a message.
    pub fn headers(&self) -> Vec<String> {
        headers_for_message(&self.row_reader.header)
    }

    /// Returns the next row that is not blank.
    pub(super) fn next_row(&mut self) -> Result<Option<SheetRow>, ImportError> {
        while let Some(record) = next_record(&mut self.records, self.delimiter)? {
            self.records.forget();
            if !is_blank(&record) {
                let book = self.row_reader.read(&record);
                return Ok(Some(SheetRow { line: record.line, book }));
            }
        }
        Ok(None)
    }
}

/// A record that might be the header, as one delimiter splits it.
struct HeaderCandidate {
    record: Record,
    delimiter: char,
    columns: BookColumns,
}

impl HeaderCandidate {
    /// Sorts the likeliest header first: the one that names the most, and then the earliest.
    fn rank(&self) -> impl Ord + use<> {
        let confidence = self.columns.confidence();
        // If no record names a title, the fullest is the best one to show in the error.
        let fullness = if confidence == 0 { count_filled_fields(&self.record) } else { 0 };
        (Reverse(confidence), Reverse(fullness), self.record.line)
    }
}

/// Tries each of the first records as the header, with each delimiter, and returns the likeliest.
fn find_header(records: &mut Records) -> Result<HeaderCandidate, ImportError> {
    let mut candidates = Vec::new();
    for delimiter in DELIMITERS {
        for record in peek_records(records, delimiter, HEADER_SEARCH_RECORDS)? {
            if !is_blank(&record) {
                let columns = BookColumns::from_header(&record.fields);
                candidates.push(HeaderCandidate { record, delimiter, columns });
            }
        }
    }
    candidates.into_iter().min_by_key(HeaderCandidate::rank).ok_or(ImportError::Empty)
}

/// Discards the records up to and including the one that starts on `line`.
fn skip_past_line(records: &mut Records, delimiter: char, line: usize) -> Result<(), ImportError> {
    while let Some(record) = next_record(records, delimiter)? {
        if record.line >= line {
            break;
        }
    }
    records.forget();
    Ok(())
}

/// Returns up to `count` records, and leaves them to be read again.
fn peek_records(
    records: &mut Records,
    delimiter: char,
    count: usize,
) -> Result<Vec<Record>, ImportError> {
    let mut sample = Vec::new();
    let mut field_count = 0;
    while sample.len() < count && field_count < SAMPLE_FIELDS {
        let Some(record) = next_record(records, delimiter)? else { break };
        field_count += record.fields.len();
        sample.push(record);
    }
    records.rewind();
    Ok(sample)
}

fn next_record(records: &mut Records, delimiter: char) -> Result<Option<Record>, ImportError> {
    records
        .next(delimiter)
        .map_err(|error| ImportError::Line { line: records.lines.number(), error })
}

fn is_blank(record: &Record) -> bool {
    record.fields.iter().all(|field| trim(field).is_empty())
}

fn count_filled_fields(record: &Record) -> usize {
    record.fields.iter().filter(|field| !trim(field).is_empty()).count()
}

fn headers_for_message(header: &[String]) -> Vec<String> {
    header
        .iter()
        .map(|name| abridged(trim(name)))
        .filter(|name| !name.is_empty())
        .take(LISTED_HEADERS)
        .collect()
}
