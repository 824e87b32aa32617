//! `EXPECT` on numbers, what `UNDO` passes over, and the flags and files of `check` and `test`.

use crate::support::{Scratch, assert_contains, assert_ends_with, assert_snapshot, script};

fn is_expected(output: &str, wanted: &str) -> bool {
    script(&format!("ECHO {output}\nEXPECT {wanted}")).status == 0
}

#[test]
fn expect_never_matches_part_of_a_number() {
    for (output, parts) in [
        ("x = 1.5", &["x = 1", "x = 1.", "5", ".5"][..]),
        ("(-1, −2)", &["1", "2"]),
        ("-.5 .25", &["5", ".5", "25"]),
        ("1/3 4/-7", &["1", "3", "1/", "4", "-7"]),
        ("2e-5 3E+8 6^9", &["2e", "5", "-5", "8", "6", "9"]),
    ] {
        assert!(is_expected(output, output), "{output}");
        for part in parts {
            assert!(!is_expected(output, part), "{part} in {output}");
        }
    }
}

#[test]
fn expect_lets_punctuation_end_a_number() {
    for (output, wanted) in [
        ("r4c4 = 4. That is all.", "r4c4 = 4"),
        ("It is 1.5.", "1.5"),
        ("due 2026-01-22", "due 2026-01"),
        ("y = x-1", "-1"),
        ("y = x - 1", "1"),
        ("1..5", "5"),
        ("(-1, 2)", "-1"),
        ("No.5", "5"),
        ("1.5 or 1", "1"),
    ] {
        assert!(is_expected(output, wanted), "{wanted} in {output}");
    }
}

#[test]
fn undo_notes_the_later_changes_that_it_does_not_cover() {
    for (line, subject) in [
        ("BOOKLET CLEAR", "the booklet"),
        ("WORDS BAN cat", "the word list"),
        ("ADD Austen, Jane, Emma", "the catalogue"),
        ("LIBRARY NEW club.db", "the catalogue"),
        ("BOARD SAVE board.txt", "files"),
        ("LET a = 1", "variables"),
        ("SEED 1", "the seed"),
    ] {
        let lines = format!("BOARD NEW 2\nBOARD SET 1 1 2\n{line}\nUNDO");
        let run = Scratch::new().run(&["--json", "--strict"], lines);
        assert_eq!(run.status, 0, "{line}");
        let undo = run.records().pop().unwrap();
        assert_eq!(undo["result"]["undone"], "board");
        assert_contains(undo["notes"][0]["message"].as_str().unwrap(), subject);
    }
}

#[test]
fn undo_notes_nothing_of_what_came_earlier_failed_or_only_read() {
    let lines = "ADD Austen, Jane, Emma\n\
                 BOOKLET CLEAR\n\
                 BOARD NEW 2\n\
                 SEARCHA Austen\n\
                 GETBOOK No, Such, Book\n\
                 WORDS LOAD absent.txt\n\
                 UNDO";
    assert!(!script(lines).stderr.contains("not_undone"));
}

#[test]
fn a_second_undo_notes_a_change_that_the_first_did_not_reach() {
    let run = script("BOARD NEW 2\nBOOKLET CLEAR\nWORDS BAN cat\nBOARD SET 1 1 2\nUNDO\nUNDO");
    assert_snapshot("not_undone", &run.stderr);
    assert_eq!(run.status, 0);
}

#[test]
fn check_passes_over_a_script_that_an_earlier_line_saves() {
    let scratch = Scratch::new();
    scratch.write("week/main.cmd", "BOARD NEW 2\nBOARD SAVE board.cmd\nINCLUDE ../week/board.cmd");
    let run = scratch.run(&["check", "--strict", "week/main.cmd"], "");
    assert_eq!(run.status, 0, "{}", run.stderr);
    assert_snapshot("not_checked", &run.stderr);
    assert!(!scratch.path("week/board.cmd").exists());

    scratch.write("week/board.cmd", "what the SAVE replaces");
    assert_eq!(scratch.run(&["check", "week/main.cmd"], "").status, 0);

    let too_early = scratch.run(&["check", "-"], "INCLUDE a.cmd\nBOARD SAVE a.cmd\nINCLUDE b.cmd");
    assert_eq!(too_early.codes(), ["file::not_found", "file::not_found"]);
}

#[test]
fn test_takes_its_seed_and_date_from_the_flags() {
    let lines = "ECHO ${today}\nBOARD LATIN 4 5";
    let scratch = Scratch::new();
    scratch.write("a.cmd", lines);
    let flags = ["--seed", "7", "--today", "2030-05-06"];
    scratch.run(&[&["test", "--bless", "."], &flags[..]].concat(), "").clean();
    assert_eq!(scratch.read("a.out"), scratch.run(&flags, lines).clean());
}

#[test]
fn test_finds_endings_in_capitals() {
    let scratch = Scratch::new();
    scratch.write("X.CMD", "ECHO x").write("X.OUT", "x\n");
    scratch.write("y.Cmd", "ECHO y").write("y.out", "y\n");
    assert_ends_with(&scratch.run(&["test", "."], "").clean(), "2 passed, 0 failed\n");
}

/// Scripts that pass, differ, and have no expected output.
fn mixed_suite() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("a.cmd", "ECHO a").write("a.out", "a\n");
    scratch.write("b.cmd", "ECHO b").write("b.out", "other\n");
    scratch.write("c.cmd", "ECHO c");
    scratch
}

#[test]
fn test_bails_at_the_first_script_that_fails() {
    let run = mixed_suite().run(&["test", "--bail", "."], "");
    assert_ends_with(&run.stdout, "+b\n1 passed, 1 failed, 1 not run\n");
    assert_eq!(run.status, 1);
}

#[test]
fn test_prints_an_object_for_each_script() {
    let run = mixed_suite().run(&["test", "--json", "a.cmd", "b.cmd", "c.cmd"], "");
    let records = run.records();
    let statuses: Vec<_> = records.iter().map(|record| &record["result"]["status"]).collect();
    assert_eq!(statuses, ["passed", "differs", "no_golden_file"]);
    assert_eq!(records[0]["ok"], true);
    assert_eq!(records[1]["ok"], false);
    assert_eq!(records[1]["file"], "b.cmd");
    assert_ends_with(records[1]["result"]["diff"].as_str().unwrap(), "-other\n+b\n");
    assert_eq!(run.status, 1);
}

#[test]
fn a_flag_that_a_subcommand_has_no_use_for_gets_a_note() {
    let scratch = Scratch::new();
    let check = scratch.run(&["--seed", "1", "check", "--time-limit", "5", "--strict", "-"], "");
    assert_snapshot("idle_flag", &check.stderr);
    assert_eq!(check.status, 0);

    let completions = scratch.run(&["completions", "bash", "--json", "--set", "a=1"], "");
    assert_contains(&completions.stderr, "--json or --set");
    let classic = scratch.run(&["classic", "sudoku", "--today", "2026-01-01"], "");
    assert_contains(&classic.stderr, "--today");
}
