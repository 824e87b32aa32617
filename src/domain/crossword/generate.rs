//! A new pattern, filled.

use rand::RngExt;

use super::pattern::{self, Tradition};
use super::{Cell, Crossword, Filler};
use crate::domain::words::Score;
use crate::search::{Random, Stopped};

/// Patterns to try before deciding that the word list is too small.
const PATTERNS: usize = 400;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum GenerateError {
    #[error("the word list could not fill any of {PATTERNS} patterns of this size")]
    TooFewWords,
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

impl Filler<'_> {
    /// Fills random patterns until `accept` makes something of one.
    pub fn generate<T>(
        self,
        side: usize,
        tradition: Tradition,
        random: &mut Random,
        mut accept: impl FnMut(Crossword, &mut Random) -> Result<Option<T>, Stopped>,
    ) -> Result<T, GenerateError> {
        for attempt in 0..PATTERNS {
            // Newspapers' lattices average six or seven letters a word, codewords a little less, and open grids five.
            let (tenths, floors, tries_each): (_, &[Score], _) = match tradition {
                Tradition::British if self.is_pangram => {
                    (random.random_range(54..=64), &[70, 50, 0], 40)
                }
                Tradition::British => (random.random_range(58..=72), &[70, 50, 0], 10),
                Tradition::American => {
                    (random.random_range(47..=49), &[60, 40, 40, 20, 20, 20, 20, 0], 2)
                }
            };
            let open = pattern::random(side, tradition, tenths, random);
            let empty =
                Crossword::new(open.map(|&open| if open { Cell::Blank } else { Cell::Block }));
            let floor = floors[(attempt / tries_each).min(floors.len() - 1)];
            let filled = self
                .try_fill(&empty, floor, 3 * (side * side) as u64, random)?
                .filter(|filled| !filled.has_kindred_words());
            if let Some(made) = filled.map(|filled| accept(filled, random)).transpose()?.flatten() {
                return Ok(made);
            }
        }
        Err(GenerateError::TooFewWords)
    }
}

impl Crossword {
    /// Whether a longer word is another with an ending added, as setters avoid.
    fn has_kindred_words(&self) -> bool {
        let mut words: Vec<_> =
            self.entries().iter().filter_map(|entry| self.answer(entry)).collect();
        words.sort();
        words.windows(2).any(|pair| pair[0].len() > 4 && pair[1].starts_with(&pair[0]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domain::words::WordList;
    use crate::search::{Budget, Seeds};

    #[test]
    fn generated_grids_follow_their_tradition() {
        let (words, mut seeds) = (WordList::default(), Seeds::new(2));
        let filler = Filler { words: &words, is_pangram: false, budget: &Budget::unlimited() };
        let sizes = [5, 7, 9, 15, 21]
            .map(|side| (side, Tradition::British))
            .into_iter()
            .chain([5, 6, 8, 11].map(|side| (side, Tradition::American)));
        for (side, tradition) in sizes {
            let crossword = filler
                .generate(side, tradition, &mut seeds.generator(), |filled, _| Ok(Some(filled)))
                .unwrap();
            let (review, entries) = (crossword.review(&words), crossword.entries());
            assert!(
                review.blanks == 0 && review.parts.len() == 1 && review.unmatched_blocks.is_empty(),
                "{}",
                crossword.to_text()
            );
            assert!(
                review.unknown.is_empty()
                    && review.repeated.is_empty()
                    && entries.iter().all(|entry| entry.length >= 3)
            );
            let is_crossed = |at| entries.iter().filter(|entry| entry.contains(at)).count() == 2;
            assert_eq!(
                entries.iter().flat_map(|entry| entry.cells()).all(is_crossed),
                tradition == Tradition::American
            );
        }
    }
}
