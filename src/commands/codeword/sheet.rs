//! A codeword on paper.

use super::puzzle::solve;
use crate::commands::crossword::lettered;
use crate::commands::puzzle::{Solvable, warn_unless_unique};
use crate::commands::{Context, Result, State};
use crate::domain::codeword::{Code, Codeword, Key};
use crate::drawing::{Figure, Sheet};

/// The numbered grid, with the letters that `known` gives.
pub fn coded(codeword: &Codeword, known: &Key) -> Figure {
    let mut figure = lettered(&codeword.decoded(known));
    for (at, code) in
        codeword.cells().positions().filter_map(|at| Some((at, codeword.cells()[at]?)))
    {
        figure.squares[at].number = Some(code.number().into());
        figure.squares[at].is_given = codeword.givens().letter_of(code).is_some();
    }
    let mut key = [None; 26];
    Code::all().for_each(|code| key[code.index()] = known.letter_of(code).map(char::from));
    Figure { key: Some(key), ..figure }
}

pub fn sheet(
    codeword: &Codeword,
    with_answer: bool,
    state: &State,
    context: &mut Context,
) -> Result<Sheet> {
    let mut answer = None;
    if with_answer {
        let solutions = solve(codeword, state, context)?;
        answer =
            Some(lettered(&codeword.decoded(&solutions.best.ok_or_else(Codeword::unsolvable)?)));
        warn_unless_unique::<Codeword>(solutions.count == 1, context);
    }
    let every_letter = if codeword.codes().len() == 26 { " Every letter is used." } else { "" };
    Ok(Sheet {
        caption: "Codeword".into(),
        remark: String::new(),
        instructions: format!(
            "Each number stands for a different letter. Find the letters that make the grid spell words.{every_letter}"
        ),
        puzzle: coded(codeword, &codeword.givens()),
        answer,
        clues: Vec::new(),
    })
}
