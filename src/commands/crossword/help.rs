use crate::commands::reference::{Entry, Family};
use crate::syntax::Rule;

pub const HELP: Family = Family {
    topic: "CROSSWORD",
    summary: "Set crosswords.",
    introduction: "There is one current crossword. A cell is a letter, a blank (.) or a block (# or *).",
    expected: &[(Rule::answer, "a word"), (Rule::axis, "ACROSS or DOWN")],
    entries: &[
        Entry::new("CROSSWORD NEW", "height [width]", "Starts an empty grid.").example("CROSSWORD NEW 3 5\nCROSSWORD ACROSS 1 1 shelf\nCROSSWORD DOWN 1 3 end\nCROSSWORD SHOW"),
        Entry::new("CROSSWORD", "height [width]", "The same as CROSSWORD NEW.").example("CROSSWORD 3 3\nCROSSWORD SHOW"),
        Entry::new("CROSSWORD GRID", "", "Sets the grid from the rows below, up to END.")
            .details("Among these rows # is a block, not a comment. Write a row that spells END as E N D.")
            .example("CROSSWORD GRID\nCAT\n.#.\n...\nEND\nCROSSWORD SHOW"),
        Entry::new("CROSSWORD LOAD", "path", "Reads a crossword from a file of rows.").example("CROSSWORD LOAD data/lattice.txt\nCROSSWORD SHOW"),
        Entry::new("CROSSWORD SHOW", "", "Prints the grid.").example("CROSSWORD NEW 2 3\nCROSSWORD SHOW"),
        Entry::new("CROSSWORD SET", "row column value", "Puts a letter, . or # in one cell.").example("CROSSWORD NEW 3\nCROSSWORD SET 1 1 Q\nCROSSWORD SHOW"),
        Entry::new("CROSSWORD BLOCK", "row column", "Puts a block in one cell.").example("CROSSWORD NEW 3\nCROSSWORD BLOCK 2 2\nCROSSWORD SHOW"),
        Entry::new("CROSSWORD ACROSS", "row column word", "Writes a word from left to right.")
            .details("Spaces, hyphens and accents are dropped. It must agree with the letters already there.")
            .example("CROSSWORD NEW 1 6\nCROSSWORD ACROSS 1 1 déjà vu\nCROSSWORD SHOW"),
        Entry::new("CROSSWORD DOWN", "row column word", "Writes a word from top to bottom.").example("CROSSWORD NEW 3\nCROSSWORD DOWN 1 2 ink\nCROSSWORD SHOW"),
        Entry::new("CROSSWORD CLOSE", "", "Turns the remaining blanks into blocks.").example("CROSSWORD NEW 3\nCROSSWORD DOWN 1 2 ink\nCROSSWORD CLOSE\nCROSSWORD SHOW"),
        Entry::new("CROSSWORD SAVE", "path [SOLUTION]", "Writes the crossword as .txt.").example("CROSSWORD NEW 3\nCROSSWORD SAVE grid.txt"),
    ],
};
