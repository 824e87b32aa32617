//! A table's cells, results and expressions fill one argument each, whatever is in them.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

use crate::support::{Scratch, script};

const PIECES: [&str; 17] = [
    ",", ", ", ":", "\"", "'", "=>", "=", "${x}", "$${", "END", "#", "\n", "\r\n", "  ", ";",
    "King", "é",
];

/// Each sends the cell `row.text` through some commands, and echoes what they kept of it.
const ROUND_TRIPS: [&str; 11] = [
    "ECHO ${row.text}",
    "LET a = ${row.text}\nLET b = ${a}\nFOR c IN ${b}\nCALL show ${c}, 1\nEND",
    "LET out FROM ECHO ${row.text}\nECHO ${out.text}",
    "ADD ${row.text}, ${row.text}, ${row.text}\nLET out FROM SEARCHA ${row.text}\n\
     LET book = ${out.books[1]}\nASSERT book.last = book.first and book.last = book.title\n\
     ECHO ${book.title}",
    "LET out FROM SEARCHT ${row.text}\nECHO ${out.books[1].title}",
    "GETBOOK ${row.text}, ${row.text}, ${row.text}\nLET out FROM RETURNBOOK ${book}\n\
     ASSERT out.status = \"returned\"\nECHO ${out.book.last}",
    "LIBRARY LEND ${row.text}: ${row.text}\nLIBRARY RENEW ${row.text}: ${book}\n\
     LET out FROM LIBRARY LOANS ${row.text}\nLET loan = ${out.loans[1]}\n\
     LIBRARY RETURN ${loan.borrower}: ${loan.book}\nECHO ${loan.borrower}",
    "LIBRARY RENAME ${book} => a, b, c\nLIBRARY RENAME c => ${row.text}\n\
     LET out FROM SEARCHA a\nLIBRARY REMOVE ${row.text}\nECHO ${out.books[1].title}",
    "CROSSWORD GRID\nCAT\nEND\nCROSSWORD CLUE CAT: ${row.text}\n\
     LET out FROM CROSSWORD CLUES\nECHO ${out.entries[1].clue}",
    "CROSSWORD BUILD\ncat: ${row.text}\nEND\nLET out FROM CROSSWORD CLUES\n\
     ECHO ${out.entries[1].clue}",
    "CROSSWORD TITLE ${row.text}\nCROSSWORD AUTHOR ${row.text}\nLET out FROM CROSSWORD CLUES\n\
     ASSERT out.title = out.author\nECHO ${out.title}",
];

fn folded(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}

fn awkward_cell() -> impl Strategy<Value = String> {
    proptest::collection::vec(proptest::sample::select(&PIECES[..]), 1..6)
        .prop_map(|pieces| pieces.concat())
        .prop_filter("a blank name is catalogued as unknown", |text| !text.trim().is_empty())
}

proptest! {
    #![proptest_config(Config {
        cases: 8,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn awkward_cells_come_back_unchanged(cells in proptest::collection::vec(awkward_cell(), 25)) {
        let mut table = "number,text\n".to_owned();
        for (number, cell) in cells.iter().enumerate() {
            table += &format!("{number},\"{}\"\n", cell.replace('"', "\"\""));
        }
        let lines = format!(
            "DEFINE show text, n\nECHO ${{text}}\nEND\nFOR row FROM cells.csv\n{}\nEND",
            ROUND_TRIPS.join("\n")
        );
        let run = Scratch::new().write("cells.csv", table).run(&["--json"], lines);
        let records = run.records();
        let failed: Vec<&Value> = records.iter().filter(|record| record["ok"] == false).collect();
        prop_assert!(failed.is_empty(), "{}", failed[0]);

        let echoes = records.iter().filter(|record| record["command"] == "ECHO");
        let echoes: Vec<&Value> = echoes.collect();
        prop_assert_eq!(echoes.len(), cells.len() * ROUND_TRIPS.len());
        for (cell, echoes) in cells.iter().zip(echoes.chunks(ROUND_TRIPS.len())) {
            for (lines, echo) in ROUND_TRIPS.iter().zip(echoes) {
                let found = echo["result"]["text"].as_str().unwrap();
                prop_assert_eq!(folded(found), folded(cell), "{}", lines);
            }
        }
    }
}

#[test]
fn typed_text_is_pasted_and_data_is_not() {
    let run = script(
        "LET who = King, Martin\nADD ${who}, Why\nLET who = ${(who)}\nADD ${who}, Jr., Why\n\
         LET out FROM LIBRARY LIST\nFOR book OF out.books\nECHO ${book.last}|${book.first}\nEND",
    );
    assert!(run.clean().ends_with("King|Martin\nKing, Martin|Jr.\n"));
}

#[test]
fn data_never_names_a_command_or_starts_a_comment() {
    let run = script(
        "${\"ECHO\"} a\nLIBRARY ${\"LIST\"}\nSUDOKU ${\"GENERATE\"}\n${\"# a\"}\n${\"\"}\n\
         LET x FROM ${\"HELP\"}\nSUDOKU COUNT ${\"FROM\"} a.txt\nPOINTS ${\"CLEAR\"}",
    );
    assert_eq!(run.codes(), ["script::value_as_command"; 8]);
    assert_eq!(run.stdout, "");
}

#[test]
fn data_may_be_an_option_a_number_a_point_or_a_whole_equation() {
    let run = script(
        "SUDOKU GENERATE ${4 + 5} ${\"easy\"}\nBOARD NEW ${1 + 1}\n\
         BOARD WALK ${\"vertical snake\"}\n\
         SUDOKU GRID ${\"4.1. 1243 2431 312.\"}\nLINE ${\"y = 2x\"}\n\
         POINTS ${\"(1, 2)\"} (${-1/3}, ${\"-2/3\"})\nPOINTS COUNT\nEXPECT On: 2",
    );
    run.clean();
}

#[test]
fn in_an_equation_a_number_stands_as_if_in_parentheses() {
    let data =
        script("LET a = ${-3}\nLINE y = ${a}^2 + 2${\"1/2\"}x\nPOINTS (1, 10)\nPOINTS COUNT");
    assert!(data.clean().contains("On: 1"));
    let typed = script("LET a = -3\nLINE y = ${a}^2\nPOINTS (1, -9)\nPOINTS COUNT");
    assert!(typed.clean().contains("On: 1"));
}

#[test]
fn a_sum_of_terms_is_one_factor() {
    assert!(script("LINE y = -2${\"x + 1\"}\nPOINTS (1, -4)").clean().contains("On (1)"));
}

#[test]
fn a_region_is_one_part_of_a_shape() {
    let region = "LET region = ${\"x > 0 OR y > 0\"}";
    let lines = "SHAPE ${region}\nLINE\nSHAPE ${region} AND x < 5\nPOINTS (9, 9)\n\
                 SHAPE x < 5 AND ${region}\nPOINTS COUNT\nEXPECT Outside: 1";
    let printed = script(&format!("{region}\n{lines}")).clean();
    assert!(printed.starts_with("x > 0 OR y > 0\n"), "{printed}");
    assert!(printed.contains("Outside (1)"), "{printed}");

    for line in ["SHAPE x < ${\"1 OR x > 2\"}", "LINE y = ${\"x) + (5\"}"] {
        assert_eq!(script(line).status, 1, "{line}");
    }
}

#[test]
fn a_book_can_be_searched_for_but_a_record_is_never_read_as_its_json() {
    let catalogue = "ADD Herbert, Frank, Dune\nLIBRARY LEND Al: Dune\nLIBRARY RETURN Dune\n\
                     LET info FROM LIBRARY INFO Dune";
    let searches = "LET past FROM LIBRARY HISTORY ${info.book}\n\
                    LET found FROM LIBRARY FIND ${info.book}\n\
                    LET labels FROM LIBRARY LABELS labels.pdf ${info.book}\n\
                    ECHO ${length(past.loans)} ${length(found.books)} ${labels.count}";
    assert!(script(&format!("{catalogue}\n{searches}")).clean().ends_with("1 1 1\n"));

    for line in ["SEARCHT ${info.book}", "BORROWER ADD ${info.book}", "LIBRARY LEND ${info}: Dune"]
    {
        let run = script(&format!("{catalogue}\n{line}"));
        assert_eq!(run.codes(), ["script::misplaced_value"], "{line}");
    }
}

#[test]
fn null_is_a_blank_in_every_library_command() {
    let lines = "BORROWER ADD Al, ${null}, ${null}\nBORROWER ADD Bo, 4B\n\
                 BORROWER MOVE Bo => ${null}\nBORROWER LIST";
    let listed = script(lines).clean();
    assert!(!listed.contains("null") && !listed.contains("4B"), "{listed}");
}

#[test]
fn data_never_turns_a_borrower_into_a_group() {
    let run = script("BORROWER ADD Amy, 4B\nBORROWER FORGET ${\"Group\"} 4B\nBORROWER LIST");
    assert_eq!(run.codes(), ["script::value_as_command"]);
    assert!(run.stdout.contains("Amy"));
}

#[test]
fn a_value_that_an_equation_refuses_fails_only_its_own_line() {
    let run = script("FOR m IN ${\"\"}, ${2}\nLINE y = ${m}x\nECHO [${m}]\nEND");
    assert_eq!(run.codes(), ["script::misplaced_value"]);
    assert_eq!(run.stdout, "[]\n[2]\n");
}

#[test]
fn data_names_no_procedure_or_variable() {
    let run = script(
        "DEFINE p\nEND\nCALL ${\"p\"}\nLET ${\"q\"} = 1\nLET x ${\"FROM\"} ECHO\n\
         FOR ${\"i\"} IN a\nEND",
    );
    assert_eq!(run.codes(), ["script::value_as_command"; 4]);
}

#[test]
fn a_value_is_never_two_arguments_or_an_absent_one() {
    let lines = [
        "ADD ${\"a, b, c\"}",
        "BOARD NEW ${\"2 3\"}",
        "BOARD NEW 2 ${\"\"}",
        "SUDOKU GENERATE ${\"\"}",
        "LIBRARY HISTORY ${\"\"}",
        "LIBRARY FIND ${\" \"}",
        "LIBRARY NEW ${\"\"}",
        "LINE y = ${\"\"}x",
        "LINE y = ${\"2026-01-22\"}x",
        "LINE y = 0.${5}x",
        "BOARD GRID\n1 2\n${\"#\"} 5\nEND",
    ];
    let rows =
        ["POINTS\n${\"1,5\"}\nEND", "BOARD GRID\n${\"1 2\"} 3\nEND", "BOARD GRID\n1 ${\"\"}\nEND"];
    for line in lines.into_iter().chain(rows) {
        assert_eq!(script(line).codes(), ["script::misplaced_value"], "{line}");
    }
}

#[test]
fn an_empty_cell_names_nobody_rather_than_everybody() {
    let loans = "LET out FROM LIBRARY LOANS ${\"\"}\nASSERT length(out.loans) = 0";
    script(&format!("ADD a, b, c\nLIBRARY LEND Amy: c\n{loans}")).clean();
}

#[test]
fn a_bound_value_is_data() {
    let mut carrel = carrel::Interpreter::new();
    carrel.bind("form", serde_json::json!({"who": "Room 4: Amy", "days": 7})).unwrap();
    assert!(carrel.bind("not a name", 1).is_err());
    let results = carrel
        .results_of("ADD a, b, c\nLIBRARY LEND ${form.who}: c\nECHO ${form.nope}\nLIBRARY LOANS");
    assert_eq!(results[1].command, Some("LIBRARY LEND"));
    assert_eq!(results[3].value["loans"][0]["borrower"], "Room 4: Amy");
    assert!(!results[2].succeeded);
    assert_eq!(results[2].diagnostics[0].code, "value::no_field");
    assert_eq!(carrel.run("ECHO ${form.days * 2}").output, "14\n");
}
