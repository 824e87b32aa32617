use crate::commands::entry::{Entry, Family};
use crate::syntax::Rule;

pub const HELP: Family = Family {
    topic: "SUDOKU",
    summary: "Solve, set, grade and explain Sudoku from 4×4 to 100×100.",
    introduction: "There is one current Sudoku, of side 4, 9, 16, 25 and so on up to 100. Its cells may be spaced, comma-separated or run together, \
        with - . 0 _ * or x for a blank. Give them on the command's line, or on the lines below it up to END.",
    expected: &[(Rule::cells, "the grid's cells"), (Rule::level, "a level")],
    entries: &[
        Entry::new("SUDOKU", "cells", "Sets the puzzle and solves it.")
            .details("If SUDOKU is given spaced numbers and dashes that are too few, too many or out of range, it warns and uses an empty 9×9 grid.")
            .example("SUDOKU 4 - 1 - - 2 - - 2 - - 1 - 1 - -"),
        Entry::new("SUDOKU GRID", "cells", "Sets the puzzle without solving it.")
            .details("Box borders are ignored. A 16×16 grid may use 1–16, 0–F, 1–G or A–P.")
            .example("SUDOKU GRID\n4 . | 1 .\n. 2 | . .\n----+----\n2 . | . 1\n. 1 | . .\nEND\nSUDOKU SHOW"),
        Entry::new("SUDOKU LOAD", "path", "Sets the puzzle from a file.").details("It reads a puzzle a line or as rows, with or without borders and headers, which covers .sdk, .ss and .sdm. Of several puzzles it takes the first.").example("SUDOKU LOAD data/puzzle.txt\nSUDOKU SHOW"),
        Entry::new("SUDOKU SHOW", "", "Prints the puzzle.").example("SUDOKU GRID 4.1..2..2..1.1..\nSUDOKU SHOW"),
        Entry::new("SUDOKU SET", "row column value", "Changes one cell; - blanks it.")
            .example("SUDOKU GRID 4.1..2..2..1.1..\nSUDOKU SET 1 2 3\nSUDOKU SHOW"),
        Entry::new("SUDOKU SOLVE", "", "Prints a solution; the puzzle keeps its blanks.").example("SUDOKU GRID 4.1..2..2..1.1..\nSUDOKU SOLVE"),
        Entry::new("SUDOKU COUNT", "[limit]", "Counts solutions, up to 1000 unless told.").example("SUDOKU GRID 4...............\nSUDOKU COUNT 500"),
        Entry::new("SUDOKU GENERATE", "[side] [EASY|MEDIUM|HARD|EXPERT] [TIMES n]", "Makes a symmetric puzzle with one solution.")
            .details("The side is 4, 9, 16 or 25. Levels are for 9×9, which is MEDIUM unless told; other sizes need only singles. With TIMES it prints a puzzle a line, and leaves the current one alone.")
            .example("SUDOKU GENERATE HARD"),
        Entry::new("SUDOKU GRADE", "", "Prints the level and the hardest technique needed.").example("SUDOKU GENERATE HARD\nSUDOKU GRADE"),
        Entry::new("SUDOKU HINT", "", "Explains the next value that logic gives.").details("r2c7 is the cell in row 2, column 7. Boxes count across, then down.")
            .example("SUDOKU GRID 4.1..2..2..1.1..\nSUDOKU HINT"),
        Entry::new("SUDOKU EXPLAIN", "", "Explains every step to the solution.").example("SUDOKU GRID 4.1..2..2..1.1..\nSUDOKU EXPLAIN"),
        Entry::new("SUDOKU SOLVE FROM", "path", "Solves a file of puzzles, a line each.")
            .details("Each line is the solution, or unsolvable, invalid or timeout; the last two are errors. The path - is standard input.")
            .example("SUDOKU SOLVE FROM data/puzzles.sdm"),
        Entry::new("SUDOKU COUNT FROM", "path", "Counts each puzzle's solutions.")
            .details("A limit may go before FROM, as in SUDOKU COUNT 2 FROM path. A count that reaches it prints as 2+.")
            .example("SUDOKU COUNT FROM data/puzzles.sdm"),
        Entry::new("SUDOKU GRADE FROM", "path", "Prints each puzzle's level.").example("SUDOKU GRADE FROM data/puzzles.sdm"),
        Entry::new("SUDOKU SAVE", "path [SOLUTION]", "Writes the puzzle or its solution as .txt, .svg or .pdf.")
            .example("SUDOKU GRID 4.1..2..2..1.1..\nSUDOKU SAVE small.txt"),
        Entry::new("SUDOKU PLAY", "", "Opens the full-screen view, to solve it yourself.").details("It needs a terminal, and shows its keys on screen.").example("SUDOKU GENERATE 4\nSUDOKU PLAY"),
    ],
};
