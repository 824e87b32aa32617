use crate::commands::entry::{Entry, Family};
use crate::syntax::Rule;

pub const HELP: Family = Family {
    topic: "BOARD",
    summary: "Number boards with row and column sums.",
    introduction: "A board is a rectangle of whole numbers from 1, all different within each row and each column, with optional sums for the rows and columns. \
        A blank is -. There is one current board.",
    expected: &[(Rule::sum, "a sum"), (Rule::maximum, "the largest value"), (Rule::blanks, "the number of blanks"), (Rule::side, "the grid's side"), (Rule::direction, "a direction")],
    entries: &[
        Entry::new("BOARD GRID", "", "Sets the board from the rows below, up to END.")
            .details("A new board has no sums and no maximum.")
            .example("BOARD GRID\n1 - 3\n- 6 -\nEND\nBOARD ROWSUMS 6 15\nBOARD COLSUMS 5 8 8\nBOARD SOLVE"),
        Entry::new("BOARD NEW", "height [width]", "Starts an empty board.").example("BOARD NEW 2 3\nBOARD SHOW"),
        Entry::new("BOARD", "height [width]", "The same as BOARD NEW.").example("BOARD 3 3\nBOARD COUNT"),
        Entry::new("BOARD LOAD", "path [rowsums colsums]", "Reads a board, and its sums from two more files.")
            .details("A board file is its height and width, then the cells. A file of sums is their count, then the sums.")
            .example("BOARD LOAD data/board.txt data/rows.txt data/columns.txt\nBOARD SHOW"),
        Entry::new("BOARD ROWSUMS", "sums...", "Sets what each row must add up to.").example("BOARD NEW 2\nBOARD ROWSUMS 3 7\nBOARD SHOW"),
        Entry::new("BOARD COLSUMS", "sums...", "Sets what each column must add up to.").example("BOARD NEW 2\nBOARD COLSUMS 4 6\nBOARD SHOW"),
        Entry::new("BOARD MAX", "value", "Sets the largest value allowed.")
            .details("Without it only the sums bound the values. With no sums either, the largest is the longer side or the largest given, whichever is greater.")
            .example("BOARD NEW 2\nBOARD MAX 3\nBOARD COUNT"),
        Entry::new("BOARD SHOW", "", "Prints the board, its sums and its maximum.").example("BOARD NEW 2 3\nBOARD SHOW"),
        Entry::new("BOARD SET", "row column value", "Changes one cell; - blanks it.").example("BOARD NEW 2\nBOARD SET 1 2 2\nBOARD SHOW"),
        Entry::new("BOARD GET", "row column", "Prints one cell.").example("BOARD NEW 2\nBOARD SET 1 2 2\nBOARD GET 1 2"),
        Entry::new("BOARD WALK", "[HORIZONTAL|VERTICAL|HORIZONTALSNAKE|VERTICALSNAKE]", "Prints every cell on one line.")
            .details("It goes row by row unless told. A snake turns back at the end of each line, and may also be spelt with _SNAKE.")
            .example("BOARD GRID\n1 2 3\n4 5 6\nEND\nBOARD WALK VERTICALSNAKE"),
        Entry::new("BOARD SOLVE", "", "Prints a solution; the board keeps its blanks.").example("BOARD NEW 2\nBOARD SET 1 1 2\nBOARD SOLVE"),
        Entry::new("BOARD COUNT", "[limit]", "Counts solutions, up to 1000 unless told.").example("BOARD NEW 5\nBOARD COUNT 200000"),
        Entry::new("BOARD GENERATE", "height width max", "Makes a puzzle with one solution.")
            .details("Cells are blanked for as long as the solution stays unique, which takes a search for each.").example("BOARD GENERATE 4 4 7"),
        Entry::new("BOARD RANDOM", "height width max blanks", "Makes a random board with sums.")
            .details("The sums are taken before the cells are blanked, so it has a solution, and may have several.")
            .example("BOARD RANDOM 4 5 9 6"),
        Entry::new("BOARD LATIN", "size blanks", "Makes a random Latin square with blanks.").example("BOARD LATIN 4 5"),
        Entry::new("BOARD SAVE", "path [rowsums colsums|SOLUTION]", "Writes the board as .txt, .cmd, .svg or .pdf.")
            .details("With three paths it writes the files that LOAD reads. A .cmd file is a script that restores everything, the maximum too.")
            .example("BOARD RANDOM 3 3 5 4\nBOARD SAVE board.cmd\nINCLUDE board.cmd"),
        Entry::new("BOARD PLAY", "", "Opens the full-screen view, to solve it yourself.").details("It needs a terminal, and shows its keys on screen.").example("BOARD GENERATE 4 4 7\nBOARD PLAY"),
    ],
};
