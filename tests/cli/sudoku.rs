//! Sudoku commands, where the examples do not already show them.

use crate::support::{
    Scratch, assert_contains, assert_ends_with, assert_snapshot, assert_starts_with, script,
};

/// A puzzle with one solution, one with none, one that lacks a cell, and one with many solutions.
const MIXED_BATCH: &str = "4.1..2..2..1.1..\n11..............\n4.1..2..2..1.1.\n1...............\n";

#[test]
fn plain_reasons_are_given_for_no_solution() {
    for (cells, reason) in [
        ("3.3.............", "There are two 3s in row 1."),
        ("3....3..........", "There are two 3s in box 1."),
    ] {
        let output = script(&format!("SUDOKU GRID {cells}\nSUDOKU SOLVE")).clean();
        assert_eq!(output, format!("This board cannot be solved.\n{reason}\n"));
    }
}

#[test]
fn only_spaced_numbers_fall_back_to_an_empty_grid() {
    for cells in ["3 4 - 8 6", "4 - 1 - - 2 - - 2 - - 1 - 5 - -", "- -"] {
        let run = script(&format!("SUDOKU {cells}\nSUDOKU COUNT 5"));
        assert_eq!(run.status, 0, "{cells}");
        assert_starts_with(&run.stderr, "warning");
        assert_ends_with(&run.stdout, "Solutions: at least 5\n");
    }
    for cells in ["9", "file.txt", &"1".repeat(80), "SLOVE", "LAOD a.txt"] {
        let run = script(&format!("SUDOKU {cells}"));
        assert_eq!(run.status, 1, "{cells}");
        assert_eq!(run.stdout, "", "{cells}");
    }
}

#[test]
fn a_batch_answers_every_puzzle_in_its_place() {
    let batch = |command: &str| Scratch::new().run(&["-e", command], MIXED_BATCH);

    let solved = batch("SUDOKU SOLVE FROM -");
    assert_starts_with(&solved.stdout, "4 3 1 2 1 2 4 3 2 4 3 1 3 1 2 4\nunsolvable\ninvalid\n1 ");

    let graded = batch("SUDOKU GRADE FROM -");
    assert_eq!(graded.stdout, "easy\nunsolvable\ninvalid\ninvalid\n");

    let counted = batch("SUDOKU COUNT 2 FROM -");
    assert_eq!(counted.stdout, "1\n0\ninvalid\n2+\n");
    assert_eq!(counted.status, 1);
    assert_contains(&counted.stderr, "[-:3:1]");
}

#[test]
fn under_bail_a_batch_s_records_end_at_its_first_error() {
    let arguments = ["--json", "--bail", "-e", "SUDOKU COUNT 2 FROM -"];
    let records = Scratch::new().run(&arguments, MIXED_BATCH).records();
    assert_eq!(records.len(), 3);
    for (record, line) in records.iter().zip(1..) {
        let is_last = line == 3;
        assert_eq!(record["command"], "SUDOKU COUNT FROM");
        assert_eq!(record["result"]["line"], line);
        assert_eq!(record["ok"], !is_last);
    }
}

#[test]
fn standard_input_cannot_supply_both_a_script_and_its_batch() {
    assert_snapshot("standard_input", &script("SUDOKU SOLVE FROM -").stderr);
}

#[test]
fn a_slow_puzzle_times_out_and_the_batch_goes_on() {
    let empty = ".".repeat(81);
    let unsolvable = "1".repeat(81);
    let arguments = ["--time-limit", "0.05", "-e", "SUDOKU COUNT 99999999999 FROM -"];
    let run = Scratch::new().run(&arguments, format!("{empty}\n{unsolvable}\n"));
    assert_eq!(run.stdout, "timeout\n0\n");
    assert_eq!(run.codes(), ["search::time_limit"]);
}

#[test]
fn generated_batches_are_the_same_at_any_thread_count_and_read_back() {
    let scratch = Scratch::new();
    let lines = "SUDOKU GENERATE HARD TIMES 20\nSUDOKU GENERATE 4 TIMES 2";
    let generate = |threads| scratch.run(&["--seed", "4", "--threads", threads], lines).clean();
    let puzzles = generate("1");
    assert_eq!(generate("5"), puzzles);

    let counts = scratch.run(&["-e", "SUDOKU COUNT FROM -"], puzzles.repeat(100)).clean();
    assert_eq!(counts, "1\n".repeat(2200));
}
