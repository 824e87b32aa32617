//! `HELP`: the reference as an overview, a family or one command.

use serde::Serialize;

use crate::commands::reference::{self, Entry, FAMILIES, Family};
use crate::commands::{Outcome, Result};
use crate::render::{Report, Style, Text};
use crate::syntax::{Diagnostic, Spanned};
use crate::text::{abridged, nearest};

const USAGE_WIDTH: usize = 32;

pub fn help(topic: Option<Spanned<String>>) -> Result<Outcome> {
    let Some(Spanned { value: topic, span }) = topic else {
        return Ok(Outcome::answer(Overview::new()));
    };
    let wanted =
        if topic.eq_ignore_ascii_case("END") { "FOR".into() } else { topic.to_uppercase() };
    if let Some(family) = FAMILIES.iter().find(|family| family.topic == wanted) {
        return Ok(Outcome::answer(Listing::of(family)));
    }
    if let Some(entry) = reference::entries().find(|entry| entry.name == wanted) {
        return Ok(Outcome::answer(Page { commands: [entry] }));
    }
    let commands: Vec<_> = reference::entries()
        .filter(|entry| entry.name.split(' ').any(|word| word == wanted))
        .collect();
    if !commands.is_empty() {
        return Ok(Outcome::answer(Listing { topic: wanted, introduction: None, commands }));
    }
    if let Some((entry, _)) =
        reference::identify(&topic).filter(|(entry, _)| entry.name.contains(' '))
    {
        return Ok(Outcome::answer(Page { commands: [entry] }));
    }
    let topics = FAMILIES
        .iter()
        .map(|family| family.topic)
        .chain(reference::entries().map(|entry| entry.name));
    let help = nearest(&topic, topics)
        .map_or("HELP alone lists the topics".into(), |near| format!("did you mean HELP {near}?"));
    Err(Diagnostic::error(
        "script::unknown_topic",
        format!("there is no help on `{}`", abridged(&topic)),
    )
    .with_help(help)
    .at(span))
}

#[derive(Serialize)]
struct Topic {
    topic: &'static str,
    summary: &'static str,
}

#[derive(Serialize)]
struct Overview {
    topics: Vec<Topic>,
}

impl Overview {
    fn new() -> Self {
        Self {
            topics: FAMILIES
                .iter()
                .map(|family| Topic { topic: family.topic, summary: family.summary })
                .collect(),
        }
    }
}

impl Report for Overview {
    fn write(&self, text: &mut Text) {
        text.wrapped(0, "Carrel takes one command a line, with keywords in any letter case.")
            .end_line();
        for Topic { topic, summary } in &self.topics {
            text.push("  ")
                .styled(Style::Keyword, format_args!("HELP {topic:<11}"))
                .wrapped(18, summary);
        }
        text.end_line().wrapped(
            0,
            "HELP and a command, as in HELP SUDOKU SOLVE, explains it with an example.",
        );
        text.wrapped(0, "In the forms shown, [x] is optional and a|b is a choice. Rows and columns count from 1, row first. A path with spaces goes in \"quotes\". QUIT leaves.");
        write_example(
            text,
            "Try",
            "SUDOKU 4 - 1 - - 2 - - 2 - - 1 - 1 - -\nPOINTS (1, 2) (3, 3) (4, 1)",
        );
    }
}

#[derive(Serialize)]
struct Listing {
    topic: String,
    introduction: Option<&'static str>,
    commands: Vec<&'static Entry>,
}

impl Listing {
    fn of(family: &'static Family) -> Self {
        Self {
            topic: family.topic.to_owned(),
            introduction: Some(family.introduction),
            commands: family.entries.iter().collect(),
        }
    }
}

impl Report for Listing {
    fn write(&self, text: &mut Text) {
        if let Some(introduction) = self.introduction {
            text.wrapped(0, introduction).end_line();
        }
        for entry in &self.commands {
            write_usage(text.push("  "), entry);
            match USAGE_WIDTH.checked_sub(entry.usage().len() + 2) {
                Some(room) => text.push(" ".repeat(room + 2)),
                None => text.end_line().push(" ".repeat(USAGE_WIDTH + 2)),
            };
            text.wrapped(USAGE_WIDTH + 2, entry.summary);
        }
        // A command named like its family has no page of its own, so its details go here.
        if let Some(entry) =
            self.commands.iter().find(|entry| entry.name == self.topic && !entry.details.is_empty())
        {
            text.end_line().wrapped(0, entry.details);
        }
        if let Some(first) = self.commands.first() {
            write_example(text, "Example", first.example);
        }
    }
}

#[derive(Serialize)]
struct Page {
    commands: [&'static Entry; 1],
}

impl Report for Page {
    fn write(&self, text: &mut Text) {
        let [entry] = self.commands;
        write_usage(text, entry);
        text.end_line()
            .end_line()
            .wrapped(0, format!("{} {}", entry.summary, entry.details).trim_end());
        write_example(text, "Example", entry.example);
    }
}

fn write_usage(text: &mut Text, entry: &Entry) {
    text.styled(Style::Keyword, entry.name).push(&entry.usage()[entry.name.len()..]);
}

fn write_example(text: &mut Text, heading: &str, example: &str) {
    text.end_line().heading(format_args!("{heading}:"));
    for line in example.lines() {
        text.push("  ").styled(Style::Accent, line).end_line();
    }
}
