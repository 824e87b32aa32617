use crate::commands::reference::{Entry, Family};
use crate::syntax::Rule;

pub const HELP: Family = Family {
    topic: "LIBRARY",
    summary: "Catalogue books, find them and lend them.",
    introduction: "A book is `last, first, title`. The title is all that follows the second comma, a name with a comma goes in \"quotes\", \
        and a blank field means unknown. Matching ignores case, accents and curly quotes.",
    expected: &[(Rule::last_name, "an author's last name")],
    entries: &[
        Entry::new("ADD", "last, first, title", "Adds one copy of a book.")
            .example("ADD Martel, Yann, Life of Pi\nADD \"King, Jr.\", Martin Luther, Why We Can't Wait\nSEARCHA Martel"),
        Entry::new("SEARCHA", "last", "Lists the copies by authors with this last name.")
            .details("Give the last name only, in quotes if it holds a comma.")
            .example("ADD Atwood, Margaret, Alias Grace\nSEARCHA atwood"),
        Entry::new("SEARCHT", "title", "Lists the copies with this title.")
            .example("ADD Atwood, Margaret, Alias Grace\nSEARCHT Alias Grace"),
        Entry::new("GETBOOK", "last, first, title", "Lends a copy, to nobody in particular.")
            .example("ADD Martel, Yann, Life of Pi\nGETBOOK Martel, Yann, Life of Pi"),
        Entry::new("RETURNBOOK", "last, first, title", "Takes a copy back.")
            .example("ADD Martel, Yann, Life of Pi\nGETBOOK Martel, Yann, Life of Pi\nRETURNBOOK Martel, Yann, Life of Pi"),
    ],
};
