//! Board commands, where the examples do not already show them.

use crate::support::{Scratch, script};

#[test]
fn plain_reasons_are_given_for_no_solution() {
    for (setup, reason) in [
        (
            "BOARD 2\nBOARD ROWSUMS 3 4\nBOARD COLSUMS 3 5",
            "The row sums add up to 7, but the column sums to 8.",
        ),
        ("BOARD 1 3\nBOARD ROWSUMS 5", "The sum of row 1 must be 5, but it cannot be less than 6."),
    ] {
        let output = script(&format!("{setup}\nBOARD SOLVE")).clean();
        assert_eq!(output, format!("This board cannot be solved.\n{reason}\n"));
    }
}

#[test]
fn without_a_max_only_the_sums_bound_a_board() {
    let with_sums = script(
        "BOARD 1 2\n\
         BOARD ROWSUMS 101\n\
         BOARD COUNT\n\
         BOARD MAX 51\n\
         BOARD COUNT",
    );
    assert_eq!(with_sums.clean(), "Solutions: 100\nSolutions: 2\n");

    let without_sums = script("BOARD GRID\n7 -\nEND\nBOARD COUNT");
    assert_eq!(without_sums.clean(), "Solutions: 6\n");
}

#[test]
fn saved_boards_come_back_whole() {
    let scratch = Scratch::new();
    let saved = scratch.script(
        "BOARD RANDOM 3 2 12 2\n\
         BOARD SAVE b.cmd\n\
         BOARD SAVE b.txt r.txt c.txt",
    );

    let from_script = scratch.script("INCLUDE b.cmd\nBOARD SHOW");
    assert_eq!(from_script.clean(), saved.stdout);

    let from_three_files = scratch.script("BOARD LOAD b.txt r.txt c.txt\nBOARD MAX 12\nBOARD SHOW");
    assert_eq!(from_three_files.clean(), saved.stdout);
}
