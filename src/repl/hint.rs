//! The grey reminder of the arguments still to come.

use crate::commands::reference::{self, Entry};
use crate::text::{is_space, trim, words};

/// Longer lists of verbs would wrap on an 80-column terminal.
const MOST_BYTES: usize = 56;

/// What to show after `line`.
pub fn still_to_come(line: &str) -> Option<String> {
    let typed: Vec<&str> = words(line).collect();
    let mut verbs = reference::keywords_after(&typed);
    let after_space = line.ends_with(is_space);
    let hint = match reference::identify(line) {
        _ if typed.is_empty() => return None,
        Some((entry, rest)) if verbs.is_empty() => remaining(entry, rest, after_space)?,
        None if verbs.is_empty() => return None,
        own => {
            verbs.splice(..0, own.and_then(|(entry, _)| slots(entry.arguments).first().copied()));
            let all = verbs.join("|");
            let end = all.get(..MOST_BYTES).and_then(|start| start.rfind('|'));
            end.map_or(all.clone(), |end| format!("{}|…", &all[..end]))
        }
    };
    (!hint.is_empty()).then(|| {
        if after_space || hint.starts_with([',', ':']) { hint } else { format!(" {hint}") }
    })
}

fn remaining(entry: &Entry, rest: &str, after_space: bool) -> Option<String> {
    let form = entry.arguments;
    if trim(rest).is_empty() {
        return Some(form.to_owned());
    }
    if let Some((_, new)) = form.split_once(" => ") {
        return (!rest.contains('=')).then(|| format!("=> {new}"));
    }
    if form.contains([',', ':']) && !form.contains('[') {
        // Fields of free text end at punctuation, not at spaces.
        let mut form = form;
        for mark in rest.chars().filter(|c| matches!(c, ',' | ':')) {
            form = form
                .split_once(mark)
                .filter(|(field, _)| !field.contains([',', ':']))
                .map_or(form, |(_, later)| later);
        }
        return match trim(rest).ends_with([',', ':']) {
            true => Some(form.trim_start().to_owned()),
            false => {
                form.find([',', ':']).filter(|_| !after_space).map(|mark| form[mark..].to_owned())
            }
        };
    }
    let left = slots_left(entry, rest);
    let is_partial_keyword = |word: &str| {
        entry
            .options()
            .any(|option| option.len() > word.len() && option.starts_with(&word.to_uppercase()))
    };
    (after_space || !words(rest).next_back().is_some_and(is_partial_keyword))
        .then(|| left.join(" "))
}

/// The argument that the next word would be.
pub fn next_argument(entry: &Entry, rest: &str) -> Option<String> {
    slots_left(entry, rest).into_iter().next()
}

/// The arguments of a form, with each bracketed group as one.
fn slots(form: &str) -> Vec<&str> {
    let mut depth = 0;
    let at_boundary = |c: char| {
        depth += i32::from(c == '[') - i32::from(c == ']');
        c == ' ' && depth == 0
    };
    form.split(at_boundary).filter(|slot| !slot.is_empty()).collect()
}

fn slots_left(entry: &Entry, rest: &str) -> Vec<String> {
    let mut left: Vec<String> = slots(entry.arguments).into_iter().map(str::to_owned).collect();
    let mut is_enclosed = false;
    let at_boundary = |c: char| {
        is_enclosed = if c == '"' { !is_enclosed } else { c == '(' || (is_enclosed && c != ')') };
        is_space(c) && !is_enclosed
    };
    for word in rest.split(at_boundary).filter(|word| !word.is_empty()) {
        let names_it = |slot: &String| {
            slot.split([' ', '[', ']', '|']).any(|keyword| keyword == word.to_uppercase())
        };
        let index = left.iter().position(names_it);
        if left.get(index.unwrap_or(0)).is_none_or(|slot| slot.ends_with("...")) {
            break;
        }
        let Some(slot) = left.drain(..=index.unwrap_or(0)).next_back() else { break };
        // Once a group is begun, the rest of it is due.
        let inner = slot.trim_matches(['[', ']']);
        let group = inner
            .split('|')
            .find(|choice| index.is_none() || choice.starts_with(&word.to_uppercase()))
            .unwrap_or(inner);
        left.splice(..0, group.split(' ').skip(1).map(str::to_owned));
    }
    left
}

#[cfg(test)]
mod tests {
    use super::still_to_come;

    #[test]
    fn hints_shrink_as_arguments_are_typed() {
        for (line, hint) in [
            ("sudoku set", " row column value"),
            ("SUDOKU SET 1 ", "column value"),
            ("SUDOKU SET 1 2 3", ""),
            ("ADD Le Guin", ", first, title"),
            ("ADD Le Guin, ", "first, title"),
            ("ADD Le Guin, Ursula, Rocannon, Again", ""),
            ("POINTS LOAD \"a b.csv\" ", "[COLUMNS x y]"),
            ("POINTS LOAD a.csv columns ", "x y"),
            ("SHAPE CIRCLE (0, 0) ", "radius"),
            ("NONSENSE ", ""),
        ] {
            assert_eq!(still_to_come(line).unwrap_or_default(), hint, "{line}");
        }
        assert!(still_to_come("BOARD ").unwrap().starts_with("height|GRID|NEW|"));
    }
}
