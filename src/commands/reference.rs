//! The one command reference, behind `HELP`, completion, hints, "did you mean" and the manual.

pub use super::entry::{Entry, Family};
use crate::text::{span_of, words};

pub const FAMILIES: &[&Family] = &[
    &super::library::HELP,
    &super::sudoku::HELP,
    &super::board::HELP,
    &super::geometry::HELP,
    &super::crossword::HELP,
    &super::codeword::HELP,
    &super::words::HELP,
    &super::booklet::HELP,
    &super::scripting::HELP,
];

impl Entry {
    /// The line of its example that shows this command, if one shows it whole.
    pub fn example_line(&self) -> Option<&'static str> {
        let shows_it = |line: &&str| {
            identify(line).is_some_and(|(entry, rest)| entry.name == self.name && !rest.is_empty())
        };
        self.example.lines().find(shows_it).filter(|line| line.len() < 70)
    }

    /// What follows this command's keywords, if `line` starts with them.
    fn rest_of<'a>(&self, line: &'a str) -> Option<&'a str> {
        let (mut typed, mut end) = (words(line), 0);
        for keyword in self.name.split(' ') {
            // A number may stand among the keywords, as in `SUDOKU COUNT 2 FROM`.
            let word = typed.find(|word| keyword != "FROM" || word.parse::<u64>().is_err());
            end = span_of(line, word.filter(|word| word.eq_ignore_ascii_case(keyword))?).end;
        }
        Some(&line[end..])
    }
}

pub fn entries() -> impl Iterator<Item = &'static Entry> + Clone {
    FAMILIES.iter().flat_map(|family| family.entries)
}

/// The command that a line starts with, and the rest of the line.
pub fn identify(line: &str) -> Option<(&'static Entry, &str)> {
    let first = words(line).next()?;
    let starts_alike = |entry: &&Entry| {
        entry.name.get(..first.len()).is_some_and(|start| start.eq_ignore_ascii_case(first))
    };
    entries()
        .filter(starts_alike)
        .filter_map(|entry| Some((entry, entry.rest_of(line)?)))
        .min_by_key(|(_, rest)| rest.len())
}

/// The keywords that can follow `typed`, in the reference's order.
pub fn keywords_after(typed: &[&str]) -> Vec<&'static str> {
    let mut found = Vec::new();
    for entry in entries() {
        let mut keywords = entry.name.split(' ');
        if typed
            .iter()
            .all(|word| keywords.next().is_some_and(|keyword| keyword.eq_ignore_ascii_case(word)))
        {
            found.extend(keywords.next().filter(|keyword| !found.contains(keyword)));
        }
    }
    found
}
