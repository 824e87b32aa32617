//! For crosswords and codewords in every format, `SAVE` then `LOAD` is exact, or `SAVE` warns.

use std::fs;

use carrel::Interpreter;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

use crate::support::{Scratch, assert_contains};

/// Parts of titles, clues and notes that some format treats specially.
const AWKWARD_PARTS: &[&str] = &[
    "Pet",
    " ",
    "\t",
    "\n",
    "\r\n",
    "\0",
    "\u{85}",
    "\u{A0}",
    "\u{FEFF}",
    "é",
    "Ã©",
    "…",
    "고양이",
    "🐈",
    "<b>",
    "<BR>",
    "<",
    ">",
    "&",
    "&amp;",
    "&eacute;",
    "&#65;",
    "\"",
    "\\",
    " (3)",
    "#",
    "0",
    "ACROSS&DOWN",
    "ipuz(",
];

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn awkward_text() -> impl Strategy<Value = String> {
    vec(select(AWKWARD_PARTS), 0..4).prop_map(|parts| parts.concat())
}

fn grid_of(cells: &'static [&'static str]) -> impl Strategy<Value = Vec<Vec<&'static str>>> {
    (1..6_usize).prop_flat_map(move |width| vec(vec(select(cells), width), 1..6))
}

fn grid_block(family: &str, rows: &[Vec<&str>]) -> String {
    let rows: Vec<String> = rows.iter().map(|row| row.join(" ")).collect();
    format!("{family} GRID\n{}\nEND", rows.join("\n"))
}

/// An interpreter, and a folder for its files.
struct Workspace {
    interpreter: Interpreter,
    scratch: Scratch,
}

impl Workspace {
    fn new() -> Self {
        Self { interpreter: Interpreter::json(), scratch: Scratch::new() }
    }

    /// The record of one command.
    fn run(&mut self, command: &str) -> Value {
        serde_json::from_str(&self.interpreter.run(command).output).unwrap()
    }

    /// Runs a command on a file, which must succeed, and returns its warnings.
    fn run_on(&mut self, command: &str, name: &str) -> Vec<Value> {
        let record = self.run(&format!("{command} \"{}\"", self.scratch.path(name).display()));
        assert_eq!(record["ok"], true, "{record}");
        record["diagnostics"].as_array().unwrap().clone()
    }

    /// The current crossword as ipuz, which alone shows its notes and copyright.
    fn crossword_as_ipuz(&mut self) -> Value {
        assert!(self.run_on("CROSSWORD SAVE", "view.ipuz").is_empty());
        serde_json::from_str(&self.scratch.read("view.ipuz")).unwrap()
    }

    /// Gives the crossword its texts through a file, as no command can type them all.
    fn set_texts(&mut self, about: &[String; 4], clues: &[String]) {
        let escaped = |text: &str| json!(text.replace('&', "&amp;").replace('<', "&lt;"));
        let mut file = self.crossword_as_ipuz();
        for (name, text) in ["title", "author", "copyright", "notes"].iter().zip(about) {
            file[name] = escaped(text);
        }
        let lists = file["clues"].as_object_mut().unwrap().values_mut();
        for (pair, text) in lists.flat_map(|list| list.as_array_mut().unwrap()).zip(clues) {
            pair[1] = escaped(text);
        }
        fs::write(self.scratch.path("source.ipuz"), file.to_string()).unwrap();
        assert!(self.run_on("CROSSWORD LOAD", "source.ipuz").is_empty());
    }

    fn crossword(&mut self) -> [Value; 3] {
        [self.run("CROSSWORD SHOW"), self.run("CROSSWORD CLUES"), self.crossword_as_ipuz()]
            .map(|mut view| view.get_mut("result").map(Value::take).unwrap_or(view))
    }

    /// The current codeword, and the text file that shows whether it has a key.
    fn codeword(&mut self) -> (Value, String) {
        self.run_on("CODEWORD SAVE", "view.txt");
        (self.run("CODEWORD SHOW")["result"].take(), self.scratch.read("view.txt"))
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_crossword_comes_back_whole_or_saving_it_warns(
        rows in grid_of(&["A", "E", "N", "D", "O", ".", "#"]),
        about in proptest::array::uniform4(awkward_text()),
        clues in vec(awkward_text(), 0..8),
        has_text in proptest::bool::weighted(0.8),
    ) {
        for name in ["saved.txt", "saved.puz", "saved.ipuz"] {
            let mut workspace = Workspace::new();
            workspace.run(&grid_block("CROSSWORD", &rows));
            if has_text {
                workspace.set_texts(&about, &clues);
                prop_assert_eq!(&workspace.run("CROSSWORD CLUES")["result"]["title"], &about[0]);
            }
            let before = workspace.crossword();
            let has_warned = !workspace.run_on("CROSSWORD SAVE", name).is_empty();
            prop_assert!(workspace.run_on("CROSSWORD LOAD", name).is_empty());
            // A warning when nothing is lost would be a fault too.
            prop_assert_eq!(workspace.crossword() != before, has_warned, "{}", name);
        }
    }

    #[test]
    fn a_codeword_comes_back_whole(
        rows in grid_of(&["1", "2", "3", "26", "#"]),
        key_line in select(&["", "Key: 1=C 2=A 3=T 26=S", "Key: 1=C 2=A 3=T 9=Q 26=S"][..]),
        givens in vec(select(&["1=C", "2=A", "3=T", "26=S", "9=Q", "10=Z", "9=C"][..]), 0..7),
        new_cell in select(&["1", "#", "9", "11"][..]),
    ) {
        for name in ["saved.txt", "saved.ipuz"] {
            let mut workspace = Workspace::new();
            let block = grid_block("CODEWORD", &rows).replace("END", &format!("{key_line}\nEND"));
            prop_assert_eq!(&workspace.run(&block)["ok"], true);
            for given in &givens {
                // One that contradicts another is refused, and changes nothing.
                workspace.run(&format!("CODEWORD GIVEN {given}"));
            }
            workspace.run(&format!("CODEWORD SET 1 1 {new_cell}"));
            let before = workspace.codeword();
            prop_assert!(workspace.run_on("CODEWORD SAVE", name).is_empty());
            prop_assert!(workspace.run_on("CODEWORD LOAD", name).is_empty());
            prop_assert_eq!(workspace.codeword(), before, "{}", name);
        }
    }
}

#[test]
fn a_given_whose_code_is_not_in_the_grid_survives_ipuz() {
    let lines = "CODEWORD GRID\n1 2 3\nEND\n\
                 CODEWORD GIVEN 9=T\n\
                 CODEWORD SAVE r.ipuz\n\
                 CODEWORD LOAD r.ipuz\n\
                 CODEWORD SHOW";
    assert_contains(&Scratch::new().script(lines).clean(), "Given: 9=T");
}

#[test]
fn saving_warns_of_text_that_would_not_come_back() {
    let scratch = Scratch::new();
    let run = scratch.script("CROSSWORD NEW 2\nCROSSWORD TITLE a\0b\nCROSSWORD SAVE a.puz");
    assert_eq!(run.codes(), ["file::not_saved"]);

    // Escaping makes each ampersand five bytes.
    let clue = "&".repeat(900_000);
    let mut lines = String::from("CROSSWORD NEW 2\n");
    for entry in ["1 ACROSS", "3 ACROSS", "1 DOWN", "2 DOWN"] {
        lines += &format!("CROSSWORD CLUE {entry} {clue}\n");
    }
    assert_eq!(scratch.script(&(lines + "CROSSWORD SAVE a.ipuz")).codes(), ["file::not_saved"]);
}
