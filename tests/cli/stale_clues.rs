//! Clues whose answers change after they are written.

use serde_json::{Value, json};

use crate::support::{Scratch, assert_contains, script};

const CLUED_CAT: &str = "CROSSWORD GRID\nCAT\nEND\nCROSSWORD CLUE 1 ACROSS It purrs\n";

/// The entries that `CHECK` lists as stale after these lines.
fn stale_after(lines: &str) -> Value {
    let run = Scratch::new().run(&["--json"], format!("{lines}\nCROSSWORD CHECK"));
    assert_eq!(run.status, 0, "{}", run.stdout);
    run.records().last().unwrap()["result"]["stale"].clone()
}

#[test]
fn check_and_every_way_out_warn_of_a_refilled_answer() {
    let refilled = format!("{CLUED_CAT}WORDS BAN cat\nCROSSWORD SET 1 1 .\nCROSSWORD FILL\n");
    assert_eq!(stale_after(&refilled), json!(["1 Across"]));
    assert_contains(&script(&format!("{refilled}CROSSWORD CHECK")).stdout, "Stale clues: 1 Across");

    let saves = ["txt", "puz", "ipuz", "svg", "pdf"].map(|end| format!("CROSSWORD SAVE a.{end}"));
    let others = ["CROSSWORD CHECK", "BOOKLET ADD CROSSWORD"].map(String::from);
    for command in saves.iter().chain(&others) {
        let run = script(&format!("{refilled}{command}"));
        assert_eq!(run.codes().first(), Some(&"crossword::stale_clues"), "{command}");
    }
}

#[test]
fn a_clue_is_stale_only_while_its_answer_cannot_be_there() {
    let cases = [
        ("CROSSWORD SET 1 1 H", true),
        ("CROSSWORD BLOCK 1 1", true),
        ("CROSSWORD SET 1 1 H\nCROSSWORD SET 1 2 .", true),
        ("CROSSWORD SET 1 1 .", false),
        ("CROSSWORD SET 1 1 H\nCROSSWORD SET 1 1 C", false),
        ("CROSSWORD SET 1 1 H\nUNDO", false),
        ("CROSSWORD SET 1 1 H\nCROSSWORD CLUE hat: It purrs", false),
        ("CROSSWORD SAVE a.puz\nCROSSWORD LOAD a.puz\nCROSSWORD SET 1 1 H", true),
    ];
    for (edits, is_stale) in cases {
        let expected = if is_stale { json!(["1 Across"]) } else { json!([]) };
        assert_eq!(stale_after(&format!("{CLUED_CAT}{edits}")), expected, "{edits}");
    }
}

#[test]
fn finishing_an_entry_leaves_its_clue_fresh_unless_that_makes_another_word() {
    let cases = [
        ("CROSSWORD CLUE ink: Fluid\nCROSSWORD CLOSE", false),
        ("CROSSWORD CLUE ink: Fluid\nCROSSWORD ACROSS 1 1 pinks", true),
        ("CROSSWORD CLUE 1 ACROSS Flowers\nCROSSWORD ACROSS 1 1 pinks", false),
        ("CROSSWORD CLUE 1 ACROSS Flowers\nCROSSWORD SET 1 2 U", true),
        ("CROSSWORD CLUE 1 ACROSS Flowers\nCROSSWORD ACROSS 1 1 pinks\nCROSSWORD SET 1 1 L", true),
    ];
    for (edits, is_stale) in cases {
        let expected = if is_stale { json!(["1 Across"]) } else { json!([]) };
        assert_eq!(
            stale_after(&format!("CROSSWORD GRID\n.INK.\nEND\n{edits}")),
            expected,
            "{edits}"
        );
    }
}
