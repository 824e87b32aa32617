//! From a statement to the command that it is.

use super::{malformed, reference};
use crate::handler::{Input, Lookup, Parameter, ParsedCommand, Spec, Trait};
use crate::script::{Expansion, Filling, ValueStyle, split_head, start_of_inner_command};
use crate::syntax::{
    self, Arguments, Diagnostic, MaskedText, Mismatch, Node, Result, Rule, ScriptCode, Span,
};
use crate::text::{is_only_digits, span_of, words};

/// Beside its keywords, these decide what a line does, and so are never data.
const NAMES_AND_LINKS: [Rule; 6] =
    [Rule::name, Rule::procedure, Rule::parameter, Rule::from, Rule::in_, Rule::whole_group];

/// A statement that is well formed.
pub struct Command {
    pub spec: &'static Spec,
    /// The command that it runs, if it is `LET … FROM` or `WRITE`.
    pub inner: Option<&'static Spec>,
    pub parsed: ParsedCommand,
}

/// A statement that is not.
pub struct Malformed {
    /// The command that its keywords name, if they name one.
    pub spec: Option<&'static Spec>,
    pub error: Diagnostic,
}

/// Fills a statement's values in as its command wants them. The span of any error is as written.
pub fn expand<'a>(written: &'a str, fillings: &'a [Filling]) -> Result<Expansion<'a>> {
    // Which command it is can be told before any list is printed, which may be costly.
    let without_lists = Expansion::new(written, fillings, ValueStyle::Whole)?;
    let data = || fillings.iter().filter(|filling| !filling.binding.is_typed);
    if data().next().is_none() {
        return Ok(without_lists);
    }
    let (head, _) = split_head(without_lists.masked.mask());
    let spec = inner_spec(head).or_else(|| identify(head));
    let has_list = data().any(|filling| filling.binding.value.is_list_or_record());
    match spec.map_or(ValueStyle::Text, style_of) {
        ValueStyle::Whole => Ok(without_lists),
        ValueStyle::Text if !has_list => Ok(without_lists),
        style => Expansion::new(written, fillings, style),
    }
}

fn style_of(spec: &Spec) -> ValueStyle {
    let is_book = |parameter: Parameter| {
        matches!(
            parameter,
            Parameter::Catalogued(
                _,
                Lookup::Book | Lookup::BookField | Lookup::LentBook | Lookup::HeldBook
            )
        )
    };
    if spec.has(Trait::KeepsValuesWhole) {
        ValueStyle::Whole
    } else if spec.has(Trait::TakesEquation) {
        ValueStyle::Equation
    } else if spec.has(Trait::SearchesForWords)
        || spec.parameters.iter().flat_map(Parameter::parts).any(is_book)
    {
        ValueStyle::Book
    } else if reference::is_library_command(spec) {
        ValueStyle::Name
    } else {
        ValueStyle::Text
    }
}

/// The command that a line's keywords name, even if the rest is malformed.
pub fn identify(line: &str) -> Option<&'static Spec> {
    reference::identify(line).map(|named| named.spec)
}

/// The same for the command after `LET name FROM` or `WRITE path FROM`.
pub fn inner_spec(line: &str) -> Option<&'static Spec> {
    identify(&line[start_of_inner_command(line)?..])
}

/// Parses a statement whose variables have been filled in. Touches no state and no file.
pub fn parse(statement: &Expansion) -> Result<Command, Malformed> {
    parse_span(statement, statement.masked.head())
}

fn parse_span(statement: &Expansion, span: Span) -> Result<Command, Malformed> {
    let masked = &statement.masked;
    let unnamed = |error| Malformed { spec: None, error };
    check_keywords_are_typed(masked, &span, 1).map_err(unnamed)?;
    let nodes = syntax::parse_masked(Rule::line, masked, &span)
        .map_err(|mismatch| describe(&in_place(masked, &span), &mismatch))?;
    let (spec, node) = find_spec(nodes).map_err(unnamed)?;
    check_keywords_are_typed(masked, &span, spec.keywords().count()).map_err(unnamed)?;

    if let Some(value) = node.value_in_any(&NAMES_AND_LINKS) {
        return Err(Malformed { spec: Some(spec), error: value_as_command(value) });
    }

    let runs_another = matches!(node.rule(), Rule::let_from | Rule::write);
    let inner = if runs_another { inner_spec(split_head(masked.mask()).0) } else { None };
    let mut input = Input::new(statement, node, parse_inner);
    match (spec.parse)(&mut input) {
        Ok(action) => {
            let parsed = ParsedCommand { action, warnings: input.warnings, saves: input.saves };
            Ok(Command { spec, inner, parsed })
        }
        Err(error) => {
            let error = misspelt_verb(spec, &in_place(masked, &span), &input.node).unwrap_or(error);
            Err(Malformed { spec: Some(spec), error })
        }
    }
}

/// Parses the command after `FROM`, which must be one that has a result of its own.
fn parse_inner(statement: &Expansion, span: Span) -> Result<ParsedCommand> {
    let no_result = |message| Diagnostic::error(ScriptCode::NoResult, message).at(span.clone());
    if let Some(spec) = identify(&statement.text()[span.clone()]).filter(|spec| !has_result(spec)) {
        return Err(no_result(format!("{} has no result to take", spec.name)));
    }
    match parse_span(statement, span.clone()) {
        Ok(command) => Ok(command.parsed),
        Err(Malformed { error, .. }) if error.code == ScriptCode::BlockFromVariable.into() => {
            Err(no_result("FROM takes a command of one line, and not one with rows".to_owned())
                .with_help(
                    "give the rows first, and then take the result of a command such as SHOW",
                ))
        }
        Err(Malformed { error, .. }) => Err(error),
    }
}

fn has_result(spec: &Spec) -> bool {
    let ends_run = matches!(spec.rules, [Rule::quit | Rule::exit]);
    !(ends_run || spec.has(Trait::ShapesScript) || spec.parameters.contains(&Parameter::Command))
}

/// A command alone on a line, with spaces for whatever came before so that its spans still hold.
fn in_place(masked: &MaskedText, span: &Span) -> String {
    " ".repeat(span.start) + &masked.text()[span.clone()]
}

fn describe(line: &str, mismatch: &Mismatch) -> Malformed {
    Malformed { spec: identify(line), error: malformed::describe(line, mismatch) }
}

/// Data never names a command, or a cell could run `LIBRARY REMOVE`.
fn check_keywords_are_typed(masked: &MaskedText, line: &Span, keywords: usize) -> Result<()> {
    let Some(first_value) = masked.values_in(line).first() else { return Ok(()) };
    let text = masked.text();
    // A number may stand among the keywords, as in `SUDOKU COUNT 2 FROM`.
    let mut typed = words(&text[line.clone()]);
    let first_word = typed.next().map(|word| span_of(text, word));
    let later_words = typed.filter(|word| !is_only_digits(word)).map(|word| span_of(text, word));
    let keyword_spans: Vec<Span> =
        first_word.into_iter().chain(later_words).take(keywords).collect();

    let is_in_keyword = |value: &&Span| {
        keyword_spans.iter().any(|keyword| value.start < keyword.end && keyword.start < value.end)
    };
    let starts_line = keyword_spans.first().is_none_or(|word| first_value.start <= word.start);
    let culprit = if starts_line {
        Some(first_value)
    } else {
        masked.values_in(line).iter().find(is_in_keyword)
    };
    culprit.map_or(Ok(()), |value| Err(value_as_command(value.clone())))
}

fn value_as_command(value: Span) -> Diagnostic {
    let message = "this value is data, and cannot be a keyword, a procedure or a variable";
    Diagnostic::error(ScriptCode::ValueAsCommand, message)
        .with_help("write the name out, and choose between lines with IF")
        .at(value)
}

/// A line's tree is its family's node around its command's node.
fn find_spec(mut nodes: Arguments<'_>) -> Result<(&'static Spec, Node<'_>)> {
    let family = nodes.required()?;
    let command = family.arguments().required()?;
    match reference::spec_of(family.rule(), command.rule()) {
        Some(spec) => Ok((spec, command)),
        None => Err(command.unexpected()),
    }
}

/// A better error for a command whose arguments may really be a misspelt verb.
fn misspelt_verb(spec: &Spec, head: &str, node: &Node) -> Option<Diagnostic> {
    if !spec.has(Trait::MayHideMisspeltVerb) {
        return None;
    }
    let first_argument = node.arguments().next()?;
    malformed::unknown_keyword(head, first_argument.span().start)
}
