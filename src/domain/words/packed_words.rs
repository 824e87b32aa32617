//! Words as they are kept between being read and being indexed.

use super::blocklist::is_blocked;
use super::letter::Letter;
use super::word_index::{ListedWord, Score};

/// Words of one length, in the order in which they were read.
#[derive(Debug, Clone, Default)]
pub struct PackedWords {
    /// The letters of every word, end to end.
    pub letters: Vec<Letter>,
    /// There is one score for each word.
    pub scores: Vec<Score>,
}

impl PackedWords {
    /// Parts the letters into words of `length`, and checks each against the blocklist.
    pub fn unpack(&self, length: usize) -> Vec<ListedWord<'_>> {
        let mut words = Vec::with_capacity(self.scores.len());
        // One buffer serves for all, as there may be tens of thousands.
        let mut lower_case = String::new();
        // There are no words of length 0, but `chunks` would panic if asked for them.
        for (letters, &score) in self.letters.chunks(length.max(1)).zip(&self.scores) {
            lower_case.clear();
            lower_case.extend(letters.iter().map(|&letter| char::from(letter)));
            lower_case.make_ascii_lowercase();
            words.push(ListedWord { letters, score, is_usable: !is_blocked(&lower_case) });
        }
        words
    }
}
