//! A Sudoku on paper.

use crate::commands::puzzle::{Solvable, warn_unless_unique};
use crate::commands::{Context, Result};
use crate::domain::sudoku::{LogicError, Sudoku};
use crate::drawing::{Figure, Sheet};

pub fn sheet(sudoku: &Sudoku, with_answer: bool, context: &mut Context) -> Result<Sheet> {
    let (givens, budget) = (sudoku.cells(), context.work("Solving"));
    let figure = |values: &_| Figure {
        box_side: Some(sudoku.box_side()),
        ..Figure::of_numbers(givens, values)
    };
    let level = match sudoku.grade(&budget) {
        Ok(reasoning) => Some(reasoning.level().name()),
        Err(LogicError::Stopped(stopped)) => return Err(stopped.into()),
        Err(_) => None,
    };
    let mut answer = None;
    if with_answer {
        answer = Some(figure(
            &sudoku
                .solve(&budget.renewed())?
                .ok_or_else(Sudoku::unsolvable)?
                .map(|&value| Some(value)),
        ));
        warn_unless_unique::<Sudoku>(level.is_some(), context);
    }
    Ok(Sheet {
        caption: "Sudoku".into(),
        remark: level.map(|level| level[..1].to_uppercase() + &level[1..]).unwrap_or_default(),
        instructions: format!("Put 1 to {} once in every row, column and box.", sudoku.side()),
        puzzle: figure(givens),
        answer,
        clues: Vec::new(),
    })
}
