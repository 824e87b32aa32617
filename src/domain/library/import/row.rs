//! Reading one record of a sheet as a book.

use super::authors::{CommaUse, FiledName, first_author, is_doubtful};
use super::details;
use super::error::SkipReason;
use super::headers::BookColumns;
use crate::domain::library::book::Book;
use crate::domain::library::export::unescape_formula;
use crate::files::Record;
use crate::text::{abridged, is_total, trim};

/// What one row says about a book.
pub struct ImportedBook {
    pub book: Book,
    pub copies: u32,
    pub isbn: Option<String>,
    pub year: Option<i32>,
    /// Whether the row has digits where its ISBN should be, but no valid ISBN.
    pub has_mangled_isbn: bool,
    /// Whether the author could be one person or two, and was taken to be two.
    pub has_doubtful_author: bool,
}

/// All that must be known about a sheet to read its rows.
pub struct RowReader {
    /// The header's fields, exactly as they were written.
    pub header: Vec<String>,
    pub columns: BookColumns,
    pub commas: CommaUse,
}

impl RowReader {
    /// Returns the book in a record, or the reason that there is none.
    pub fn read(&self, record: &Record) -> Result<ImportedBook, SkipReason> {
        let columns = &self.columns;
        self.check_fits_header(record)?;
        if let Some(item_type) = best_value(record, &columns.item_type)
            && !item_type.to_lowercase().contains("book")
        {
            return Err(SkipReason::NotABook(abridged(item_type)));
        }
        let title = best_value(record, &columns.title).ok_or(SkipReason::NoTitle)?;
        let authors = best_value(record, &columns.author);
        let any_name = authors.or(best_value(record, &columns.last_name));
        if any_name.is_none() && is_total(title) {
            return Err(SkipReason::Total);
        }
        if any_name.is_some_and(is_ditto_mark) {
            return Err(SkipReason::Ditto);
        }

        let name = match authors {
            Some(authors) => first_author(authors, self.commas),
            None => self.name_from_two_columns(record),
        };
        let copies = self.copies(record)?;
        let isbn = values(record, &columns.isbn).find_map(details::isbn);
        let has_mangled_isbn = isbn.is_none() && values(record, &columns.isbn).any(has_digit);
        Ok(ImportedBook {
            book: Book::new(&name.last, &name.first, title),
            copies,
            isbn,
            year: values(record, &columns.year).find_map(details::year),
            has_mangled_isbn,
            has_doubtful_author: authors.is_some_and(|authors| is_doubtful(authors, self.commas)),
        })
    }

    /// Refuses a record that repeats the header, or that has values beyond the header's columns.
    fn check_fits_header(&self, record: &Record) -> Result<(), SkipReason> {
        if record.fields == self.header {
            return Err(SkipReason::Header);
        }
        let mut extra_fields = record.fields.iter().skip(self.header.len());
        if extra_fields.any(|field| !trim(field).is_empty()) {
            return Err(SkipReason::TooManyFields);
        }
        Ok(())
    }

    fn name_from_two_columns(&self, record: &Record) -> FiledName {
        let last = best_value(record, &self.columns.last_name).unwrap_or_default();
        let first = best_value(record, &self.columns.first_name).unwrap_or_default();
        FiledName { last: last.to_owned(), first: first.to_owned() }
    }

    /// Reads the number of copies, which is one if the row does not say.
    fn copies(&self, record: &Record) -> Result<u32, SkipReason> {
        let Some(text) = best_value(record, &self.columns.copies) else { return Ok(1) };
        details::copies(text).ok_or_else(|| SkipReason::BadCopies(abridged(text)))
    }
}

/// Returns what a record has in the first of these columns that is not blank.
pub fn best_value<'a>(record: &'a Record, columns: &'a [usize]) -> Option<&'a str> {
    values(record, columns).next()
}

/// Returns what a record has in these columns, leaving out blanks.
fn values<'a>(record: &'a Record, columns: &'a [usize]) -> impl Iterator<Item = &'a str> {
    columns
        .iter()
        .filter_map(|&column| record.fields.get(column))
        .map(|field| unescape_formula(trim(field)))
        .filter(|field| !field.is_empty())
}

fn is_ditto_mark(field: &str) -> bool {
    !field.contains(char::is_alphanumeric) && field.contains(['"', '”', '〃'])
}

fn has_digit(field: &str) -> bool {
    field.contains(|c: char| c.is_ascii_digit())
}
