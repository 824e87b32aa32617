//! Conditions, loops, procedures and assertions, and the limits that stop them.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::json;

use crate::support::{Scratch, assert_contains, interrupt, script};

#[test]
fn the_first_true_branch_runs() {
    let run = script(
        "FOR n IN 1..4\nIF n = 1\nECHO one\nELSE IF n mod 2 = 0\nECHO even\nELSE\nECHO odd\n\
         END\nEND",
    );
    assert_eq!(run.clean(), "one\neven\nodd\neven\n");
}

#[test]
fn a_malformed_or_failed_block_skips_its_whole_body() {
    for (head, code) in [
        ("IF 1 +", "syntax::missing"),
        ("IF 1", "value::wrong_kind"),
        ("IF nobody\nECHO in\nELSE", "script::unknown_variable"),
        ("IF true\nECHO in\nELSE IF )", "syntax::unexpected"),
        ("IF true\nECHO in\nELIF true", "syntax::unexpected"),
        ("IF true\nECHO in\nEND IF\nIF false", "script::unclosed_block"),
        ("WHILE", "syntax::missing"),
        ("WHILE 1/0 = 1", "value::division_by_zero"),
        ("DEFINE 9", "syntax::unexpected"),
        ("DEFINE f a, a", "script::repeated_parameter"),
        ("FOR x OF 3", "value::wrong_kind"),
        ("FOR x FROM none.csv", "file::not_found"),
    ] {
        let run = script(&format!("{head}\nECHO in\nIF true\nECHO in\nEND\nEND\nECHO after"));
        assert_eq!(run.codes(), [code], "{head}");
        assert_eq!(run.stdout, "after\n", "{head}");
    }
}

#[test]
fn break_and_continue_act_on_the_innermost_loop() {
    let run = script(
        "LET done = false\nWHILE not done\nFOR n IN 1..999999999999\nIF n = 2\nCONTINUE\n\
         ELSE IF n > 3\n\
         BREAK\nEND\nECHO ${n}\nEND\nLET done = true\nEND",
    );
    assert_eq!(run.clean(), "1\n3\n");
}

#[test]
fn a_loop_behind_a_condition_counts_only_the_passes_that_it_runs() {
    let run = script(
        "FOR a IN 1..5000\nIF a = 7\nFOR b IN 1..5000\nLET last = ${a * b}\nEND\nEND\nEND\n\
         ECHO ${last}",
    );
    assert_eq!(run.clean(), "35000\n");
}

#[test]
fn parameters_and_loop_variables_are_a_procedure_s_own() {
    let run = script(
        "DEFINE factorial n\nIF n = 0\nLET result = 1\nELSE\nCALL factorial ${n - 1}\n\
         FOR i IN 1..1\nLET result = ${result * n}\nEND\nEND\nLET n = gone\nEND\n\
         LET n = mine\nFOR i IN a\nCALL factorial 25\nECHO ${i} ${n} ${result}\nEND",
    );
    assert_eq!(run.clean(), "a mine 15511210043330985984000000\n");
}

#[test]
fn arguments_are_parted_at_typed_commas_and_then_are_data() {
    let run = script(
        "DEFINE show a, b, c\nECHO [${a}][${b}][${c}]\nEND\nLET two = x, y\nCALL show ${two},\n\
         CALL show ${(two)}, 1.50 , ${1/3}\nDEFINE first list\nECHO ${list[1]}\nEND\n\
         BOARD GRID\n1 2\nEND\nLET out FROM BOARD SHOW\nCALL first ${out.rows}",
    );
    assert_eq!(run.clean(), "[x][y][]\n[x, y][1.50][1/3]\n[1,2]\n");
}

#[test]
fn a_procedure_s_paths_and_lines_are_those_of_its_own_script() {
    let scratch = Scratch::new();
    scratch.write("lib/tools.inc", "DEFINE each\nFOR row FROM t.csv\nECHO ${1 / row.n}\nEND\nEND");
    scratch.write("lib/t.csv", "n\n4\n0\n").write("middle.inc", "\nCALL each");
    let run =
        scratch.run(&["--json"], "INCLUDE lib/tools.inc\nFOR i IN 7\nINCLUDE middle.inc\nEND");
    let error = &run.records().pop().unwrap()["diagnostics"][0];
    assert_eq!(
        error["span"],
        json!({"file": "lib/tools.inc", "line": 3, "column": 8, "length": 9})
    );
    let trail = [
        "in pass 2 of the loop on line 2, at row 3 of lib/t.csv",
        "in each, called from middle.inc:2",
        "included from <stdin>:3",
        "in pass 1 of 1 of the loop on line 2, with i = 7",
    ];
    assert_eq!(error["trail"], json!(trail));
}

#[test]
fn a_false_assertion_ends_the_script() {
    let run =
        script("LET n = 3\nASSERT n > 0\nFOR i IN 1..2\nASSERT n > 0 and n + 1 = 5\nEND\nECHO on");
    assert_contains(&run.stderr, "it is not true that 4 = 5");
    assert_eq!((run.codes(), run.stdout.as_str(), run.status), (vec!["script::assertion"], "", 1));
    assert_contains(
        &script("ASSERT contains(\"a, b\", 1), only ${1 + 1}, alas").stderr,
        "only 2, alas",
    );
    assert_eq!(script("ASSERT nobody\nECHO on").stdout, "");
}

#[test]
fn a_note_on_a_condition_comes_with_its_answer() {
    let line = "ASSERT \"${name}\" != \"Amy\"";
    for arguments in [&["--json"][..], &["check", "--json", "-"]] {
        let records = Scratch::new().run(arguments, line).records();
        assert_eq!(records.len(), 1, "{arguments:?}");
        assert_eq!(records[0]["notes"][0]["code"], "script::quoted_variable");
    }
}

#[test]
fn a_lone_value_is_assigned_in_a_loop_as_it_is_outside() {
    let lines = "FOR i IN 1..2\nLET a = ${padded}\nLET fixed = ${i + 1}\nLET b = ${a}\n\
    LET i = ${i * 2}\n\
        ECHO [${b}] ${fixed} ${i}\n${b}\nLET c = ${i}\nEXPECT hi\nEND";
    let flags = ["--set", "padded= ECHO hi ", "--set", "fixed=9"];
    let text = Scratch::new().run(&flags, lines);
    assert_eq!(text.stdout, "[ECHO hi] 9 2\nhi\n[ECHO hi] 9 4\nhi\n");
    assert_eq!(text.codes(), ["script::expectation"; 2]);

    let records = Scratch::new().run(&[&flags[..], &["--json"]].concat(), lines).records();
    let echoes = records.iter().filter_map(|record| record["result"]["text"].as_str());
    assert_eq!(Vec::from_iter(echoes), Vec::from_iter(text.stdout.lines()));
}

#[test]
fn names_that_were_variables_still_are() {
    let run = script("LET true = a\nLET not = b\nLET mod = 7\nECHO ${true} ${not} ${mod} ${false}");
    assert_eq!(run.clean(), "a b 7 false\n");
}

#[test]
fn random_numbers_follow_the_seed() {
    let throws = "SEED 5\nFOR i IN 1..60\nECHO ${random(1, 3)}\nEND";
    let first = script(throws).clean();
    assert_eq!(first, script(throws).clean());
    assert_eq!(std::collections::BTreeSet::from_iter(first.lines()), ["1", "2", "3"].into());
}

#[test]
fn whatever_runs_away_meets_one_limit_and_the_script_goes_on() {
    for (lines, code) in [
        ("DEFINE f\nCALL f\nCALL f\nEND\nCALL f", "limit::nesting"),
        ("WHILE true\nWHILE true\nEND\nEND", "limit::passes"),
        ("LET s = ab\nWHILE true\nLET s = ${s}${s}\nEND", "limit::line"),
        ("LET s = ${\"ab\"}\nFOR i IN 1..99999\nLET s = ${s}${s}\nEND", "limit::line"),
        ("LET n = 2\nFOR i IN 1..999999\nLET n = ${n * n}\nEND", "limit::number"),
        ("LET n = 1\nWHILE true\nLET n = ${n / 2 ^ 50}\nEND", "limit::number"),
        ("LET r = a\nWHILE true\nLET r FROM ECHO ${r}${r}\nEND", "limit::line"),
    ] {
        let run = script(&format!("{lines}\nECHO after"));
        assert_eq!(run.codes(), [code], "{lines}");
        assert_eq!(run.stdout, "after\n", "{lines}");
    }
}

#[test]
fn the_values_that_a_recursion_keeps_meet_a_limit() {
    let lists = ["${r}"; 20].join(", ");
    let run = script(&format!(
        "LET s = x\nFOR i IN 1..19\nLET s = ${{s}}${{s}}\nEND\nLET r FROM ECHO ${{s}}\n\
         DEFINE f\nFOR item IN {lists}\nCALL f\nEND\nEND\nCALL f\nECHO after"
    ));
    assert_eq!(run.codes(), ["limit::block"]);
    assert_eq!(run.stdout, "after\n");
}

#[test]
fn lists_that_are_printed_into_arguments_count_towards_the_line() {
    let run = script(
        "LET s = x\nFOR i IN 1..19\nLET s = ${s}${s}\nEND\nLET out FROM ECHO ${s}\n\
         FOR item IN a${out}, b${out}, c${out}\nEND",
    );
    assert_eq!(run.codes(), ["limit::line"]);
}

#[test]
fn calls_nest_to_sixty_four_with_blocks_inside_them() {
    let define = "DEFINE down n\nFOR i IN 1..1\nIF n > 1\nCALL down ${n - 1}\nEND\nEND\nEND\n";
    script(&format!("{define}CALL down 64")).clean();
    assert_eq!(script(&format!("{define}CALL down 65")).codes(), ["limit::nesting"]);

    let deep =
        format!("DEFINE f\n{}CALL f\n{}END\nCALL f", "IF true\n".repeat(60), "END\n".repeat(60));
    assert_contains(&carrel::Interpreter::new().run(&deep).diagnostics, "limit::nesting");
}

#[test]
fn a_while_whose_passes_keep_failing_is_stopped() {
    let records =
        Scratch::new().run(&["--json"], "LET i = 0\nWHILE i < 5\nLET i = ${j}\nEND").records();
    assert_eq!(records.iter().filter(|record| record["ok"] == false).count(), 1001);
    assert_eq!(records.last().unwrap()["diagnostics"][0]["code"], "limit::passes");
}

#[cfg(unix)]
#[test]
fn ctrl_c_stops_any_loop() {
    let slow = "LET n = ${3 ^ 20000 / 7 ^ 11000}";
    for lines in [
        format!("WHILE true\n{slow}\nEND"),
        format!(
            "DEFINE f d\n{slow}\nIF d < 60\nCALL f ${{d + 1}}\nCALL f ${{d + 1}}\nEND\nEND\n\
             CALL f 1"
        ),
    ] {
        let scratch = Scratch::new();
        scratch.write("loop.cmd", format!("ECHO begun\n{lines}\nECHO after"));
        let mut child = scratch.command(&["loop.cmd"]).stdout(Stdio::piped()).spawn().unwrap();
        let mut output = BufReader::new(child.stdout.take().unwrap()).lines();
        assert_eq!(output.next().unwrap().unwrap(), "begun");
        interrupt(&child);
        assert_eq!(child.wait().unwrap().code(), Some(130));
        assert!(output.next().is_none());
    }
}
