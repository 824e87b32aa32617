//! A scored word list, which indexes the words of each length only when they are asked for.

use std::cell::OnceCell;
use std::cmp::Reverse;
use std::rc::Rc;

use super::english::english_words;
use super::letter::Letter;
use super::list_file::{ListError, ListFile};
use super::matches::Matches;
use super::packed_words::PackedWords;
use super::word_index::{ListedWord, TOP_SCORE, WordIndex};
use crate::files::Located;
use crate::limits;

/// The words that fills choose from and that codewords are solved with. The default is English.
///
/// Cloning is cheap, and an edit copies only the lengths that it touches.
#[derive(Debug, Clone)]
pub struct WordList {
    source: WordSource,
    /// The index for each length of word, from 0 to the side of the largest grid.
    indexes: Vec<OnceCell<Rc<WordIndex>>>,
}

/// Where a list gets the words of a length that it has not yet indexed.
#[derive(Debug, Clone)]
enum WordSource {
    English,
    File { words_by_length: Rc<Vec<PackedWords>> },
}

/// What came of reading a file of words.
#[derive(Debug)]
pub struct ReadList<'a> {
    pub list: WordList,
    /// The number of words that were read.
    pub word_count: usize,
    /// The lines that were skipped because no grid can hold them.
    pub skipped_lines: Vec<&'a str>,
}

#[derive(Clone, Copy)]
enum ListEdit {
    Add,
    Ban,
}

impl Default for WordList {
    fn default() -> Self {
        Self::new(WordSource::English)
    }
}

impl WordList {
    fn new(source: WordSource) -> Self {
        Self { source, indexes: vec![OnceCell::new(); limits::GRID_SIDE + 1] }
    }

    /// Reads lines of `word` or `word;score`.
    pub fn read(text: &str) -> Result<ReadList<'_>, Located<ListError>> {
        let file = ListFile::parse(text)?;
        let list = Self::new(WordSource::File { words_by_length: Rc::new(file.words_by_length) });
        Ok(ReadList { list, word_count: file.word_count, skipped_lines: file.skipped_lines })
    }

    /// The words of one length, which must be no more than the side of the largest grid.
    pub fn of_length(&self, length: usize) -> &WordIndex {
        self.indexes[length].get_or_init(|| Rc::new(self.source.build_index(length)))
    }

    /// Whether the list knows a word, even if fills may not use it.
    pub fn contains(&self, word: &[Letter]) -> bool {
        self.of_length(word.len()).find(word).is_some()
    }

    /// The words that a fill could put in a pattern, in which `None` stands for any letter.
    pub fn matching(&self, pattern: &[Option<Letter>]) -> Matches<'_> {
        let index = self.of_length(pattern.len());
        Matches::usable(index, 0).fitting(pattern.iter().copied())
    }

    /// This list with more words, which get the top score and are usable even if blocked.
    pub fn with_words(&self, words: &[Vec<Letter>]) -> Self {
        self.edited(ListEdit::Add, words)
    }

    /// This list with words that fills may not use. Codewords are still solved with them.
    pub fn with_bans(&self, words: &[Vec<Letter>]) -> Self {
        self.edited(ListEdit::Ban, words)
    }

    fn edited(&self, edit: ListEdit, words: &[Vec<Letter>]) -> Self {
        let mut words: Vec<&[Letter]> = words.iter().map(Vec::as_slice).collect();
        words.sort_unstable_by_key(|word| (word.len(), *word));
        words.dedup();

        let mut list = self.clone();
        for same_length in words.chunk_by(|a, b| a.len() == b.len()) {
            let length = same_length[0].len();
            let index = self.edited_index(length, edit, same_length);
            list.indexes[length] = OnceCell::from(Rc::new(index));
        }
        list
    }

    /// The index for one length, rebuilt with an edit to some words, which must be sorted.
    fn edited_index(&self, length: usize, edit: ListEdit, words: &[&[Letter]]) -> WordIndex {
        let old = self.of_length(length);
        let mut listed = Vec::new();
        for &letters in words {
            match edit {
                ListEdit::Add => {
                    listed.push(ListedWord { letters, score: TOP_SCORE, is_usable: true });
                }
                ListEdit::Ban if old.find(letters).is_some() => {
                    listed.push(ListedWord { letters, score: 0, is_usable: false });
                }
                // Banning a word that the list lacks must not teach it that word.
                ListEdit::Ban => {}
            }
        }
        let is_untouched = |word: &ListedWord| words.binary_search(&word.letters).is_err();
        listed.extend(old.listed_words().filter(is_untouched));
        WordIndex::new(length, listed)
    }
}

impl WordSource {
    fn build_index(&self, length: usize) -> WordIndex {
        match self {
            Self::English => WordIndex::new(length, english_words(length).unpack(length)),
            Self::File { words_by_length } => {
                let mut words = words_by_length[length].unpack(length);
                // A word that the file repeats keeps its highest score.
                words.sort_by_key(|word| (word.letters, Reverse(word.score)));
                words.dedup_by_key(|word| word.letters);
                WordIndex::new(length, words)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domain::words::letter::{letters_of, spell};

    /// A heading, a repeat, a word with no score, one with hyphens and a note, and a non-word.
    const UNTIDY_FILE: &str = "word;score\ncat;20\nCot\nc-u-t; 90 ;note\ncat;60\nc4t";

    fn word(text: &str) -> Vec<Letter> {
        letters_of(text).unwrap()
    }

    /// The words that fit a pattern such as `c?t`, the best first.
    fn matching(list: &WordList, pattern: &str) -> Vec<String> {
        let pattern: Vec<_> = pattern.bytes().map(Letter::from_ascii).collect();
        let matches = list.matching(&pattern);
        matches.ids().map(|id| spell(matches.word(id))).collect()
    }

    #[test]
    fn the_english_list_has_british_and_american_spellings_without_accents() {
        let list = WordList::default();
        for text in ["colour", "color", "cafe"] {
            assert!(list.contains(&word(text)), "{text}");
        }
    }

    #[test]
    fn the_english_list_knows_blocked_words_but_never_offers_them() {
        let list = WordList::default();
        assert!(list.contains(&word("crap")));

        let offered = matching(&list, "cra?");
        assert!(offered.contains(&"CRAB".into()));
        assert!(!offered.contains(&"CRAP".into()));
    }

    #[test]
    fn a_loaded_list_offers_each_word_once_in_order_of_score() {
        let ReadList { list, word_count, skipped_lines } = WordList::read(UNTIDY_FILE).unwrap();
        assert_eq!(word_count, 4);
        assert_eq!(skipped_lines, ["c4t"]);
        assert_eq!(matching(&list, "c?t"), ["CUT", "CAT", "COT"]);
    }

    #[test]
    fn added_words_come_first_and_banned_ones_are_known_but_not_offered() {
        let list = WordList::read(UNTIDY_FILE).unwrap().list;
        let list = list.with_words(&[word("cit")]).with_bans(&[word("cut"), word("cet")]);
        assert_eq!(matching(&list, "c?t"), ["CIT", "CAT", "COT"]);
        assert!(list.contains(&word("cut")));
        assert!(!list.contains(&word("cet")));
    }
}
