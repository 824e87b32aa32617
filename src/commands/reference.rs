//! The one command reference, behind `HELP`, completion, hints, "did you mean" and the manual.

use serde::Serialize;

use crate::syntax::Rule;
use crate::text::{span_of, words};

/// One command.
#[derive(Debug, Serialize)]
pub struct Entry {
    /// Its keywords.
    pub name: &'static str,
    /// What follows them. Capitals are keywords, `[x]` is optional and `a|b` a choice.
    pub arguments: &'static str,
    pub summary: &'static str,
    pub details: &'static str,
    /// A script that runs from a fresh start, in the `examples` folder.
    pub example: &'static str,
    /// What else to say when the command is malformed.
    #[serde(skip)]
    pub advice: &'static str,
    /// Whether a script must stop if it fails, as the lines after it would do harm.
    #[serde(skip)]
    pub is_vital: bool,
}

/// The commands of one domain.
#[derive(Debug)]
pub struct Family {
    pub topic: &'static str,
    pub summary: &'static str,
    pub introduction: &'static str,
    pub entries: &'static [Entry],
    /// What to call the family's grammar rules when one is missing from a line.
    pub expected: &'static [(Rule, &'static str)],
}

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
    pub const fn new(name: &'static str, arguments: &'static str, summary: &'static str) -> Self {
        Self { name, arguments, summary, details: "", example: "", advice: "", is_vital: false }
    }

    pub const fn details(self, details: &'static str) -> Self {
        Self { details, ..self }
    }

    pub const fn example(self, example: &'static str) -> Self {
        Self { example, ..self }
    }

    pub const fn advice(self, advice: &'static str) -> Self {
        Self { advice, ..self }
    }

    pub const fn vital(self) -> Self {
        Self { is_vital: true, ..self }
    }

    pub fn usage(&self) -> String {
        format!("{} {}", self.name, self.arguments).trim_end().to_owned()
    }

    /// The keywords among its arguments.
    pub fn options(&self) -> impl Iterator<Item = &'static str> + Clone {
        let is_keyword = |word: &&str| {
            word.len() > 1
                && !word.contains(char::is_lowercase)
                && word.starts_with(char::is_uppercase)
        };
        self.arguments.split([' ', '[', ']', '|']).filter(is_keyword)
    }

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
