//! The command reference agrees with the grammar, its examples run, and the manual is made from it.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::fs;

use serde_json::Value;

use crate::support::{Scratch, assert_file, files_under, project};

fn help(topic: &str) -> Value {
    let record: Value =
        serde_json::from_str(&carrel::Interpreter::json().run(&format!("HELP {topic}")).output)
            .unwrap();
    record["result"].clone()
}

fn field<'a>(value: &'a Value, name: &str) -> &'a str {
    value[name].as_str().unwrap()
}

/// Each topic's name and its listing.
fn families() -> Vec<(String, Value)> {
    help("")["topics"]
        .as_array()
        .unwrap()
        .iter()
        .map(|topic| (field(topic, "topic").to_owned(), help(field(topic, "topic"))))
        .collect()
}

fn commands(listing: &Value) -> &[Value] {
    listing["commands"].as_array().unwrap()
}

#[test]
fn the_grammar_and_the_reference_have_the_same_keywords() {
    let grammar: String = files_under(&project("grammar"), ".pest")
        .iter()
        .map(|file| fs::read_to_string(file).unwrap())
        .collect();
    let keywords = |text: &str| -> Vec<String> {
        text.split(|c: char| !c.is_alphabetic())
            .filter(|word| word.len() > 1 && word.chars().all(|c| c.is_ascii_uppercase()))
            .map(str::to_owned)
            .collect()
    };
    let in_grammar: BTreeSet<String> = grammar
        .split("^\"")
        .skip(1)
        .flat_map(|rest| keywords(rest.split('"').next().unwrap()))
        .collect();
    let mut in_reference = BTreeSet::from(["END".to_owned()]);
    for command in families().iter().flat_map(|(_, listing)| commands(listing)) {
        in_reference.extend(keywords(
            &format!("{} {}", field(command, "name"), field(command, "arguments"))
                .replace("SNAKE", " SNAKE"),
        ));
    }
    assert_eq!(in_grammar, in_reference);
}

/// A result with each list cut to its first item, and each long text to its start.
fn shape(value: &Value) -> String {
    let more = |count: usize, shown: usize| if count > shown { ", …" } else { "" };
    match value {
        Value::Array(items) => {
            format!("[{}{}]", items.first().map(shape).unwrap_or_default(), more(items.len(), 1))
        }
        Value::Object(fields) => {
            let shown =
                if fields.keys().all(|key| key.parse::<u8>().is_ok()) { 1 } else { fields.len() };
            let parts: Vec<String> = fields
                .iter()
                .take(shown)
                .map(|(key, value)| format!("\"{key}\": {}", shape(value)))
                .collect();
            format!("{{{}{}}}", parts.join(", "), more(fields.len(), shown))
        }
        Value::String(text) if text.chars().count() > 40 => {
            Value::from(text.chars().take(36).collect::<String>() + "…").to_string()
        }
        other => other.to_string(),
    }
}

#[test]
fn every_example_runs_and_the_manual_shows_it() {
    let mut page = String::from(
        "# Command reference\n\n<!-- Made from the help tables in src/commands. Run the tests with BLESS=1 to rewrite it. -->\n\n\
         `[x]` is optional and `a|b` is a choice. Examples run in the `examples` folder, with seed 0 and the date 2026-01-01.\n\
         Under each is the shape of the command's `result` in [JSON](json.md), with lists cut to one item.\n",
    );
    for (topic, listing) in families() {
        write!(
            page,
            "\n## {}{}\n\n{}\n",
            &topic[..1],
            topic[1..].to_lowercase(),
            field(&listing, "introduction")
        )
        .unwrap();
        for command in commands(&listing) {
            let (name, example) = (field(command, "name"), field(command, "example"));
            let usage = format!("{name} {}", field(command, "arguments"));
            let description =
                format!("{} {}", field(command, "summary"), field(command, "details"));
            write!(
                page,
                "\n### `{}`\n\n{}\n\n```\n{example}\n```\n",
                usage.trim_end(),
                description.trim_end().replace('*', "\\*")
            )
            .unwrap();

            let run = Scratch::copy_of("examples")
                .run(&["--json", "--strict", "--seed", "0", "--today", "2026-01-01"], example);
            let records = run.records();
            let record = records
                .iter()
                .rfind(|record| record["command"] == name)
                .unwrap_or_else(|| panic!("the example of {name} does not use it"));
            if name.ends_with(" PLAY") {
                // The terminal tests play. Here all that comes before it must work.
                assert_eq!(
                    (
                        records.iter().filter(|record| record["ok"] == false).count(),
                        &record["diagnostics"][0]["code"]
                    ),
                    (1, &"play::no_terminal".into())
                );
                page += "\n`{\"changed\": false}`\n";
                continue;
            }
            assert_eq!(run.status, 0, "{name}: {}", run.stdout);
            write!(page, "\n`{}`\n", shape(&record["result"])).unwrap();
        }
    }
    assert_file("docs/reference.md", &page);
}

#[test]
fn help_fits_eighty_columns() {
    for (topic, listing) in families() {
        for topic in ["", &topic]
            .into_iter()
            .chain(commands(&listing).iter().map(|command| field(command, "name")))
        {
            let page = carrel::Interpreter::new().run(&format!("HELP {topic}"));
            assert!(
                page.succeeded && page.output.lines().all(|line| line.chars().count() <= 80),
                "{topic}:\n{}",
                page.output
            );
        }
    }
}
