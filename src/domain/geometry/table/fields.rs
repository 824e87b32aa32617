//! Splitting text into records and fields.

use crate::domain::geometry::{Number, NumberError};
use crate::text::{is_space, trim};

/// What parts the fields. A space stands for any run of spaces.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Delimiter(pub u8);

impl Delimiter {
    /// In order of preference, where two fit a file equally well.
    pub const ALL: [Self; 5] = [Self(b'\t'), Self::SEMICOLON, Self(b','), Self(b'|'), Self::SPACES];
    pub const SEMICOLON: Self = Self(b';');
    pub const SPACES: Self = Self(b' ');

    fn matches(self, c: char) -> bool {
        if self == Self::SPACES { is_space(c) } else { c == char::from(self.0) }
    }

    /// The record that `text` starts with. It runs past a line's end only inside quotes.
    pub fn record(self, text: &str) -> Record<'_> {
        let line = text.split('\n').next().unwrap_or_default();
        if is_comment(line) {
            return Record { text: line, fields: Vec::new(), open_quote: None };
        }
        let (mut fields, mut at, mut open_quote) = (Vec::new(), 0, None);
        loop {
            let start = at + (text[at..].len() - text[at..].trim_start_matches(' ').len());
            let mut after_quotes = start;
            if text[start..].starts_with('"') {
                match closing_quote(&text[start + 1..]) {
                    Some(length) => after_quotes = start + length + 2,
                    None => open_quote = open_quote.or(Some(start)),
                }
            }
            let ending =
                text[after_quotes..].char_indices().find(|&(_, c)| c == '\n' || self.matches(c));
            let end = ending.map_or(text.len(), |(length, _)| after_quotes + length);
            fields.push(&text[start..end]);
            match ending {
                Some((_, c)) if c != '\n' => at = end + c.len_utf8(),
                _ => return Record { text: &text[..end], fields: self.tidy(fields), open_quote },
            }
        }
    }

    /// Drops a trailing comment, the brackets round a point, and empty fields at the end.
    fn tidy(self, mut fields: Vec<&str>) -> Vec<&str> {
        let comment = |field: &str| {
            field.find('#').filter(|&at| {
                field[at + 1..].starts_with(' ') && field[..at].trim().parse::<f64>().is_ok()
            })
        };
        if let Some(index) = fields.iter().position(|&field| {
            comment(field).is_some()
                || (self == Self::SPACES && field.starts_with('#') && !field.contains('/'))
        }) {
            fields.truncate(index + 1);
            fields[index] = &fields[index][..comment(fields[index]).unwrap_or(0)];
        }
        fields.iter_mut().for_each(|field| *field = bare(field));
        if self == Self::SPACES {
            fields.retain(|field| !field.is_empty());
        }
        while fields.pop_if(|field| field.is_empty()).is_some() {}
        fields
    }

    /// Every record of `text`, with how many lines come before it.
    pub fn records(self, mut text: &str) -> impl Iterator<Item = (usize, Record<'_>)> {
        let mut lines = 0;
        std::iter::from_fn(move || {
            let record = (!text.is_empty()).then(|| self.record(text))?;
            text = text.get(record.text.len() + 1..).unwrap_or_default();
            let before = lines;
            lines += 1 + record.text.matches('\n').count();
            Some((before, record))
        })
    }
}

pub struct Record<'a> {
    pub text: &'a str,
    /// None for a blank line or a comment.
    pub fields: Vec<&'a str>,
    /// Where a quoted field starts that the text does not close.
    pub open_quote: Option<usize>,
}

pub fn is_comment(line: &str) -> bool {
    let line = trim(line);
    (line.starts_with('#') && !line.starts_with("#N/A"))
        || line.starts_with("//")
        || line.starts_with('%')
}

/// How far it is to the quote that ends a field, past any doubled ones.
fn closing_quote(text: &str) -> Option<usize> {
    let mut from = 0;
    loop {
        let at = from + text[from..].find('"')?;
        if !text[at + 1..].starts_with('"') {
            return Some(at);
        }
        from = at + 2;
    }
}

/// A field without spaces and quotes, or the bracket that opens or closes its point.
fn bare(field: &str) -> &str {
    let field = field.trim_matches(|c| is_space(c) || c == '"');
    match (field.contains(['(', '[']), field.contains([')', ']'])) {
        (true, false) => trim(field.trim_start_matches(['(', '['])),
        (false, true) => trim(field.trim_end_matches([')', ']', ',', ';'])),
        _ => field,
    }
}

/// Reads a field whose decimal mark is a point or a comma.
pub fn number(field: &str) -> Result<Number, NumberError> {
    match field.contains(',') && !field.contains('.') {
        true => Number::parse(&field.replacen(',', ".", 1)).map_err(|error| {
            Number::parse(field)
                .err()
                .filter(|_| matches!(error, NumberError::Malformed(_)))
                .unwrap_or(error)
        }),
        false => Number::parse(field),
    }
}

/// Whether a field is meant as a number, even one with grouped digits or one past the limits.
pub fn is_numeric(field: &str) -> bool {
    let ungrouped: String = field.chars().filter(|c| !matches!(c, ',' | '.')).collect();
    let is_grouped = field
        .split([',', '.'])
        .skip(1)
        .take(field.matches([',', '.']).count().saturating_sub(1))
        .all(|group| group.len() == 3);
    is_grouped
        && !field.ends_with(',')
        && !field.starts_with(',')
        && !matches!(Number::parse(&ungrouped), Err(NumberError::Malformed(_)))
        && field.matches('/').count() < 2
}

/// Whether `mark` in this field could just as well be grouping thousands, as in 1,234.
pub fn could_be_grouped(field: &str, mark: char) -> bool {
    field.trim_start_matches(['-', '+', '−']).split_once(mark).is_some_and(|(whole, rest)| {
        (1..=3).contains(&whole.len())
            && !whole.starts_with('0')
            && rest.len() == 3
            && rest.bytes().all(|byte| byte.is_ascii_digit())
    })
}
