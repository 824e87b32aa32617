//! Finding the keys under which a grid's runs are words.

use std::borrow::Cow;
use std::rc::Rc;

use super::{Code, Codeword, Key};
use crate::domain::words::{Letter, LetterSet, Matches, WordList, spell};
use crate::search::{Budget, Stopped};

/// Words that a solution may have although the list lacks them.
const MOST_MISSING: usize = 2;
/// Solutions compared, in choosing the one with the commonest words.
const COMPARED: usize = 200;
/// A set of matches this small is checked word by word against the letters that other codes hold.
const CHECKED_WHOLE: usize = 1500;

/// The solutions that have the fewest words missing from the list.
#[derive(Debug, Default)]
pub struct Solutions {
    pub count: u64,
    /// The setter's, or else the likeliest.
    pub best: Option<Key>,
    /// Its words that the list lacks.
    pub missing: Vec<String>,
}

#[derive(Default)]
pub(super) struct Found {
    count: u64,
    /// The first few.
    pub keys: Vec<Key>,
}

/// A run of codes that has yet to be matched.
#[derive(Clone)]
struct Open<'a> {
    codes: &'a [Code],
    matches: Rc<Matches<'a>>,
}

impl Codeword {
    /// Counts no further than `limit`. The setter's own words, if known, count as listed.
    pub fn solutions(
        &self,
        words: &WordList,
        limit: u64,
        budget: &Budget,
    ) -> Result<Solutions, Stopped> {
        let words = self.with_own_words(words);
        for missing in 0..=MOST_MISSING {
            let Found { count, keys } = self.keys(&words, missing, limit, budget)?;
            let score = |word: Vec<Letter>| {
                words
                    .shelf(word.len())
                    .find(&word)
                    .map_or(0, |id| u32::from(words.shelf(word.len()).score(id)))
            };
            if let Some(best) = self.key.or_else(|| {
                keys.into_iter().rev().max_by_key(|key| self.spelt(key).map(score).sum::<u32>())
            }) {
                let missing = self
                    .spelt(&best)
                    .filter(|word| !words.contains(word))
                    .map(|word| spell(&word))
                    .collect();
                return Ok(Solutions { count, best: Some(best), missing });
            }
        }
        Ok(Solutions::default())
    }

    /// The likeliest solution, among enough of them to choose well.
    pub fn solve(&self, words: &WordList, budget: &Budget) -> Result<Solutions, Stopped> {
        self.solutions(words, if self.key.is_some() { 2 } else { COMPARED as u64 }, budget)
    }

    fn spelt(&self, key: &Key) -> impl Iterator<Item = Vec<Letter>> {
        self.words()
            .into_iter()
            .map(|codes| codes.into_iter().filter_map(|code| key.letter_of(code)).collect())
    }

    pub(super) fn with_own_words<'a>(&self, words: &'a WordList) -> Cow<'a, WordList> {
        let own: Vec<_> = self
            .key
            .iter()
            .flat_map(|key| self.spelt(key))
            .filter(|word| !words.contains(word))
            .collect();
        if own.is_empty() { Cow::Borrowed(words) } else { Cow::Owned(words.with_words(&own)) }
    }

    /// The keys that leave `missing` runs unmatched, supposing that none leaves fewer.
    pub(super) fn keys(
        &self,
        words: &WordList,
        missing: usize,
        limit: u64,
        budget: &Budget,
    ) -> Result<Found, Stopped> {
        let (runs, mut open) = (self.words(), Vec::new());
        for codes in &runs {
            budget.check()?;
            let shelf = words.shelf(codes.len());
            let matches = Matches::first(shelf, shelf.len())
                .fitting(codes.iter().map(|&code| self.givens.letter_of(code)));
            open.push(Open {
                codes,
                matches: Rc::new(
                    matches.filtered(|_, word| self.givens.extended(codes, word).is_some()),
                ),
            });
        }
        let mut search = Search { codes: self.codes(), limit, budget, found: Found::default() };
        search.match_runs(self.givens, open, missing)?;
        Ok(search.found)
    }
}

struct Search<'a> {
    codes: Vec<Code>,
    limit: u64,
    budget: &'a Budget,
    found: Found,
}

impl Search<'_> {
    /// Each level settles a code or spends a spare, so this goes at most 28 deep.
    fn match_runs(&mut self, key: Key, mut open: Vec<Open>, spare: usize) -> Result<(), Stopped> {
        self.budget.check()?;
        let Some(spare) =
            spare.checked_sub(open.iter().filter(|run| run.matches.count() == 0).count())
        else {
            return Ok(());
        };
        open.retain(|run| {
            run.matches.count() > 0 && run.codes.iter().any(|&code| key.letter_of(code).is_none())
        });
        let Some(tightest) = (0..open.len()).min_by_key(|&index| open[index].matches.count())
        else {
            return self.complete(key);
        };
        let run = open.swap_remove(tightest);
        for id in run.matches.ids() {
            if self.found.count >= self.limit {
                return Ok(());
            }
            if let Some(next) = key.extended(run.codes, run.matches.shelf().word(id))
                && let Some(narrowed) = narrow(&open, &key, &next, spare)
            {
                self.match_runs(next, narrowed, spare)?;
            }
        }
        if spare > 0 && self.found.count < self.limit {
            self.match_runs(key, open, spare - 1)
        } else {
            Ok(())
        }
    }

    /// Codes that are in no matched word may take any letters that are left.
    fn complete(&mut self, key: Key) -> Result<(), Stopped> {
        self.budget.check()?;
        let Some(&code) = self.codes.iter().find(|&&code| key.letter_of(code).is_none()) else {
            self.found.count += 1;
            self.found.keys.extend((self.found.keys.len() < COMPARED).then_some(key));
            return Ok(());
        };
        for letter in LetterSet::ALL - key.letters() {
            if let Some(next) =
                key.extended(&[code], &[letter]).filter(|_| self.found.count < self.limit)
            {
                self.complete(next)?;
            }
        }
        Ok(())
    }
}

/// The runs under a longer key, unless more than `spare` of them are left without a word.
fn narrow<'a>(
    open: &[Open<'a>],
    before: &Key,
    after: &Key,
    mut spare: usize,
) -> Option<Vec<Open<'a>>> {
    let (newly, taken) = (
        |code| after.letter_of(code).filter(|_| before.letter_of(code).is_none()),
        after.letters(),
    );
    let narrow_one = |run: &Open<'a>| {
        let mut matches = Rc::clone(&run.matches);
        for (place, letter) in
            run.codes.iter().enumerate().filter_map(|(place, &code)| Some((place, newly(code)?)))
        {
            matches = Rc::new(matches.restricted(place, letter.into(), LetterSet::ALL));
        }
        if matches.count() <= CHECKED_WHOLE {
            let is_free = |word: &[Letter]| {
                run.codes.iter().zip(word).all(|(&code, &letter)| {
                    after.letter_of(code).is_some() || !taken.contains(letter)
                })
            };
            matches = Rc::new(matches.filtered(|_, word| is_free(word)));
        }
        spare = spare.checked_sub(usize::from(matches.count() == 0))?;
        Some(Open { codes: run.codes, matches })
    };
    open.iter().map(narrow_one).collect()
}
