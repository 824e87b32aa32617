//! A crossword on paper.

use crate::commands::{Context, Result};
use crate::domain::crossword::{About, Axis, Cell, Crossword, Entry};
use crate::drawing::{ClueList, Figure, Mark, Sheet, Square};
use crate::grid::Grid;
use crate::syntax::Diagnostic;
use crate::text::counted;

/// Blocks and letters, with no numbers.
pub fn lettered(cells: &Grid<Cell>) -> Figure {
    cells
        .map(|&cell| Square {
            is_block: cell == Cell::Block,
            mark: cell.letter().map(|letter| Mark::Letter(letter.into())),
            ..Square::default()
        })
        .into()
}

/// Blocks and numbers, with the letters or without.
pub fn numbered(crossword: &Crossword, shows_letters: bool) -> Figure {
    let mut figure = lettered(
        &crossword
            .cells()
            .map(|&cell| if shows_letters || cell == Cell::Block { cell } else { Cell::Blank }),
    );
    crossword
        .entries()
        .iter()
        .for_each(|entry| figure.squares[entry.start].number = Some(entry.number as u16));
    figure
}

pub fn sheet(crossword: &Crossword, with_answer: bool, context: &mut Context) -> Result<Sheet> {
    if with_answer && crossword.blanks() > 0 {
        let message = format!(
            "this crossword has no solution to print, as it still has {}",
            counted(crossword.blanks(), "blank")
        );
        return Err(Diagnostic::error("puzzle::no_solution", message)
            .with_help("finish it with CROSSWORD FILL or CROSSWORD CLOSE"));
    }
    let (entries, About { title, author, copyright, notes }) =
        (crossword.entries(), &crossword.about);
    if crossword.clue_count() < entries.len() {
        let message = format!(
            "no clue is set for {}",
            counted(entries.len() - crossword.clue_count(), "entry")
        );
        context.warn(
            Diagnostic::warning("crossword::missing_clues", message)
                .with_help("CROSSWORD CHECK names them"),
        );
    }
    // Where some letters are not crossed, solvers expect to be told each answer's length.
    let is_lattice = entries.iter().map(|entry| entry.length).sum::<usize>()
        < 2 * crossword.open_cells().cells().iter().filter(|&&open| open).count();
    let clue = |entry: &Entry| {
        let clue = crossword.clue(entry).unwrap_or_default();
        let has_length =
            clue.strip_suffix(')').is_some_and(|rest| rest.ends_with(|c: char| c.is_ascii_digit()));
        (
            entry.number,
            if is_lattice && !has_length {
                format!("{clue} ({})", entry.length)
            } else {
                clue.to_owned()
            },
        )
    };
    let list = |axis: Axis| ClueList {
        heading: axis.to_string(),
        clues: entries.iter().filter(|entry| entry.axis == axis).map(clue).collect(),
    };
    Ok(Sheet {
        caption: if title.is_empty() { "Crossword" } else { title }.into(),
        remark: author.clone(),
        instructions: format!(
            "Write each clue's answer in the grid, from the square with its number. {notes} {copyright}"
        ),
        puzzle: numbered(crossword, false),
        answer: with_answer.then(|| lettered(crossword.cells())),
        clues: Axis::BOTH.map(list).into_iter().filter(|list| !list.clues.is_empty()).collect(),
    })
}
