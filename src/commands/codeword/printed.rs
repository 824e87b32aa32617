//! A codeword on paper.

use super::solving::solve;
use crate::commands::crossword::lettered;
use crate::commands::puzzle::{AnswerKey, Solvable, warn_of_several_solutions};
use crate::domain::codeword::{Code, Codeword, Key};
use crate::domain::words::WordList;
use crate::drawing::{Figure, PrintedPuzzle};
use crate::handler::Context;
use crate::syntax::Result;

const LETTERS: usize = 26;

/// The numbered grid and its key, with the letters that `known` gives.
pub fn coded(codeword: &Codeword, known: &Key) -> Figure {
    let mut figure = lettered(&codeword.decoded(known));
    for position in codeword.cells().positions() {
        let Some(code) = codeword.cells()[position] else { continue };
        figure.cells[position].number = Some(code.number().into());
        figure.cells[position].is_given = codeword.givens().letter_of(code).is_some();
    }
    let mut key = [None; LETTERS];
    for code in Code::all() {
        key[code.index()] = known.letter_of(code).map(char::from);
    }
    Figure { key: Some(key), ..figure }
}

pub fn printed(
    codeword: &Codeword,
    answer_key: AnswerKey,
    words: &WordList,
    context: &mut Context,
) -> Result<PrintedPuzzle> {
    let answer = match answer_key {
        AnswerKey::Included => Some(answer_figure(codeword, words, context)?),
        AnswerKey::Hidden => None,
    };
    let mut instructions = String::from(
        "Each number stands for a different letter. Find the letters that make the grid spell \
         words.",
    );
    if codeword.codes().len() == LETTERS {
        instructions += " Every letter is used.";
    }
    Ok(PrintedPuzzle {
        caption: "Codeword".into(),
        remark: String::new(),
        instructions,
        figure: coded(codeword, &codeword.givens()),
        answer,
        clues: Vec::new(),
    })
}

fn answer_figure(codeword: &Codeword, words: &WordList, context: &mut Context) -> Result<Figure> {
    let solutions = solve(codeword, words, context)?;
    let key = solutions.best.ok_or_else(Codeword::unsolvable)?;
    if solutions.count > 1 {
        warn_of_several_solutions::<Codeword>(context);
    }
    Ok(lettered(&codeword.decoded(&key)))
}
