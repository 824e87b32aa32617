//! Working out a file's delimiter, header, columns and decimal mark from its first lines.

use std::cmp::Reverse;

use super::fields::{Delimiter, Record, could_be_grouped, is_comment, is_numeric};
use super::{Fault, SAMPLE_LINES, TableError, columns};
use crate::domain::geometry::saved;

/// What the sample showed of the decimal mark.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Mark {
    Point,
    Comma,
    Unseen,
}

#[derive(Debug, Clone)]
pub struct Layout {
    pub(super) delimiter: Delimiter,
    pub(super) mark: Mark,
    pub(super) columns: [usize; 2],
    /// Fields in a full row.
    pub(super) width: usize,
    /// Titles and the header lie above this line.
    pub(super) first_line: usize,
    /// Whether `POINTS SAVE` wrote the file.
    pub(super) is_saved: bool,
}

type Sample<'a> = Vec<(usize, Record<'a>)>;

fn numbers_in(record: &Record) -> usize {
    record.fields.iter().filter(|field| is_numeric(field)).count()
}

impl Layout {
    pub(super) fn of(text: &str, asked: Option<[&str; 2]>) -> Result<Self, Fault> {
        if let Some(version) =
            text.lines().next().and_then(|line| line.strip_prefix(saved::SIGNATURE))
        {
            if version.trim().parse() != Ok(saved::VERSION) {
                return Err(TableError::NewerFormat.into());
            }
            return Ok(Self {
                delimiter: Delimiter::SPACES,
                mark: Mark::Point,
                columns: [0, 1],
                width: 2,
                first_line: 2,
                is_saved: true,
            });
        }
        let (delimiter, sample) = best_split(text);
        let data: Vec<&(usize, Record)> =
            sample.iter().filter(|(_, record)| numbers_in(record) >= 2).collect();
        let usual = most_common(data.iter().map(|(_, record)| record.fields.len()))
            .ok_or(TableError::NoPoints)?;
        let is_usual = |record: &Record| {
            record.fields.len() == usual || numbers_in(record) == record.fields.len()
        };
        let data_starts =
            data.iter().find(|(_, record)| is_usual(record)).map_or(0, |(line, _)| *line);

        let (first_line, header) = header(text, delimiter, &sample, data_starts, usual);
        let data: Vec<&(usize, Record)> =
            data.into_iter().filter(|(line, _)| line + 1 >= first_line).collect();
        let width =
            if header.is_empty() || delimiter == Delimiter::SPACES { usual } else { header.len() };
        let is_mostly_numbers = |&column: &usize| {
            let filled = data
                .iter()
                .filter_map(|(_, record)| record.fields.get(column))
                .filter(|field| !field.is_empty());
            2 * filled.clone().filter(|field| is_numeric(field)).count() > filled.count()
        };
        let numeric: Vec<usize> = (0..width).filter(is_mostly_numbers).collect();
        let columns = columns::choose(&header, &numeric, width, asked)?;
        let mark = decimal_mark(&data, columns, delimiter)?;
        Ok(Self { delimiter, mark, columns, width, first_line, is_saved: false })
    }

    pub fn is_saved(&self) -> bool {
        self.is_saved
    }

    /// Where `text` starts a quoted field that it does not close.
    pub(super) fn open_quote(&self, text: &str) -> Option<usize> {
        memchr::memchr(b'"', text.as_bytes())?;
        let mut records = self.delimiter.records(text);
        records.find_map(|(_, record)| {
            Some(crate::text::span_of(text, record.text).start + record.open_quote?)
        })
    }
}

/// The delimiter that gives the most rows two numbers, and then the fewest fields that mix digits with other things.
fn best_split(text: &str) -> (Delimiter, Sample<'_>) {
    let split = |delimiter: Delimiter| {
        let records = delimiter.records(text).filter(|(_, record)| !record.fields.is_empty());
        (delimiter, records.take(SAMPLE_LINES).collect::<Sample>())
    };
    let rank = |(_, sample): &(Delimiter, Sample)| {
        let rows = sample.iter().filter(|(_, record)| numbers_in(record) >= 2).count();
        let fields = sample.iter().flat_map(|(_, record)| &record.fields);
        let muddled = fields
            .filter(|field| field.contains(|c: char| c.is_ascii_digit()) && !is_numeric(field))
            .count();
        (Reverse(rows), muddled)
    };
    Delimiter::ALL
        .into_iter()
        .map(split)
        .min_by_key(rank)
        .unwrap_or((Delimiter::SPACES, Vec::new()))
}

fn most_common(values: impl Iterator<Item = usize> + Clone) -> Option<usize> {
    values.clone().max_by_key(|&value| {
        (values.clone().filter(|&other| other == value).count(), Reverse(value))
    })
}

/// The number of the first line of data, and the names above it if there are any.
fn header<'a>(
    text: &'a str,
    delimiter: Delimiter,
    sample: &Sample<'a>,
    data_starts: usize,
    width: usize,
) -> (usize, Vec<&'a str>) {
    let fits = |names: &[&str]| {
        names.len() == width || (names.len() >= 2 && delimiter != Delimiter::SPACES)
    };
    let above =
        sample.iter().filter(|(line, record)| *line < data_starts && numbers_in(record) == 0);
    let mut written = above.map(|(line, record)| (line + 2, record.fields.clone()));
    // Programs such as NumPy write the header as a comment.
    let comments = text.lines().enumerate().take(data_starts).filter(|(_, line)| is_comment(line));
    let commented = comments.map(|(line, text)| {
        (line + 2, delimiter.record(text.trim_start_matches(['#', '%', '/', ' '])).fields)
    });
    let candidates = written.clone().chain(commented).filter(|(_, names)| fits(names));
    let known = candidates
        .filter(|(_, names)| !columns::by_known_names(names).is_empty())
        .max_by_key(|(line, _)| *line);
    let is_whole = |names: &[&str]| {
        fits(names)
            && names.len() >= width
            && !names.iter().all(|name| {
                name.eq_ignore_ascii_case("NA") || name.starts_with(|c: char| c.is_ascii_digit())
            })
    };
    known.or_else(|| written.rfind(|(_, names)| is_whole(names))).unwrap_or_else(|| {
        let is_mistyped = |record: &Record| {
            record.fields.len() == width
                && record.fields.iter().all(|field| field.starts_with(|c: char| c.is_ascii_digit()))
        };
        // With no header, rows that lack a number are still data, and are reported.
        let is_row = |record: &Record| {
            record.fields.len() == width
                && numbers_in(record) + 1 >= width.max(2)
                && delimiter != Delimiter::SPACES
        };
        let first = sample.iter().find(|(line, record)| {
            *line >= data_starts
                || numbers_in(record) >= 2
                || is_row(record)
                || is_mistyped(record)
                || record.fields.contains(&"NA")
        });
        (first.map_or(1, |(line, _)| line + 1), Vec::new())
    })
}

fn decimal_mark(
    data: &[&(usize, Record)],
    columns: [usize; 2],
    delimiter: Delimiter,
) -> Result<Mark, Fault> {
    let fields = data.iter().flat_map(|(line, record)| {
        columns
            .into_iter()
            .filter_map(move |column| Some((line, record, *record.fields.get(column)?)))
    });
    let mut with_commas = fields
        .clone()
        .filter(|(_, _, field)| field.contains(',') && !field.contains('.') && is_numeric(field));
    match with_commas.clone().next() {
        Some((line, record, field))
            if delimiter != Delimiter::SEMICOLON
                && with_commas.all(|(_, _, field)| could_be_grouped(field, ',')) =>
        {
            Err(Fault::at(
                line + 1,
                record.text,
                field,
                TableError::AmbiguousMark { number: field.to_owned(), mark: "comma" },
            ))
        }
        Some(_) => Ok(Mark::Comma),
        None if fields.clone().any(|(_, _, field)| field.contains('.')) => Ok(Mark::Point),
        None => Ok(Mark::Unseen),
    }
}
