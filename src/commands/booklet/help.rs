use crate::commands::entry::{Entry, Family};
use crate::syntax::Rule;

pub const HELP: Family = Family {
    topic: "BOOKLET",
    summary: "Print puzzles, with their answers at the back.",
    introduction: "A booklet gathers copies of puzzles and prints them as a PDF. For one puzzle alone, SAVE it as .svg or .pdf.",
    expected: &[(Rule::puzzle_kind, "SUDOKU, BOARD, CROSSWORD or CODEWORD"), (Rule::paper, "A4 or LETTER")],
    entries: &[
        Entry::new("BOOKLET ADD", "SUDOKU|BOARD|CROSSWORD|CODEWORD [caption]", "Adds a copy of the current puzzle.")
            .details("It is an error if the puzzle has no solution or is already in. Several solutions or missing clues get a warning.")
            .example("SUDOKU GENERATE EASY\nBOOKLET ADD SUDOKU Warm-up\nBOOKLET SAVE friday.pdf"),
        Entry::new("BOOKLET TITLE", "text", "Sets the title.").example("BOOKLET TITLE Friday puzzles"),
        Entry::new("BOOKLET SAVE", "path [A4|LETTER]", "Writes the PDF, on A4 unless told.").example("SUDOKU GENERATE\nBOOKLET ADD SUDOKU\nBOOKLET SAVE friday.pdf LETTER"),
        Entry::new("BOOKLET CLEAR", "", "Removes the puzzles and the title.").example("BOOKLET CLEAR"),
    ],
};
