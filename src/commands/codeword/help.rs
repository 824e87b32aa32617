use crate::commands::reference::{Entry, Family};

pub const HELP: Family = Family {
    topic: "CODEWORD",
    summary: "Turn crosswords into codewords.",
    introduction: "A codeword is a crossword without clues, in which a number from 1 to 26 stands for each letter and a few letters are given. There is one current codeword.",
    expected: &[],
    entries: &[
        Entry::new(
            "ENCODE",
            "[givens]",
            "Turns the crossword into the codeword, with 3 letters given unless told.",
        )
        .example("CROSSWORD GRID\nSHELF\nA#A#I\nGUSTS\nE#E#H\nEND\nENCODE 2"),
        Entry::new("CODEWORD SHOW", "", "Prints the numbers and the given letters.")
            .example("CROSSWORD GRID\nBOOKS\nEND\nENCODE\nCODEWORD SHOW"),
        Entry::new("CODEWORD KEY", "", "Prints the letter for every number.")
            .example("CROSSWORD GRID\nBOOKS\nEND\nENCODE\nCODEWORD KEY"),
    ],
};
