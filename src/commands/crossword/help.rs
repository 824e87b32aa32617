use crate::commands::entry::{Entry, Family};
use crate::syntax::Rule;

pub const HELP: Family = Family {
    topic: "CROSSWORD",
    summary: "Set, fill and clue crosswords.",
    introduction: "There is one current crossword. A cell is a letter, a blank (.) or a block (# or *).",
    expected: &[(Rule::answer, "a word"), (Rule::axis, "ACROSS or DOWN"), (Rule::entry_number, "an entry's number"), (Rule::clued_word, "a word"), (Rule::switch, "ON or OFF"), (Rule::pangram, "PANGRAM"), (Rule::tradition, "BRITISH or AMERICAN")],
    entries: &[
        Entry::new("CROSSWORD NEW", "height [width]", "Starts an empty grid.").example("CROSSWORD NEW 3 5\nCROSSWORD ACROSS 1 1 shelf\nCROSSWORD DOWN 1 3 end\nCROSSWORD SHOW"),
        Entry::new("CROSSWORD", "height [width]", "The same as CROSSWORD NEW.").example("CROSSWORD 3 3\nCROSSWORD SHOW"),
        Entry::new("CROSSWORD GRID", "", "Sets the grid from the rows below, up to END.")
            .details("Among these rows # is a block, not a comment. Write a row that spells END as E N D.")
            .example("CROSSWORD GRID\nCAT\n.#.\n...\nEND\nCROSSWORD SHOW"),
        Entry::new("CROSSWORD LOAD", "path", "Reads a .puz, an .ipuz or a file of rows.").details("A warning names anything that Carrel cannot hold, such as rebus squares or circles.").example("CROSSWORD LOAD data/lattice.txt\nCROSSWORD SHOW"),
        Entry::new("CROSSWORD SHOW", "", "Prints the grid.").example("CROSSWORD NEW 2 3\nCROSSWORD SHOW"),
        Entry::new("CROSSWORD SET", "row column value", "Puts a letter, . or # in one cell.").example("CROSSWORD NEW 3\nCROSSWORD SET 1 1 Q\nCROSSWORD SHOW"),
        Entry::new("CROSSWORD BLOCK", "row column", "Puts a block in one cell.").example("CROSSWORD NEW 3\nCROSSWORD BLOCK 2 2\nCROSSWORD SHOW"),
        Entry::new("CROSSWORD ACROSS", "row column word", "Writes a word from left to right.")
            .details("Spaces, hyphens and accents are dropped. It must agree with the letters already there.")
            .example("CROSSWORD NEW 1 6\nCROSSWORD ACROSS 1 1 déjà vu\nCROSSWORD SHOW"),
        Entry::new("CROSSWORD DOWN", "row column word", "Writes a word from top to bottom.").example("CROSSWORD NEW 3\nCROSSWORD DOWN 1 2 ink\nCROSSWORD SHOW"),
        Entry::new("CROSSWORD CLOSE", "", "Turns the remaining blanks into blocks.").example("CROSSWORD NEW 3\nCROSSWORD DOWN 1 2 ink\nCROSSWORD CLOSE\nCROSSWORD SHOW"),
        Entry::new("CROSSWORD SYMMETRY", "ON|OFF", "Mirrors new blocks by a half turn.").details("It starts off, and lasts from one grid to the next. While it is on, removing a block removes its partner too.")
            .example("CROSSWORD SYMMETRY ON\nCROSSWORD NEW 3\nCROSSWORD BLOCK 1 1\nCROSSWORD SHOW"),
        Entry::new("CROSSWORD FILL", "[PANGRAM]", "Fills the blanks with words.").details("It keeps what is there, prefers common words and repeats none. A PANGRAM uses all 26 letters.")
            .example("CROSSWORD LOAD data/lattice.txt\nCROSSWORD ACROSS 1 1 library\nCROSSWORD FILL"),
        Entry::new("CROSSWORD SUGGEST", "number ACROSS|DOWN", "Lists words that fit one entry.").details("It leaves out those that would leave a crossing entry with no word.")
            .example("CROSSWORD GRID\nC.T\n.#.\n...\nEND\nCROSSWORD SUGGEST 1 ACROSS"),
        Entry::new("CROSSWORD BUILD", "words...", "Lays your own words out as a grid.").details("Give them parted by commas, or as `word: clue` rows up to END. Any that cannot be joined on are named.")
            .example("CROSSWORD BUILD\ncomet: It has a tail\nmoon: It follows the Earth\nstar: The Sun is one\nEND"),
        Entry::new("CROSSWORD GENERATE", "[side] [BRITISH|AMERICAN]", "Makes a symmetric pattern and fills it.")
            .details("Sides run from 5 to 21, and are odd for a BRITISH lattice. Unless told, it is 13 and BRITISH.").example("CROSSWORD GENERATE 7"),
        Entry::new("CROSSWORD CLUE", "number ACROSS|DOWN text", "Sets an entry's clue.").details("`CROSSWORD CLUE word: text` names the entry by its answer. A clue follows its entry when the numbering changes, and no text removes it.")
            .advice("or name the entry by its answer: `CROSSWORD CLUE word: text`")
            .example("CROSSWORD GRID\nCAT\nO#O\nWET\nEND\nCROSSWORD CLUE 1 ACROSS It purrs\nCROSSWORD CLUE cow: It moos"),
        Entry::new("CROSSWORD CLUES", "", "Lists every entry with its answer and clue.").example("CROSSWORD GRID\nCAT\nO#O\nWET\nEND\nCROSSWORD CLUE cat: It purrs\nCROSSWORD CLUES"),
        Entry::new("CROSSWORD TITLE", "text", "Sets the title.").example("CROSSWORD NEW 3\nCROSSWORD TITLE On the farm"),
        Entry::new("CROSSWORD AUTHOR", "text", "Sets the author.").example("CROSSWORD NEW 3\nCROSSWORD AUTHOR Room 4"),
        Entry::new("CROSSWORD CHECK", "", "Lists what an editor would query.").details("It looks for blanks, unknown and repeated words, missing clues, disconnected parts and lack of symmetry.")
            .example("CROSSWORD GRID\nCAT\nO#O\nWET\nEND\nCROSSWORD CHECK"),
        Entry::new("CROSSWORD SAVE", "path [SOLUTION]", "Writes the crossword as .txt, .puz, .ipuz, .svg or .pdf.").details("The two pictures hide the answers unless SOLUTION is given.").example("CROSSWORD NEW 3\nCROSSWORD SAVE grid.txt"),
        Entry::new("CROSSWORD PLAY", "", "Opens the full-screen editor, whose edits are kept.").details("It needs a terminal, and shows its keys on screen.").example("CROSSWORD NEW 5\nCROSSWORD PLAY"),
    ],
};
