//! The same question asked of many puzzles.

use super::logic::{Level, LogicError};
use super::nine::{self, Digits};
use super::stream::{Entry, Item};
use super::{ReadError, Sudoku};
use crate::files::Excerpt;
use crate::search::distinct::Value;
use crate::search::{Budget, Stopped};

#[derive(Debug, Clone, Copy)]
pub enum Question {
    Solve,
    Count { limit: u64 },
    Grade,
}

#[derive(Debug)]
pub enum Answer {
    Nine(Digits),
    Solution(Vec<Value>),
    Unsolvable,
    Count {
        solutions: u64,
        at_least: bool,
    },
    Level(Level),
    /// It cannot be graded, having several solutions.
    NotUnique,
    Invalid(Box<(ReadError, Excerpt)>),
    Stopped(Stopped),
}

impl Item {
    /// Roughly its cost against a 9×9 search, for sharing a batch out evenly.
    pub fn weight(&self, question: Question) -> usize {
        match (&self.entry, question) {
            (Entry::Other(sudoku), _) => sudoku.side().pow(3),
            (_, Question::Grade) => 32,
            (_, Question::Count { limit }) => limit.clamp(1, 16) as usize,
            (_, Question::Solve) => 2,
        }
    }
}

impl Question {
    /// Each item's line and answer, in order. Each has the whole of `budget` to itself.
    pub fn ask(self, items: Vec<Item>, budget: &Budget) -> Vec<(usize, Answer)> {
        let limit = match self {
            Self::Solve => Some(1),
            Self::Count { limit } => Some(limit),
            Self::Grade => None,
        };
        let nines: Vec<Digits> = items
            .iter()
            .filter_map(
                |item| if let Entry::Nine(digits) = item.entry { Some(digits) } else { None },
            )
            .collect();
        let mut findings = limit
            .map(|limit| nine::search_all(&nines, limit, budget))
            .unwrap_or_default()
            .into_iter();
        let answer = |Item { line, entry }| {
            let finding = if matches!(entry, Entry::Nine(_)) { findings.next() } else { None };
            let answer = match (finding, self) {
                (Some(finding), Self::Count { limit }) => {
                    finding.map(|finding| counted(finding.count, limit))
                }
                (Some(finding), _) => finding
                    .map(|finding| finding.solution().map_or(Answer::Unsolvable, Answer::Nine)),
                (None, _) => entry.into_sudoku().map_or_else(
                    |fault| Ok(Answer::Invalid(fault)),
                    |sudoku| self.ask_one(&sudoku, &budget.renewed()),
                ),
            };
            (line, answer.unwrap_or_else(Answer::Stopped))
        };
        items.into_iter().map(answer).collect()
    }

    fn ask_one(self, sudoku: &Sudoku, budget: &Budget) -> Result<Answer, Stopped> {
        Ok(match self {
            Self::Solve => sudoku
                .solve(budget)?
                .map_or(Answer::Unsolvable, |grid| Answer::Solution(grid.cells().to_vec())),
            Self::Count { limit } => counted(sudoku.count(limit, budget)?, limit),
            Self::Grade => match sudoku.grade(budget) {
                Ok(grade) => Answer::Level(grade.level()),
                Err(LogicError::NoSolution) => Answer::Unsolvable,
                Err(LogicError::SeveralSolutions) => Answer::NotUnique,
                Err(LogicError::Stopped(stopped)) => return Err(stopped),
            },
        })
    }
}

fn counted(solutions: u64, limit: u64) -> Answer {
    Answer::Count { solutions, at_least: solutions == limit }
}
