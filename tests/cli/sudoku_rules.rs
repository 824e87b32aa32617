//! Sudoku of other sides, and with diagonals, regions and cages, through commands and files.

use serde_json::{Value, json};

use crate::support::{Scratch, assert_contains};

const SIX: &str = "1....6\n.5.1..\n..1.6.\n.6.2..\n..2.4.\n6....2\n";

/// A 4×4 that has every kind of rule.
const EVERY_RULE: &str = "SUDOKU NEW 4\nSUDOKU REGIONS\naabb\naabb\ncdcd\ncdcd\nEND\n\
    SUDOKU DIAGONAL ON\nSUDOKU CAGE 3 r1c2 R1C1\n";

/// The `result` of a script's last command.
fn last_result(scratch: &Scratch, script: &str) -> Value {
    let run = scratch.run(&["--json"], script);
    assert_eq!(run.status, 0, "{}", run.stdout);
    let last: Value = serde_json::from_str(run.stdout.lines().last().unwrap()).unwrap();
    last["result"].clone()
}

/// Asserts that the text loads as the script's grid, and that a batch counts two copies alike.
#[track_caller]
fn assert_reads_as(text: &str, script: &str) {
    let scratch = Scratch::new();
    scratch.write("one", text).write("two", format!("{text}\n{text}"));
    assert_eq!(last_result(&scratch, "SUDOKU LOAD one"), last_result(&scratch, script), "{text}");
    let count = &last_result(&scratch, &format!("{script}\nSUDOKU COUNT"))["solutions"];
    let batch = scratch.script("SUDOKU COUNT FROM two");
    assert_eq!(batch.clean().replace('+', ""), format!("{count}\n{count}\n"), "{text}");
}

fn six_with(separator: &str, blank: &str) -> String {
    let row = |row: &str| row.chars().map(String::from).collect::<Vec<_>>().join(separator) + "\n";
    SIX.lines().map(row).collect::<String>().replace('.', blank)
}

#[test]
fn json_has_the_rules_and_a_new_grid_clears_them() {
    let scratch = Scratch::new();
    let ruled = last_result(&scratch, EVERY_RULE);
    assert_eq!(ruled["boxes"], Value::Null);
    assert_eq!(ruled["regions"], json!([[1, 1, 2, 2], [1, 1, 2, 2], [3, 4, 3, 4], [3, 4, 3, 4]]));
    assert_eq!(ruled["diagonal"], true);
    assert_eq!(ruled["cages"], json!([{"sum": 3, "cells": [[1, 1], [1, 2]]}]));

    let mut plain = last_result(&scratch, &format!("{EVERY_RULE}SUDOKU NEW 6"));
    plain["rows"].take();
    let expected =
        json!({"rows": null, "boxes": [2, 3], "regions": null, "diagonal": false, "cages": []});
    assert_eq!(plain, expected);
}

#[test]
fn counts_are_the_known_ones() {
    let run = Scratch::new().script(
        "SUDOKU NEW 4\nSUDOKU COUNT\nSUDOKU DIAGONAL ON\nSUDOKU COUNT\nUNDO\n\
         SUDOKU REGIONS\n1111\n2222\n3333\n4444\nEND\nSUDOKU COUNT",
    );
    assert_eq!(run.clean(), "Solutions: 288\nSolutions: 48\nSolutions: 576\n");
}

#[test]
fn a_cage_is_removed_by_any_of_its_cells_or_else_none_is() {
    let scratch = Scratch::new();
    let kept = "SUDOKU NEW 4\nSUDOKU CAGE 7 r4c3 r4c4\n";
    let all = "SUDOKU NEW 4\nSUDOKU CAGE 3 r1c1 r1c2\nSUDOKU CAGE 7 r4c3 r4c4\n\
        SUDOKU CAGE 4 r2c1 r2c2\n";
    let after = |script: String| scratch.script(&format!("{script}\nSUDOKU SHOW\nSUDOKU COUNT"));

    let removed = after(format!("{all}SUDOKU UNCAGE r1c2, r2c1 r2c2"));
    assert_eq!(removed.clean(), after(kept.into()).clean());
    for stray in ["r3c3", "r5c1"] {
        let refused = after(format!("{all}SUDOKU UNCAGE r1c2 {stray}"));
        assert_eq!(refused.codes(), ["sudoku::bad_rule"]);
        assert_eq!(refused.stdout, after(all.into()).clean());
    }
    let plain = after(format!("{kept}SUDOKU UNCAGE r4c4"));
    assert_contains(&plain.clean(), "Solutions: 288");
}

#[test]
fn an_obstacle_names_its_house() {
    for (rule, reason) in [
        ("DIAGONAL ON", "There are two 1s in the main diagonal."),
        ("CAGE 3 r1c1 r3c3", "There are two 1s in the cage at r1c1."),
        (
            "CAGE 7 r1c1 r1c2",
            "The sum of the cage at r1c1 must be 7, but it cannot be more than 5.",
        ),
    ] {
        let script = format!("SUDOKU GRID 1.........1.....\nSUDOKU {rule}\nSUDOKU SOLVE");
        assert_contains(&Scratch::new().script(&script).clean(), reason);
    }
}

#[test]
fn a_prime_side_is_only_shown_and_edited_until_it_has_regions() {
    let scratch = Scratch::new();
    assert_eq!(scratch.script("SUDOKU NEW 5\nSUDOKU SET 1 1 5\nSUDOKU SHOW").status, 0);
    for verb in ["SOLVE", "COUNT", "GRADE", "HINT", "EXPLAIN", "SAVE a.txt", "SAVE a.pdf"] {
        let run = scratch.script(&format!("SUDOKU NEW 5\nSUDOKU {verb}"));
        assert_eq!(run.codes(), ["sudoku::needs_regions"], "{verb}");
    }
    let run = scratch.write("five", "1....\n".repeat(5)).script("SUDOKU COUNT FROM five");
    assert_eq!(run.stdout, "invalid\n");
    assert_eq!(run.codes(), ["sudoku::needs_regions"]);
}

#[test]
fn the_bare_command_keeps_to_square_sides() {
    let run = Scratch::new().script(&format!("SUDOKU {}\nSUDOKU SHOW", "- ".repeat(36)));
    assert_eq!(run.codes(), ["sudoku::cell_count"]);
    assert!(run.stdout.ends_with(&"- - - - - - - - -\n".repeat(9)));
}

#[test]
fn a_six_is_read_in_each_layout() {
    let rows: Vec<String> =
        SIX.lines().map(|row| format!("{}|{}\n", &row[..3], &row[3..])).collect();
    let bands: Vec<String> = rows.chunks(2).map(<[String]>::concat).collect();
    for text in [
        SIX.to_owned(),
        SIX.replace('.', "-"),
        SIX.replace('\n', ""),
        format!("Grid 01\r\n{}", SIX.replace('\n', "\r\n")),
        format!("easy,{},1.2", SIX.replace('\n', "")),
        six_with(" ", "-"),
        six_with(" ", "0").replace('\n', " "),
        six_with(",", ""),
        six_with("\t", ""),
        format!("Friday,,,,,\n,,,,,\n{},,,,,", six_with(",", "")),
        six_with(";", "").replace('\n', ";\n"),
        bands.join("------\n"),
        bands.join("---+---\n"),
        bands.join("\n"),
    ] {
        assert_reads_as(&text, &format!("SUDOKU GRID\n{SIX}END"));
    }
}

#[test]
fn the_labels_of_a_six_are_not_givens() {
    let scratch = Scratch::new();
    let rows = six_with(",", "");
    let labelled: String = (1..).zip(rows.lines()).map(|(n, row)| format!("{n},{row}\n")).collect();
    let expected = last_result(&scratch, &format!("SUDOKU GRID\n{SIX}END"));
    for text in [format!(",1,2,3,4,5,6\n{labelled}"), format!("A,B,C,D,E,F\n{rows}"), labelled] {
        assert_eq!(last_result(scratch.write("six", &text), "SUDOKU LOAD six"), expected, "{text}");
    }
}

#[test]
fn a_first_column_that_counts_up_is_not_labels() {
    for side in [5, 10] {
        let rows: String = (1..=side).map(|n| format!("{n}{}\n", " -".repeat(side - 1))).collect();
        let grid = last_result(&Scratch::new(), &format!("SUDOKU GRID\n{rows}END"));
        assert_eq!(grid["rows"].as_array().unwrap().len(), side);
    }
}

#[test]
fn a_damaged_six_takes_one_place_in_a_batch() {
    let whole = "12345.\n456123\n231564\n564231\n312645\n645312\n";
    for damaged in [
        whole.replace("231564", "23156"),
        whole.replace("12345.", "1234."),
        whole.replace("231564", "23?564"),
        whole.replace("231564", "237564"),
        whole.replace("12345.", "1,2,about 3,4,5,"),
        whole.replace("231564", "2,3,#N/A,5,6,4"),
    ] {
        let run = Scratch::new().run(&["-e", "SUDOKU COUNT FROM -"], damaged.clone() + whole);
        assert_eq!(run.stdout, "invalid\n1\n", "{damaged}");
    }
}

#[test]
fn saved_rules_are_obeyed_by_load_and_by_a_batch() {
    let tall_boxes = format!("SUDOKU GRID\n{SIX}END\nSUDOKU BOXES 3 2\n");
    let diagonal = "SUDOKU NEW 4\nSUDOKU DIAGONAL ON\n";
    let region_on_diagonal = "SUDOKU NEW 4\nSUDOKU REGIONS\nabbb\ncabd\nccad\ncdda\nEND\n";
    for script in [EVERY_RULE, &tall_boxes, diagonal, region_on_diagonal] {
        for name in ["saved.txt", "saved.ipuz"] {
            let scratch = Scratch::new();
            scratch.script(&format!("{script}SUDOKU SAVE {name}")).clean();
            assert_reads_as(&scratch.read(name), script);
        }
    }
}

#[test]
fn a_rule_after_its_grid_is_refused() {
    let scratch = Scratch::new();
    let run = scratch.write("late", format!("{SIX}CAGE 3 r1c1 r1c2\n")).script("SUDOKU LOAD late");
    assert_eq!(run.codes(), ["sudoku::bad_rule"]);
}

#[test]
fn a_puzzle_whose_rules_are_too_long_takes_one_place_in_a_batch() {
    let comments = format!("#{}\n", "x".repeat(1023)).repeat(1024);
    let text = format!("[Carrel rules]\nSIDE 6\n{comments}DIAGONAL ON\n[Puzzle]\n{SIX}{SIX}");
    let run = Scratch::new().write("long", text).script("SUDOKU COUNT 1 FROM long");
    assert_eq!(run.stdout, "invalid\n1+\n");
    assert_contains(&run.stderr, "limited to 1 MiB");
}

#[test]
fn a_printed_puzzle_is_never_read_without_its_rules() {
    for script in [
        "SUDOKU GENERATE 6 KILLER",
        "SUDOKU GENERATE DIAGONAL",
        "SUDOKU GENERATE 6 JIGSAW",
        "SUDOKU NEW 6\nSUDOKU BOXES 3 2\nSUDOKU SHOW",
    ] {
        let scratch = Scratch::new();
        let printed = scratch.script(script).clean();
        scratch.write("printed", &printed);
        for command in ["SUDOKU LOAD printed", "SUDOKU COUNT 2 FROM printed"] {
            assert_eq!(scratch.script(command).codes(), ["sudoku::bad_rule"], "{printed}");
        }
    }
}

#[test]
fn a_nine_that_is_cut_short_is_no_smaller_grid() {
    // In rows of eight, the two 1s would share a row.
    let whole = format!("{:.<81}", "........1.1");
    let lines = format!("{whole}\n{}\n", &whole[..64]);
    let run = Scratch::new().run(&["-e", "SUDOKU COUNT 2 FROM -"], lines);
    assert_eq!(run.stdout, "2+\ninvalid\n");
}

#[test]
fn cages_that_miss_the_total_of_their_row_are_named() {
    let cages = "SUDOKU NEW 4\nSUDOKU CAGE 3 r1c1 r1c2\nSUDOKU CAGE 6 r1c3 r1c4\n";
    let output = Scratch::new().script(&format!("{cages}SUDOKU SOLVE")).clean();
    assert_contains(&output, "The cages of row 1 add up to 9, but its values to 10.");
}

fn ipuz(kind: &str, fields: &str) -> String {
    format!(
        "{{\n\"kind\": [\"http://ipuz.org/{kind}#1\"],{fields}\n\"puzzle\": [\n\
         [\"1\", 0, 0, 0],\n[0, 0, 0, 0],\n[0, null, 0, 0],\n[0, 0, 0, {{\"given\": 2}}]]\n}}\n"
    )
}

#[test]
fn ipuz_from_other_programs_keeps_its_rules() {
    let cage = "CAGE 7 r2c1 r2c2";
    for (kind, fields, rule) in [
        ("sudoku/diagonalsudoku", "", "DIAGONAL ON"),
        ("sudoku/killersudoku", r#""cages": [{"value": 7, "cells": [[1, 2], [2, 2]]}],"#, cage),
        ("sudoku", r#""cages": [{"value": "7", "rect": [0, 1, 1, 1], "operator": "+"}],"#, cage),
    ] {
        assert_reads_as(
            &ipuz(kind, fields),
            &format!("SUDOKU GRID 1..............2\nSUDOKU {rule}"),
        );
    }
}

#[test]
fn an_ipuz_file_has_a_limit_on_its_values() {
    let scratch = Scratch::new();
    scratch.write("long.ipuz", ipuz("sudoku", &format!("\"x\": [{}0],", "0,\n".repeat(500_000))));
    for line in ["SUDOKU LOAD long.ipuz", "SUDOKU COUNT FROM long.ipuz"] {
        assert_contains(&scratch.script(line).stderr, "limited to 500000 JSON values");
    }
}

#[test]
fn no_rule_of_an_ipuz_file_is_dropped() {
    let product = r#""cages": [{"value": 6, "operator": "*", "cells": [[1, 2], [2, 2]]}],"#;
    let two_sums = r#""cages": [{"value": 3, "rect": [1, 2, 2, 2]},
        {"value": 7, "rect": [1, 2, 2, 2]}],"#;
    let disjoint_groups = r#""zones": [
        {"cells": [[1, 1], [3, 1], [1, 3], [3, 3]]}, {"cells": [[2, 1], [4, 1], [2, 3], [4, 3]]},
        {"cells": [[1, 2], [3, 2], [1, 4], [3, 4]]}, {"cells": [[2, 2], [4, 2], [2, 4], [4, 4]]}
    ],"#;
    for (text, cause) in [
        (ipuz("sudoku/hypersudoku", ""), "hypersudoku"),
        (ipuz("sudoku/jigsawsudoku", ""), "no zones"),
        (ipuz("sudoku/killersudoku", ""), "no `cages`"),
        (ipuz("sudoku", product), "not a sum"),
        (ipuz("sudoku", r#""zones": [{"rect": [2, 2, 3, 3]}],"#), "extra zones"),
        (ipuz("sudoku", r#""cages": [{"value": 3, "cells": [[5, 1]]}],"#), "not in the grid"),
        (ipuz("sudoku", r#""styles": {"a": {"lessthan": "R"}},"#), "signs"),
        (ipuz("sudoku", disjoint_groups), "zones as well as boxes"),
        (ipuz("sudoku", two_sums), "already in the cage"),
        (ipuz("sudoku", r#""charset": "0123","#), "names no other mark"),
        (ipuz("sudoku", r#""charset": "ABCD","#).replace("null", "\"X\""), "`X`"),
        (ipuz("sudoku", "?"), "not valid JSON"),
        (ipuz("crossword", ""), "not Sudoku"),
    ] {
        for command in ["SUDOKU LOAD file", "SUDOKU COUNT FROM file"] {
            let run = Scratch::new().write("file", &text).script(command);
            assert_eq!(run.codes().len(), 1, "{command}\n{text}");
            assert_contains(&run.stderr, cause);
        }
    }
}

#[test]
fn a_picture_names_its_rules_and_shows_its_sums() {
    let scratch = Scratch::new();
    scratch.script(&format!("{EVERY_RULE}SUDOKU SAVE all.svg")).clean();
    let svg = scratch.read("all.svg");
    for text in [">Diagonal jigsaw killer Sudoku<", ">3<", ">R3<"] {
        assert_contains(&svg, text);
    }
}

#[test]
fn a_side_a_level_and_rules_are_asked_for_in_any_order() {
    let generate = |words| Scratch::new().run(&["--seed", "1"], format!("SUDOKU GENERATE {words}"));
    let expected = generate("6 EASY DIAGONAL KILLER").clean();
    for words in ["KILLER 6 DIAGONAL EASY", "EASY KILLER 6 DIAGONAL", "DIAGONAL KILLER EASY 6"] {
        assert_eq!(generate(words).clean(), expected, "{words}");
    }
    for words in ["6 KILLER 9", "EASY 6 HARD"] {
        assert_eq!(generate(words).codes(), ["syntax::unexpected"], "{words}");
    }
}

#[test]
fn generated_lines_of_any_side_are_a_batch_at_their_level() {
    let scratch = Scratch::new();
    for side in [6, 8, 10, 12] {
        let lines = scratch.script(&format!("SUDOKU GENERATE {side} MEDIUM TIMES 2")).clean();
        assert_eq!(scratch.run(&["-e", "SUDOKU GRADE FROM -"], lines).clean(), "medium\nmedium\n");
    }
}
