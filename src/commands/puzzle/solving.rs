//! `SOLVE` and `COUNT`, for the puzzles that have solutions.

use serde::Serialize;

use super::Puzzle;
use crate::commands::{Context, Outcome, Result, State};
use crate::render::{Report, Text};
use crate::syntax::{Diagnostic, Node, Rule};

const DEFAULT_LIMIT: u64 = 1000;

pub trait Solvable: Puzzle {
    fn solution_report(
        &self,
        state: &State,
        context: &mut Context,
    ) -> Result<impl Report + 'static>;
    fn count_solutions(&self, limit: u64, state: &State, context: &mut Context) -> Result<u64>;

    /// The error for a command that needs a solution where there is none.
    fn unsolvable() -> Diagnostic {
        Diagnostic::error("puzzle::no_solution", format!("this {} has no solution", Self::NAME))
    }
}

pub enum SolvingVerb {
    Solve,
    Count(u64),
}

impl SolvingVerb {
    pub fn parse(node: &Node) -> Result<Self> {
        Ok(match node.rule() {
            Rule::puzzle_count => Self::Count(parse_limit(node.arguments().next())?),
            _ => Self::Solve,
        })
    }

    pub fn run<P: Solvable>(self, state: &State, context: &mut Context) -> Result<Outcome> {
        let puzzle = P::current(state)?;
        Ok(match self {
            Self::Solve => Outcome::answer(puzzle.solution_report(state, context)?),
            Self::Count(limit) => {
                let solutions = puzzle.count_solutions(limit, state, context)?;
                Outcome::answer(Count { solutions, at_least: solutions == limit })
            }
        })
    }
}

/// For a puzzle whose answer is about to be printed.
pub fn warn_unless_unique<P: Puzzle>(is_unique: bool, context: &mut Context) {
    if !is_unique {
        let warning = Diagnostic::warning(
            "puzzle::several_solutions",
            format!("this {} has more than one solution", P::NAME),
        );
        context.warn(warning.with_help("only one of them is printed"));
    }
}

pub fn parse_limit(node: Option<Node>) -> Result<u64> {
    node.map_or(Ok(DEFAULT_LIMIT), |limit| {
        limit.bounded("the number of solutions to count", 1..=u64::MAX)
    })
}

#[derive(Serialize)]
struct Count {
    solutions: u64,
    at_least: bool,
}

impl Report for Count {
    fn write(&self, text: &mut Text) {
        text.line(format_args!(
            "Solutions: {}{}",
            if self.at_least { "at least " } else { "" },
            self.solutions
        ));
    }
}
