//! The rows of a delimited file, as books.

use std::cmp::Reverse;

use super::headers::Columns;
use super::names::{self, Commas};
use super::{ImportError, details};
use crate::domain::library::Book;
use crate::domain::library::export::unescaped;
use crate::files::{Lines, Record, Records};
use crate::limits;
use crate::text::{abridged, is_total, trim};

const DELIMITERS: [char; 4] = [',', '\t', ';', '|'];
/// The header is among the first of these, and the way names are written shows in the second.
const HEADER_SEARCH: usize = 30;
const NAME_SAMPLE: usize = 200;

pub struct Item {
    pub book: Book,
    pub copies: u32,
    pub isbn: Option<String>,
    pub has_mangled_isbn: bool,
    pub year: Option<i32>,
    pub has_doubtful_author: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum SkipReason {
    #[error("it has no title")]
    NoTitle,
    #[error("it is a row of totals")]
    Total,
    #[error("its author is a ditto mark; write the name out")]
    Ditto,
    #[error("it repeats the header")]
    Header,
    #[error("it has more fields than the header; one that holds the delimiter needs quotes")]
    TooManyFields,
    #[error("`{0}` is not a number of copies up to {most}", most = limits::IMPORTED_COPIES)]
    BadCopies(String),
    #[error("its type is `{0}`, not book")]
    NotABook(String),
}

pub struct Sheet {
    records: Records,
    delimiter: char,
    header: Vec<String>,
    columns: Columns,
    commas: Commas,
}

impl Sheet {
    /// Finds the delimiter and the header, past any title rows.
    pub fn open(lines: Lines) -> Result<Self, ImportError> {
        let mut records = Records::new(lines);
        let mut candidates = Vec::new();
        for delimiter in DELIMITERS {
            let rows = sample(&mut records, delimiter, HEADER_SEARCH)?
                .into_iter()
                .filter(|record| !is_blank(record));
            candidates.extend(rows.map(|record| (Columns::of(&record.fields), record, delimiter)));
        }
        let filled =
            |record: &Record| record.fields.iter().filter(|field| !trim(field).is_empty()).count();
        let best =
            candidates.into_iter().min_by_key(|(columns, record, _)| match columns.confidence() {
                0 => (Reverse(0), Reverse(filled(record)), record.line),
                confidence => (Reverse(confidence), Reverse(0), record.line),
            });
        let (columns, header, delimiter) = best.ok_or(ImportError::Empty)?;
        let mut sheet =
            Self { records, delimiter, header: header.fields, columns, commas: Commas::Doubtful };
        if sheet.columns.title.is_empty() {
            return Err(ImportError::NoTitleColumn(sheet.headers()));
        }
        while next(&mut sheet.records, delimiter)?.is_some_and(|record| record.line < header.line) {
        }
        sheet.records.forget();
        let rows = sample(&mut sheet.records, delimiter, NAME_SAMPLE)?;
        sheet.commas = Commas::in_column(
            rows.iter().filter_map(|row| values(row, &sheet.columns.author).next()),
            sheet.columns.lists_authors,
        );
        Ok(sheet)
    }

    pub fn lines(&self) -> &Lines {
        &self.records.lines
    }

    pub fn names_authors(&self) -> bool {
        !(self.columns.author.is_empty() && self.columns.last.is_empty())
    }

    pub fn headers(&self) -> Vec<String> {
        self.header
            .iter()
            .map(|header| abridged(trim(header)))
            .filter(|header| !header.is_empty())
            .take(60)
            .collect()
    }

    /// The next row that is not blank, with its line.
    pub(super) fn next_row(&mut self) -> Result<Option<Row>, ImportError> {
        while let Some(record) = next(&mut self.records, self.delimiter)? {
            self.records.forget();
            if !is_blank(&record) {
                return Ok(Some((record.line, self.item(&record))));
            }
        }
        Ok(None)
    }

    fn item(&self, record: &Record) -> Result<Item, SkipReason> {
        let columns = &self.columns;
        let value = |columns| values(record, columns).next();
        if record.fields == self.header {
            return Err(SkipReason::Header);
        }
        if record.fields.iter().skip(self.header.len()).any(|field| !trim(field).is_empty()) {
            return Err(SkipReason::TooManyFields);
        }
        if let Some(kind) =
            value(&columns.kind).filter(|kind| !kind.to_lowercase().contains("book"))
        {
            return Err(SkipReason::NotABook(abridged(kind)));
        }
        let title = value(&columns.title).ok_or(SkipReason::NoTitle)?;
        let authors = value(&columns.author).or(value(&columns.last));
        if authors.is_none() && is_total(title) {
            return Err(SkipReason::Total);
        }
        if authors.is_some_and(|authors| {
            !authors.contains(char::is_alphanumeric) && authors.contains(['"', '”', '〃'])
        }) {
            return Err(SkipReason::Ditto);
        }
        let has_doubtful_author =
            value(&columns.author).is_some_and(|authors| names::is_doubtful(authors, self.commas));
        let (last, first) = match value(&columns.author) {
            Some(authors) => names::first_author(authors, self.commas),
            None => [&columns.last, &columns.first]
                .map(|columns| value(columns).unwrap_or_default().to_owned())
                .into(),
        };
        let copies = value(&columns.copies).map_or(Ok(1), |text| {
            details::copies(text).ok_or_else(|| SkipReason::BadCopies(abridged(text)))
        })?;
        let isbn = values(record, &columns.isbn).find_map(details::isbn);
        let has_mangled_isbn = isbn.is_none()
            && values(record, &columns.isbn)
                .any(|text| text.contains(|c: char| c.is_ascii_digit()));
        let year = values(record, &columns.year).find_map(details::year);
        Ok(Item {
            book: Book::new(&last, &first, title),
            copies,
            isbn,
            has_mangled_isbn,
            year,
            has_doubtful_author,
        })
    }
}

type Row = (usize, Result<Item, SkipReason>);

/// What a record has in these columns, leaving out blanks.
fn values<'a>(record: &'a Record, columns: &'a [usize]) -> impl Iterator<Item = &'a str> {
    columns
        .iter()
        .filter_map(|&column| record.fields.get(column))
        .map(|field| unescaped(trim(field)))
        .filter(|field| !field.is_empty())
}

fn is_blank(record: &Record) -> bool {
    record.fields.iter().all(|field| trim(field).is_empty())
}

fn next(records: &mut Records, delimiter: char) -> Result<Option<Record>, ImportError> {
    records
        .next(delimiter)
        .map_err(|error| ImportError::Line { line: records.lines.number(), error })
}

/// The next few records, which will be read again.
fn sample(
    records: &mut Records,
    delimiter: char,
    count: usize,
) -> Result<Vec<Record>, ImportError> {
    let (mut rows, mut fields) = (Vec::new(), 0);
    while rows.len() < count && fields < limits::LINE_BYTES {
        let Some(record) = next(records, delimiter)? else { break };
        fields += record.fields.len();
        rows.push(record);
    }
    records.rewind();
    Ok(rows)
}
