//! Checking a crossword for the faults that an editor would query.

use std::collections::BTreeMap;

use super::connectivity::connected_parts;
use super::entry::Entry;
use super::puzzle::Crossword;
use crate::domain::words::{WordList, spell};
use crate::grid::{Grid, Position};

/// What is unfinished or unconventional in a crossword.
#[derive(Debug, Default)]
pub struct Review {
    /// The number of blank cells.
    pub blanks: usize,
    /// Each entry whose word the list lacks, with that word.
    pub unknown: Vec<(Entry, String)>,
    /// Each word that is in more than one entry, with those entries.
    pub repeated: Vec<(String, Vec<Entry>)>,
    /// The entries that have no clue.
    pub unclued: Vec<Entry>,
    /// The entries whose answers have changed since they were clued.
    pub stale: Vec<Entry>,
    /// The first cell of each connected part. A sound grid has one part.
    pub parts: Vec<Position>,
    /// The blocks that have no partner half a turn of the grid away.
    pub unmatched_blocks: Vec<Position>,
}

impl Crossword {
    pub fn review(&self, words: &WordList) -> Review {
        let mut unclued = Vec::new();
        let mut unknown = Vec::new();
        let mut entries_by_word: BTreeMap<String, Vec<Entry>> = BTreeMap::new();
        for entry in self.entries() {
            if self.clue(&entry).is_none() {
                unclued.push(entry);
            }
            let Some(word) = self.answer(&entry) else { continue };
            if !words.contains(&word) {
                unknown.push((entry, spell(&word)));
            }
            entries_by_word.entry(spell(&word)).or_default().push(entry);
        }
        entries_by_word.retain(|_, entries| entries.len() > 1);

        let open = self.open_cells();
        Review {
            blanks: self.blank_count(),
            unknown,
            repeated: entries_by_word.into_iter().collect(),
            unclued,
            stale: self.stale_entries(),
            parts: connected_parts(&open),
            unmatched_blocks: unmatched_blocks(&open),
        }
    }
}

fn unmatched_blocks(open: &Grid<bool>) -> Vec<Position> {
    open.positions().filter(|&at| !open[at] && open[open.opposite(at)]).collect()
}
