//! A scored word list. Each length is unpacked only when something asks for it.

use std::cell::OnceCell;
use std::rc::Rc;

use super::blocked::is_blocked;
use super::shelf::Listing;
use super::{Letter, Matches, Shelf, letters_of};
use crate::files::Located;
use crate::limits;
use crate::text::{abridged, data_lines, trim};

/// From 0 to 100; commoner is higher.
pub type Score = u8;

const ENGLISH: &str = include_str!("english.txt");
const UNSCORED: Score = 50;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum ListError {
    #[error("`{0}` is not a score")]
    BadScore(String),
    #[error("this file has no words of two or more letters from A to Z")]
    NoWords,
}

/// Words of one length, not yet sorted or indexed.
#[derive(Debug, Clone, Default)]
struct Heap {
    letters: Vec<Letter>,
    scores: Vec<Score>,
}

/// Cloning is cheap, and an edit copies only the lengths it touches.
#[derive(Debug, Clone)]
pub struct WordList {
    /// By length. None is the embedded English list.
    loaded: Option<Rc<Vec<Heap>>>,
    shelves: Vec<OnceCell<Rc<Shelf>>>,
}

impl Default for WordList {
    fn default() -> Self {
        Self { loaded: None, shelves: vec![OnceCell::new(); limits::GRID_SIDE + 1] }
    }
}

impl WordList {
    /// Reads `word` or `word;score` lines. Also returns how many were words, and the lines that
    /// hold something else, such as digits.
    pub fn read(text: &str) -> Result<(Self, usize, Vec<&str>), Located<ListError>> {
        let (mut heaps, mut count, mut skipped) =
            (vec![Heap::default(); limits::GRID_SIDE + 1], 0, Vec::new());
        for (index, line) in data_lines(text).enumerate() {
            let mut fields =
                line.split([';', ',', '\t']).map(|field| trim(field).trim_matches('"'));
            let (word, score) = (
                fields.next().unwrap_or_default(),
                fields.next().filter(|score| !score.is_empty()),
            );
            let score = match score
                .map(|score| (score, score.parse::<f64>().ok().filter(|score| score.is_finite())))
            {
                None if word.is_empty() => continue,
                None => UNSCORED,
                Some((_, Some(number))) => number.clamp(0.0, 100.0) as Score,
                Some((score, None)) if index == 0 && score.eq_ignore_ascii_case("score") => {
                    continue;
                }
                Some((score, None)) => {
                    return Err(Located::at(text, score, ListError::BadScore(abridged(score))));
                }
            };
            match letters_of(word).ok().filter(|letters| letters.len() <= limits::GRID_SIDE) {
                Some(letters) if letters.len() == 1 => {}
                Some(letters) => {
                    heaps[letters.len()].scores.push(score);
                    heaps[letters.len()].letters.extend(letters);
                    count += 1;
                }
                None => skipped.push(line),
            }
        }
        if count == 0 {
            return Err(Located::nowhere(ListError::NoWords));
        }
        Ok((Self { loaded: Some(heaps.into()), ..Self::default() }, count, skipped))
    }

    /// `length` must be one that a grid can have.
    pub fn shelf(&self, length: usize) -> &Shelf {
        self.shelves[length].get_or_init(|| {
            let english = self.loaded.is_none().then(|| english(length));
            let heap = english.as_ref().or(self.loaded.as_ref().map(|heaps| &heaps[length]));
            let mut words: Vec<(&[Letter], Score)> = heap
                .iter()
                .flat_map(|heap| {
                    heap.letters.chunks(length.max(1)).zip(heap.scores.iter().copied())
                })
                .collect();
            if self.loaded.is_some() {
                words.sort_by(|a, b| a.0.cmp(b.0).then(b.1.cmp(&a.1)));
                words.dedup_by_key(|(word, _)| *word);
            }
            let mut spelt = String::new();
            let listing = |(word, score)| -> Listing {
                spelt.clear();
                spelt.extend(
                    <[Letter]>::iter(word).map(|&letter| char::from(letter).to_ascii_lowercase()),
                );
                (word, score, !is_blocked(&spelt))
            };
            Rc::new(Shelf::new(length, words.into_iter().map(listing).collect()))
        })
    }

    pub fn contains(&self, word: &[Letter]) -> bool {
        self.shelf(word.len()).find(word).is_some()
    }

    /// The words that a fill could put in a pattern, the best first.
    pub fn matching(&self, pattern: &[Option<Letter>]) -> Matches<'_> {
        let shelf = self.shelf(pattern.len());
        Matches::first(shelf, shelf.usable_from(0)).fitting(pattern.iter().copied())
    }

    /// This list with more words, at the top score and even if they would be blocked.
    pub fn with_words(&self, words: &[Vec<Letter>]) -> Self {
        self.edited(words, true)
    }

    /// This list with words that fills may no longer use. Codewords are still solved with them.
    pub fn with_bans(&self, words: &[Vec<Letter>]) -> Self {
        self.edited(words, false)
    }

    fn edited(&self, words: &[Vec<Letter>], is_usable: bool) -> Self {
        let mut words: Vec<&[Letter]> = words.iter().map(Vec::as_slice).collect();
        words.sort_unstable_by_key(|word| (word.len(), *word));
        words.dedup();
        let mut list = self.clone();
        for group in words.chunk_by(|a, b| a.len() == b.len()) {
            let (length, old) = (group[0].len(), self.shelf(group[0].len()));
            let kept = old.listings().filter(|(word, ..)| group.binary_search(word).is_err());
            let changed = group
                .iter()
                .filter(|word| is_usable || old.find(word).is_some())
                .map(|&word| (word, if is_usable { 100 } else { 0 }, is_usable));
            list.shelves[length] =
                Rc::new(Shelf::new(length, changed.chain(kept).collect())).into();
        }
        list
    }
}

/// The embedded words of one length. Each group of them starts `=LENGTH SCORE`.
fn english(length: usize) -> Heap {
    let (mut heap, heading) = (Heap::default(), format!("{length} "));
    for group in ENGLISH.split('=').filter_map(|group| group.strip_prefix(&heading)) {
        let (score, words) = group.split_once('\n').unwrap_or_default();
        heap.letters.extend(words.bytes().filter_map(Letter::from_ascii));
        heap.scores.resize(heap.letters.len() / length, score.trim().parse().unwrap_or(0));
    }
    heap
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domain::words::spell;

    fn word(text: &str) -> Vec<Letter> {
        letters_of(text).unwrap()
    }

    fn matching(list: &WordList, pattern: &str) -> Vec<String> {
        let matches = list.matching(&pattern.bytes().map(Letter::from_ascii).collect::<Vec<_>>());
        matches.ids().map(|id| spell(matches.shelf().word(id))).collect()
    }

    #[test]
    fn the_english_list_knows_blocked_words_but_never_offers_them() {
        let list = WordList::default();
        assert!(["colour", "color", "cafe", "crap"].iter().all(|text| list.contains(&word(text))));
        assert!(
            matching(&list, "cra?").contains(&"CRAB".into())
                && !matching(&list, "cra?").contains(&"CRAP".into())
        );
    }

    #[test]
    fn a_loaded_list_can_be_edited() {
        let (list, count, skipped) =
            WordList::read("word;score\ncat;20\nCot\nc-u-t; 90 ;note\ncat;60\nc4t").unwrap();
        assert_eq!(
            (count, skipped, matching(&list, "c?t")),
            (4, vec!["c4t"], vec!["CUT".into(), "CAT".into(), "COT".into()])
        );
        let list = list.with_words(&[word("cit")]).with_bans(&[word("cut"), word("cet")]);
        assert_eq!(matching(&list, "c?t"), ["CIT", "CAT", "COT"]);
        assert!(list.contains(&word("cut")) && !list.contains(&word("cet")));
    }
}
