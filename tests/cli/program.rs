//! Flags, subcommands, streams and exit statuses.

use std::io::{BufRead, BufReader, Read, Write};

use serde_json::json;

use crate::support::{Scratch, assert_snapshot, project, script};

#[test]
fn the_examples_give_their_golden_output() {
    let report = Scratch::new().run(&["test", project("examples").to_str().unwrap()], "").clean();
    assert!(report.contains("tour.cmd") && report.ends_with(" 0 failed\n"), "{report}");
}

#[test]
fn scripts_share_one_state_and_paths_start_at_each_script() {
    let scratch = Scratch::new();
    scratch
        .write("a/one", "BOARD LOAD \"my board.txt\"")
        .write("a/my board.txt", "1 2\n3 -")
        .write("~", "");
    assert_eq!(
        scratch
            .run(
                &["a/one", "-", "-e", "BOARD SAVE ~/b.txt", "-e", "BOARD GET 1 2"],
                "BOARD GET 1 1"
            )
            .clean(),
        "3\n-\n"
    );
    assert_eq!(scratch.read("b.txt"), "1 2\n3 -\n");
}

#[test]
fn a_bad_line_of_each_family_changes_nothing_and_the_rest_run() {
    let setup =
        "ADD A, B, C\nSUDOKU GRID 1...............\nBOARD NEW 1\nPOINTS ADD 1 2\nCROSSWORD NEW 1\n";
    let shows = "SEARCHA A\nSUDOKU SHOW\nBOARD SHOW\nPOINTS SHOW\nCROSSWORD SHOW\n";
    let bad =
        "ADD A, B\nSUDOKU SET 1 x 2\nBOARD MAX -1\nPOINTS ADD 3 4 5\nCROSSWORD ACROSS 1 1 ab\n";
    let run = script(&[setup, bad, shows].concat());
    assert_eq!((&run.stdout, run.status), (&script(&[setup, shows].concat()).clean(), 1));
    for place in ["6:9", "7:14", "8:11", "9:17", "10:22"] {
        assert!(run.stderr.contains(&format!("<stdin>:{place}]")), "{place}\n{}", run.stderr);
    }
}

#[test]
fn exit_statuses_tell_what_went_wrong() {
    let scratch = Scratch::new();
    scratch.write("fine.cmd", "ECHO ran");
    let missing = scratch.run(&["fine.cmd", "absent.cmd"], "");
    assert_eq!((missing.status, missing.stdout.as_str()), (2, ""));
    assert_eq!(scratch.run(&["--today", "2026-02-30"], "").status, 2);
    assert_eq!(scratch.run(&[], "GETBOOK No, Such, Book\nSUDOKU 11..............").status, 0);
    let bailed = scratch.run(&["--bail"], "ECHO one\nNO\nECHO two");
    assert_eq!((bailed.status, bailed.stdout.as_str()), (1, "one\n"));
}

#[test]
fn under_strict_a_warning_changes_nothing() {
    let scratch = Scratch::new();
    let run = scratch.run(
        &["--strict"],
        "BOARD NEW 2\nBOARD MAX 5\nBOARD SAVE b.txt\nSUDOKU 3 4 - 8 6\nSUDOKU SHOW",
    );
    assert_eq!(run.codes(), ["file::not_saved", "sudoku::cell_count", "puzzle::none"]);
    assert_eq!(
        (run.stdout.as_str(), run.status, std::fs::read_dir(scratch.path("")).unwrap().count()),
        ("", 1, 0)
    );
}

#[test]
fn a_failed_command_does_not_use_up_randomness() {
    assert_eq!(
        script("BOARD RANDOM 2 2 3 9\nBOARD LATIN 6 0").stdout,
        script("BOARD LATIN 6 0").clean()
    );
}

#[test]
fn json_has_a_record_for_every_command() {
    let run = Scratch::new().run(&["--json"], "BOARD NEW 1\n\n# note\nBOARD GET 1 é\nBOARD COUNT");
    let records = run.records();
    assert_eq!((records.len(), run.stderr.as_str()), (3, ""));
    let expected = json!({"file": "<stdin>", "line": 5, "command": "BOARD COUNT", "ok": true, "result": {"solutions": 1, "at_least": false}, "diagnostics": []});
    assert_eq!(records[2], expected);
    let (failed, diagnostic) = (&records[1], &records[1]["diagnostics"][0]);
    assert_eq!(
        (&failed["ok"], &failed["result"], &diagnostic["code"]),
        (&json!(false), &json!(null), &json!("syntax::unexpected"))
    );
    assert_eq!(
        diagnostic["span"],
        json!({"file": "<stdin>", "line": 4, "column": 13, "length": 1})
    );
}

#[test]
fn a_program_gets_each_answer_before_it_writes_the_next_line() {
    let scratch = Scratch::new();
    let mut child = scratch.command(&["--json"]).spawn().unwrap();
    let (mut input, mut output) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
    for (line, ending) in ["X", "ADD a, b, c", "BOARD GRID\n1 -\nEND", "BOARD SOLVE", "ECHO é"]
        .into_iter()
        .zip(["\n", "\r", "\r\n"].into_iter().cycle())
    {
        input.write_all([line, ending].concat().as_bytes()).unwrap();
        let mut answer = String::new();
        output.read_line(&mut answer).unwrap();
        assert_eq!(answer.contains("\"ok\":true"), line != "X", "{answer}");
    }
    drop(input);
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let scratch = Scratch::new();
    let mut child = scratch
        .write("big.cmd", "FOR i IN 1..9000000\nECHO ${i}\nEND\nWRONG")
        .command(&["big.cmd"])
        .spawn()
        .unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 2]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[cfg(unix)]
#[test]
fn an_interrupt_gives_status_130_whether_searching_or_waiting() {
    for (rest, codes) in [("BOARD NEW 9\nBOARD COUNT 99999999999\nECHO never\n", 1), ("", 0)] {
        let scratch = Scratch::new();
        let mut child = scratch.command(&[]).spawn().unwrap();
        let mut input = child.stdin.take().unwrap();
        input.write_all(format!("ECHO go\n{rest}").as_bytes()).unwrap();
        child.stdout.as_mut().unwrap().read_exact(&mut [0; 3]).unwrap();
        std::thread::sleep(std::time::Duration::from_millis(200));
        std::process::Command::new("sh")
            .args(["-c", &format!("kill -INT {}", child.id())])
            .status()
            .unwrap();
        let output = child.wait_with_output().unwrap();
        let stderr = String::from_utf8(output.stderr).unwrap();
        assert_eq!(
            (output.status.code(), output.stdout.len(), stderr.matches("error ").count()),
            (Some(130), 0, codes)
        );
        if codes > 0 {
            assert_snapshot("cancelled", &stderr);
        }
    }
}

#[test]
fn every_encoding_and_line_ending_reads_alike() {
    let text = "ADD Nesbø,\u{A0}Jo, The  Bat\r\nSEARCHT the\u{A0}bat\rECHO end";
    let utf16 = |order: fn(u16) -> [u8; 2]| {
        format!("\u{FEFF}{text}").encode_utf16().flat_map(order).collect::<Vec<u8>>()
    };
    let expected = "Books named the bat:\nNesbø, Jo, The Bat\nend\n";
    for bytes in [
        text.into(),
        format!("\u{FEFF}{text}").into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ] {
        assert_eq!(Scratch::new().run(&[], bytes).clean(), expected);
    }
    let legacy = Scratch::new().run(&[], text.chars().map(|c| c as u8).collect::<Vec<u8>>());
    assert_eq!((legacy.stdout.as_str(), legacy.status), (expected, 0));
    assert_snapshot("encoding", &legacy.stderr);
}

#[test]
fn colour_is_off_in_a_pipe_unless_asked_for() {
    assert!(Scratch::new().run(&["--color", "always"], "POINTS 1 2").stdout.contains("\x1B["));
    assert!(!script("POINTS 1 2").stdout.contains('\x1B'));
}

#[test]
fn golden_tests_bless_compare_and_leave_their_folder_alone() {
    let scratch = Scratch::new();
    scratch
        .write("empty/notes.txt", "")
        .write("t/a.cmd", "ECHO ${today}\n  OOPS\nBOARD NEW 1\nBOARD SAVE made.txt");
    let none = scratch.run(&["test", "empty"], "");
    assert_snapshot("no_scripts", &none.stderr);
    assert_eq!((none.status, scratch.run(&["test", "t"], "").status), (1, 1));
    scratch.run(&["test", "--bless", "t"], "").clean();
    assert_eq!(
        scratch.read("t/a.out"),
        "2026-01-01\nerror syntax::unknown_command at line 2, column 3\n"
    );
    assert!(
        scratch.run(&["test", "t"], "").clean().ends_with("1 passed, 0 failed\n")
            && !scratch.path("t/made.txt").exists()
    );
    let changed = scratch.write("t/a.cmd", "ECHO other").run(&["test", "t/a.cmd"], "");
    assert!(
        changed.status == 1
            && changed.stdout.contains("\n-2026-01-01\n")
            && changed.stdout.contains("\n+other\n")
    );
}

#[test]
fn the_classic_dialogues() {
    let scratch = Scratch::new();
    scratch.write("input.txt", "ADD Fitzgerald, ,The Great Gatsby\nSEARCHA Fitzgerald");
    assert_eq!(
        scratch.run(&["classic", "library"], "input.txt\n").clean(),
        "Please enter the input file name (.txt files only):\nProcessing file input.txt...\nBooks by Fitzgerald:\n\
         Fitzgerald, unknown, The Great Gatsby\nProgram terminated normally.\n"
    );
    let solved = scratch.run(&["classic", "sudoku"], "4 - 1 - - 2 - - 2 - - 1 - 1 - -\n").clean();
    assert!(
        solved.starts_with("Please enter a game board")
            && solved.ends_with("2 4 3 1\n3 1 2 4\nProgram terminated normally.\n")
    );
    for refused in ["3 4 - 8 6", "4.1..2..2..1.1..", "0 - 1 - - 2 - - 2 - - 1 - 1 - -", "LOAD x"] {
        let run = scratch.run(&["classic", "sudoku"], refused);
        assert_eq!((run.stdout.matches("- - - - - - - - -\n").count(), run.status), (9, 0));
    }
}

#[test]
fn shell_completions_name_the_flags() {
    assert!(Scratch::new().run(&["completions", "bash"], "").clean().contains("--time-limit"));
}

#[test]
fn no_script_of_the_run_can_be_saved_over() {
    let scratch = Scratch::new();
    scratch
        .write("a.txt", "BOARD 1\nBOARD SAVE b.txt\nBOARD SAVE a.txt")
        .write("b.txt", "ECHO intact");
    let run = scratch.run(&["a.txt", "b.txt"], "");
    assert_eq!((run.codes(), run.stdout.as_str()), (vec!["file::protected"; 2], "intact\n"));
    let piped = scratch
        .command(&[])
        .stdin(std::fs::File::open(scratch.path("a.txt")).unwrap())
        .output()
        .unwrap();
    assert!(!piped.status.success() && scratch.read("a.txt").starts_with("BOARD 1"));
}
