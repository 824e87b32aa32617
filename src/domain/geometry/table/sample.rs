//! The first records of a file, split by the delimiter that suits them best.

use std::cmp::Reverse;

use super::fields::{Delimiter, TableRecord};
use super::numeric::{has_digit, is_numeric};

/// How many records decide a file's layout.
pub const SAMPLE_RECORDS: usize = 200;

/// The start of a file, as one delimiter splits it.
pub struct TableSample<'a> {
    pub text: &'a str,
    pub delimiter: Delimiter,
    /// The first records that are neither blank nor comments.
    pub records: Vec<TableRecord<'a>>,
}

impl<'a> TableSample<'a> {
    /// Splits `text` by the delimiter that gives the most records two numbers. A tie goes to the
    /// one that leaves the fewest fields with digits that are not numbers.
    pub fn with_best_delimiter(text: &'a str) -> Self {
        let samples = Delimiter::ALL.into_iter().map(|delimiter| Self::split(text, delimiter));
        let best = samples.min_by_key(|sample| {
            (Reverse(sample.point_records().count()), sample.count_garbled_fields())
        });
        best.unwrap_or_else(|| Self::split(text, Delimiter::SPACES))
    }

    fn split(text: &'a str, delimiter: Delimiter) -> Self {
        let records = delimiter
            .records(text)
            .filter(|record| !record.fields.is_empty())
            .take(SAMPLE_RECORDS)
            .collect();
        Self { text, delimiter, records }
    }

    /// Returns the records that have enough numbers to be points.
    pub fn point_records(&self) -> impl Iterator<Item = &TableRecord<'a>> {
        self.records.iter().filter(|record| could_be_point(record))
    }

    fn count_garbled_fields(&self) -> usize {
        let fields = self.records.iter().flat_map(|record| &record.fields);
        fields.filter(|field| has_digit(field) && !is_numeric(field)).count()
    }
}

pub fn could_be_point(record: &TableRecord) -> bool {
    count_numbers(record) >= 2
}

pub fn count_numbers(record: &TableRecord) -> usize {
    record.fields.iter().filter(|field| is_numeric(field)).count()
}
