//! Tab completion.

use std::path::Path;

use super::{books, hint};
use crate::commands::State;
use crate::commands::reference::{self, FAMILIES};
use crate::files;
use crate::script::Variables;
use crate::text::{is_space, span_of, words};

/// Where the text to replace starts, and what could replace it. `line` ends at the cursor.
pub fn choices(line: &str, state: &State, variables: &Variables) -> (usize, Vec<String>) {
    if let Some((_, name)) =
        line.rsplit_once("${").filter(|(_, name)| name.is_empty() || Variables::is_name(name))
    {
        let known = variables.names().filter(|known| known.starts_with(name));
        return (line.len() - name.len(), known.map(|known| format!("{known}}}")).collect());
    }
    let start = start_of_word(line);
    let (before, word) = line.split_at(start);
    let mut keywords = keywords_after(before);
    let Some((entry, rest)) = reference::identify(before) else {
        return (start, matching(word, keywords));
    };

    let arguments = line[span_of(line, rest).start..].trim_start_matches(is_space);
    if let Some((offset, found)) = books::choices(entry, arguments, &state.catalogue) {
        return (line.len() - arguments.len() + offset, found);
    }
    let wanted = hint::next_argument(entry, rest).unwrap_or_default();
    if !wanted.starts_with("path") {
        keywords.extend(
            entry
                .options()
                .filter(|option| !words(rest).any(|typed| typed.eq_ignore_ascii_case(option))),
        );
    }
    let mut found = matching(word, keywords);
    if ["path", "rowsums", "colsums"].iter().any(|name| wanted.contains(name))
        && !wanted.starts_with("[FROM")
    {
        found.extend(paths(word));
    }
    (start, found)
}

/// A word in quotes may hold spaces.
fn start_of_word(line: &str) -> usize {
    match line.rfind('"') {
        Some(quote) if line.matches('"').count() % 2 == 1 => quote,
        _ => line.trim_end_matches(|c| !is_space(c)).len(),
    }
}

fn keywords_after(before: &str) -> Vec<&'static str> {
    let typed: Vec<&str> = words(before).collect();
    let Some((_, topic)) =
        typed.split_first().filter(|(first, _)| first.eq_ignore_ascii_case("HELP"))
    else {
        return reference::keywords_after(&typed);
    };
    let mut keywords = reference::keywords_after(topic);
    let topics: Vec<_> = FAMILIES
        .iter()
        .map(|family| family.topic)
        .filter(|name| topic.is_empty() && !keywords.contains(name))
        .collect();
    keywords.extend(topics);
    keywords
}

/// The keywords that start with `word`, in the letter case that it was typed in.
fn matching(word: &str, keywords: Vec<&str>) -> Vec<String> {
    let wanted = word.to_uppercase();
    let in_case = |keyword: &str| {
        if word.contains(char::is_lowercase) { keyword.to_lowercase() } else { keyword.to_owned() }
    };
    keywords
        .into_iter()
        .filter(|keyword| keyword.starts_with(&wanted))
        .map(|keyword| in_case(keyword) + " ")
        .collect()
}

/// Files and folders that `word` could become, quoted as Carrel quotes them.
fn paths(word: &str) -> Vec<String> {
    let typed = word.trim_start_matches('"');
    let (folder, name) =
        typed.split_at(typed.rfind(std::path::is_separator).map_or(0, |slash| slash + 1));
    let real = files::resolve(folder, Path::new("."));
    let entries = std::fs::read_dir(real).into_iter().flatten().flatten();
    let mut found: Vec<(String, bool)> = entries
        .filter_map(|entry| Some((entry.file_name().into_string().ok()?, entry.path().is_dir())))
        .filter(|(entry, _)| {
            entry.starts_with(name) && (!entry.starts_with('.') || name.starts_with('.'))
        })
        .collect();
    found.sort();
    let quote = if word.starts_with('"') || found.iter().any(|(entry, _)| entry.contains(is_space))
    {
        "\""
    } else {
        ""
    };
    let spell = |(entry, is_folder)| {
        if is_folder {
            format!("{quote}{folder}{entry}/")
        } else {
            format!("{quote}{folder}{entry}{quote} ")
        }
    };
    found.into_iter().map(spell).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domain::library::Book;

    fn complete(line: &str) -> Vec<String> {
        let (state, mut variables) = (State::default(), Variables::new(|| ""));
        variables.assign("side", "4".into());
        for (last, first, title) in [
            ("Atwood", "Margaret", "Alias Grace"),
            ("Atwood", "Margaret", "Cat's Eye"),
            ("Austen", "Jane", "Émma"),
            ("King, Jr.", "M.", "Why"),
        ] {
            state.catalogue.add(&Book::new(last, first, title)).unwrap();
        }
        let (start, found) = choices(line, &state, &variables);
        found.iter().map(|choice| format!("{}{choice}", &line[..start])).collect()
    }

    #[test]
    fn keywords_options_and_variables_complete() {
        assert_eq!(complete("sud"), ["sudoku "]);
        assert_eq!(complete("BOARD RO"), ["BOARD ROWSUMS "]);
        assert_eq!(complete("BOARD WALK VERTICALS"), ["BOARD WALK VERTICALSNAKE "]);
        assert_eq!(complete("HELP SCR"), ["HELP SCRIPTS "]);
        assert_eq!(complete("HELP SUDOKU SOL"), ["HELP SUDOKU SOLVE "]);
        assert_eq!(complete("BOARD NEW ${s"), ["BOARD NEW ${side}"]);
    }

    #[test]
    fn paths_complete_only_where_one_is_due() {
        assert_eq!(complete("INCLUDE gram"), ["INCLUDE grammar/"]);
        assert_eq!(complete("SUDOKU LOAD \"grammar/sud"), ["SUDOKU LOAD \"grammar/sudoku.pest\" "]);
        assert_eq!(complete("SUDOKU SAVE x.txt S"), ["SUDOKU SAVE x.txt SOLUTION "]);
        assert!(complete("ECHO gram").is_empty());
    }

    #[test]
    fn books_complete_by_author_and_then_by_title() {
        assert_eq!(complete("GETBOOK A"), ["GETBOOK Atwood, Margaret, ", "GETBOOK Austen, Jane, "]);
        assert_eq!(complete("GETBOOK atwood,margaret,c"), ["GETBOOK Atwood, Margaret, Cat's Eye"]);
        assert_eq!(complete("GETBOOK Kin"), ["GETBOOK \"King, Jr.\", M., Why"]);
        assert_eq!(complete("LIBRARY LEND Room 4: cat"), ["LIBRARY LEND Room 4: Cat's Eye"]);
        assert_eq!(complete("SEARCHA atw"), ["SEARCHA Atwood"]);
        assert_eq!(complete("SEARCHT em"), ["SEARCHT Émma"]);
    }
}
