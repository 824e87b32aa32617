//! What `SAVE` writes of a Sudoku or a board comes back exactly, unless `SAVE` warns.

use carrel::Interpreter;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

use crate::support::{Scratch, script};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// The record of the last of some commands, which must all succeed.
fn last_record(interpreter: &mut Interpreter, commands: &str) -> Value {
    let transcript = interpreter.run(commands);
    assert!(transcript.succeeded, "{commands}\n{}", transcript.output);
    serde_json::from_str(transcript.output.lines().last().unwrap()).unwrap()
}

fn has_diagnostics(record: &Value) -> bool {
    !record["diagnostics"].as_array().unwrap().is_empty()
}

/// Makes a puzzle, saves it to `names`, and reads those back in a new interpreter with `reader`.
fn assert_round_trip(family: &str, making: &str, names: &[&str], reader: &str) {
    let scratch = Scratch::new();
    let paths = names.iter().map(|name| format!("\"{}\"", scratch.path(name).display()));
    let paths = paths.collect::<Vec<_>>().join(" ");
    let show = format!("{family} SHOW");

    let mut first = Interpreter::json();
    let before = last_record(&mut first, &format!("{making}\n{show}"));
    let saving = last_record(&mut first, &format!("{family} SAVE {paths}"));
    let mut second = Interpreter::json();
    let loading = last_record(&mut second, &format!("{reader} {paths}"));
    let after = last_record(&mut second, &show);

    assert!(!has_diagnostics(&loading), "{loading}");
    // A warning can excuse lost sums, but never other cells.
    assert_eq!(after["result"]["rows"], before["result"]["rows"]);
    if !has_diagnostics(&saving) {
        assert_eq!(after["result"], before["result"]);
    }
}

/// Rows of spaced cells, with `-` for 0.
fn rows(cells: &[u16], width: usize) -> String {
    let mark = |&cell: &u16| if cell == 0 { "-".to_owned() } else { cell.to_string() };
    let row = |cells: &[u16]| cells.iter().map(mark).collect::<Vec<_>>().join(" ") + "\n";
    cells.chunks(width).map(row).collect()
}

/// Any cells, clashing or not. Many look like something else: smaller puzzles, labels, or borders.
fn sudoku() -> impl Strategy<Value = String> {
    let sides = prop_oneof![4 => Just(4_u16), 4 => Just(9), 4 => Just(16), 1 => Just(25)];
    let cells = (sides, any::<bool>(), 0.0..1.0).prop_flat_map(|(side, is_low, density)| {
        let largest = if is_low { side.isqrt() } else { side };
        let cell = (prop::bool::weighted(density * density), 1..=largest)
            .prop_map(|(is_given, value)| if is_given { value } else { 0 });
        prop::collection::vec(cell, usize::from(side * side))
    });
    (cells, any::<bool>(), any::<bool>()).prop_map(|(mut cells, counts_across, counts_down)| {
        let side = cells.len().isqrt();
        for (index, value) in (0..side).zip(1..) {
            if counts_across {
                cells[index] = value;
            }
            if counts_down {
                cells[index * side] = value;
            }
        }
        format!("SUDOKU GRID\n{}END", rows(&cells, side))
    })
}

/// Small boards with small values, whose rows are the likeliest to pass for a size or a count.
fn board() -> impl Strategy<Value = String> {
    (1..=4_usize, 1..=4_usize).prop_flat_map(|(height, width)| {
        let cells =
            prop::collection::vec(prop_oneof![9 => 0..=4_u16, 1 => 0..=1000_u16], height * width);
        let row_sums = prop::collection::vec(1..=5_u16, height);
        let column_sums = prop::collection::vec(1..=5_u16, width);
        (cells, row_sums, column_sums, any::<[bool; 3]>()).prop_map(
            move |(cells, row_sums, column_sums, are_set)| {
                let settings = [
                    format!("BOARD ROWSUMS {}", rows(&row_sums, height)),
                    format!("BOARD COLSUMS {}", rows(&column_sums, width)),
                    "BOARD MAX 1000\n".to_owned(),
                ];
                let settings: String = settings
                    .into_iter()
                    .zip(are_set)
                    .filter_map(|(line, is_set)| is_set.then_some(line))
                    .collect();
                format!("BOARD GRID\n{}END\n{settings}", rows(&cells, width))
            },
        )
    })
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn a_saved_sudoku_loads_unchanged(making in sudoku()) {
        assert_round_trip("SUDOKU", &making, &["s.txt"], "SUDOKU LOAD");
    }

    #[test]
    fn a_saved_board_loads_unchanged(making in board()) {
        assert_round_trip("BOARD", &making, &["b.txt"], "BOARD LOAD");
        assert_round_trip("BOARD", &making, &["b.cmd"], "INCLUDE");
        if making.contains("ROWSUMS") && making.contains("COLSUMS") {
            assert_round_trip("BOARD", &making, &["b.txt", "r.txt", "c.txt"], "BOARD LOAD");
        }
    }
}

#[test]
fn a_large_sudoku_with_a_clash_is_not_taken_for_many_small_ones() {
    for side in [16, 81] {
        let mut cells = vec![0; side * side];
        cells[..4].copy_from_slice(&[1, 2, 3, 4]);
        cells[2 * side + 1] = 1;
        let making = format!("SUDOKU GRID\n{}END\n", rows(&cells, side));
        let loaded = script(&format!("{making}SUDOKU SAVE s.txt\nSUDOKU LOAD s.txt\nSUDOKU SHOW"));
        let shown = script(&format!("{making}SUDOKU SHOW")).clean();
        assert!(loaded.clean().ends_with(&shown), "side {side}");
    }
}
