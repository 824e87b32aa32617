//! Applying techniques one after another, to grade a puzzle, explain it or give a hint.

use super::pencil_marks::PencilMarks;
use super::step::LogicStep;
use super::technique::{Level, Technique};
use super::{chains, fish, intersections, rectangles, singles, subsets, wings};
use crate::domain::sudoku::puzzle::Sudoku;
use crate::search::{Budget, Stopped};

/// Why a puzzle cannot be reasoned about.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum LogicError {
    #[error("this Sudoku has no solution")]
    NoSolution,
    #[error("this Sudoku has more than one solution, so logic cannot finish it")]
    SeveralSolutions,
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

/// Why a run of steps ends.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ReasoningEnd {
    Solved,
    /// The steps go as far as was asked.
    Unfinished,
    /// No known technique applies.
    Stuck,
    /// No known technique applies, and none could finish the puzzle: it has several solutions.
    Ambiguous,
}

/// A run of steps from a puzzle's givens.
#[derive(Debug)]
pub struct Reasoning {
    pub steps: Vec<LogicStep>,
    pub ending: ReasoningEnd,
}

impl Reasoning {
    /// The hardest technique of any step, if there are steps.
    pub fn hardest(&self) -> Option<Technique> {
        self.steps.iter().map(|step| step.technique).max()
    }

    /// The level of the hardest step. A puzzle that the steps do not solve is expert.
    pub fn level(&self) -> Level {
        if self.ending != ReasoningEnd::Solved {
            return Level::Expert;
        }
        self.hardest().map_or(Level::Easy, Technique::level)
    }
}

/// How far to reason.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Until {
    Solved,
    FirstPlacement,
}

impl Sudoku {
    /// As [`Sudoku::explain`], but a puzzle with several solutions is an error.
    pub fn grade(&self, budget: &Budget) -> Result<Reasoning, LogicError> {
        let reasoning = self.explain(budget)?;
        if reasoning.ending == ReasoningEnd::Ambiguous {
            return Err(LogicError::SeveralSolutions);
        }
        Ok(reasoning)
    }

    /// Every step to the solution, or as far as the known techniques go.
    pub fn explain(&self, budget: &Budget) -> Result<Reasoning, LogicError> {
        self.reason(Until::Solved, budget)
    }

    /// The steps up to the next value. The grid keeps no candidates, so a hint that only removed
    /// one would be given again for ever.
    pub fn hint(&self, budget: &Budget) -> Result<Reasoning, LogicError> {
        self.reason(Until::FirstPlacement, budget)
    }

    /// The level of a puzzle known to have one solution, unless that is above `hardest`.
    pub fn level_up_to(&self, hardest: Level, budget: &Budget) -> Result<Option<Level>, Stopped> {
        let is_allowed = |technique: Technique| technique.level() <= hardest;
        let reasoning = self.apply_techniques(is_allowed, Until::Solved, budget)?;
        if reasoning.ending != ReasoningEnd::Solved {
            return Ok(None);
        }
        Ok(Some(reasoning.level()))
    }

    /// Reasons with every technique that is sound for this puzzle.
    fn reason(&self, until: Until, budget: &Budget) -> Result<Reasoning, LogicError> {
        let solutions = self.count(2, budget)?;
        if solutions == 0 {
            return Err(LogicError::NoSolution);
        }
        let is_unique = solutions == 1;
        let is_sound = |technique: Technique| is_unique || !technique.assumes_one_solution();
        let mut reasoning = self.apply_techniques(is_sound, until, budget)?;
        if reasoning.ending == ReasoningEnd::Stuck && !is_unique {
            reasoning.ending = ReasoningEnd::Ambiguous;
        }
        Ok(reasoning)
    }

    fn apply_techniques(
        &self,
        is_allowed: impl Fn(Technique) -> bool,
        until: Until,
        budget: &Budget,
    ) -> Result<Reasoning, Stopped> {
        let mut marks = PencilMarks::of(self);
        let mut steps: Vec<LogicStep> = Vec::new();
        let ending = loop {
            budget.check()?;
            if marks.is_solved() {
                break ReasoningEnd::Solved;
            }
            let has_just_placed = steps.last().is_some_and(|step| step.placement.is_some());
            if until == Until::FirstPlacement && has_just_placed {
                break ReasoningEnd::Unfinished;
            }
            let simplest_step = Technique::ALL
                .into_iter()
                .filter(|&technique| is_allowed(technique))
                .find_map(|technique| find_step(&marks, technique));
            let Some(step) = simplest_step else {
                break ReasoningEnd::Stuck;
            };
            marks.apply(&step);
            steps.push(step);
        };
        Ok(Reasoning { steps, ending })
    }
}

/// The first step that `technique` gives.
fn find_step(marks: &PencilMarks, technique: Technique) -> Option<LogicStep> {
    use Technique::*;

    match technique {
        LastValue => singles::last_value(marks),
        BoxSingle => singles::hidden_single(marks, marks.boxes(), technique),
        LineSingle => singles::hidden_single(marks, marks.lines(), technique),
        NakedSingle => singles::naked_single(marks),
        DirectPointing | Pointing => intersections::pointing(marks, technique),
        DirectClaiming | Claiming => intersections::claiming(marks, technique),
        NakedPair => subsets::naked_subset(marks, 2, technique),
        NakedTriple => subsets::naked_subset(marks, 3, technique),
        NakedQuad => subsets::naked_subset(marks, 4, technique),
        DirectHiddenPair | HiddenPair => subsets::hidden_subset(marks, 2, technique),
        HiddenTriple => subsets::hidden_subset(marks, 3, technique),
        HiddenQuad => subsets::hidden_subset(marks, 4, technique),
        XWing => fish::fish(marks, 2, technique),
        Swordfish => fish::fish(marks, 3, technique),
        Jellyfish => fish::fish(marks, 4, technique),
        Skyscraper | TwoStringKite | TurbotFish => chains::two_strong_links(marks, technique),
        XyWing | XyzWing => wings::wing(marks, technique),
        WWing => chains::w_wing(marks),
        UniqueRectangle => rectangles::unique_rectangle(marks),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::search::Seeds;

    /// Holds steps against the solution of `sudoku`, and returns the techniques that gave one.
    ///
    /// Every technique is tried at every stage, not only the simplest, so that rare ones are met.
    fn check_every_step(sudoku: &Sudoku) -> BTreeSet<Technique> {
        let solution = sudoku.solve(&Budget::unlimited()).unwrap().unwrap();
        let puzzle = sudoku.to_line();
        let mut marks = PencilMarks::of(sudoku);
        let mut techniques_met = BTreeSet::new();
        loop {
            let steps: Vec<LogicStep> = Technique::ALL
                .into_iter()
                .filter_map(|technique| find_step(&marks, technique))
                .collect();
            for step in &steps {
                if let Some((cell, value)) = step.placement {
                    assert_eq!(solution[cell], value, "{step}\n{puzzle}");
                }
                for &(cell, value) in &step.removals {
                    assert_ne!(solution[cell], value, "{step}\n{puzzle}");
                }
                techniques_met.insert(step.technique);
            }
            let Some(simplest) = steps.first() else {
                return techniques_met;
            };
            marks.apply(simplest);
        }
    }

    #[test]
    fn no_step_ever_contradicts_the_solution() {
        let mut sides_and_levels = [(9, Level::Hard), (9, Level::Expert)].repeat(60);
        sides_and_levels.extend([(4, Level::Easy), (16, Level::Easy)]);

        let budget = Budget::unlimited();
        let mut seeds = Seeds::new(5);
        let mut techniques_met = BTreeSet::new();
        for (side, level) in sides_and_levels {
            let sudoku = Sudoku::generate(side, level, &mut seeds.generator(), &budget).unwrap();
            techniques_met.extend(check_every_step(&sudoku));
        }
        assert_eq!(techniques_met, BTreeSet::from(Technique::ALL));
    }
}
