//! Commands about the script itself.

mod expect;
mod flow;
mod utilities;
mod whole_words;

use crate::handler::Family;
use crate::syntax::Rule;

pub const FAMILY: Family = Family {
    rule: Rule::scripting,
    topic: "SCRIPTS",
    summary: "Variables, loops, includes, seeds, checks and undo.",
    introduction: "A script is a text file of commands, run with `carrel FILE`. A line that starts \
        with # is a comment. A failed command changes nothing, and the script goes on with the \
        next line.",
    commands: &[
        flow::FOR,
        flow::LET,
        flow::INCLUDE,
        utilities::ECHO,
        expect::EXPECT,
        utilities::SEED,
        utilities::UNDO,
        utilities::HELP,
        flow::QUIT,
        flow::EXIT,
    ],
    rule_names: &[
        (Rule::name, "a variable's name"),
        (Rule::in_, "IN"),
        (Rule::integer, "a whole number"),
        (Rule::range, "a range"),
        (Rule::item, "an item"),
    ],
    advice: &[],
};
