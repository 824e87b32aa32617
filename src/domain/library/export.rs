//! The catalogue as a spreadsheet.
//!
//! A spreadsheet runs a field that starts with `=`, `+`, `-` or `@` as a formula. Such a field is
//! escaped with an apostrophe, which importing takes off again.

use std::borrow::Cow;
use std::io::{self, Write};

use super::holdings::Holding;

/// Spreadsheets read a file as UTF-8 only if it starts with this.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

pub(super) const CSV_HEADER: [&str; 6] = ["last", "first", "title", "copies", "isbn", "year"];

impl Holding {
    /// Writes a header, and then a row for each title.
    pub fn write_csv(holdings: &[Self], out: &mut dyn Write) -> io::Result<()> {
        out.write_all(BYTE_ORDER_MARK.as_bytes())?;
        // All text is quoted. Otherwise, to a spreadsheet that splits at semicolons, `;=` inside a
        // field would start a formula.
        let mut writer =
            csv::WriterBuilder::new().quote_style(csv::QuoteStyle::NonNumeric).from_writer(out);
        writer.write_record(CSV_HEADER)?;
        for holding in holdings {
            let last = escape_formula(&holding.book.last);
            let first = escape_formula(&holding.book.first);
            let title = escape_formula(&holding.book.title);
            let copies = holding.copies.to_string();
            let isbn = escape_formula(holding.isbn.as_deref().unwrap_or_default());
            let year = holding.year.map(|year| year.to_string()).unwrap_or_default();
            writer.write_record([&*last, &first, &title, &copies, &isbn, &year])?;
        }
        writer.flush()
    }
}

/// Whether a field looks like a formula, or like one that has already been escaped.
fn needs_escape(field: &str) -> bool {
    field.trim_start_matches('\'').starts_with(['=', '+', '-', '@'])
}

fn escape_formula(field: &str) -> Cow<'_, str> {
    if needs_escape(field) { Cow::Owned(format!("'{field}")) } else { Cow::Borrowed(field) }
}

/// Undoes [`escape_formula`]. The apostrophe of `'Salem's Lot` is not an escape, and stays.
pub(super) fn unescape_formula(field: &str) -> &str {
    match field.strip_prefix('\'') {
        Some(rest) if needs_escape(rest) => rest,
        _ => field,
    }
}
