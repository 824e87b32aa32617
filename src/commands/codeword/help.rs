use crate::commands::entry::{Entry, Family};
use crate::syntax::Rule;

pub const HELP: Family = Family {
    topic: "CODEWORD",
    summary: "Make and solve codewords.",
    introduction: "A codeword is a crossword without clues, in which a number from 1 to 26 stands for each letter and a few letters are given. There is one current codeword.",
    expected: &[(Rule::given, "a number and its letter, such as 19=F"), (Rule::code, "a number and its letter, such as 19=F"), (Rule::letter, "one letter")],
    entries: &[
        Entry::new("CODEWORD GENERATE", "[side]", "Makes a newspaper-style codeword.")
            .details("It is a symmetric lattice with all 26 letters, three givens and one solution. The side is odd, from 11 to 21, and 13 unless told.").example("CODEWORD GENERATE"),
        Entry::new("ENCODE", "[givens]", "Turns the crossword into the codeword.")
            .details("Three letters are given unless told, chosen to leave one solution; a warning says if none were found that do. Blanks count as blocks.")
            .example("CROSSWORD GENERATE 11\nENCODE 4"),
        Entry::new("CODEWORD GRID", "", "Sets the codeword from the rows below, up to END.").details("Rows are spaced numbers, with #, * or 0 for a block.").example("CODEWORD GRID\n1 2 3 3 4 5\nEND\nCODEWORD SHOW"),
        Entry::new("CODEWORD LOAD", "path", "Reads an .ipuz or a file of rows.").example("CODEWORD GENERATE\nCODEWORD SAVE one.ipuz\nCODEWORD LOAD one.ipuz"),
        Entry::new("CODEWORD GIVEN", "number=letter...", "Adds starting letters.").example("CODEWORD GRID\n1 2 3 3 4 5\nEND\nCODEWORD GIVEN 3=Z 1=P"),
        Entry::new("CODEWORD SET", "row column value", "Puts a number or # in one cell.").example("CODEWORD GRID\n1 2 3 3 4 5\nEND\nCODEWORD SET 1 6 #"),
        Entry::new("CODEWORD SHOW", "", "Prints the numbers and the given letters.").example("CODEWORD GRID\n1 2 3 3 4 5\nEND\nCODEWORD SHOW"),
        Entry::new("CODEWORD KEY", "", "Prints the letter for every number.").example("CODEWORD GENERATE\nCODEWORD KEY"),
        Entry::new("CODEWORD SOLVE", "", "Prints the letters and the key.").details("Up to two words may be missing from the word list; a warning names them.")
            .example("CODEWORD GRID\n1 2 3 3 4 5\nEND\nCODEWORD GIVEN 3=Z 1=P\nCODEWORD SOLVE"),
        Entry::new("CODEWORD COUNT", "[limit]", "Counts solutions, up to 1000 unless told.").example("CODEWORD GRID\n1 2 3 3 4 5\nEND\nCODEWORD GIVEN 3=Z\nCODEWORD COUNT"),
        Entry::new("CODEWORD SAVE", "path [SOLUTION]", "Writes the codeword as .txt, .ipuz, .svg or .pdf.").details("The first two keep the key, if it is known. The pictures hide it unless SOLUTION is given.").example("CODEWORD GENERATE\nCODEWORD SAVE one.txt"),
        Entry::new("CODEWORD PLAY", "", "Opens the full-screen view, to solve it yourself.").details("It needs a terminal, and shows its keys on screen.").example("CODEWORD GENERATE\nCODEWORD PLAY"),
    ],
};
