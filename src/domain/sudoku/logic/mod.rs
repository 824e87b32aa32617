//! Solving as people do, a named step at a time, always by the simplest technique that works.

mod chains;
mod intersections;
mod notes;
mod rectangles;
mod singles;
mod step;
mod subsets;
mod technique;

use notes::Notes;
pub use step::Step;
pub use technique::{Level, Technique};

use super::Sudoku;
use crate::search::{Budget, Stopped};

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum LogicError {
    #[error("this Sudoku has no solution")]
    NoSolution,
    #[error("this Sudoku has more than one solution, so logic cannot finish it")]
    SeveralSolutions,
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

/// Where some steps lead.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Solved,
    /// As far as was asked.
    Unfinished,
    /// No known technique applies.
    Stuck,
    /// Stuck, as it must be: there are several solutions.
    Ambiguous,
}

#[derive(Debug)]
pub struct Reasoning {
    pub steps: Vec<Step>,
    pub ending: Ending,
}

impl Reasoning {
    pub fn hardest(&self) -> Option<Technique> {
        self.steps.iter().map(|step| step.technique).max()
    }

    pub fn level(&self) -> Level {
        if self.ending == Ending::Solved {
            self.hardest().map_or(Level::Easy, Technique::level)
        } else {
            Level::Expert
        }
    }
}

impl Sudoku {
    /// Every step to the solution of a proper puzzle.
    pub fn grade(&self, budget: &Budget) -> Result<Reasoning, LogicError> {
        Some(self.explain(budget)?)
            .filter(|reasoning| reasoning.ending != Ending::Ambiguous)
            .ok_or(LogicError::SeveralSolutions)
    }

    pub fn explain(&self, budget: &Budget) -> Result<Reasoning, LogicError> {
        self.reason(|_| false, budget)
    }

    /// The steps up to the next value. The grid keeps no candidates, so a hint that only removed
    /// one would be given again for ever.
    pub fn hint(&self, budget: &Budget) -> Result<Reasoning, LogicError> {
        self.reason(|step| step.placement.is_some(), budget)
    }

    fn reason(
        &self,
        is_enough: fn(&Step) -> bool,
        budget: &Budget,
    ) -> Result<Reasoning, LogicError> {
        let is_unique = match self.count(2, budget)? {
            0 => return Err(LogicError::NoSolution),
            count => count == 1,
        };
        let allows = |technique| is_unique || technique != Technique::UniqueRectangle;
        let mut reasoning = self.follow(allows, is_enough, budget)?;
        if reasoning.ending == Ending::Stuck && !is_unique {
            reasoning.ending = Ending::Ambiguous;
        }
        Ok(reasoning)
    }

    /// The level of a puzzle known to have one solution, unless that is above `most`.
    pub(super) fn level_up_to(
        &self,
        most: Level,
        budget: &Budget,
    ) -> Result<Option<Level>, Stopped> {
        let reasoning = self.follow(|technique| technique.level() <= most, |_| false, budget)?;
        Ok((reasoning.ending == Ending::Solved).then(|| reasoning.level()))
    }

    fn follow(
        &self,
        allows: impl Fn(Technique) -> bool,
        is_enough: fn(&Step) -> bool,
        budget: &Budget,
    ) -> Result<Reasoning, Stopped> {
        let (mut notes, mut steps) = (Notes::of(self), Vec::new());
        let ending = loop {
            budget.check()?;
            if notes.is_solved() {
                break Ending::Solved;
            }
            if steps.last().is_some_and(is_enough) {
                break Ending::Unfinished;
            }
            let mut techniques = Technique::ALL.into_iter().filter(|&technique| allows(technique));
            let Some(step) = techniques.find_map(|technique| technique.find(&notes)) else {
                break Ending::Stuck;
            };
            notes.apply(&step);
            steps.push(step);
        };
        Ok(Reasoning { steps, ending })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::search::Seeds;

    /// Every technique is tried at every stage, not only the simplest, so that rare ones are met too.
    #[test]
    fn no_step_ever_contradicts_the_solution() {
        let (budget, mut seeds, mut met) = (Budget::unlimited(), Seeds::new(5), BTreeSet::new());
        for (side, level) in [(9, Level::Hard), (9, Level::Expert)]
            .repeat(60)
            .into_iter()
            .chain([(4, Level::Easy), (16, Level::Easy)])
        {
            let sudoku = Sudoku::generate(side, level, &mut seeds.generator(), &budget).unwrap();
            let (solution, mut notes) =
                (sudoku.solve(&budget).unwrap().unwrap(), Notes::of(&sudoku));
            loop {
                let steps: Vec<Step> = Technique::ALL
                    .into_iter()
                    .filter_map(|technique| technique.find(&notes))
                    .collect();
                for step in &steps {
                    assert!(
                        step.placement.iter().all(|&(at, value)| solution[at] == value),
                        "{step}\n{}",
                        sudoku.to_line()
                    );
                    assert!(
                        step.removals.iter().all(|&(at, value)| solution[at] != value),
                        "{step}\n{}",
                        sudoku.to_line()
                    );
                    met.insert(step.technique);
                }
                let Some(simplest) = steps.first() else { break };
                notes.apply(simplest);
            }
        }
        assert_eq!(met, BTreeSet::from(Technique::ALL));
    }
}
