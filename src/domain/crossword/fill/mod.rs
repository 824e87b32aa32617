//! Filling a grid's blanks with words.
//!
//! Each entry keeps the words that still fit it, and each cell the letters that both its entries
//! allow ([`state`]). The search ([`search`]) takes the entry with the fewest words for the trouble
//! it has caused, and restarts when it stalls. It tries the commonest words alone first.

mod search;
mod state;

use search::{Ending, Search};
use state::Problem;

use super::{Crossword, Entry};
use crate::domain::words::{Score, WordList};
use crate::grid::Position;
use crate::search::{Budget, Random, Stopped};

/// The lowest score allowed in each attempt, and the dead ends it may meet before the next.
const ATTEMPTS: [(Score, u64); 5] = [(70, 150), (50, 400), (40, 1000), (20, 4000), (0, u64::MAX)];

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum FillError {
    #[error("no word fits {entry}, {pattern}")]
    NoWord { entry: Entry, pattern: String },
    #[error("no word for {entry}, {pattern}, leaves words for the entries round it")]
    Impossible { entry: Entry, pattern: String },
    #[error("no fill of this grid uses all 26 letters")]
    NoPangram,
    #[error("the blank at {0} is in no entry")]
    Isolated(Position),
    #[error("{stopped}")]
    Stopped { stopped: Stopped, hardest: Option<Entry> },
}

impl From<Stopped> for FillError {
    fn from(stopped: Stopped) -> Self {
        Self::Stopped { stopped, hardest: None }
    }
}

/// What a fill must achieve, and with what.
#[derive(Clone, Copy)]
pub struct Filler<'a> {
    pub words: &'a WordList,
    pub is_pangram: bool,
    pub budget: &'a Budget,
}

impl Filler<'_> {
    /// Keeps every letter that is there, and adds no word that the grid already has.
    pub fn fill(self, crossword: &Crossword, random: &mut Random) -> Result<Crossword, FillError> {
        let problem = Problem::of(crossword, self.words)?;
        let mut search = Search::new(&problem, self.is_pangram, self.budget);
        let blame = |entry: Entry| (entry, crossword.spelt(&entry));
        for (floor, patience) in ATTEMPTS {
            // An attempt is pointless if the last one has no more words to offer.
            if patience != u64::MAX && problem.words_from(floor) == problem.words_from(0) {
                continue;
            }
            match search.run(floor, patience, random) {
                Ok(Ending::Filled(state)) => return Ok(problem.filled(&state)),
                Ok(_) => {}
                Err(stopped) => {
                    return Err(FillError::Stopped { stopped, hardest: search.hardest() });
                }
            }
        }
        Err(match (problem.entry_without_words().map(blame), search.hardest().map(blame)) {
            (Some((entry, pattern)), _) => FillError::NoWord { entry, pattern },
            _ if self.is_pangram => Self { is_pangram: false, ..self }
                .fill(crossword, random)
                .err()
                .unwrap_or(FillError::NoPangram),
            (_, Some((entry, pattern))) => FillError::Impossible { entry, pattern },
            (None, None) => FillError::NoPangram,
        })
    }

    /// One short attempt, for a generator that can as easily try another grid.
    pub fn try_fill(
        self,
        crossword: &Crossword,
        floor: Score,
        patience: u64,
        random: &mut Random,
    ) -> Result<Option<Crossword>, Stopped> {
        let Ok(problem) = Problem::of(crossword, self.words) else { return Ok(None) };
        Ok(
            match Search::new(&problem, self.is_pangram, self.budget)
                .run(floor, patience, random)?
            {
                Ending::Filled(state) => Some(problem.filled(&state)),
                Ending::Impossible | Ending::GaveUp => None,
            },
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::Seeds;

    fn fill(rows: &str, words: &str, is_pangram: bool) -> Result<String, FillError> {
        let words = if words.is_empty() {
            WordList::default()
        } else {
            WordList::read(&words.replace(' ', "\n")).unwrap().0
        };
        let filler = Filler { words: &words, is_pangram, budget: &Budget::unlimited() };
        filler
            .fill(&Crossword::from_rows(rows).unwrap(), &mut Seeds::new(0).generator())
            .map(|filled| filled.rows().join(" "))
    }

    #[test]
    fn placed_words_stay_even_if_the_list_lacks_them() {
        assert_eq!(fill("ZZC\n##.\n...", "cat cow bit;90 pot", false).unwrap(), "ZZC ##A BIT");
    }

    #[test]
    fn no_word_is_repeated() {
        assert!(matches!(fill("..\n..", "ab ba", false), Err(FillError::Impossible { .. })));
        assert!(matches!(
            fill("CAT\n###\nC..", "cat", false),
            Err(FillError::NoWord { .. } | FillError::Impossible { .. })
        ));
    }

    #[test]
    fn failures_name_their_cause() {
        assert_eq!(
            fill("...\nQ#.\nQ..", "", false).unwrap_err().to_string(),
            "no word fits 1 Down, ?QQ"
        );
        assert_eq!(fill("...", "", true), Err(FillError::NoPangram));
        assert_eq!(fill("..#.", "", false), Err(FillError::Isolated(Position::new(0, 3))));
    }
}
