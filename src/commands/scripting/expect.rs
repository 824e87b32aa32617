//! `EXPECT`: a script checking its own output.

use serde::Serialize;

use crate::handler::Parameter::Text as FreeText;
use crate::handler::{Action, Input, Outcome, Spec, Trait, action};
use crate::render::{Report, Text};
use crate::syntax::{Diagnostic, Result, Rule, ScriptCode};
use crate::text::{abridged, collapse_spaces, sanitised};

/// How much of the output an error quotes.
const LINES_SHOWN: usize = 6;
const CHARACTERS_SHOWN: usize = 200;

/// Output holds no control characters, so one can mark where each word starts and ends.
const WORD_BOUNDARY: char = '\0';

pub const EXPECT: Spec = Spec {
    name: "EXPECT",
    rules: &[Rule::expect],
    parameters: &[FreeText("text")],
    summary: "Fails unless the last command printed the text.",
    details: "Whole words must match, and any run of spaces or line breaks counts as one space. \
        Several EXPECTs in a row all look at the same output.",
    example: &["BOARD NEW 3", "BOARD COUNT", "EXPECT Solutions: 12"],
    traits: &[Trait::ReadsLastOutput, Trait::IgnoresCatalogue],
    parse: expect,
};

fn expect(input: &mut Input) -> Result<Action> {
    let argument = input.arguments.required()?;
    let wanted = argument.spanned(argument.text());
    Ok(action(move |_, context| {
        let output = context.host.last_output();
        if contains_words(&collapse_spaces(output), &sanitised(&wanted.value)) {
            return Ok(Outcome::confirmation(Met { found: wanted.value }));
        }
        let message = format!("the output does not contain `{}`", abridged(&wanted.value));
        let error = Diagnostic::error(ScriptCode::Expectation, message);
        Err(error.with_help(describe_output(output)).at(wanted.span))
    }))
}

fn describe_output(output: &str) -> String {
    if output.is_empty() {
        return "the last command printed nothing".to_owned();
    }
    let mut description = "the last command printed:".to_owned();
    for line in output.lines().take(LINES_SHOWN) {
        description.push('\n');
        description.extend(line.chars().take(CHARACTERS_SHOWN));
    }
    if output.lines().nth(LINES_SHOWN).is_some() {
        description += "\n…";
    }
    description
}

/// Whether `wanted` occurs without splitting a word at either end.
fn contains_words(output: &str, wanted: &str) -> bool {
    with_boundaries(output).contains(&with_boundaries(wanted))
}

fn with_boundaries(text: &str) -> String {
    let mut marked = String::new();
    let mut is_in_word = false;
    for character in text.chars() {
        if character.is_alphanumeric() != is_in_word {
            is_in_word = !is_in_word;
            marked.push(WORD_BOUNDARY);
        }
        marked.push(character);
    }
    if is_in_word {
        marked.push(WORD_BOUNDARY);
    }
    marked
}

#[derive(Serialize)]
struct Met {
    found: String,
}

impl Report for Met {
    fn write(&self, text: &mut Text) {
        text.line("As expected.");
    }
}

#[cfg(test)]
mod tests {
    use super::contains_words;

    #[test]
    fn matches_stop_at_word_boundaries() {
        assert!(!contains_words("Solutions: 12", "Solutions: 1"));
        assert!(!contains_words("unsolvable", "solvable"));
        assert!(contains_words("11 1 1", "1 1"));
        assert!(contains_words("[C][A]", "[A]"));
    }
}
