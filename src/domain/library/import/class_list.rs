//! Reading a table of borrowers, such as a school's class lists.

use super::headers::{columns_named, simplified};
use crate::domain::library::book::Book;
use crate::domain::library::code::{Code, CodeError};
use crate::table::{Record, Schema, is_total, unescape_formula};
use crate::text::collapse_spaces;

// The headers under which each thing is found, in order of preference, as `simplified` leaves them.
const WHOLE_NAME: &str = "\
    name fullname pupil pupilname student studentname borrower borrowername child childname \
    childsname patron patronname member membername reader displayname nom nombre";
const FIRST_NAME: &str = "\
    preferredforename preferredfirstname preferredname first firstname firstnames forename \
    forenames givenname givennames legalforename legalfirstname studentfirstname pupilfirstname \
    christianname vorname prenom";
const LAST_NAME: &str = "\
    preferredsurname preferredlastname last lastname surname familyname legalsurname \
    legallastname studentlastname pupillastname pupilsurname nachname apellido apellidos";
const GROUP: &str = "\
    group class classname form reg reggroup registrationgroup tutorgroup formgroup homeroom room \
    klasse classe clase yeargroup year grade gradelevel";
const CARD: &str = "\
    card cardnumber cardno cardcode cardid librarycard barcode cardbarcode code patronid \
    borrowerid pupilid studentid studentnumber studentno admissionnumber admissionno adno id";

/// A table of borrowers has a column of names, or two.
pub struct ClassListSchema;

impl Schema for ClassListSchema {
    fn header_score(&self, names: &[String]) -> usize {
        let Some(columns) = ClassColumns::from_header(names) else { return 0 };
        columns.name.len()
            + usize::from(columns.group.is_some())
            + usize::from(columns.card.is_some())
    }
}

/// Where a class list has each thing.
pub struct ClassColumns {
    /// For each part of the name in order, the columns that may give it, the best first.
    name: Vec<Vec<usize>>,
    group: Option<usize>,
    card: Option<usize>,
}

/// What one row says of a borrower.
#[derive(Debug, Clone)]
pub struct ClassListRow {
    pub line: usize,
    pub name: String,
    /// This is empty if the row gives none.
    pub group: String,
    pub card: Option<Result<Code, CodeError>>,
}

impl ClassColumns {
    /// Returns `None` if no column holds names.
    pub fn from_header(header: &[String]) -> Option<Self> {
        let names: Vec<String> = header.iter().map(|name| simplified(name)).collect();
        let find = |known| columns_named(known, &names);
        // A list of books names its authors in the same way.
        if !find("isbn author").is_empty()
            || (!find("title").is_empty() && !find("copies").is_empty())
        {
            return None;
        }
        let [whole, first, last] = [WHOLE_NAME, FIRST_NAME, LAST_NAME].map(find);
        let mut name = match (first.is_empty(), last.is_empty()) {
            (false, false) => vec![first, last],
            // Beside a column of one half of the name, "Name" holds the other.
            (true, false) => vec![whole, last],
            (false, true) => vec![first, whole],
            (true, true) => vec![whole],
        };
        name.retain(|columns| !columns.is_empty());
        if name.is_empty() {
            return None;
        }
        Some(Self { name, group: find(GROUP).first().copied(), card: find(CARD).first().copied() })
    }

    /// Returns the borrower in a record, or the reason that there is none.
    pub fn read(&self, record: &Record) -> Result<ClassListRow, &'static str> {
        let text_in = |column: usize| unescape_formula(record.field(column));
        let first_filled = |columns: &Vec<usize>| {
            columns.iter().map(|&column| text_in(column)).find(|text| !text.is_empty())
        };
        let mut parts: Vec<&str> = self.name.iter().filter_map(first_filled).collect();
        // "Name" may hold the whole name after all.
        if let [first, last] = parts[..] {
            if first.ends_with(&format!(" {last}")) {
                parts = vec![first];
            } else if last.starts_with(&format!("{first} ")) {
                parts = vec![last];
            }
        }
        let name = parts.join(" ");
        if !name.contains(char::is_alphanumeric) {
            return Err("it has no name");
        }
        if parts.iter().any(|part| part.starts_with('#')) {
            return Err("its name starts with #, as a spreadsheet's error does");
        }
        if is_total(parts[0]) {
            return Err("it is a row of totals");
        }
        let card = self.card.map(text_in).filter(|text| text.contains(char::is_alphanumeric));
        Ok(ClassListRow {
            line: record.line,
            name: Book::normalised_field(&name),
            group: collapse_spaces(self.group.map(text_in).unwrap_or_default()).into_owned(),
            card: card.map(Code::new),
        })
    }
}
