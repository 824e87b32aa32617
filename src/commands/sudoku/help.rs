use crate::commands::reference::{Entry, Family};
use crate::syntax::Rule;

pub const HELP: Family = Family {
    topic: "SUDOKU",
    summary: "Solve and count Sudoku from 4×4 to 100×100.",
    introduction: "There is one current Sudoku, of side 4, 9, 16, 25 and so on up to 100. Its cells may be spaced, comma-separated or run together, \
        with - . 0 _ * or x for a blank. Give them on the command's line, or on the lines below it up to END.",
    expected: &[(Rule::cells, "the grid's cells")],
    entries: &[
        Entry::new("SUDOKU", "cells", "Sets the puzzle and solves it.")
            .details("If SUDOKU is given spaced numbers and dashes that are too few, too many or out of range, it warns and uses an empty 9×9 grid.")
            .example("SUDOKU 4 - 1 - - 2 - - 2 - - 1 - 1 - -"),
        Entry::new("SUDOKU GRID", "cells", "Sets the puzzle without solving it.")
            .details("Box borders are ignored. A 16×16 grid may use 1–16, 0–F, 1–G or A–P.")
            .example("SUDOKU GRID\n4 . | 1 .\n. 2 | . .\n----+----\n2 . | . 1\n. 1 | . .\nEND\nSUDOKU SHOW"),
        Entry::new("SUDOKU LOAD", "path", "Sets the puzzle from a file.").example("SUDOKU LOAD data/puzzle.txt\nSUDOKU SHOW"),
        Entry::new("SUDOKU SHOW", "", "Prints the puzzle.").example("SUDOKU GRID 4.1..2..2..1.1..\nSUDOKU SHOW"),
        Entry::new("SUDOKU SET", "row column value", "Changes one cell; - blanks it.")
            .example("SUDOKU GRID 4.1..2..2..1.1..\nSUDOKU SET 1 2 3\nSUDOKU SHOW"),
        Entry::new("SUDOKU SOLVE", "", "Prints a solution; the puzzle keeps its blanks.").example("SUDOKU GRID 4.1..2..2..1.1..\nSUDOKU SOLVE"),
        Entry::new("SUDOKU COUNT", "[limit]", "Counts solutions, up to 1000 unless told.").example("SUDOKU GRID 4...............\nSUDOKU COUNT 500"),
        Entry::new("SUDOKU SAVE", "path [SOLUTION]", "Writes the puzzle or its solution as .txt.")
            .example("SUDOKU GRID 4.1..2..2..1.1..\nSUDOKU SAVE small.txt"),
    ],
};
