//! `BOOKLET ADD`.

use super::contents::add_part;
use crate::commands::puzzle::{AnswerKey, Puzzle, copy_of_current};
use crate::domain::board::Board;
use crate::domain::codeword::Codeword;
use crate::domain::crossword::Crossword;
use crate::domain::sudoku::Sudoku;
use crate::drawing::{Booklet, BookletPart, PrintedPuzzle};
use crate::handler::Parameter::{Keyword, Optional, Text as FreeText};
use crate::handler::{Action, Context, Input, PuzzleKind, Spec, State, action};
use crate::limits;
use crate::syntax::{BookletCode, Diagnostic, LimitCode, Result, Rule};

pub const ADD: Spec = Spec {
    name: "BOOKLET ADD",
    rules: &[Rule::booklet_add],
    parameters: &[
        Keyword(&["SUDOKU", "BOARD", "CROSSWORD", "CODEWORD"]),
        Optional(&[&[FreeText("caption")]]),
    ],
    summary: "Adds a copy of the current puzzle.",
    details: "It is an error if the puzzle has no solution or is already in. Several solutions or \
        missing clues get a warning.",
    example: &["SUDOKU GENERATE EASY", "BOOKLET ADD SUDOKU Warm-up", "BOOKLET SAVE friday.pdf"],
    traits: &[],
    parse: add,
};

fn add(input: &mut Input) -> Result<Action> {
    let kind = input.arguments.required()?.choice(&[
        ("SUDOKU", PuzzleKind::Sudoku),
        ("BOARD", PuzzleKind::Board),
        ("CROSSWORD", PuzzleKind::Crossword),
        ("CODEWORD", PuzzleKind::Codeword),
    ])?;
    let caption = input.text();
    Ok(action(move |state, context| {
        let booklet = &state.booklet;
        let mut puzzle = print_current(kind, state, context)?;
        if !caption.is_empty() {
            puzzle.caption = caption;
        }
        check_is_new(&puzzle, booklet)?;
        check_room(&puzzle, booklet)?;
        let part = BookletPart::Puzzle(Box::new(puzzle), booklet.settings.layout);
        Ok(add_part(booklet, part, Some(copy_of_current(kind, state)?)))
    }))
}

fn print_current(kind: PuzzleKind, state: &State, context: &mut Context) -> Result<PrintedPuzzle> {
    let answer = AnswerKey::Included;
    match kind {
        PuzzleKind::Sudoku => Sudoku::current(state)?.printed(answer, state, context),
        PuzzleKind::Board => Board::current(state)?.printed(answer, state, context),
        PuzzleKind::Crossword => Crossword::current(state)?.printed(answer, state, context),
        PuzzleKind::Codeword => Codeword::current(state)?.printed(answer, state, context),
    }
}

fn check_is_new(new: &PrintedPuzzle, booklet: &Booklet) -> Result<()> {
    let is_same = |part: &BookletPart| match part {
        BookletPart::Puzzle(old, _) => old.figure == new.figure && old.answer == new.answer,
        _ => false,
    };
    let Some(index) = booklet.numbered_parts().position(is_same) else { return Ok(()) };
    let message = format!("this puzzle is already in the booklet, as number {}", index + 1);
    Err(Diagnostic::error(BookletCode::Repeat, message)
        .with_help("a GENERATE that fails leaves the last puzzle current"))
}

fn check_room(new: &PrintedPuzzle, booklet: &Booklet) -> Result<()> {
    let puzzles = || booklet.puzzles().chain([new]);
    let cells: usize = puzzles().map(|printed| printed.figure.cells.cells().len()).sum();
    if cells > limits::BOOKLET_CELLS {
        let message = format!("a booklet is limited to {} cells in all", limits::BOOKLET_CELLS);
        return Err(Diagnostic::error(LimitCode::Grid, message));
    }
    let text_bytes: usize = puzzles().map(PrintedPuzzle::text_bytes).sum();
    if text_bytes > limits::PRINTED_PUZZLE_TEXT_BYTES {
        let most = limits::in_mebibytes(limits::PRINTED_PUZZLE_TEXT_BYTES);
        let message = format!("a booklet is limited to {most} of captions and clues in all");
        return Err(Diagnostic::error(LimitCode::Block, message));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::drawing::{ClueList, FigureCell, NumberedClue, PuzzlesPerPage};
    use crate::grid::Grid;

    fn puzzle_with(caption_bytes: usize, clue_bytes: usize) -> PrintedPuzzle {
        let clue = NumberedClue { number: 1, text: "a".repeat(clue_bytes), answer: String::new() };
        PrintedPuzzle {
            caption: "a".repeat(caption_bytes),
            remark: String::new(),
            instructions: String::new(),
            figure: Grid::filled(1, 1, FigureCell::default()).into(),
            answer: None,
            clues: vec![ClueList { heading: "Across".to_owned(), clues: vec![clue] }],
            alphabet: None,
        }
    }

    #[test]
    fn captions_and_clues_share_a_limit() {
        let half = limits::PRINTED_PUZZLE_TEXT_BYTES / 2;
        let first = BookletPart::Puzzle(Box::new(puzzle_with(half, 0)), PuzzlesPerPage::Automatic);
        let booklet = Booklet { parts: vec![first], ..Booklet::default() };
        assert!(check_room(&puzzle_with(0, half), &booklet).is_ok());
        assert!(check_room(&puzzle_with(1, half), &booklet).is_err());
    }
}
