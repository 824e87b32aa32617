//! Reading one record of a table as a book.

use std::borrow::Cow;

use super::authors::{CommaUse, FiledName, Filing, file_first_author, is_plainly_written};
use super::details;
use super::error::SkipReason;
use super::guess::Guess;
use super::headers::BookColumns;
use super::last_name_column::{LastNameOwner, NameFields};
use super::markup::plain_text;
use super::misfiled::WrittenBook;
use super::stated_name::{refile, refile_by_sort_name};
use super::titles::{without_catalogue_marks, without_closing_stop};
use crate::domain::library::book::Book;
use crate::domain::library::export::unescape_formula;
use crate::domain::library::isbn::Isbn;
use crate::table::Record;
use crate::text::{abridged, is_total};

/// What one row says about a book.
pub struct ImportedBook {
    pub book: Book,
    /// How the row was written, unless there is only one way to read that.
    pub written: Option<WrittenBook>,
    pub copies: u32,
    pub isbn: Option<Isbn>,
    pub year: Option<i32>,
    pub guesses: Vec<Guess>,
    /// Whether the row has digits where its ISBN should be, but no valid ISBN.
    pub has_mangled_isbn: bool,
    /// Whether a comma was taken to part two authors, with nothing in the table to show that.
    pub has_doubtful_author: bool,
}

/// All that must be known about a table to read its rows.
pub struct RowReader {
    pub columns: BookColumns,
    pub commas: CommaUse,
}

impl RowReader {
    /// Judges from a table's first rows whose names are in its column of last names.
    pub fn last_name_owner<'a>(&self, sample: impl Iterator<Item = Record<'a>>) -> LastNameOwner {
        LastNameOwner::in_table(sample.map(|record| self.name_fields(&record)))
    }

    /// Returns the book in a record, or the reason that there is none.
    pub fn read(
        &self,
        record: &Record,
        last_name_owner: LastNameOwner,
    ) -> Result<ImportedBook, SkipReason> {
        let columns = &self.columns;
        let title = self.title_of_book(record)?;
        let copies = self.copies(record)?;
        let filing = self.file_author(record, last_name_owner);
        let book = Book::new(
            &filing.name.last,
            &filing.name.first,
            &self.tidy_title(title, &filing, record),
        );

        let mut guesses = Vec::new();
        if let Some(reading) = filing.guess {
            let authors = best_value(record, &columns.author).unwrap_or_default();
            let last_name = best_value(record, &columns.last_name).unwrap_or_default();
            guesses.push(Guess::of_name(reading, authors, last_name, &book));
        }
        let isbn = self.isbn(record, &mut guesses);
        let has_mangled_isbn = isbn.is_none() && values(record, &columns.isbn).any(has_digit);
        Ok(ImportedBook {
            written: self.written_book(record, title, &book, &filing.name),
            book,
            copies,
            isbn,
            year: values(record, &columns.year).find_map(details::year),
            guesses,
            has_mangled_isbn,
            has_doubtful_author: filing.is_doubtful,
        })
    }

    /// Returns the title as it is written, provided that the record is a book's.
    fn title_of_book<'a>(&'a self, record: &'a Record) -> Result<&'a str, SkipReason> {
        let columns = &self.columns;
        if let Some(item_type) = best_value(record, &columns.item_type)
            && !item_type.to_lowercase().contains("book")
        {
            return Err(SkipReason::NotABook { item_type: abridged(item_type) });
        }
        let title = best_value(record, &columns.title).ok_or(SkipReason::NoTitle)?;
        match best_value(record, &columns.author).or(best_value(record, &columns.last_name)) {
            None if is_total(title) => Err(SkipReason::Total),
            Some(name) if is_ditto_mark(name) => Err(SkipReason::Ditto),
            _ => Ok(title),
        }
    }

    fn name_fields(&self, record: &Record) -> NameFields {
        let text_in = |columns| self.decoded(best_value(record, columns).unwrap_or_default());
        let last = text_in(&self.columns.last_name).into();
        let first = text_in(&self.columns.first_name).into();
        // Where a cell has a name on each line, the line break is a separator like any other.
        let authors = text_in(&self.columns.author).replace('\n', ";");
        NameFields { authors, stated: FiledName { last, first } }
    }

    fn file_author(&self, record: &Record, last_name_owner: LastNameOwner) -> Filing {
        let names = self.name_fields(record);
        if names.authors.is_empty() {
            return Filing::certain(names.stated);
        }
        let filing = file_first_author(&names.authors, self.commas);
        if names.stated.last.is_empty() {
            let sort_field = best_value(record, &self.columns.sort_name).unwrap_or_default();
            refile_by_sort_name(filing, &names.authors, &self.decoded(sort_field))
        } else if names.has_separate_last_name() {
            names.file_with_separate_last_name(filing, last_name_owner)
        } else {
            refile(filing, &names.authors, &names.stated)
        }
    }

    fn tidy_title(&self, title: &str, filing: &Filing, record: &Record) -> String {
        if self.columns.is_carrel_export {
            return title.to_owned();
        }
        let title = self.decoded(title);
        let title = without_catalogue_marks(&title, &filing.name.last);
        // Only a catalogue that closes its names with a full stop does the same to its titles.
        let authors = best_value(record, &self.columns.author).unwrap_or_default();
        let is_punctuated = authors.contains(',') && without_closing_stop(authors) != authors;
        if is_punctuated { without_closing_stop(title).to_owned() } else { title.to_owned() }
    }

    /// Takes HTML out of a field, unless Carrel wrote it.
    fn decoded<'a>(&self, text: &'a str) -> Cow<'a, str> {
        if self.columns.is_carrel_export { text.into() } else { plain_text(text) }
    }

    fn written_book(
        &self,
        record: &Record,
        title: &str,
        book: &Book,
        name: &FiledName,
    ) -> Option<WrittenBook> {
        let columns = &self.columns;
        let text_in = |columns| best_value(record, columns).unwrap_or_default();
        let authors = match best_value(record, &columns.author) {
            Some(authors) => authors.to_owned(),
            None => format!("{} {}", text_in(&columns.first_name), text_in(&columns.last_name)),
        };
        let is_plain = title == book.title && is_plainly_written(&authors, name);
        if columns.is_carrel_export || (is_plain && !columns.is_author_header_unusual) {
            return None;
        }
        let may_lack_author = columns.is_author_header_unusual;
        Some(WrittenBook { title: title.to_owned(), authors, may_lack_author })
    }

    /// Returns the best ISBN that is whole or, as a guess, one that has lost its leading zeros.
    fn isbn(&self, record: &Record, guesses: &mut Vec<Guess>) -> Option<Isbn> {
        let fields = || values(record, &self.columns.isbn);
        // Among other identifiers, only a label tells an ISBN from a number that passes for one.
        let identifiers =
            values(record, &self.columns.identifiers).flat_map(|list| list.split(','));
        let labelled = identifiers.filter(|item| item.to_ascii_lowercase().contains("isbn"));
        if let Some(isbn) = fields().chain(labelled).find_map(Isbn::first_in) {
            return Some(isbn);
        }
        for field in fields() {
            if let Some(isbn) = Isbn::with_zeros_restored(field) {
                let written = field.to_owned();
                guesses.push(Guess::IsbnZeros { written, isbn: isbn.as_str().to_owned() });
                return Some(isbn);
            }
        }
        None
    }

    /// Reads the number of copies, which is one if the row does not say.
    fn copies(&self, record: &Record) -> Result<u32, SkipReason> {
        let Some(text) = best_value(record, &self.columns.copies) else { return Ok(1) };
        details::copies(text).ok_or_else(|| SkipReason::BadCopies { written: abridged(text) })
    }
}

/// Returns what a record has in the first of these columns that is not blank.
pub fn best_value<'a>(record: &'a Record, columns: &'a [usize]) -> Option<&'a str> {
    values(record, columns).next()
}

/// Returns what a record has in these columns, leaving out blanks.
fn values<'a>(record: &'a Record, columns: &'a [usize]) -> impl Iterator<Item = &'a str> {
    let fields = columns.iter().map(|&column| unescape_formula(record.field(column)));
    fields.filter(|field| !field.is_empty())
}

fn is_ditto_mark(field: &str) -> bool {
    !field.contains(char::is_alphanumeric) && field.contains(['"', '”', '〃'])
}

fn has_digit(field: &str) -> bool {
    field.contains(|c: char| c.is_ascii_digit())
}
