//! `EXPECT`: a script checking its own output.

use serde::Serialize;

use super::whole_words::contains_words;
use crate::handler::Parameter::Text as FreeText;
use crate::handler::{Action, Input, Outcome, Spec, Trait, action};
use crate::render::{Report, Text};
use crate::syntax::{Diagnostic, Result, Rule, ScriptCode};
use crate::text::{abridged, collapse_spaces, sanitised};

/// How much of the output an error quotes.
const LINES_SHOWN: usize = 6;
const CHARACTERS_SHOWN: usize = 200;

pub const EXPECT: Spec = Spec {
    name: "EXPECT",
    rules: &[Rule::expect],
    parameters: &[FreeText("text")],
    summary: "Fails unless the last command printed the text.",
    details: "Whole words must match, and a number such as -1.5, 1/3 or 2e-5 is one word. Any run \
        of spaces or line breaks counts as one space. Several EXPECTs in a row all look at the \
        same output.",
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

#[derive(Serialize)]
struct Met {
    found: String,
}

impl Report for Met {
    fn write(&self, text: &mut Text) {
        text.line("As expected.");
    }
}
