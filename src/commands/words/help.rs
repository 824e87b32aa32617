use crate::commands::entry::{Entry, Family};
use crate::syntax::Rule;

pub const HELP: Family = Family {
    topic: "WORDS",
    summary: "The word list behind fills and codewords.",
    introduction: "Carrel has an English list built in, scored from 0 to 100 by commonness. Fills prefer common words and leave out slurs and obscenities. \
        The list comes from SCOWL, Copyright 2000-2011 by Kevin Atkinson, and includes the UK Advanced Cryptics Dictionary, \
        Copyright (c) J Ross Beresford 1993-1999. All Rights Reserved.",
    expected: &[
        (Rule::listed_word, "a word"),
        (Rule::word_pattern, "letters, with ? for each unknown one"),
    ],
    entries: &[
        Entry::new("WORDS MATCH", "pattern", "Lists the words that fit, with ? for any letter.")
            .details("It shows the hundred commonest.")
            .example("WORDS MATCH c?t"),
        Entry::new("WORDS ADD", "words...", "Adds words, parted by commas, at the top score.")
            .example("WORDS ADD rustacean, ice lolly\nWORDS MATCH rusta????"),
        Entry::new("WORDS BAN", "words...", "Keeps words, parted by commas, out of fills.")
            .example("WORDS BAN cot, cut\nWORDS MATCH c?t"),
        Entry::new("WORDS LOAD", "path", "Replaces the list with your own.")
            .details("Each line is `word` or `word;score`. A word with no score gets 50.")
            .example("WORDS LOAD data/words.txt\nWORDS MATCH ???"),
        Entry::new("WORDS DEFAULT", "", "Goes back to the built-in list, unedited.")
            .example("WORDS DEFAULT"),
    ],
};
