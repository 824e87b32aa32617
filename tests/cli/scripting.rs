//! Variables, loops, includes, `EXPECT`, `UNDO` and `check`.

use crate::support::{Scratch, assert_contains, assert_starts_with, script};

#[test]
fn set_wins_over_let_and_loops_restore_their_variable() {
    let lines = "LET n = 1\n\
                 LET m = ${n}$${n}\n\
                 FOR n IN 2..1\n\
                   FOR w IN a b, c\n\
                     ECHO ${n}${w}\n\
                   END\n\
                 END\n\
                 ECHO ${n} ${m}";
    let output = Scratch::new().run(&["--set", "n=9"], lines).clean();
    assert_eq!(output, "2a b\n2c\n1a b\n1c\n9 9${n}\n");
}

#[test]
fn variables_fill_rows_but_never_open_or_close_a_block() {
    let filled = script(
        "FOR v IN 1, 2\n\
           BOARD GRID\n${v} -\n# ${no}\nEND\n\
           BOARD WALK\n\
         END",
    );
    assert_eq!(filled.clean(), "1 -\n2 -\n");

    let run = script(
        "LET e = END\n\
         CROSSWORD GRID\n${e}\nEND\n\
         CROSSWORD SHOW\n\
         LET g = GRID\n\
         BOARD ${g}",
    );
    assert_contains(&run.stdout, "[E][N][D]");
    assert_eq!(run.codes(), ["script::block_from_variable"]);
}

#[test]
fn a_bad_row_or_loop_fails_whole_and_the_script_goes_on() {
    let run = script(
        "POINTS ADD\n1 2\n3\nEND\n\
         FOR i 1..2\nECHO body\nEND\n\
         POINTS\n5 5\n\
         POINTS COUNT",
    );
    assert_eq!(run.codes(), ["syntax::missing", "syntax::unexpected", "script::unclosed_block"]);
    assert_eq!(run.stdout, "Above: 0\nOn: 0\nBelow: 0\nAbove = On = Below\n");
}

#[test]
fn too_many_passes_end_the_loops_with_one_error() {
    let run = script(
        "FOR a IN 1..10000\n\
           FOR b IN 1..10000\n\
             ECHO no\n\
           END\n\
         END\n\
         ECHO after",
    );
    assert_eq!(run.codes(), ["limit::passes"]);
    assert_eq!(run.stdout, "after\n");
}

#[test]
fn quit_in_an_include_ends_the_whole_run() {
    let scratch = Scratch::new();
    scratch.write("sub/a", "INCLUDE b\nECHO no");
    scratch.write("sub/b", "ECHO yes\nquit");
    assert_eq!(scratch.script("INCLUDE sub/a\nECHO no").clean(), "yes\n");
}

#[test]
fn expect_sees_the_text_under_json_too() {
    let lines = "POINTS 1 2\n\
                 EXPECT (1, 2)  On (0):\n\
                 EXPECT Abov\n\
                 EXPECT Above\n\
                 LET a = 1\n\
                 EXPECT Above";
    let records = Scratch::new().run(&["--json"], lines).records();
    let successes: Vec<bool> = records.iter().map(|record| record["ok"] == true).collect();
    assert_eq!(successes, [true, true, false, true, true, false]);
}

#[test]
fn undo_goes_back_a_hundred_changes_of_any_kind() {
    let run = script(
        "FOR i IN 1..120\nPOINTS ADD 0 ${i}\nEND\n\
         LINE x = 1\n\
         FOR i IN 1..101\nUNDO\nEND\n\
         POINTS COUNT",
    );
    assert_eq!(run.codes(), ["script::nothing_to_undo"]);
    assert_starts_with(&run.stdout, "Above: 21\n");
}

#[test]
fn a_seed_repeats_and_no_seed_does_not() {
    let scratch = Scratch::new();
    let seeded_by_flag = scratch.run(&["--seed", "5"], "BOARD LATIN 9 0").clean();
    let seeded_by_command = scratch.run(&[], "SEED 5\nBOARD LATIN 9 0").clean();
    assert_eq!(seeded_by_flag, seeded_by_command);

    let unseeded = || scratch.run(&[], "BOARD LATIN 9 0").clean();
    assert_ne!(unseeded(), unseeded());
}

#[test]
fn check_follows_the_script_and_runs_nothing() {
    let scratch = Scratch::new();
    scratch.write("part", "BOARD ${v}");
    scratch.write(
        "main.cmd",
        "LET verb = SHOW\n\
         FOR v IN ${verb}, SHOE\n\
           INCLUDE part\n\
         END\n\
         BOARD NEW 1\n\
         BOARD SAVE b.txt\n\
         ECHO hi\n\
         QUIT\n\
         ADD x",
    );
    let run = scratch.run(&["check", "main.cmd"], "");
    assert_eq!(run.codes(), ["syntax::unknown_verb", "syntax::missing"]);
    assert_eq!(run.stdout, "");
    assert_eq!(run.status, 1);
    assert_contains(&run.stderr, "pass 2 of 2");
    assert_contains(&run.stderr, "included from main.cmd:3");
    assert!(!scratch.path("b.txt").exists());
}
