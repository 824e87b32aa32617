//! Searching every field for parts of words.

use super::error::Result;
use super::holdings::Holding;
use super::store::Catalogue;
use crate::search::Budget;
use crate::text::{fold, words};

/// The most titles to suggest when a search finds nothing.
const NEAR_MISSES: usize = 5;
/// The most typing mistakes that one word of a search may have.
const MOST_EDITS: usize = 2;
/// Longer words are not checked for mistakes, as edit distance takes quadratic time.
const LONGEST_COMPARED_WORD: usize = 63;
/// Ten digits and three hyphens, or thirteen digits.
const SHORTEST_WRITTEN_ISBN: usize = 13;

/// The words that a search asks for, folded.
pub(super) struct SearchTerms(Vec<String>);

impl SearchTerms {
    pub fn new(text: &str) -> Self {
        let folded = fold(text).replace(',', " ");
        Self(words(&folded).map(str::to_owned).collect())
    }

    /// Whether every term appears somewhere in `folded`, even inside a longer word.
    pub fn are_all_in(&self, folded: &str) -> bool {
        self.0.iter().all(|term| folded.contains(term))
    }

    /// Counts the typing mistakes that would explain why the terms are not all in `folded`.
    /// Returns `None` if any term would need too many to be likely.
    fn edits_to_match(&self, folded: &str) -> Option<usize> {
        self.0.iter().map(|term| edits_to_nearest_word(term, folded)).sum()
    }
}

/// Returns the optimal string alignment distance from `term` to the nearest word of `folded`, if it
/// is small enough to be a typing mistake.
fn edits_to_nearest_word(term: &str, folded: &str) -> Option<usize> {
    if folded.contains(term) {
        return Some(0);
    }
    // This allows one mistake in three letters or more, and two in seven or more.
    let allowed_edits = ((term.len() + 1) / 4).min(MOST_EDITS);
    let fewest_edits = folded
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| word.len().abs_diff(term.len()) <= allowed_edits)
        .filter(|word| word.len() <= LONGEST_COMPARED_WORD)
        .map(|word| strsim::osa_distance(word, term))
        .min()?;
    (fewest_edits <= allowed_edits).then_some(fewest_edits)
}

/// Returns a title's author, title, ISBN and year as one folded text.
fn searchable_text(holding: &Holding) -> String {
    let isbn = holding.isbn.as_deref().unwrap_or_default();
    let year = holding.year.map(|year| year.to_string()).unwrap_or_default();
    fold(&format!("{} {isbn} {year}", holding.book))
}

fn looks_like_isbn(text: &str) -> bool {
    text.len() >= SHORTEST_WRITTEN_ISBN
        && text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'-' | b'X'))
}

impl Catalogue {
    /// Returns the titles in which every word of `text` appears, in shelf order.
    pub fn find(&self, text: &str, budget: &Budget) -> Result<Vec<Holding>> {
        // ISBNs are stored without their hyphens.
        let terms = if looks_like_isbn(text) {
            SearchTerms::new(&text.replace('-', ""))
        } else {
            SearchTerms::new(text)
        };
        self.holdings_matching(budget, |holding| terms.are_all_in(&searchable_text(holding)))
    }

    /// Returns a few titles that `text` may be a mistyped search for, the likeliest first.
    pub fn near_misses(&self, text: &str, budget: &Budget) -> Result<Vec<Holding>> {
        let terms = SearchTerms::new(text);
        let edits = |holding: &Holding| terms.edits_to_match(&searchable_text(holding));
        let mut near_misses = self.holdings_matching(budget, |holding| edits(holding).is_some())?;
        near_misses.sort_by_cached_key(edits);
        near_misses.truncate(NEAR_MISSES);
        Ok(near_misses)
    }
}
