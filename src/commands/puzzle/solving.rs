//! `SOLVE` and `COUNT`, for the puzzles that have solutions.

use serde::Serialize;

use super::kind::Puzzle;
use crate::handler::{Action, Context, Input, Outcome, State, action};
use crate::render::{Report, Text};
use crate::syntax::{Arguments, Diagnostic, PuzzleCode, Result, Rule};

const DEFAULT_LIMIT: u64 = 1000;

pub trait Solvable: Puzzle {
    /// What `SOLVE` says, which may be that there is no solution.
    fn solution_report(
        &self,
        state: &State,
        context: &mut Context,
    ) -> Result<impl Report + 'static>;
    fn count_solutions(&self, limit: u64, state: &State, context: &mut Context) -> Result<u64>;

    /// The error for a command that needs a solution where there is none.
    fn unsolvable() -> Diagnostic {
        Diagnostic::error(PuzzleCode::NoSolution, format!("this {} has no solution", Self::NAME))
    }
}

pub fn solve<P: Solvable>(_: &mut Input) -> Result<Action> {
    Ok(action(|state, context| {
        let report = P::current(state)?.solution_report(state, context)?;
        Ok(Outcome::answer(report))
    }))
}

pub fn count<P: Solvable>(input: &mut Input) -> Result<Action> {
    let limit = parse_limit(&mut input.arguments)?;
    Ok(action(move |state, context| {
        let solutions = P::current(state)?.count_solutions(limit, state, context)?;
        Ok(Outcome::answer(SolutionCount { solutions, at_least: solutions == limit }))
    }))
}

/// The number of solutions to stop counting at, which may be left out.
pub fn parse_limit(arguments: &mut Arguments) -> Result<u64> {
    match arguments.optional(Rule::limit) {
        Some(limit) => limit.bounded("the number of solutions to count", 1..=u64::MAX),
        None => Ok(DEFAULT_LIMIT),
    }
}

/// For a puzzle whose answer is about to be printed.
pub fn warn_of_several_solutions<P: Puzzle>(context: &mut Context) {
    let message = format!("this {} has more than one solution", P::NAME);
    let warning = Diagnostic::warning(PuzzleCode::SeveralSolutions, message);
    context.warn(warning.with_help("only one of them is printed"));
}

#[derive(Serialize)]
struct SolutionCount {
    solutions: u64,
    at_least: bool,
}

impl Report for SolutionCount {
    fn write(&self, text: &mut Text) {
        let qualifier = if self.at_least { "at least " } else { "" };
        text.line(format_args!("Solutions: {qualifier}{}", self.solutions));
    }
}
