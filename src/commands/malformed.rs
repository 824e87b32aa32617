//! Saying what is wrong with a line that the grammar refuses, in the reference's words.

use super::reference::{self, Entry, FAMILIES};
use crate::limits;
use crate::syntax::{Diagnostic, Mismatch, Rule};
use crate::text::{abridged, is_space, listed, nearest, span_of, trim, words};

const EXPECTED: &[(Rule, &str)] = &[
    (Rule::text, "some text"),
    (Rule::row, "a row number"),
    (Rule::column, "a column number"),
    (Rule::height, "a height"),
    (Rule::width, "a width"),
    (Rule::limit, "a whole number"),
    (Rule::bare_path, "a path"),
    (Rule::path_text, "a path"),
    (Rule::closing_quote, "a closing quote"),
    (Rule::closing_bracket, "`)`"),
    (Rule::comma, "a comma"),
    (Rule::colon, "a colon"),
    (Rule::equals, "`=`"),
    (Rule::cell_value, "the cell's new value"),
];

/// The diagnostic for a command line.
pub fn line(line: &str, mismatch: &Mismatch) -> Diagnostic {
    if let Some(diagnostic) = unknown_keyword(line, mismatch.offset) {
        return diagnostic;
    }
    let diagnostic = argument(line, mismatch);
    let Some((entry, _)) = reference::identify(line).filter(|_| diagnostic.help.is_none()) else {
        return diagnostic;
    };
    let help = match nearest(word_at(line, mismatch.offset), entry.options()) {
        Some(option) if !option.eq_ignore_ascii_case(word_at(line, mismatch.offset)) => {
            format!("did you mean {option}?\n{}", form(entry))
        }
        _ => form(entry),
    };
    diagnostic.with_help(help)
}

/// The diagnostic for anything that stops matching at some point in `text`.
pub fn argument(text: &str, mismatch: &Mismatch) -> Diagnostic {
    let found = word_at(text, mismatch.offset);
    let span = span_of(text, found);
    // Where the parser's stack runs out depends on the machine, so the parenthesis is found afresh.
    let too_many = first_too_deep(text).filter(|&at| at < mismatch.offset);
    if mismatch.is_too_deep || too_many.is_some() {
        return too_deep().at(first_too_deep(text).map(|at| at..at + 1));
    }
    let known = EXPECTED.iter().chain(FAMILIES.iter().flat_map(|family| family.expected));
    let mut wanted: Vec<&str> = Vec::new();
    for (_, name) in known.filter(|(rule, _)| mismatch.expected.contains(rule)) {
        wanted.extend((!wanted.contains(name)).then_some(name));
    }
    // Where an equation could go on or could reach its sign, the sign is what is missing.
    if mismatch
        .expected
        .iter()
        .any(|rule| matches!(rule, Rule::equals | Rule::comparison | Rule::EOI))
    {
        wanted.retain(|name| *name != super::geometry::FACTOR);
    }
    let wanted = listed(wanted, "or");
    match (abridged(found).as_str(), wanted.as_str()) {
        ("", "") => Diagnostic::error("syntax::missing", "this command is not complete"),
        ("", _) => Diagnostic::error("syntax::missing", format!("expected {wanted} here")),
        (found, "") => {
            Diagnostic::error("syntax::unexpected", format!("`{found}` does not belong here"))
        }
        (found, _) => {
            Diagnostic::error("syntax::unexpected", format!("expected {wanted}, not `{found}`"))
        }
    }
    .at(span)
}

pub fn too_deep() -> Diagnostic {
    Diagnostic::error(
        "limit::nesting",
        format!("parentheses nest deeper than the limit of {}", limits::NESTING),
    )
    .with_help("write the equation with fewer of them")
}

/// Where the first parenthesis past the limit opens.
fn first_too_deep(text: &str) -> Option<usize> {
    let mut depth = 0_usize;
    text.bytes().position(|byte| {
        depth = (depth + usize::from(byte == b'(')).saturating_sub(usize::from(byte == b')'));
        depth > limits::NESTING
    })
}

/// The word that starts at `offset`, or the empty text at the end of the line.
fn word_at(text: &str, offset: usize) -> &str {
    let line = text[offset..].split('\n').next().unwrap_or_default();
    words(line).next().unwrap_or(&line[..0])
}

fn form(entry: &Entry) -> String {
    let example = entry.example_line().filter(|_| !entry.arguments.is_empty());
    let paths = if entry.arguments.contains("path") {
        "; a path with spaces goes in \"quotes\""
    } else {
        ""
    };
    let example = example.map(|line| format!(", as in `{line}`")).unwrap_or_default();
    format!("the form is `{}`{example}{paths}\n{}", entry.usage(), entry.advice)
        .trim_end()
        .to_owned()
}

/// A diagnostic if the line's first or second word, where the grammar stopped, is no keyword.
pub fn unknown_keyword(line: &str, offset: usize) -> Option<Diagnostic> {
    let mut typed = words(line);
    let (first, second) = (typed.next()?, typed.next());
    let commands = reference::keywords_after(&[]);
    if !commands.iter().any(|command| command.eq_ignore_ascii_case(first)) {
        return Some(unknown_command(first, &commands).at(span_of(line, first)));
    }
    let verbs = reference::keywords_after(&[first]);
    let family = first.to_uppercase();
    let takes_data = reference::identify(first).is_some();
    if verbs.is_empty() {
        return None;
    }
    let choices = format!("{family} can be followed by {}", listed(&verbs, "or"));
    let Some(verb) = second else {
        let end = line.trim_end_matches(is_space).len();
        return Some(
            Diagnostic::error("syntax::missing", format!("{family} needs a verb"))
                .with_help(choices)
                .at(end..end),
        );
    };
    let suggestion = nearest(verb, verbs.iter().copied());
    let is_word = verb.len() > 2 && verb.chars().all(char::is_alphabetic);
    let is_known = verbs.iter().any(|known| known.eq_ignore_ascii_case(verb));
    let is_data = offset > span_of(line, verb).start && suggestion.is_none();
    if is_known || is_data || !(is_word || verb.starts_with(char::is_alphabetic) && !takes_data) {
        return None;
    }
    let help = suggestion.map_or(choices, |verb| format!("did you mean {family} {verb}?"));
    let message = format!("{family} has no verb `{}`", abridged(verb));
    Some(Diagnostic::error("syntax::unknown_verb", message).with_help(help).at(span_of(line, verb)))
}

fn unknown_command(word: &str, commands: &[&'static str]) -> Diagnostic {
    let is_its_verb = |entry: &&Entry| {
        entry.name.split_once(' ').is_some_and(|(_, verb)| verb.eq_ignore_ascii_case(word))
    };
    let owners: Vec<&str> =
        reference::entries().filter(is_its_verb).map(|entry| entry.name).collect();
    let help = match nearest(trim(word), commands.iter().copied()) {
        _ if !owners.is_empty() => format!("did you mean {}?", listed(owners, "or")),
        Some(command) => format!("did you mean {command}?"),
        None => "HELP lists the commands".to_owned(),
    };
    Diagnostic::error(
        "syntax::unknown_command",
        format!("there is no command `{}`", abridged(word)),
    )
    .with_help(help)
}
