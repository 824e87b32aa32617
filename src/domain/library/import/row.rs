//! Reading one record of a table as a book.

use super::authors::{CommaUse, FiledName, Filing, file_first_author, is_plainly_written};
use super::details;
use super::editions::Edition;
use super::error::SkipReason;
use super::fields::{best_value, decoded, name_fields, numeric_values, values};
use super::first_name_column::AuthorColumn;
use super::guess::Guess;
use super::headers::BookColumns;
use super::headings::{LoneTitle, RowHabits, has_one_value};
use super::item_types::is_other_than_book;
use super::last_name_column::LastNameOwner;
use super::misfiled::WrittenBook;
use super::other_columns::OtherColumns;
use super::stated_name::{refile, refile_by_sort_name};
use super::titles::{without_catalogue_marks, without_closing_stop};
use crate::domain::library::book::Book;
use crate::domain::library::code::Code;
use crate::domain::library::isbn::Isbn;
use crate::table::{Record, Statistic, is_error_value, is_total};
use crate::text::{abridged, has_digit, with_ascii_digits};

/// What one row says about a book.
pub struct ImportedBook {
    pub book: Book,
    /// How the row was written, unless there is only one way to read that.
    pub written: Option<WrittenBook>,
    pub edition: Edition,
    pub year: Option<i32>,
    /// Those of its copies, in order. There may be more or fewer than it has copies.
    pub barcodes: Vec<Code>,
    /// The name and value of each other column that it fills.
    pub fields: Vec<(String, String)>,
    pub guesses: Vec<Guess>,
    /// Whether a comma was taken to part two authors, with nothing in the table to show that.
    pub has_doubtful_author: bool,
}

/// All that must be known about a table to read its rows.
pub struct RowReader {
    pub columns: BookColumns,
    pub other_columns: OtherColumns,
    pub commas: CommaUse,
    pub last_name_owner: LastNameOwner,
    /// What a column of authors holds, if it stands in for one of last names.
    pub author_column: Option<AuthorColumn>,
    pub habits: RowHabits,
}

impl RowReader {
    /// Returns the book in a record, or the reason that there is none.
    pub fn read(&self, record: &Record) -> Result<ImportedBook, SkipReason> {
        let columns = &self.columns;
        let title = self.title_of_book(record)?;
        let mut guesses = Vec::from_iter(self.doubt_of_title(title, record)?);
        let copies = self.copies(record)?;
        let filing = self.file_author(record);
        let book = Book::new(
            &filing.name.last,
            &filing.name.first,
            &self.tidy_title(title, &filing, record),
        );

        if let Some(reading) = filing.guess {
            let authors = self.written_author(record).unwrap_or_default();
            let last_name = best_value(record, &columns.last_name).unwrap_or_default();
            guesses.push(Guess::of_name(reading, authors, last_name, &book));
        }
        let text_in = |group| best_value(record, group).unwrap_or_default().to_owned();
        let mut edition = Edition {
            subtitle: text_in(&columns.subtitle),
            volume: text_in(&columns.volume),
            barcode: text_in(&columns.barcode),
            isbn: self.isbn(record, &mut guesses),
            copies,
        };
        let year = self.year(record, &mut guesses);
        let barcodes = self.other_columns.barcodes(record, &mut edition.isbn, &mut guesses);
        Ok(ImportedBook {
            barcodes,
            fields: self.other_columns.fields(record, columns),
            written: self.written_book(record, title, &book, &filing.name),
            book,
            edition,
            year,
            guesses,
            has_doubtful_author: filing.is_doubtful,
        })
    }

    /// Returns the title as it is written, provided that the record is a book's.
    fn title_of_book<'a>(&'a self, record: &'a Record) -> Result<&'a str, SkipReason> {
        let columns = &self.columns;
        if let Some(item_type) = best_value(record, &columns.item_type)
            && is_other_than_book(item_type)
        {
            return Err(SkipReason::NotABook { item_type: abridged(item_type) });
        }
        let title = best_value(record, &columns.title).ok_or(SkipReason::NoTitle)?;
        let author = self.written_author(record);
        if !columns.is_carrel_export {
            check_for_formulas(title, author.unwrap_or_default())?;
        }
        match author {
            None if is_total(title) || is_labelled_count(title, record) => Err(SkipReason::Total),
            Some(name) if is_ditto_mark(name) => Err(SkipReason::Ditto),
            _ => Ok(title),
        }
    }

    fn written_author<'a>(&'a self, record: &'a Record) -> Option<&'a str> {
        best_value(record, &self.columns.author).or(best_value(record, &self.columns.last_name))
    }

    /// Refuses a heading, and returns a guess for a row that may be no book either.
    fn doubt_of_title(&self, title: &str, record: &Record) -> Result<Option<Guess>, SkipReason> {
        if self.columns.is_carrel_export || self.written_author(record).is_some() {
            return Ok(None);
        }
        if !has_one_value(record) {
            let is_statistic = Statistic::labelled(title).is_some();
            return Ok(is_statistic.then(|| Guess::Statistic { written: abridged(title) }));
        }
        match self.habits.judge(title) {
            LoneTitle::Book => Ok(None),
            LoneTitle::Doubtful => Ok(Some(Guess::LoneTitle { written: abridged(title) })),
            LoneTitle::Heading => Err(SkipReason::Heading),
        }
    }

    fn file_author(&self, record: &Record) -> Filing {
        let names = name_fields(record, &self.columns);
        if let Some(author_column) = self.author_column {
            return author_column.file(names.stated, self.commas);
        }
        if names.authors.is_empty() {
            return Filing::certain(names.stated);
        }
        let filing = file_first_author(&names.authors, self.commas);
        if names.stated.last.is_empty() {
            let sort_field = best_value(record, &self.columns.sort_name).unwrap_or_default();
            refile_by_sort_name(filing, &names.authors, &decoded(sort_field, &self.columns))
        } else if names.has_separate_last_name() {
            names.file_with_separate_last_name(filing, self.last_name_owner)
        } else {
            refile(filing, &names.authors, &names.stated)
        }
    }

    fn tidy_title(&self, title: &str, filing: &Filing, record: &Record) -> String {
        if self.columns.is_carrel_export {
            return title.to_owned();
        }
        let title = decoded(title, &self.columns);
        let title = without_catalogue_marks(&title, &filing.name.last);
        // Only a catalogue that closes its names with a full stop does the same to its titles.
        let authors = best_value(record, &self.columns.author).unwrap_or_default();
        let is_punctuated = authors.contains(',') && without_closing_stop(authors) != authors;
        if is_punctuated { without_closing_stop(title).to_owned() } else { title.to_owned() }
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
        let isbns = numeric_values(record, &self.columns.isbn);
        let fields = || isbns.iter().map(AsRef::as_ref);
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
        if let Some(mangled) = fields().find(|field| has_digit(field)) {
            guesses.push(Guess::MangledIsbn { written: abridged(mangled) });
        }
        None
    }

    /// Returns the year, or adds a guess if the row has a date from which none can be read.
    fn year(&self, record: &Record, guesses: &mut Vec<Guess>) -> Option<i32> {
        let dates = numeric_values(record, &self.columns.year);
        let fields = || dates.iter().map(AsRef::as_ref);
        let year = details::best_year(fields());
        if year.is_none()
            && let Some(date) = fields().find(|field| details::is_meant_as_year(field))
        {
            guesses.push(Guess::UnreadYear { written: abridged(date) });
        }
        year
    }

    /// Reads the number of copies, which is one if the row does not say.
    fn copies(&self, record: &Record) -> Result<u32, SkipReason> {
        let Some(text) = best_value(record, &self.columns.copies) else { return Ok(1) };
        details::copies(&with_ascii_digits(text))
            .ok_or_else(|| SkipReason::BadCopies { written: abridged(text) })
    }
}

/// Refuses what a formula left in place of a book: an error, or a count beside the word Total.
fn check_for_formulas(title: &str, author: &str) -> Result<(), SkipReason> {
    for field in [title, author] {
        if is_error_value(field) {
            return Err(SkipReason::SpreadsheetError { written: field.to_owned() });
        }
    }
    if title.starts_with(|c: char| c.is_ascii_digit()) && is_total(author) {
        return Err(SkipReason::Total);
    }
    Ok(())
}

/// Whether a title is only a count of the rows, with its label in the first column.
fn is_labelled_count(title: &str, record: &Record) -> bool {
    title.starts_with(|c: char| c.is_ascii_digit()) && is_total(record.field(0))
}

fn is_ditto_mark(field: &str) -> bool {
    !field.contains(char::is_alphanumeric) && field.contains(['"', '”', '〃'])
}
