//! One seed gives unrelated puzzles for different requests.

use std::collections::HashSet;

use crate::support::{Scratch, script};

#[test]
fn levels_share_no_solutions() {
    let mut solutions = HashSet::new();
    for level in ["EASY", "MEDIUM", "HARD"] {
        let puzzles = script(&format!("SUDOKU GENERATE {level} TIMES 8")).clean();
        let solved = Scratch::new().run(&["-e", "SUDOKU SOLVE FROM -"], puzzles).clean();
        solutions.extend(solved.lines().map(str::to_owned));
    }
    assert_eq!(solutions.len(), 3 * 8);
}

/// Unrelated grids agree in about one given in `side`, and related ones in all.
#[test]
fn one_board_does_not_give_away_another() {
    for [full, with_blanks] in [
        ["BOARD LATIN 9 0", "BOARD LATIN 9 20"],
        ["BOARD LATIN 9 0", "BOARD RANDOM 9 9 9 20"],
        ["BOARD RANDOM 4 4 7 0", "BOARD GENERATE 4 4 7"],
    ] {
        let rows = |command: &str| {
            let records = Scratch::new().run(&["--json", "--seed", "1"], command).records();
            let rows = records[0]["result"]["rows"].as_array().unwrap().clone();
            rows.into_iter().flat_map(|row| row.as_array().unwrap().clone())
        };
        let mut pairs = rows(full).zip(rows(with_blanks));
        assert!(pairs.any(|(value, given)| !given.is_null() && given != value), "{with_blanks}");
    }
}
