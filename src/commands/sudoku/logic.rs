//! `GRADE`, `HINT` and `EXPLAIN`: solving as a person would.

use serde::Serialize;

use crate::commands::puzzle::Puzzle;
use crate::domain::sudoku::{LogicStep, Reasoning, ReasoningEnd, Sudoku};
use crate::grid::Position;
use crate::handler::{Action, Input, Outcome, Spec, action};
use crate::render::{Report, Style, Text};
use crate::search::distinct::Value;
use crate::syntax::{Result, Rule};

pub const GRADE: Spec = Spec {
    name: "SUDOKU GRADE",
    rules: &[Rule::sudoku_grade],
    parameters: &[],
    summary: "Prints the level and the hardest technique needed.",
    details: "",
    example: &["SUDOKU GENERATE HARD", "SUDOKU GRADE"],
    traits: &[],
    parse: grade,
};

fn grade(_: &mut Input) -> Result<Action> {
    Ok(action(|state, context| {
        let reasoning = Sudoku::current(state)?.grade(&context.begin_work("Grading"))?;
        Ok(Outcome::answer(Grade::from(reasoning)))
    }))
}

pub const HINT: Spec = Spec {
    name: "SUDOKU HINT",
    rules: &[Rule::sudoku_hint],
    parameters: &[],
    summary: "Explains the next value that logic gives.",
    details: "r2c7 is the cell in row 2, column 7. Boxes count across, then down.",
    example: &["SUDOKU GRID 4.1..2..2..1.1..", "SUDOKU HINT"],
    traits: &[],
    parse: hint,
};

fn hint(_: &mut Input) -> Result<Action> {
    Ok(action(|state, context| {
        let reasoning = Sudoku::current(state)?.hint(&context.begin_work("Thinking"))?;
        Ok(Outcome::answer(Steps::from(reasoning)))
    }))
}

pub const EXPLAIN: Spec = Spec {
    name: "SUDOKU EXPLAIN",
    rules: &[Rule::sudoku_explain],
    parameters: &[],
    summary: "Explains every step to the solution.",
    details: "",
    example: &["SUDOKU GRID 4.1..2..2..1.1..", "SUDOKU EXPLAIN"],
    traits: &[],
    parse: explain,
};

fn explain(_: &mut Input) -> Result<Action> {
    Ok(action(|state, context| {
        let reasoning = Sudoku::current(state)?.explain(&context.begin_work("Thinking"))?;
        Ok(Outcome::answer(Steps::from(reasoning)))
    }))
}

#[derive(Serialize)]
struct Grade {
    difficulty: &'static str,
    /// None if no step is needed, or if the known techniques are not enough.
    technique: Option<String>,
    solved: bool,
}

impl From<Reasoning> for Grade {
    fn from(reasoning: Reasoning) -> Self {
        let solved = reasoning.ending == ReasoningEnd::Solved;
        let hardest = if solved { reasoning.hardest() } else { None };
        Self {
            difficulty: reasoning.level().name(),
            technique: hardest.map(|technique| technique.to_string()),
            solved,
        }
    }
}

impl Report for Grade {
    fn write(&self, text: &mut Text) {
        let technique = match &self.technique {
            Some(technique) => technique,
            None if self.solved => "none, as the grid is full",
            None => "beyond those that Carrel knows",
        };
        text.line(format_args!("Difficulty: {}", self.difficulty));
        text.line(format_args!("Hardest technique: {technique}"));
    }
}

/// A value in a cell, which counts from 1.
#[derive(Serialize)]
struct CellValue {
    row: usize,
    column: usize,
    value: Value,
}

impl From<(Position, Value)> for CellValue {
    fn from((position, value): (Position, Value)) -> Self {
        Self { row: position.row + 1, column: position.column + 1, value }
    }
}

#[derive(Serialize)]
struct StepReport {
    technique: String,
    cells: Vec<[usize; 2]>,
    placement: Option<CellValue>,
    removals: Vec<CellValue>,
    text: String,
}

impl From<LogicStep> for StepReport {
    fn from(step: LogicStep) -> Self {
        Self {
            text: step.to_string(),
            technique: step.technique.to_string(),
            cells: step.cells.iter().map(|at| [at.row + 1, at.column + 1]).collect(),
            placement: step.placement.map(CellValue::from),
            removals: step.removals.into_iter().map(CellValue::from).collect(),
        }
    }
}

#[derive(Serialize)]
#[serde(remote = "ReasoningEnd", rename_all = "snake_case")]
enum ReasoningEndName {
    Solved,
    Unfinished,
    Stuck,
    Ambiguous,
}

#[derive(Serialize)]
struct Steps {
    steps: Vec<StepReport>,
    #[serde(with = "ReasoningEndName")]
    ending: ReasoningEnd,
}

impl From<Reasoning> for Steps {
    fn from(Reasoning { steps, ending }: Reasoning) -> Self {
        Self { steps: steps.into_iter().map(StepReport::from).collect(), ending }
    }
}

impl Report for Steps {
    fn write(&self, text: &mut Text) {
        let width = self.steps.len().to_string().len();
        for (number, step) in (1..).zip(&self.steps) {
            let label =
                if self.steps.len() > 1 { format!("{number:>width$}. ") } else { String::new() };
            text.styled(Style::Faint, &label).wrapped_on_terminal(label.len(), &step.text);
        }
        let last = match self.ending {
            ReasoningEnd::Unfinished => return,
            ReasoningEnd::Solved if self.steps.is_empty() => "The grid is already full.",
            ReasoningEnd::Solved => "That completes the grid.",
            ReasoningEnd::Stuck => {
                "No technique that Carrel knows goes further. SUDOKU SOLVE finds the rest by \
                 search."
            }
            ReasoningEnd::Ambiguous => {
                "No technique goes further, and this Sudoku has more than one solution."
            }
        };
        text.wrapped_on_terminal(0, last);
    }
}
