//! The domains' commands, where the examples do not already show them.

use crate::support::{Scratch, assert_snapshot, script};

#[test]
fn the_library_answers_no_as_a_result() {
    let lines = "ADD \"King, Jr.\" , M., \"Why\", Then\nRETURNBOOK \"king, jr.\",m.,“why” ,then\nGETBOOK a,,b\nSEARCHA “King, Jr.”\nSEARCHT x";
    let book = "\"King, Jr.\", M., \"Why\", Then";
    assert_eq!(
        script(lines).clean(),
        format!(
            "Book was not on loan:\n{book}\nBook not found:\na, unknown, b\nBooks by King, Jr.:\n{book}\nNo books named x.\n"
        )
    );
}

#[test]
fn plain_reasons_are_given_for_no_solution() {
    for (lines, reason) in [
        ("SUDOKU GRID 3.3.............\nSUDOKU SOLVE", "There are two 3s in row 1."),
        ("SUDOKU GRID 3....3..........\nSUDOKU SOLVE", "There are two 3s in box 1."),
        (
            "BOARD 2\nBOARD ROWSUMS 3 4\nBOARD COLSUMS 3 5\nBOARD SOLVE",
            "The row sums add up to 7, but the column sums to 8.",
        ),
        (
            "BOARD 1 3\nBOARD ROWSUMS 5\nBOARD SOLVE",
            "The sum of row 1 must be 5, but it cannot be less than 6.",
        ),
    ] {
        assert_eq!(script(lines).clean(), format!("This board cannot be solved.\n{reason}\n"));
    }
}

#[test]
fn only_spaced_numbers_fall_back_to_an_empty_grid() {
    for cells in ["3 4 - 8 6", "4 - 1 - - 2 - - 2 - - 1 - 5 - -", "- -"] {
        let run = script(&format!("SUDOKU {cells}\nSUDOKU COUNT 5"));
        assert!(
            run.status == 0
                && run.stderr.starts_with("warning")
                && run.stdout.ends_with("Solutions: at least 5\n"),
            "{cells}"
        );
    }
    for cells in ["9", "file.txt", &"1".repeat(80), "SLOVE", "LAOD a.txt"] {
        let run = script(&format!("SUDOKU {cells}"));
        assert_eq!((run.status, run.stdout.as_str()), (1, ""), "{cells}");
    }
}

#[test]
fn without_a_max_only_the_sums_bound_a_board() {
    assert_eq!(
        script("BOARD 1 2\nBOARD ROWSUMS 101\nBOARD COUNT\nBOARD MAX 51\nBOARD COUNT").clean(),
        "Solutions: 100\nSolutions: 2\n"
    );
    assert_eq!(script("BOARD GRID\n7 -\nEND\nBOARD COUNT").clean(), "Solutions: 6\n");
}

#[test]
fn saved_boards_come_back_whole() {
    let scratch = Scratch::new();
    let shown = scratch
        .script("BOARD RANDOM 3 2 12 2\nBOARD SAVE b.cmd\nBOARD SAVE b.txt r.txt c.txt")
        .stdout;
    assert_eq!(scratch.script("INCLUDE b.cmd\nBOARD SHOW").clean(), shown);
    assert_eq!(
        scratch.script("BOARD LOAD b.txt r.txt c.txt\nBOARD MAX 12\nBOARD SHOW").clean(),
        shown
    );
}

#[test]
fn equations_read_as_people_write_them() {
    for (typed, read) in [
        ("Y = .5X", "y = 0.5x"),
        ("y = 1/2x", "y = 0.5x"),
        ("y − 1 = (x + 2)/3", "y = x/3 + 5/3"),
        ("6 - 3y = 2*x", "y = -2x/3 + 2"),
        ("y = -x² - -2^2", "y = -x^2 + 4"),
        ("2(x+1)(x-1) = y/-1", "y = -2x^2 + 2"),
        ("3 = 2x", "x = 1.5"),
    ] {
        assert_eq!(
            script(&format!("LINE {typed}\nLINE\nLINE {read}\nLINE")).clean(),
            format!("{read}\n{read}\n")
        );
    }
    assert_eq!(
        script("LINE -x = -1\nPOINTS 0 0 1 5").clean(),
        "Left (1): (0, 0)\nOn (1): (1, 5)\nRight (0):\nLeft = On > Right\n"
    );
}

#[test]
fn saved_points_come_back_exactly() {
    let scratch = Scratch::new();
    let awkward =
        format!("(1/3, -1e-1000) (0.6, 0.8) (1e-1000/3e1000, 1/{}) (5, 5)", 1_u128 << 127);
    let shown = scratch
        .script(&format!("SHAPE CIRCLE (0, 0) 1\nPOINTS {awkward}\nLINE\nPOINTS SAVE p.txt"))
        .clean();
    assert!(scratch.script("POINTS LOAD p.txt\nPOINTS SHOW\nLINE").clean().ends_with(&shown));
    assert!(
        scratch
            .script("POINTS LOAD p.txt\nUNDO\nLINE\nPOINTS SAVE none.txt\nPOINTS LOAD none.txt")
            .clean()
            .contains("y = x\nAbove: 0\n")
    );
}

#[test]
fn a_codeword_hides_the_crossword_under_its_key() {
    let records = Scratch::new()
        .run(&["--json"], "CROSSWORD GRID\nbook\ne##i\nEND\nENCODE 2\nCODEWORD KEY")
        .records();
    let (puzzle, key) = (&records[1]["result"], &records[2]["result"]["key"]);
    let cells = puzzle["rows"].as_array().unwrap().iter().flat_map(|row| row.as_array().unwrap());
    assert_eq!(
        cells.map(|code| key[code.to_string()].as_str().unwrap_or("#")).collect::<String>(),
        "BOOKE##I"
    );
    assert_eq!(
        (key.as_object().unwrap().len(), puzzle["givens"].as_object().unwrap().len()),
        (26, 2)
    );
}

#[test]
fn a_batch_answers_every_puzzle_in_its_place() {
    let puzzles = "4.1..2..2..1.1..\n11..............\n4.1..2..2..1.1.\n1...............\n";
    let batch = |command: &str| Scratch::new().run(&["-e", command], puzzles);
    assert!(
        batch("SUDOKU SOLVE FROM -")
            .stdout
            .starts_with("4 3 1 2 1 2 4 3 2 4 3 1 3 1 2 4\nunsolvable\ninvalid\n1 ")
    );
    assert_eq!(batch("SUDOKU GRADE FROM -").stdout, "easy\nunsolvable\ninvalid\ninvalid\n");
    let counted = batch("SUDOKU COUNT 2 FROM -");
    assert_eq!(
        (counted.stdout.as_str(), counted.status, counted.stderr.contains("[-:3:1]")),
        ("1\n0\ninvalid\n2+\n", 1, true)
    );
    let records =
        Scratch::new().run(&["--json", "--bail", "-e", "SUDOKU COUNT 2 FROM -"], puzzles).records();
    let summary: Vec<String> = records
        .iter()
        .map(|record| {
            format!("{} {} {}", record["command"], record["ok"], record["result"]["line"])
        })
        .collect();
    assert_eq!(
        summary,
        ["true 1", "true 2", "false 3"].map(|rest| format!("\"SUDOKU COUNT FROM\" {rest}"))
    );
    assert_snapshot("standard_input", &script("SUDOKU SOLVE FROM -").stderr);
}

#[test]
fn a_slow_puzzle_times_out_and_the_batch_goes_on() {
    let puzzles = format!("{}\n{}\n", ".".repeat(81), "1".repeat(81));
    let run = Scratch::new()
        .run(&["--time-limit", "0.05", "-e", "SUDOKU COUNT 99999999999 FROM -"], puzzles);
    assert_eq!((run.stdout.as_str(), run.codes()), ("timeout\n0\n", vec!["search::time_limit"]));
}

#[test]
fn generated_batches_are_the_same_at_any_thread_count_and_read_back() {
    let generate = |threads| {
        Scratch::new()
            .run(
                &["--seed", "4", "--threads", threads],
                "SUDOKU GENERATE HARD TIMES 20\nSUDOKU GENERATE 4 TIMES 2",
            )
            .clean()
    };
    let puzzles = generate("1");
    assert_eq!(generate("5"), puzzles);
    assert_eq!(
        Scratch::new().run(&["-e", "SUDOKU COUNT FROM -"], puzzles.repeat(100)).clean(),
        "1\n".repeat(2200)
    );
}

#[test]
fn clues_follow_their_entries() {
    let setup = "CROSSWORD NEW 3 5\nCROSSWORD ACROSS 3 2 ink\nCROSSWORD DOWN 1 3 pen\nCROSSWORD CLUE ink: Fluid\nCROSSWORD CLUE 3 DOWN Tool: nib\n";
    assert_eq!(
        script(&format!("{setup}CROSSWORD CLOSE\nCROSSWORD CLUES")).clean(),
        "2 Across INK  Fluid\n1 Down   PEN  Tool: nib\n"
    );
}

#[test]
fn symmetry_mirrors_blocks_as_they_come_and_go() {
    let scratch = Scratch::new();
    scratch.script("CROSSWORD SYMMETRY ON\nCROSSWORD 2 3\nCROSSWORD BLOCK 1 1\nCROSSWORD SET 2 1 *\nCROSSWORD SET 2 3 a\nCROSSWORD SAVE g.txt").clean();
    assert_eq!(scratch.read("g.txt"), "..#\n#.A\n");
}

#[test]
fn build_joins_the_words_and_nothing_else() {
    let run = script(
        "CROSSWORD BUILD\nmercury, venus, earth, mars\njupiter: Big, red spot\nsaturn\nzzz\nEND\nCROSSWORD CLUES\nCROSSWORD CHECK",
    );
    assert_eq!(
        (
            run.codes(),
            run.stdout.matches(" Across ").count() + run.stdout.matches(" Down  ").count()
        ),
        (vec!["crossword::left_out"], 6)
    );
    assert!(
        run.stdout.contains("Left out: ZZZ\n")
            && run.stdout.contains("JUPITER  Big, red spot\n")
            && !run.stdout.contains("Disconnected")
    );
}

#[test]
fn typed_points_lie_on_their_boundaries() {
    for (shape, point) in [
        ("SHAPE POLYGON (0, 0) (2.1, 1.2) (0, 2)", "0.7 0.4"),
        ("SHAPE CIRCLE (0, 0) 1", "0.6 0.8"),
        ("LINE y = x^2", "0.1 0.01"),
        ("SHAPE ELLIPSE (1, 1) 0.5 0.25", "1.3 1.2"),
        ("SHAPE RECTANGLE (0.3, 1) (0, 0)", "3/10 0.5"),
        ("LINE THROUGH (0.1, 0.1) (0.4, 1)", "0.2 0.4"),
        ("SHAPE 1 ≥ xy", "1/3 3"),
    ] {
        assert!(script(&format!("{shape}\nPOINTS {point}")).clean().contains("On (1)"), "{shape}");
    }
}

#[test]
fn a_loaded_shape_is_saved_with_its_holes_and_parts() {
    let scratch = Scratch::copy_of("examples/data");
    let shown = scratch.script("SHAPE LOAD field.wkt\nPOINTS (1, 1) (2.5, 2.5) (3, 2) (7.5, 1)\nLINE\nPOINTS SAVE p.txt").clean();
    assert!(
        shown.starts_with("Inside (2): (1, 1) (7.5, 1)\nOn (1): (3, 2)\nOutside (1): (2.5, 2.5)\n")
    );
    assert!(scratch.script("POINTS LOAD p.txt\nPOINTS SHOW\nLINE").clean().ends_with(&shown));
}

#[test]
fn streamed_counts_and_their_warnings_are_the_same_at_any_thread_count() {
    let rows: String = (0..60_000)
        .map(|i| {
            if i % 20_000 == 7 {
                "NA,1\r\n".into()
            } else {
                format!("{i}.5,{}.5\r\n", i + i % 3 - 1)
            }
        })
        .collect();
    for threads in ["1", "4"] {
        let run = Scratch::new()
            .run(&["--threads", threads, "-e", "POINTS COUNT FROM -"], format!("x,y\r\n{rows}"));
        assert!(
            run.stdout.starts_with("Above: 19999\nOn: 19999\nBelow: 19999\n")
                && run.stderr.contains("lines 9, 20009, 40009"),
            "{run:?}"
        );
    }
}
