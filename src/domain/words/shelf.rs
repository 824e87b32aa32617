//! All the words of one length, indexed by letter and place.

use std::cmp::Reverse;

use super::{Letter, Score};

/// A word's place on its shelf.
pub type WordId = usize;

/// Words that a fill may use come first, the best first. The rest serve only to recognise words.
#[derive(Debug, Default)]
pub struct Shelf {
    length: usize,
    letters: Vec<Letter>,
    scores: Vec<Score>,
    usable: usize,
    /// For each place and letter, a bit for each word that has that letter there.
    index: Vec<u64>,
}

/// A word, its score, and whether a fill may use it.
pub(super) type Listing<'a> = (&'a [Letter], Score, bool);

impl Shelf {
    /// No word may be listed twice.
    pub(super) fn new(length: usize, mut words: Vec<Listing>) -> Self {
        words.sort_by_key(|&(_, score, is_usable)| Reverse((is_usable, score)));
        let blocks = words.len().div_ceil(64);
        let mut index = vec![0; length * 26 * blocks];
        for (id, (word, ..)) in words.iter().enumerate() {
            word.iter().enumerate().for_each(|(place, letter)| {
                index[(place * 26 + letter.index()) * blocks + id / 64] |= 1 << (id % 64)
            });
        }
        Self {
            length,
            letters: words.iter().flat_map(|(word, ..)| word.iter().copied()).collect(),
            scores: words.iter().map(|&(_, score, _)| score).collect(),
            usable: words.partition_point(|&(.., is_usable)| is_usable),
            index,
        }
    }

    pub(super) fn listings(&self) -> impl Iterator<Item = Listing<'_>> {
        (0..self.len()).map(|id| (self.word(id), self.score(id), id < self.usable))
    }

    pub fn len(&self) -> usize {
        self.scores.len()
    }

    /// How many words a fill may use, of those that score at least `floor`.
    pub fn usable_from(&self, floor: Score) -> usize {
        self.scores[..self.usable].partition_point(|&score| score >= floor)
    }

    pub fn word(&self, id: WordId) -> &[Letter] {
        &self.letters[id * self.length..][..self.length]
    }

    pub fn score(&self, id: WordId) -> Score {
        self.scores[id]
    }

    pub(super) fn having(&self, place: usize, letter: Letter) -> &[u64] {
        let blocks = self.len().div_ceil(64);
        &self.index[(place * 26 + letter.index()) * blocks..][..blocks]
    }

    pub fn find(&self, word: &[Letter]) -> Option<WordId> {
        (0..self.len().div_ceil(64)).find_map(|block| {
            let bits = word.iter().enumerate().try_fold(u64::MAX, |bits, (place, &letter)| {
                Some(bits & self.having(place, letter)[block]).filter(|&bits| bits != 0)
            })?;
            Some(64 * block + bits.trailing_zeros() as usize)
        })
    }
}
