//! The catalogue as a spreadsheet.

use std::borrow::Cow;
use std::io::{self, Write};

use super::Holding;

/// Whether a spreadsheet would take this for a formula, or it looks like one that was escaped.
fn needs_escape(field: &str) -> bool {
    field.trim_start_matches('\'').starts_with(['=', '+', '-', '@'])
}

fn escaped(field: &str) -> Cow<'_, str> {
    if needs_escape(field) { format!("'{field}").into() } else { field.into() }
}

/// Undoes [`escaped`]. The apostrophe of `'Salem's Lot` is no escape, and stays.
pub(super) fn unescaped(field: &str) -> &str {
    field.strip_prefix('\'').filter(|rest| needs_escape(rest)).unwrap_or(field)
}

impl Holding {
    /// A row a title, after the byte-order mark by which spreadsheets know UTF-8.
    pub fn write_csv(holdings: &[Self], out: &mut dyn Write) -> io::Result<()> {
        out.write_all("\u{FEFF}".as_bytes())?;
        // Where the delimiter is a semicolon, an unquoted `;=` would start a formula.
        let mut writer =
            csv::WriterBuilder::new().quote_style(csv::QuoteStyle::NonNumeric).from_writer(out);
        writer.write_record(["last", "first", "title", "copies", "isbn", "year"])?;
        for Self { book, copies, isbn, year, .. } in holdings {
            let (copies, year) =
                (copies.to_string(), year.map(|year| year.to_string()).unwrap_or_default());
            let [last, first, title, isbn] =
                [&book.last, &book.first, &book.title, isbn.as_deref().unwrap_or_default()]
                    .map(escaped);
            writer.write_record([&*last, &first, &title, &copies, &isbn, &year])?;
        }
        writer.flush()
    }
}
