//! What an editor would query.

use std::collections::BTreeMap;

use super::{Crossword, Entry, entries};
use crate::domain::words::{WordList, spell};
use crate::grid::Position;

#[derive(Debug, Default)]
pub struct Review {
    pub blanks: usize,
    pub unknown: Vec<(Entry, String)>,
    pub repeated: Vec<(String, Vec<Entry>)>,
    pub unclued: Vec<Entry>,
    /// The first cell of each connected part.
    pub parts: Vec<Position>,
    /// Blocks that have no partner half a turn away.
    pub unmatched_blocks: Vec<Position>,
}

impl Crossword {
    pub fn review(&self, words: &WordList) -> Review {
        let open = self.open_cells();
        let unmatched_blocks =
            open.positions().filter(|&at| !open[at] && open[open.opposite(at)]).collect();
        let mut review = Review {
            blanks: self.blanks(),
            parts: entries::parts(&open),
            unmatched_blocks,
            ..Review::default()
        };
        let mut uses: BTreeMap<String, Vec<Entry>> = BTreeMap::new();
        for entry in self.entries() {
            review.unclued.extend(self.clue(&entry).is_none().then_some(entry));
            if let Some(word) = self.answer(&entry) {
                review.unknown.extend((!words.contains(&word)).then(|| (entry, spell(&word))));
                uses.entry(spell(&word)).or_default().push(entry);
            }
        }
        review.repeated = uses.into_iter().filter(|(_, entries)| entries.len() > 1).collect();
        review
    }
}
