//! A title's fields, and changing them.

use std::collections::BTreeMap;

use rusqlite::params;

use super::book::Book;
use super::code::{Code, is_external_code};
use super::copies::BookCopy;
use super::error::{LibraryError, Result};
use super::isbn::Isbn;
use super::query::{BookQuery, BookTarget, WhichCopies};
use super::store::Catalogue;
use crate::text::{are_alike_as_names, collapse_spaces, fold, mentions_any};

/// A title's own fields, by lower-case name.
pub type Fields = BTreeMap<String, String>;

/// The names that no title's own field can have, as they mean other parts of its record.
pub const RESERVED_FIELDS: [&str; 8] =
    ["author", "last", "first", "title", "copies", "isbn", "year", "barcode"];

/// A new value for part of a record. `None`, or empty text, clears it.
#[derive(Debug, Clone)]
pub enum FieldChange {
    Isbn(Option<Isbn>),
    Year(Option<i32>),
    Barcode(Code),
    Other { name: String, value: String },
}

/// Returns a field's name as it is stored.
pub fn field_name(text: &str) -> String {
    collapse_spaces(text).to_lowercase()
}

/// Whether two names are one field's, so that the word `reading_level` finds `reading level`.
fn is_same_field(a: &str, b: &str) -> bool {
    a == b || are_alike_as_names(&fold(a), &fold(b))
}

/// Returns the stored name that is `name` or, failing that, the first that is the same field's.
pub(super) fn stored_name<'a>(
    name: &str,
    mut stored: impl Iterator<Item = &'a String> + Clone,
) -> Option<&'a str> {
    let exact = stored.clone().find(|stored| *stored == name);
    exact.or_else(|| stored.find(|stored| is_same_field(stored, name))).map(String::as_str)
}

impl Catalogue {
    /// Changes part of a record, and returns its book.
    pub fn set_field(&self, query: &BookQuery, change: &FieldChange) -> Result<Book> {
        let target = self.require_book(query)?;
        let book_id = target.title.id;
        match change {
            FieldChange::Isbn(isbn) => {
                for copy in self.copies_sharing_isbn(&target)? {
                    self.set_isbn(copy.id, isbn.as_ref())?;
                }
            }
            FieldChange::Year(year) => {
                let sql = "UPDATE book SET year = ?2 WHERE id = ?1 AND year IS NOT ?2";
                self.execute(sql, params![book_id, year])?;
            }
            FieldChange::Barcode(barcode) => {
                let holder = self.copy_with_barcode(barcode.as_str())?;
                let is_set_already = match (&target.copies, &holder) {
                    (WhichCopies::Only(copy), Some(holder)) => copy.id == holder.id,
                    _ => false,
                };
                if !is_set_already {
                    self.set_barcode(self.copy_to_label(&target)?.id, barcode)?;
                }
            }
            FieldChange::Other { name, value } => self.set_own_field(book_id, name, value)?,
        }
        Ok(target.title.book)
    }

    /// An empty value clears the field. `reading_level` stands for the title's `reading level`.
    fn set_own_field(&self, book_id: i64, name: &str, value: &str) -> Result<()> {
        let fields = self.fields_of(book_id)?;
        let name = stored_name(name, fields.keys()).unwrap_or(name);
        if value.is_empty() {
            let sql = "DELETE FROM field WHERE book_id = ?1 AND name = ?2";
            self.execute(sql, params![book_id, name])?;
        } else {
            let sql = "INSERT INTO field (book_id, name, value) VALUES (?1, ?2, ?3) \
                       ON CONFLICT DO UPDATE SET value = ?3 WHERE value <> ?3";
            self.execute(sql, params![book_id, name, value])?;
        }
        Ok(())
    }

    /// Returns the copies that a new ISBN is for. Named by its title, a book keeps those of its
    /// other editions.
    fn copies_sharing_isbn(&self, target: &BookTarget) -> Result<Vec<BookCopy>> {
        let mut copies = self.copies_of(target.title.id)?;
        match &target.copies {
            WhichCopies::Only(named) => copies.retain(|copy| copy.id == named.id),
            WhichCopies::Edition(isbn) => copies.retain(|copy| copy.is_of_edition(isbn)),
            WhichCopies::Any => {
                let isbn = self.holding_with_id(target.title.id)?.isbn;
                copies.retain(|copy| copy.isbn.is_none() || copy.isbn == isbn);
            }
        }
        Ok(copies)
    }

    /// Returns the copy that was named by its barcode, or else the first with none of its own.
    fn copy_to_label(&self, target: &BookTarget) -> Result<BookCopy> {
        if let WhichCopies::Only(copy) = &target.copies {
            return Ok(copy.clone());
        }
        let mut copies = self.copies_of(target.title.id)?;
        if let WhichCopies::Edition(isbn) = &target.copies {
            copies.sort_by_key(|copy| !copy.is_of_edition(isbn));
        }
        let needs_one =
            |copy: &BookCopy| copy.status.is_in_stock() && !is_external_code(&copy.barcode);
        copies.into_iter().find(needs_one).ok_or(LibraryError::AllHaveBarcodes)
    }

    /// Gives a title a year, if it has none.
    pub(super) fn fill_year(&self, book_id: i64, year: Option<i32>) -> Result<()> {
        if year.is_some() {
            let sql = "UPDATE book SET year = ?2 WHERE id = ?1 AND year IS NULL";
            self.execute(sql, params![book_id, year])?;
        }
        Ok(())
    }

    /// Gives a title a field that it lacks. Returns whether it did.
    pub(super) fn add_field(&self, book_id: i64, name: &str, value: &str) -> Result<bool> {
        let sql = "INSERT OR IGNORE INTO field (book_id, name, value) VALUES (?1, ?2, ?3)";
        Ok(self.execute(sql, params![book_id, name, value])? > 0)
    }

    pub(super) fn fields_of(&self, book_id: i64) -> Result<Fields> {
        let sql = "SELECT name, value FROM field WHERE book_id = ?1";
        let fields = self.query_all(sql, [book_id], |row| Ok((row.get(0)?, row.get(1)?)))?;
        Ok(fields.into_iter().collect())
    }

    /// Returns the name of every field that some title has, in order.
    pub fn field_names(&self) -> Result<Vec<String>> {
        self.query_column("SELECT DISTINCT name FROM field ORDER BY name", [])
    }

    /// Whether any title has a field of its own, or any copy a barcode.
    pub fn has_fields_or_own_barcodes(&self) -> Result<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM field) \
                       OR EXISTS (SELECT 1 FROM copy WHERE barcode NOT LIKE 'CRL%' \
                                  OR substr(barcode, 4) GLOB '*[^0-9]*')";
        self.query_value(sql, [])
    }

    /// Returns the ids of the titles that have some folded text in a field. Quotes round the text
    /// and commas in the field make no difference.
    pub(super) fn books_with_field(&self, name: &str, text: &str) -> Result<Vec<i64>> {
        let text = text.trim_matches('"');
        let built_in = match name {
            "author" => Some(
                "SELECT id FROM book WHERE instr(last_key || ' ' || first_key, ?1)
                                        OR instr(first_key || ' ' || last_key, ?1)",
            ),
            "title" => Some("SELECT id FROM book WHERE instr(replace(title_key, ',', ' '), ?1)"),
            "year" => Some("SELECT id FROM book WHERE instr(year, ?1)"),
            "isbn" => Some("SELECT book_id FROM copy WHERE instr(lower(isbn), ?1)"),
            "barcode" => Some("SELECT book_id FROM copy WHERE instr(lower(barcode), ?1)"),
            _ => None,
        };
        if let Some(sql) = built_in {
            return self.query_column(sql, [text]);
        }
        let mut ids = Vec::new();
        for stored in self.field_names()?.iter().filter(|stored| is_same_field(stored, name)) {
            let sql = "SELECT book_id, value FROM field WHERE name = ?1";
            let mut values: Vec<(i64, String)> =
                self.query_all(sql, [stored], |row| Ok((row.get(0)?, row.get(1)?)))?;
            values.retain(|(_, value)| fold(value).replace(',', " ").contains(text));
            ids.extend(values.into_iter().map(|(id, _)| id));
        }
        Ok(ids)
    }

    /// Returns each book and field whose value mentions one of these names.
    pub fn fields_mentioning(&self, names: &[String]) -> Result<Vec<(Book, String)>> {
        let sql = "SELECT book_id, name, value FROM field";
        let fields: Vec<(i64, String, String)> =
            self.query_all(sql, [], |row| Ok((row.get(0)?, row.get(1)?, row.get(2)?)))?;
        let has_name = mentions_any(names);
        let mut found = Vec::new();
        for (book_id, field, value) in fields {
            if has_name(&value) {
                found.push((self.title_with_id(book_id)?.book, field));
            }
        }
        Ok(found)
    }
}
