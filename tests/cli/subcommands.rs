//! `carrel test`, `carrel classic` and `carrel completions`.

use crate::support::{
    Scratch, assert_contains, assert_ends_with, assert_snapshot, assert_starts_with, project,
};

#[test]
fn the_examples_give_their_golden_output() {
    let examples = project("examples");
    let report = Scratch::new().run(&["test", examples.to_str().unwrap()], "").clean();
    assert_contains(&report, "tour.cmd");
    assert_ends_with(&report, " 0 failed\n");
}

#[test]
fn golden_tests_fail_if_there_are_none() {
    let scratch = Scratch::new();
    scratch.write("empty/notes.txt", "");
    let run = scratch.run(&["test", "empty"], "");
    assert_eq!(run.status, 1);
    assert_snapshot("no_scripts", &run.stderr);
}

#[test]
fn golden_tests_bless_compare_and_leave_their_folder_alone() {
    let scratch = Scratch::new();
    scratch.write("t/a.cmd", "ECHO ${today}\n  OOPS\nBOARD NEW 1\nBOARD SAVE made.txt");
    let unblessed = scratch.run(&["test", "t"], "");
    assert_eq!(unblessed.status, 1);

    scratch.run(&["test", "--bless", "t"], "").clean();
    let golden = scratch.read("t/a.out");
    assert_eq!(golden, "2026-01-01\nerror syntax::unknown_command at line 2, column 3\n");
    assert_ends_with(&scratch.run(&["test", "t"], "").clean(), "1 passed, 0 failed\n");
    assert!(!scratch.path("t/made.txt").exists());

    scratch.write("t/a.cmd", "ECHO other");
    let changed = scratch.run(&["test", "t/a.cmd"], "");
    assert_eq!(changed.status, 1);
    assert_contains(&changed.stdout, "\n-2026-01-01\n");
    assert_contains(&changed.stdout, "\n+other\n");
}

#[test]
fn the_classic_library_dialogue_runs_a_file() {
    let scratch = Scratch::new();
    scratch.write("input.txt", "ADD Fitzgerald, ,The Great Gatsby\nSEARCHA Fitzgerald");
    assert_eq!(
        scratch.run(&["classic", "library"], "input.txt\n").clean(),
        "Please enter the input file name (.txt files only):\n\
         Processing file input.txt...\n\
         Books by Fitzgerald:\n\
         Fitzgerald, unknown, The Great Gatsby\n\
         Program terminated normally.\n"
    );
}

#[test]
fn the_classic_sudoku_dialogue_takes_only_spaced_cells() {
    let scratch = Scratch::new();
    let solved = scratch.run(&["classic", "sudoku"], "4 - 1 - - 2 - - 2 - - 1 - 1 - -\n").clean();
    assert_starts_with(&solved, "Please enter a game board");
    assert_ends_with(&solved, "2 4 3 1\n3 1 2 4\nProgram terminated normally.\n");

    for refused in ["3 4 - 8 6", "4.1..2..2..1.1..", "0 - 1 - - 2 - - 2 - - 1 - 1 - -", "LOAD x"] {
        let run = scratch.run(&["classic", "sudoku"], refused);
        let empty_rows = run.stdout.matches("- - - - - - - - -\n").count();
        assert_eq!(empty_rows, 9, "{refused}");
        assert_eq!(run.status, 0, "{refused}");
    }
}

#[test]
fn shell_completions_name_the_flags() {
    let completions = Scratch::new().run(&["completions", "bash"], "").clean();
    assert_contains(&completions, "--time-limit");
}
