use crate::commands::entry::{Entry, Family};
use crate::syntax::Rule;

pub const HELP: Family = Family {
    topic: "SCRIPTS",
    summary: "Variables, loops, includes, seeds, checks and undo.",
    introduction: "A script is a text file of commands, run with `carrel FILE`. A line that starts with # is a comment. \
        A failed command changes nothing, and the script goes on with the next line.",
    expected: &[(Rule::name, "a variable's name"), (Rule::in_, "IN"), (Rule::integer, "a whole number"), (Rule::range, "a range"), (Rule::item, "an item")],
    entries: &[
        Entry::new("FOR", "name IN values", "Repeats the lines up to END for each value.")
            .details("The values are a range such as 1..12, which includes both ends and may count down, or a list such as a, b, c. Loops nest.")
            .example("FOR side IN 2..4\nBOARD NEW ${side}\nBOARD COUNT\nEND"),
        Entry::new("LET", "name = text", "Makes ${name} stand for the text in later lines.")
            .details("The text is put in before a line is read, so it can be any part of a command. Write $${ for a literal ${. ${today} is predefined, and --set name=text on the command line wins over LET.")
            .example("LET who = Atwood\nECHO Looking for ${who}"),
        Entry::new("INCLUDE", "path", "Runs another script here.")
            .details("It shares this script's state and variables. Its own paths start at its own folder.")
            .example("INCLUDE data/shelf.inc\nSEARCHA Austen"),
        Entry::new("ECHO", "[text]", "Prints the text.").example("ECHO Good morning"),
        Entry::new("EXPECT", "text", "Fails unless the last command printed the text.")
            .details("Whole words must match, and any run of spaces or line breaks counts as one space. Several EXPECTs in a row all look at the same output.")
            .example("BOARD NEW 3\nBOARD COUNT\nEXPECT Solutions: 12"),
        Entry::new("SEED", "number", "Restarts the random choices, so that they repeat.")
            .details("One seed gives the same puzzles on every platform and at any thread count, though not always in another release of Carrel.")
            .example("SEED 7\nBOARD LATIN 4 5"),
        Entry::new("UNDO", "", "Takes back the last change to a puzzle, the points or the shape.")
            .details("It goes back up to 100 steps. Changes to the catalogue and to files are not undone.")
            .example("POINTS (1, 2)\nPOINTS CLEAR\nUNDO\nPOINTS COUNT"),
        Entry::new("HELP", "[topic]", "Explains a topic or a command.").example("HELP ECHO"),
        Entry::new("QUIT", "", "Ends the run.").example("QUIT"),
        Entry::new("EXIT", "", "The same as QUIT.").example("EXIT"),
    ],
};
