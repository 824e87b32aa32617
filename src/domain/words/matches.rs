//! The words of one shelf that still fit a place in a grid.

use super::{Letter, LetterSet, Shelf, WordId};

/// A set of words as 64-bit blocks, with the empty blocks left out, so that it gets cheaper as it shrinks.
#[derive(Debug, Clone)]
pub struct Matches<'a> {
    shelf: &'a Shelf,
    blocks: Vec<(usize, u64)>,
    count: usize,
}

impl<'a> Matches<'a> {
    /// The first `count` words of a shelf.
    pub fn first(shelf: &'a Shelf, count: usize) -> Self {
        let block = |block: usize| (block, u64::MAX >> (64 * (block + 1)).saturating_sub(count));
        Self { shelf, blocks: (0..count.div_ceil(64)).map(block).collect(), count }
    }

    pub fn shelf(&self) -> &'a Shelf {
        self.shelf
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// The best first.
    pub fn ids(&self) -> impl Iterator<Item = WordId> {
        self.blocks.iter().flat_map(|&(block, bits)| members(block, bits))
    }

    /// A word about `fraction / 2^32` of the way along. `turn` varies which of its neighbours it is.
    pub fn near(&self, fraction: u32, turn: u32) -> Option<WordId> {
        let &(block, bits) =
            self.blocks.get(((u64::from(fraction) * self.blocks.len() as u64) >> 32) as usize)?;
        Some(
            64 * block
                + ((bits.rotate_right(turn % 64).trailing_zeros() + turn % 64) % 64) as usize,
        )
    }

    fn masked(&self, mask: impl Fn(usize, u64) -> u64) -> Self {
        let mut blocks = Vec::with_capacity(self.blocks.len());
        blocks.extend(
            self.blocks
                .iter()
                .map(|&(block, bits)| (block, bits & mask(block, bits)))
                .filter(|&(_, bits)| bits != 0),
        );
        Self {
            shelf: self.shelf,
            count: blocks.iter().map(|(_, bits)| bits.count_ones() as usize).sum(),
            blocks,
        }
    }

    /// Those that pass a test of the whole word.
    pub fn filtered(&self, keep: impl Fn(WordId, &[Letter]) -> bool) -> Self {
        self.masked(|block, bits| {
            members(block, bits)
                .filter(|&id| keep(id, self.shelf.word(id)))
                .map(|id| 1 << (id % 64))
                .sum()
        })
    }

    pub fn contains(&self, id: WordId) -> bool {
        self.blocks
            .binary_search_by_key(&(id / 64), |&(block, _)| block)
            .is_ok_and(|found| self.blocks[found].1 >> (id % 64) & 1 == 1)
    }

    pub fn only(&self, id: WordId) -> Self {
        self.masked(|block, _| u64::from(block == id / 64) << (id % 64))
    }

    pub fn without(&self, id: WordId) -> Self {
        self.masked(|block, _| !(u64::from(block == id / 64) << (id % 64)))
    }

    /// Those with one of `allowed` at `place`, given that all have one of `present` there.
    pub fn restricted(&self, place: usize, allowed: LetterSet, present: LetterSet) -> Self {
        let (kept, dropped) = (present & allowed, present - allowed);
        let (letters, flip) =
            if kept.len() <= dropped.len() { (kept, 0) } else { (dropped, u64::MAX) };
        let mut rows: [&[u64]; 13] = [&[]; 13];
        rows.iter_mut()
            .zip(letters)
            .for_each(|(row, letter)| *row = self.shelf.having(place, letter));
        let rows = &rows[..letters.len()];
        self.masked(|block, _| rows.iter().fold(0, |any, row| any | row[block]) ^ flip)
    }

    /// Those that agree with the letters known so far.
    pub fn fitting(self, pattern: impl IntoIterator<Item = Option<Letter>>) -> Self {
        let known =
            pattern.into_iter().enumerate().filter_map(|(place, letter)| Some((place, letter?)));
        known.fold(self, |matches, (place, letter)| {
            matches.restricted(place, letter.into(), LetterSet::ALL)
        })
    }

    /// Which of `among` some word has at `place`.
    pub fn letters_at(&self, place: usize, among: LetterSet) -> LetterSet {
        if self.count <= 2 * self.blocks.len() + 16 {
            return self.ids().map(|id| self.shelf.word(id)[place]).collect::<LetterSet>() & among;
        }
        let occurs = |&letter: &Letter| {
            let row = self.shelf.having(place, letter);
            self.blocks.iter().any(|&(block, bits)| row[block] & bits != 0)
        };
        among.filter(occurs).collect()
    }

    pub fn count_with(&self, place: usize, letter: Letter) -> usize {
        let row = self.shelf.having(place, letter);
        self.blocks.iter().map(|&(block, bits)| (row[block] & bits).count_ones() as usize).sum()
    }
}

fn members(block: usize, mut bits: u64) -> impl Iterator<Item = WordId> {
    std::iter::from_fn(move || {
        let id = (bits != 0).then(|| 64 * block + bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        id
    })
}
