//! What is still possible in each entry and cell, and how a choice spreads.

use std::rc::Rc;

use super::FillError;
use crate::domain::crossword::{Cell, Crossword, Entry};
use crate::domain::words::{LetterSet, Matches, Score, Shelf, WordId, WordList};

/// An entry that has blanks.
pub struct Slot<'a> {
    pub entry: Entry,
    pub cells: Vec<usize>,
    shelf: &'a Shelf,
    /// Words that the grid already has.
    taken: Vec<WordId>,
}

pub struct Problem<'a> {
    crossword: &'a Crossword,
    pub slots: Vec<Slot<'a>>,
    /// For each cell, the slots through it and its place in each.
    pub crossings: Vec<Vec<(usize, usize)>>,
}

/// Cloning shares each slot's words until they change.
#[derive(Clone)]
pub struct State<'a> {
    pub words: Vec<Rc<Matches<'a>>>,
    pub letters: Vec<LetterSet>,
}

/// A slot ran out of words.
pub struct DeadEnd {
    pub slot: usize,
    /// The cell through which that came about, if one did.
    pub cell: Option<usize>,
}

impl<'a> Problem<'a> {
    pub fn of(crossword: &'a Crossword, words: &'a WordList) -> Result<Self, FillError> {
        let (grid, entries) = (crossword.cells(), crossword.entries());
        let answers: Vec<_> = entries.iter().filter_map(|entry| crossword.answer(entry)).collect();
        let mut problem =
            Self { crossword, slots: Vec::new(), crossings: vec![Vec::new(); grid.cells().len()] };
        for entry in entries.into_iter().filter(|entry| crossword.answer(entry).is_none()) {
            let (shelf, cells) = (
                words.shelf(entry.length),
                entry.cells().map(|at| grid.index_of(at)).collect::<Vec<_>>(),
            );
            cells.iter().enumerate().for_each(|(place, &cell)| {
                problem.crossings[cell].push((problem.slots.len(), place))
            });
            let taken = answers
                .iter()
                .filter(|answer| answer.len() == entry.length)
                .filter_map(|answer| shelf.find(answer))
                .collect();
            problem.slots.push(Slot { entry, cells, shelf, taken });
        }
        match grid
            .positions()
            .find(|&at| grid[at] == Cell::Blank && problem.crossings[grid.index_of(at)].is_empty())
        {
            Some(isolated) => Err(FillError::Isolated(isolated)),
            None => Ok(problem),
        }
    }

    pub fn words_from(&self, floor: Score) -> usize {
        self.slots.iter().map(|slot| slot.shelf.usable_from(floor)).sum()
    }

    fn fitting(&self, slot: &Slot<'a>, floor: Score) -> Matches<'a> {
        let matches = Matches::first(slot.shelf, slot.shelf.usable_from(floor))
            .fitting(self.crossword.pattern(&slot.entry));
        slot.taken.iter().fold(matches, |matches, &taken| matches.without(taken))
    }

    pub fn entry_without_words(&self) -> Option<Entry> {
        self.slots.iter().find(|slot| self.fitting(slot, 0).count() == 0).map(|slot| slot.entry)
    }

    pub fn start(&self, floor: Score) -> Result<State<'a>, DeadEnd> {
        let letters = self.crossword.cells().cells().iter().map(|cell| match cell {
            Cell::Blank => LetterSet::ALL,
            Cell::Block => LetterSet::default(),
            Cell::Letter(letter) => (*letter).into(),
        });
        let mut state = State {
            words: self.slots.iter().map(|slot| Rc::new(self.fitting(slot, floor))).collect(),
            letters: letters.collect(),
        };
        match state.words.iter().position(|words| words.count() == 0) {
            Some(slot) => Err(DeadEnd { slot, cell: None }),
            None => self.spread(&mut state, (0..self.slots.len()).collect()).map(|()| state),
        }
    }

    pub fn filled(&self, state: &State) -> Crossword {
        let mut filled = self.crossword.clone();
        for (cell, letters) in state.letters.iter().enumerate() {
            letters.single().into_iter().for_each(|letter| {
                filled.cells[self.crossword.cells.position_of(cell)] = Cell::Letter(letter)
            });
        }
        filled
    }

    pub fn narrow_slot(
        &self,
        state: &mut State<'a>,
        slot: usize,
        words: Matches<'a>,
    ) -> Result<(), DeadEnd> {
        let mut changed = Vec::new();
        state.replace(slot, words, None, &mut changed)?;
        self.spread(state, changed)
    }

    pub fn narrow_cell(
        &self,
        state: &mut State<'a>,
        cell: usize,
        allowed: LetterSet,
    ) -> Result<(), DeadEnd> {
        let mut changed = Vec::new();
        self.restrict(state, cell, allowed, None, &mut changed)?;
        self.spread(state, changed)
    }

    fn restrict(
        &self,
        state: &mut State<'a>,
        cell: usize,
        allowed: LetterSet,
        cause: Option<usize>,
        changed: &mut Vec<usize>,
    ) -> Result<(), DeadEnd> {
        let present = state.letters[cell];
        state.letters[cell] = present & allowed;
        let mut others = self.crossings[cell].iter().filter(|&&(slot, _)| Some(slot) != cause);
        others.try_for_each(|&(slot, place)| {
            state.replace(
                slot,
                state.words[slot].restricted(place, allowed, present),
                Some(cell),
                changed,
            )
        })
    }

    /// Makes the letters agree with the words of each changed slot, and so on until nothing changes.
    fn spread(&self, state: &mut State<'a>, mut changed: Vec<usize>) -> Result<(), DeadEnd> {
        // Small sets first: they are cheap, say the most, and shrink the large ones before those are read.
        while let Some(next) =
            (0..changed.len()).min_by_key(|&index| state.words[changed[index]].count())
        {
            let slot = changed.swap_remove(next);
            let (words, cells) = (Rc::clone(&state.words[slot]), &self.slots[slot].cells);
            for (place, &cell) in cells.iter().enumerate() {
                let present = state.letters[cell];
                let supported = if present.single().is_some() {
                    present
                } else {
                    words.letters_at(place, present)
                };
                if supported != present {
                    self.restrict(state, cell, supported, Some(slot), &mut changed)?;
                }
            }
            if let Some(word) = words.ids().next().filter(|_| words.count() == 1) {
                for other in (0..self.slots.len())
                    .filter(|&other| other != slot && self.slots[other].cells.len() == cells.len())
                {
                    if state.words[other].contains(word) {
                        state.replace(
                            other,
                            state.words[other].without(word),
                            None,
                            &mut changed,
                        )?;
                    }
                }
            }
        }
        Ok(())
    }
}

impl<'a> State<'a> {
    fn replace(
        &mut self,
        slot: usize,
        words: Matches<'a>,
        cell: Option<usize>,
        changed: &mut Vec<usize>,
    ) -> Result<(), DeadEnd> {
        if words.count() == 0 {
            return Err(DeadEnd { slot, cell });
        }
        if words.count() < self.words[slot].count() {
            self.words[slot] = Rc::new(words);
            changed.extend((!changed.contains(&slot)).then_some(slot));
        }
        Ok(())
    }
}
