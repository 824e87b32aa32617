//! `LET`.

use serde::Serialize;
use serde_json::value::RawValue;

use crate::handler::Parameter::{Choice, Command, Keyword, Text as FreeText, Value as Word};
use crate::handler::{
    Action, Collector, Context, Effect, Input, Outcome, Reply, Spec, Trait, action,
};
use crate::limits;
use crate::render::{Report, Text};
use crate::script::{Binding, Variables, variables_too_large};
use crate::syntax::{Diagnostic, Result, Rule, ScriptCode};
use crate::text::{abridged, counted, listed, trim};
use crate::value::Value;

pub const LET: Spec = Spec {
    name: "LET",
    rules: &[Rule::let_, Rule::let_from],
    parameters: &[
        Word("name"),
        Choice(&[&[Keyword(&["="]), FreeText("text")], &[Keyword(&["FROM"]), Command]]),
    ],
    summary: "Makes ${name} stand for some text, or for a command's result.",
    details: "Typed text is pasted before a line is read, so it can be any part of a command. \
        Anything else is data, and fills one argument. For arithmetic write LET n = ${n + 1}. FROM \
        runs a command without printing, and keeps its result as JSON shapes it, or null if it \
        fails. Write $${ for a literal ${. ${today} is predefined, and --set name=text on the \
        command line wins over LET.",
    example: &[
        "LET side = 3",
        "BOARD NEW ${side}",
        "LET out FROM BOARD COUNT",
        "ECHO ${out.solutions}",
    ],
    traits: &[Trait::ShapesScript, Trait::IgnoresCatalogue, Trait::KeepsValuesWhole],
    parse: assign,
};

fn assign(input: &mut Input) -> Result<Action> {
    let name = input.arguments.required()?.text();
    if input.node.rule() == Rule::let_from {
        return Ok(keep_result(name, input.command()?));
    }
    let Some(text) = input.arguments.next() else {
        return Ok(action(move |_, context| assigned(name, Binding::typed(""), context)));
    };
    let binding = input.binding_of(&text)?;
    let span = text.span();
    Ok(action(move |_, context| {
        if is_arithmetic_on_itself(&name, &binding.value, context.variables) {
            context.note(not_calculated(&name).at(span));
        }
        assigned(name, binding, context)
    }))
}

/// Whether a number is about to be replaced by text such as `total + 1`, as in other languages.
fn is_arithmetic_on_itself(name: &str, new: &Value, variables: &Variables) -> bool {
    let Value::Text(text) = new else { return false };
    let Some(rest) = text.strip_prefix(name) else { return false };
    trim(rest).starts_with(['+', '-', '*', '/', '^'])
        && variables.get(name).is_some_and(|old| old.value.as_number().is_some())
}

fn not_calculated(name: &str) -> Diagnostic {
    let name = abridged(name);
    Diagnostic::note(ScriptCode::NotCalculated, "this is kept as text, and is not worked out")
        .with_help(format!("arithmetic goes in `${{…}}`, as in `LET {name} = ${{{name} + 1}}`"))
}

fn keep_result(name: String, command: Action) -> Action {
    action(move |state, context| {
        let mut batch = BatchList::default();
        let outcome = context.collecting(&mut batch, |context| command(state, context))?;
        let value = match &outcome.reply {
            Reply::Answer(report) | Reply::Confirmation(report) => value_of(report.as_ref())?,
            Reply::Streamed => Value::list(batch.items),
            Reply::CutShort => return Ok(outcome),
        };
        Ok(assigned(name, Binding::data(value), context)?.after_effect(outcome.effect))
    })
}

fn assigned(name: String, binding: Binding, context: &Context) -> Result<Outcome> {
    let binding = context.variables.binding_after_let(&name, binding)?;
    let report = Assigned::new(&name, &binding);
    Ok(Outcome::confirmation(report).with_effect(Effect::Let { name, binding }))
}

pub fn json_of(report: &dyn Report) -> Result<Box<RawValue>> {
    serde_json::value::to_raw_value(report).map_err(cannot_be_kept)
}

pub fn value_of(report: &dyn Report) -> Result<Value> {
    let json = json_of(report)?;
    // A value is larger than its JSON, and one that is too large might not even fit in memory.
    if json.get().len() > limits::WHOLE_BYTES {
        return Err(too_large_to_keep());
    }
    serde_json::from_str(json.get()).map_err(cannot_be_kept)
}

fn cannot_be_kept(cause: serde_json::Error) -> Diagnostic {
    Diagnostic::error(ScriptCode::NoResult, format!("this result cannot be kept: {cause}"))
}

fn too_large_to_keep() -> Diagnostic {
    variables_too_large()
        .with_help("WRITE puts a result of any size in a file, which FOR … FROM can read")
}

/// A batch's results so far.
#[derive(Default)]
struct BatchList {
    items: Vec<Value>,
    bytes: usize,
}

impl Collector for BatchList {
    fn collect(&mut self, report: &dyn Report) -> Result<()> {
        let item = value_of(report)?;
        self.bytes += item.bytes();
        if self.bytes > limits::WHOLE_BYTES {
            return Err(too_large_to_keep());
        }
        self.items.push(item);
        Ok(())
    }
}

#[derive(Serialize)]
pub struct Assigned {
    name: String,
    value: Value,
}

impl Assigned {
    /// In JSON, typed text is a string even if it spells a number.
    pub fn new(name: &str, Binding { value, is_typed }: &Binding) -> Self {
        let value = if *is_typed { Value::from(&*value.to_text()) } else { value.clone() };
        Self { name: name.to_owned(), value }
    }
}

impl Report for Assigned {
    fn write(&self, text: &mut Text) {
        let name = &self.name;
        match &self.value {
            Value::List(items) => {
                text.line(format_args!("{name} is a list of {}.", counted(items.len(), "item")))
            }
            Value::Record(fields) if !fields.is_empty() => {
                let names = listed(fields.iter().map(|field| abridged(&field.name)), "and");
                text.line(format_args!("{name} is a record with {names}."))
            }
            value => text.line(format_args!("{name} = {}", abridged(&value.to_text()))),
        };
    }
}
