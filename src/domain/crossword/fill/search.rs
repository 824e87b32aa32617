//! Choosing entries and words. All arithmetic is on integers, so a seed fills alike everywhere.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::state::{DeadEnd, Problem, State};
use crate::domain::crossword::Entry;
use crate::domain::words::{Letter, LetterSet, Score, WordId};
use crate::search::{Budget, Random, Stopped};

/// Dead ends before the first restart. Each later run gets a fifth more.
const FIRST_RUN: u64 = 30;
/// Words weighed for one choice.
const SAMPLE: usize = 160;
/// A word's worth is its score times this, plus sixteen for each doubling of the words left for a crossing.
const SCORE_WEIGHT: u32 = 2;
const NOISE: u32 = 24;
/// For a pangram, these letters are placed first, and any other once it has this few cells left.
const RARE_LETTERS: &[u8] = b"QJXZ";
const FEW_CELLS: usize = 14;
/// The worth of a letter that a pangram still lacks, by how seldom English would supply it.
const SCARCITY: [u32; 26] =
    [0, 20, 5, 5, 0, 30, 10, 10, 0, 90, 40, 0, 10, 0, 0, 10, 90, 0, 0, 0, 5, 50, 45, 90, 20, 90];

pub enum Ending<'a> {
    Filled(State<'a>),
    Impossible,
    GaveUp,
}

#[derive(Clone, Copy)]
enum Choice {
    Word { slot: usize, word: WordId },
    Letter { cell: usize, letter: Letter },
}

pub struct Search<'a> {
    problem: &'a Problem<'a>,
    is_pangram: bool,
    budget: &'a Budget,
    /// How often each cell has led to a dead end, which outlasts restarts.
    trouble: Vec<u64>,
    failures: Vec<u64>,
}

impl<'a> Search<'a> {
    pub fn new(problem: &'a Problem<'a>, is_pangram: bool, budget: &'a Budget) -> Self {
        Self {
            problem,
            is_pangram,
            budget,
            trouble: vec![1; problem.crossings.len()],
            failures: vec![0; problem.slots.len()],
        }
    }

    /// The entry that has run out of words most often.
    pub fn hardest(&self) -> Option<Entry> {
        (0..self.failures.len())
            .rev()
            .max_by_key(|&slot| self.failures[slot])
            .map(|slot| self.problem.slots[slot].entry)
    }

    /// Searches among words that score at least `floor`, until it has met `patience` dead ends.
    pub fn run(
        &mut self,
        floor: Score,
        mut patience: u64,
        random: &mut Random,
    ) -> Result<Ending<'a>, Stopped> {
        self.budget.check()?;
        let Ok(start) = self.problem.start(floor).map_err(|dead_end| self.blame(&dead_end)) else {
            return Ok(Ending::Impossible);
        };
        let mut allowance = FIRST_RUN;
        while patience > 0 {
            match self.descend(start.clone(), allowance.min(patience), random)? {
                Ending::GaveUp => {
                    (patience, allowance) =
                        (patience.saturating_sub(allowance), allowance + allowance / 5)
                }
                ending => return Ok(ending),
            }
        }
        Ok(Ending::GaveUp)
    }

    fn descend(
        &mut self,
        mut state: State<'a>,
        mut allowance: u64,
        random: &mut Random,
    ) -> Result<Ending<'a>, Stopped> {
        let mut path: Vec<(State, Choice)> = Vec::new();
        loop {
            self.budget.check()?;
            let mut is_alive = self.can_be_pangram(&state);
            if is_alive {
                let Some(choice) = self.choose(&state, random) else {
                    return Ok(Ending::Filled(state));
                };
                path.push((state.clone(), choice));
                is_alive = self.apply(&mut state, choice, true);
            }
            while !is_alive {
                let Some((earlier, choice)) = path.pop() else { return Ok(Ending::Impossible) };
                if allowance == 0 {
                    return Ok(Ending::GaveUp);
                }
                (state, allowance) = (earlier, allowance - 1);
                is_alive = self.apply(&mut state, choice, false);
            }
        }
    }

    /// Takes a choice or rules it out, and says whether a fill is still possible.
    fn apply(&mut self, state: &mut State<'a>, choice: Choice, is_taken: bool) -> bool {
        let outcome = match choice {
            Choice::Word { slot, word } => {
                let words = if is_taken {
                    state.words[slot].only(word)
                } else {
                    state.words[slot].without(word)
                };
                self.problem.narrow_slot(state, slot, words)
            }
            Choice::Letter { cell, letter } => self.problem.narrow_cell(
                state,
                cell,
                if is_taken { letter.into() } else { LetterSet::ALL - letter.into() },
            ),
        };
        outcome.map_err(|dead_end| self.blame(&dead_end)).is_ok()
    }

    fn blame(&mut self, dead_end: &DeadEnd) {
        self.failures[dead_end.slot] += 1;
        dead_end.cell.into_iter().for_each(|cell| self.trouble[cell] += 1);
    }

    fn lacking(&self, state: &State) -> LetterSet {
        if self.is_pangram {
            LetterSet::ALL - state.letters.iter().filter_map(|letters| letters.single()).collect()
        } else {
            LetterSet::default()
        }
    }

    fn can_be_pangram(&self, state: &State) -> bool {
        let open = state.letters.iter().filter(|letters| letters.len() > 1);
        let (possible, cells) = open
            .fold((LetterSet::default(), 0), |(possible, cells), &letters| {
                (possible | letters, cells + 1)
            });
        let lacking = self.lacking(state);
        (lacking - possible).is_empty() && lacking.len() <= cells
    }

    fn choose(&self, state: &State, random: &mut Random) -> Option<Choice> {
        let lacking = self.lacking(state);
        self.choose_letter(state, lacking, random).or_else(|| {
            let slot = self.choose_slot(state)?;
            Some(Choice::Word { slot, word: self.choose_word(state, slot, lacking, random)? })
        })
    }

    /// A cell for the letter that a pangram most urgently lacks, if any is urgent.
    fn choose_letter(
        &self,
        state: &State,
        lacking: LetterSet,
        random: &mut Random,
    ) -> Option<Choice> {
        let cells_for = |letter| {
            (0..state.letters.len()).filter(move |&cell| state.letters[cell].contains(letter))
        };
        let is_urgent = |&(letter, cells): &(Letter, usize)| {
            cells <= FEW_CELLS
                || RARE_LETTERS.iter().any(|&rare| Letter::from_ascii(rare) == Some(letter))
        };
        let (letter, _) = lacking
            .map(|letter| (letter, cells_for(letter).count()))
            .filter(is_urgent)
            .min_by_key(|&(_, cells)| cells)?;
        let cells: Vec<usize> = cells_for(letter).collect();
        let room = |&cell: &usize| {
            self.problem.crossings[cell]
                .iter()
                .map(|&(slot, place)| state.words[slot].count_with(place, letter))
                .min()
        };
        let cell = (0..3).filter_map(|_| cells.choose(random).copied()).max_by_key(room)?;
        Some(Choice::Letter { cell, letter })
    }

    fn choose_slot(&self, state: &State) -> Option<usize> {
        let is_open_crossing = |&&cell: &&usize| {
            self.problem.crossings[cell].len() > 1 && state.letters[cell].len() > 1
        };
        let trouble = |slot: usize| {
            self.problem.slots[slot]
                .cells
                .iter()
                .filter(is_open_crossing)
                .map(|&cell| self.trouble[cell])
                .sum::<u64>()
        };
        let open = (0..state.words.len()).filter(|&slot| state.words[slot].count() > 1);
        open.min_by_key(|&slot| {
            ((state.words[slot].count() as u64) << 20)
                .checked_div(trouble(slot))
                .unwrap_or(u64::MAX)
        })
    }

    /// A common word that leaves its crossings plenty of choice.
    fn choose_word(
        &self,
        state: &State,
        slot: usize,
        lacking: LetterSet,
        random: &mut Random,
    ) -> Option<WordId> {
        let (words, cells) = (&state.words[slot], &self.problem.slots[slot].cells);
        let mut towards_the_best = || {
            let [a, b, turn]: [u32; 3] = random.random();
            words.near(((u64::from(a) * u64::from(b)) >> 32) as u32, turn)
        };
        let sample: Vec<WordId> = if words.count() <= SAMPLE {
            words.ids().collect()
        } else {
            (0..SAMPLE).filter_map(|_| towards_the_best()).collect()
        };
        let mut room = vec![[None; 26]; cells.len()];
        let mut room_left = |place: usize, letter: Letter| {
            let others =
                self.problem.crossings[cells[place]].iter().filter(|&&(other, _)| other != slot);
            *room[place][letter.index()].get_or_insert_with(|| {
                others
                    .map(|&(other, at)| {
                        sixteenths_of_log(state.words[other].count_with(at, letter))
                    })
                    .sum::<u32>()
            })
        };
        sample.into_iter().max_by_key(|&id| {
            let word = words.shelf().word(id);
            let room: u32 =
                word.iter().enumerate().map(|(place, &letter)| room_left(place, letter)).sum();
            let supplies: u32 = (word.iter().copied().collect::<LetterSet>() & lacking)
                .map(|letter| SCARCITY[letter.index()])
                .sum();
            SCORE_WEIGHT * u32::from(words.shelf().score(id))
                + room
                + supplies
                + random.random_range(0..NOISE)
        })
    }
}

/// About 16 log₂(count).
fn sixteenths_of_log(count: usize) -> u32 {
    let whole = count.max(1).ilog2();
    16 * whole + ((count << 4 >> whole) & 15) as u32
}
