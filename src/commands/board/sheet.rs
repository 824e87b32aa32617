//! A board on paper.

use crate::commands::puzzle::{Solvable, warn_unless_unique};
use crate::commands::{Context, Result};
use crate::domain::board::{Board, Side};
use crate::drawing::{Figure, Sheet};

pub fn sheet(board: &Board, with_answer: bool, context: &mut Context) -> Result<Sheet> {
    let [row_sums, column_sums] =
        [Side::Rows, Side::Columns].map(|side| board.sums(side).map(<[u32]>::to_vec));
    let figure = |values: &_| Figure {
        row_sums: row_sums.clone(),
        column_sums: column_sums.clone(),
        ..Figure::of_numbers(board.cells(), values)
    };
    let mut answer = None;
    if with_answer {
        let (problem, budget) = (board.problem()?, context.work("Solving"));
        answer = Some(figure(
            &problem.solve(&budget)?.ok_or_else(Board::unsolvable)?.map(|&value| Some(value)),
        ));
        warn_unless_unique::<Board>(problem.count(2, &budget.renewed())? == 1, context);
    }
    let has_sums = row_sums.is_some() || column_sums.is_some();
    Ok(Sheet {
        caption: if has_sums { "Sums" } else { "Latin grid" }.into(),
        remark: if has_sums && board.max().is_none() {
            "Use 1 and up".into()
        } else {
            format!("Use 1 to {}", board.range()?)
        },
        instructions: if has_sums {
            "Make the sums, with no repeat in a row or column."
        } else {
            "Repeat no number in a row or column."
        }
        .into(),
        puzzle: figure(board.cells()),
        answer,
        clues: Vec::new(),
    })
}
