//! Additions and bans that are yet to be indexed.
//!
//! An index is rebuilt whole, so edits wait here until it is next needed. A run of edits then costs
//! one rebuild, and not one each.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::letter::Letter;
use super::word_index::{ListedWord, TOP_SCORE, WordIndex};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum WordEdit {
    /// The word gets the top score, and is usable even if blocked.
    Add,
    /// Fills may not use the word. Codewords are still solved with it.
    Ban,
}

/// The edits to words of one length.
#[derive(Debug, Clone, Default)]
pub struct PendingEdits(HashMap<Vec<Letter>, EditedWord>);

#[derive(Debug, Clone, Copy)]
struct EditedWord {
    latest: WordEdit,
    /// When the latest edit was made. Later edits have higher turns.
    turn: u64,
    was_ever_added: bool,
}

impl PendingEdits {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn record(&mut self, word: Vec<Letter>, edit: WordEdit, turn: u64) {
        let was_added = self.0.get(&word).is_some_and(|earlier| earlier.was_ever_added);
        let was_ever_added = was_added || edit == WordEdit::Add;
        self.0.insert(word, EditedWord { latest: edit, turn, was_ever_added });
    }

    /// A copy of `old`, whose words have this length, with the edits made. Among words of equal
    /// score, the latest to be edited come first.
    pub fn applied_to(&self, old: &WordIndex, length: usize) -> WordIndex {
        let mut edited: Vec<_> = self.0.iter().collect();
        edited.sort_unstable_by_key(|&(letters, word)| (Reverse(word.turn), letters));

        let mut listed = Vec::new();
        for (letters, word) in edited {
            match word.latest {
                WordEdit::Add => {
                    listed.push(ListedWord { letters, score: TOP_SCORE, is_usable: true });
                }
                WordEdit::Ban if word.was_ever_added || old.find(letters).is_some() => {
                    listed.push(ListedWord { letters, score: 0, is_usable: false });
                }
                // Banning a word that the list lacks must not teach it that word.
                WordEdit::Ban => {}
            }
        }
        listed.extend(old.listed_words().filter(|word| !self.0.contains_key(word.letters)));
        WordIndex::new(length, listed)
    }
}
