//! What became of an import's rows.

use super::error::{ImportError, SkipReason, SkippedRow};
use super::guess::Guess;
use crate::limits;
use crate::table::LineList;

/// How many skipped rows an error message explains.
const EXPLAINED_ROWS: usize = 3;

#[derive(Debug, Default)]
pub struct ImportSummary {
    /// Rows that gave the catalogue more copies.
    pub added: u64,
    /// Rows whose copies the catalogue already had.
    pub already_present: u64,
    pub skipped: Vec<SkippedRow>,
    /// The first guesses, up to the limit.
    pub guesses: Vec<GuessedRow>,
    pub guess_count: u64,
    /// Rows whose only ISBN fails its check digit or has been rounded by a spreadsheet.
    pub isbns_dropped: u64,
    /// Rows whose ISBN was given back its leading zeros. Each is also a guess.
    pub isbns_repaired: u64,
    /// The lines that were counted as copies of a book with another subtitle or volume.
    pub merged_books: LineList,
    /// The lines that are each one copy, but were counted as all of their title's copies again.
    pub repeated_totals: LineList,
    /// The lines whose author could be one person or two, and was taken to be two.
    pub doubtful_authors: Vec<usize>,
    /// The lines on which a quote opens that may hide whole rows.
    pub hiding_rows: LineList,
}

/// A row that was imported, but perhaps wrongly.
#[derive(Debug)]
pub struct GuessedRow {
    pub line: usize,
    pub guess: Guess,
}

impl ImportSummary {
    /// Records a row that is left out, unless that would pass the limit.
    pub(super) fn skip(&mut self, line: usize, reason: SkipReason) -> Result<(), ImportError> {
        if self.skipped.len() == limits::SKIPPED_ROWS {
            return Err(ImportError::TooManySkipped { first_skipped: self.first_skipped() });
        }
        self.skipped.push(SkippedRow { line, reason });
        Ok(())
    }

    pub(super) fn record_guess(&mut self, line: usize, guess: Guess) {
        self.guess_count += 1;
        match guess {
            Guess::IsbnZeros { .. } => self.isbns_repaired += 1,
            Guess::MangledIsbn { .. } => self.isbns_dropped += 1,
            _ => {}
        }
        if self.guesses.len() < limits::LISTED_GUESSES {
            self.guesses.push(GuessedRow { line, guess });
        }
    }

    /// The few skipped rows that an error explains.
    pub(super) fn first_skipped(&self) -> Vec<SkippedRow> {
        self.skipped.iter().take(EXPLAINED_ROWS).cloned().collect()
    }
}
