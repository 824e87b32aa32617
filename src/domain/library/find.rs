//! Searching every field for parts of words.

use std::collections::HashSet;

use super::book::{Book, UNKNOWN};
use super::error::Result;
use super::holdings::Holding;
use super::isbn::Isbn;
use super::store::Catalogue;
use crate::search::Budget;
use crate::text::{fold, words};

/// The most titles to suggest when a search finds nothing.
pub(super) const NEAR_MISSES: usize = 5;
/// The most typing mistakes that one word of a search may have.
const MOST_EDITS: usize = 2;
/// Longer words are not checked for mistakes, as edit distance takes quadratic time.
const LONGEST_COMPARED_WORD: usize = 63;
/// Ten digits and three hyphens, or thirteen digits.
const SHORTEST_WRITTEN_ISBN: usize = 13;

/// The words that a search asks for.
pub(super) struct SearchTerms(Vec<SearchTerm>);

struct SearchTerm {
    folded: String,
    /// The ids of the titles that the word finds by a named field, a barcode or a copy's ISBN.
    book_ids: HashSet<i64>,
}

/// What a search looks through, for one title or one loan.
pub(super) struct SearchedFields<'a> {
    book: &'a Book,
    /// The title's id, if a term's `book_ids` count.
    book_id: Option<i64>,
    /// Every field that is not blank, as one text.
    folded: String,
}

impl<'a> SearchedFields<'a> {
    /// The fields of a book, and any other text that goes with it.
    pub fn new(book: &'a Book, other_text: &str) -> Self {
        let mut fields: Vec<&str> = book.known_fields().collect();
        fields.push(other_text);
        Self { book, book_id: None, folded: fold(&fields.join(" ")) }
    }

    fn of_holding(holding: &'a Holding) -> Self {
        let isbn = holding.isbn.as_deref();
        let year = holding.year.map(|year| year.to_string()).unwrap_or_default();
        let other_text = format!("{} {year}", isbn.unwrap_or_default());
        Self { book_id: Some(holding.id), ..Self::new(&holding.book, &other_text) }
    }

    fn contain(&self, term: &SearchTerm) -> bool {
        if self.folded.contains(&term.folded) {
            return true;
        }
        if self.book_id.is_some_and(|id| term.book_ids.contains(&id)) {
            return true;
        }
        // A blank field is found by the word that it prints as, but not by a part of that word.
        term.folded == UNKNOWN && self.book.has_unknown_field()
    }
}

impl SearchTerms {
    pub fn new(text: &str) -> Self {
        let folded = fold(text).replace(',', " ");
        let term = |word: &str| SearchTerm { folded: word.to_owned(), book_ids: HashSet::new() };
        Self(words(&folded).map(term).collect())
    }

    /// Reads a search for titles, all of which may be one ISBN with a label, spaces or hyphens.
    fn for_titles(text: &str) -> Self {
        if let Some(isbn) = Isbn::alone_in(text) {
            return Self::new(isbn.as_str());
        }
        // ISBNs are stored without their hyphens.
        if looks_like_isbn(text) { Self::new(&text.replace('-', "")) } else { Self::new(text) }
    }

    /// Whether every term appears somewhere in the fields, even inside a longer word.
    pub fn are_all_in(&self, fields: &SearchedFields) -> bool {
        self.0.iter().all(|term| fields.contain(term))
    }

    /// Counts the typing mistakes that would explain why the terms are not all in some text.
    /// Returns `None` if any term would need too many to be likely.
    pub fn edits_to_match(&self, folded: &str) -> Option<usize> {
        self.0.iter().map(|term| edits_to_nearest_word(&term.folded, folded)).sum()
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

fn looks_like_isbn(text: &str) -> bool {
    text.len() >= SHORTEST_WRITTEN_ISBN
        && text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'-' | b'X' | b'x'))
}

impl Catalogue {
    /// Returns the titles in which every word of `text` appears, in shelf order.
    pub fn find(&self, text: &str, budget: &Budget) -> Result<Vec<Holding>> {
        let mut terms = SearchTerms::for_titles(text);
        for term in &mut terms.0 {
            term.book_ids.extend(self.books_with_code(&term.folded)?);
        }
        for start in 0..terms.0.len() {
            self.match_field(&mut terms.0[start..])?;
        }
        self.holdings_matching(budget, |holding| {
            terms.are_all_in(&SearchedFields::of_holding(holding))
        })
    }

    /// If the first term is `field:text`, gives it the titles that have the text in that field. The
    /// terms after it get those in which the text runs on, as in `genre:science fiction`.
    fn match_field(&self, terms: &mut [SearchTerm]) -> Result<()> {
        let Some((first, later)) = terms.split_first_mut() else { return Ok(()) };
        let Some((name, text)) = first.folded.split_once(':') else { return Ok(()) };
        let mut phrase = text.to_owned();
        first.book_ids.extend(self.books_with_field(name, &phrase)?);
        for term in later {
            phrase = format!("{phrase} {}", term.folded);
            let ids = self.books_with_field(name, &phrase)?;
            if ids.is_empty() {
                break;
            }
            term.book_ids.extend(ids);
        }
        Ok(())
    }

    /// Returns the ids of the titles that a word finds as an ISBN or a barcode.
    fn books_with_code(&self, word: &str) -> Result<Vec<i64>> {
        let mut ids = Vec::new();
        if let Some(isbn) = Isbn::first_in(word) {
            ids.extend(self.titles_with_isbn(&isbn)?.iter().map(|title| title.id));
        }
        if let Some(copy) = self.copy_with_barcode(word)? {
            ids.push(copy.book_id);
        }
        Ok(ids)
    }

    /// Returns a few titles that `text` may be a mistyped search for, the likeliest first.
    pub fn near_misses(&self, text: &str, budget: &Budget) -> Result<Vec<Holding>> {
        let terms = SearchTerms::new(text);
        let edits =
            |holding: &Holding| terms.edits_to_match(&SearchedFields::of_holding(holding).folded);
        let mut near_misses = self.holdings_matching(budget, |holding| edits(holding).is_some())?;
        near_misses.sort_by_cached_key(edits);
        near_misses.truncate(NEAR_MISSES);
        Ok(near_misses)
    }
}
