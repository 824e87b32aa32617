//! What `GRADE`, `HINT` and `EXPLAIN` say.

use serde::Serialize;

use crate::domain::sudoku::{Ending, LogicError, Reasoning, Step};
use crate::grid::Position;
use crate::render::{Report, Style, Text};
use crate::search::distinct::Value;
use crate::syntax::{Diagnostic, Explain};

impl Explain for LogicError {
    fn explain(&self) -> Diagnostic {
        match self {
            Self::NoSolution => self.coded("puzzle::no_solution").with_help("SUDOKU SOLVE gives the reason where it is plain, and UNDO takes back a wrong value"),
            Self::SeveralSolutions => self.coded("puzzle::several_solutions").with_help("give more cells; SUDOKU COUNT says how many solutions there are"),
            Self::Stopped(stopped) => stopped.explain(),
        }
    }
}

#[derive(Serialize)]
pub struct Grade {
    difficulty: &'static str,
    /// None if no step is needed, or if the known techniques are not enough.
    technique: Option<String>,
    solved: bool,
}

impl From<Reasoning> for Grade {
    fn from(reasoning: Reasoning) -> Self {
        let solved = reasoning.ending == Ending::Solved;
        Self {
            difficulty: reasoning.level().name(),
            technique: reasoning
                .hardest()
                .filter(|_| solved)
                .map(|technique| technique.to_string()),
            solved,
        }
    }
}

impl Report for Grade {
    fn write(&self, text: &mut Text) {
        let otherwise = if self.solved {
            "none, as the grid is full"
        } else {
            "beyond those that Carrel knows"
        };
        text.line(format_args!("Difficulty: {}", self.difficulty));
        text.line(format_args!(
            "Hardest technique: {}",
            self.technique.as_deref().unwrap_or(otherwise)
        ));
    }
}

#[derive(Serialize)]
struct Mark {
    row: usize,
    column: usize,
    value: Value,
}

impl From<(Position, Value)> for Mark {
    fn from((position, value): (Position, Value)) -> Self {
        Self { row: position.row + 1, column: position.column + 1, value }
    }
}

#[derive(Serialize)]
struct Deduction {
    technique: String,
    cells: Vec<[usize; 2]>,
    placement: Option<Mark>,
    removals: Vec<Mark>,
    text: String,
}

impl From<Step> for Deduction {
    fn from(step: Step) -> Self {
        Self {
            text: step.to_string(),
            technique: step.technique.to_string(),
            cells: step.cells.iter().map(|at| [at.row + 1, at.column + 1]).collect(),
            placement: step.placement.map(Mark::from),
            removals: step.removals.into_iter().map(Mark::from).collect(),
        }
    }
}

#[derive(Serialize)]
#[serde(remote = "Ending", rename_all = "snake_case")]
enum EndingName {
    Solved,
    Unfinished,
    Stuck,
    Ambiguous,
}

#[derive(Serialize)]
pub struct Steps {
    steps: Vec<Deduction>,
    #[serde(with = "EndingName")]
    ending: Ending,
}

impl From<Reasoning> for Steps {
    fn from(Reasoning { steps, ending }: Reasoning) -> Self {
        Self { steps: steps.into_iter().map(Deduction::from).collect(), ending }
    }
}

impl Report for Steps {
    fn write(&self, text: &mut Text) {
        let width = self.steps.len().to_string().len();
        for (number, step) in (1..).zip(&self.steps) {
            let label =
                if self.steps.len() > 1 { format!("{number:>width$}. ") } else { String::new() };
            text.styled(Style::Faint, &label).flowing(label.len(), &step.text);
        }
        let last = match self.ending {
            Ending::Unfinished => return,
            Ending::Solved if self.steps.is_empty() => "The grid is already full.",
            Ending::Solved => "That completes the grid.",
            Ending::Stuck => {
                "No technique that Carrel knows goes further. SUDOKU SOLVE finds the rest by search."
            }
            Ending::Ambiguous => {
                "No technique goes further, and this Sudoku has more than one solution."
            }
        };
        text.flowing(0, last);
    }
}
