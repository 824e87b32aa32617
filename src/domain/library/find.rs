//! Searching every field for parts of words.

use super::{Catalogue, Holding, Result};
use crate::search::Budget;
use crate::text::{fold, words};

const NEAR_MISSES: usize = 5;

/// What a search asks for, folded.
pub(super) struct Words(Vec<String>);

impl Words {
    pub fn new(text: &str) -> Self {
        Self(words(&fold(text).replace(',', " ")).map(str::to_owned).collect())
    }

    pub fn are_all_in(&self, folded: &str) -> bool {
        self.0.iter().all(|word| folded.contains(word))
    }

    /// How many slips of the keyboard part these words from the text's, if few enough to be likely.
    fn slips_from(&self, folded: &str) -> Option<usize> {
        let slips = |wanted: &String| {
            if folded.contains(wanted) {
                return Some(0);
            }
            let allowed = ((wanted.len() + 1) / 4).min(2);
            let similar = folded
                .split(|c: char| !c.is_alphanumeric())
                .filter(|word| word.len().abs_diff(wanted.len()) <= allowed && word.len() < 64);
            similar
                .map(|word| strsim::osa_distance(word, wanted))
                .min()
                .filter(|&edits| edits <= allowed)
        };
        self.0.iter().map(slips).sum()
    }
}

fn searchable(holding: &Holding) -> String {
    let year = holding.year.map(|year| year.to_string());
    fold(&format!(
        "{} {} {}",
        holding.book,
        holding.isbn.as_deref().unwrap_or_default(),
        year.unwrap_or_default()
    ))
}

impl Catalogue {
    /// The titles in which every word appears, in shelf order.
    pub fn find(&self, text: &str, budget: &Budget) -> Result<Vec<Holding>> {
        let is_isbn = text.len() >= 13
            && text.bytes().all(|byte| byte.is_ascii_digit() || b"-X".contains(&byte));
        let words = Words::new(&if is_isbn { text.replace('-', "") } else { text.to_owned() });
        self.select(budget, |holding| words.are_all_in(&searchable(holding)))
    }

    /// A few titles that the words may be slips for, the likeliest first.
    pub fn near_misses(&self, text: &str, budget: &Budget) -> Result<Vec<Holding>> {
        let words = Words::new(text);
        let mut near =
            self.select(budget, |holding| words.slips_from(&searchable(holding)).is_some())?;
        near.sort_by_cached_key(|holding| words.slips_from(&searchable(holding)));
        near.truncate(NEAR_MISSES);
        Ok(near)
    }
}
