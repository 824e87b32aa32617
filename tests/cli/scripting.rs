//! Variables, loops, includes, `EXPECT`, `UNDO` and `check`.

use crate::support::{Scratch, script};

#[test]
fn set_wins_over_let_and_loops_restore_their_variable() {
    let lines = "LET n = 1\nLET m = ${n}$${n}\nFOR n IN 2..1\nFOR w IN a b, c\nECHO ${n}${w}\nEND\nEND\nECHO ${n} ${m}";
    assert_eq!(
        Scratch::new().run(&["--set", "n=9"], lines).clean(),
        "2a b\n2c\n1a b\n1c\n9 9${n}\n"
    );
}

#[test]
fn variables_fill_rows_but_never_open_or_close_a_block() {
    assert_eq!(
        script("FOR v IN 1, 2\nBOARD GRID\n${v} -\n# ${no}\nEND\nBOARD WALK\nEND").clean(),
        "1 -\n2 -\n"
    );
    let run =
        script("LET e = END\nCROSSWORD GRID\n${e}\nEND\nCROSSWORD SHOW\nLET g = GRID\nBOARD ${g}");
    assert!(run.stdout.contains("[E][N][D]"));
    assert_eq!(run.codes(), ["script::block_from_variable"]);
}

#[test]
fn a_bad_row_or_loop_fails_whole_and_the_script_goes_on() {
    let run =
        script("POINTS ADD\n1 2\n3\nEND\nFOR i 1..2\nECHO body\nEND\nPOINTS\n5 5\nPOINTS COUNT");
    assert_eq!(run.codes(), ["syntax::missing", "syntax::unexpected", "script::unclosed_block"]);
    assert_eq!(run.stdout, "Above: 0\nOn: 0\nBelow: 0\nAbove = On = Below\n");
}

#[test]
fn too_many_passes_end_the_loops_with_one_error() {
    let run = script("FOR a IN 1..10000\nFOR b IN 1..10000\nECHO no\nEND\nEND\nECHO after");
    assert_eq!((run.codes(), run.stdout.as_str()), (vec!["limit::passes"], "after\n"));
}

#[test]
fn quit_in_an_include_ends_the_whole_run() {
    let scratch = Scratch::new();
    scratch.write("sub/a", "INCLUDE b\nECHO no").write("sub/b", "ECHO yes\nquit");
    assert_eq!(scratch.script("INCLUDE sub/a\nECHO no").clean(), "yes\n");
}

#[test]
fn expect_sees_the_text_under_json_too() {
    let run = Scratch::new().run(
        &["--json"],
        "POINTS 1 2\nEXPECT (1, 2)  On (0):\nEXPECT Abov\nEXPECT Above\nLET a = 1\nEXPECT Above",
    );
    let oks: Vec<bool> = run.records().iter().map(|record| record["ok"] == true).collect();
    assert_eq!(oks, [true, true, false, true, true, false]);
}

#[test]
fn undo_goes_back_a_hundred_changes_of_any_kind() {
    let run = script(
        "FOR i IN 1..120\nPOINTS ADD 0 ${i}\nEND\nLINE x = 1\nFOR i IN 1..101\nUNDO\nEND\nPOINTS COUNT",
    );
    assert_eq!(run.codes(), ["script::nothing_to_undo"]);
    assert!(run.stdout.starts_with("Above: 21\n"));
}

#[test]
fn a_seed_repeats_and_no_seed_does_not() {
    let latin = |arguments: &[&str], first: &str| {
        Scratch::new().run(arguments, format!("{first}\nBOARD LATIN 9 0")).clean()
    };
    assert_eq!(latin(&["--seed", "5"], ""), latin(&[], "SEED 5"));
    assert_ne!(latin(&[], ""), latin(&[], ""));
}

#[test]
fn check_follows_the_script_and_runs_nothing() {
    let scratch = Scratch::new();
    scratch.write("main.cmd", "LET verb = SHOW\nFOR v IN ${verb}, SHOE\nINCLUDE part\nEND\nBOARD NEW 1\nBOARD SAVE b.txt\nECHO hi\nQUIT\nADD x");
    let run = scratch.write("part", "BOARD ${v}").run(&["check", "main.cmd"], "");
    assert_eq!(
        (run.codes(), run.stdout.as_str(), run.status),
        (vec!["syntax::unknown_verb", "syntax::missing"], "", 1)
    );
    assert!(
        run.stderr.contains("pass 2 of 2")
            && run.stderr.contains("included from main.cmd:3")
            && !scratch.path("b.txt").exists()
    );
}
