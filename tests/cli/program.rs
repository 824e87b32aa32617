//! Flags, streams and exit statuses.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};

use serde_json::json;

use crate::support::{Scratch, assert_contains, assert_snapshot, assert_starts_with, script};

#[test]
fn scripts_share_one_state_and_paths_start_at_each_script() {
    let scratch = Scratch::new();
    scratch.write("a/one", "BOARD LOAD \"my board.txt\"");
    scratch.write("a/my board.txt", "1 2\n3 -");
    // If `~/` were not expanded, saving would fail on this file.
    scratch.write("~", "");

    let arguments = ["a/one", "-", "-e", "BOARD SAVE ~/b.txt", "-e", "BOARD GET 1 2"];
    assert_eq!(scratch.run(&arguments, "BOARD GET 1 1").clean(), "3\n-\n");
    assert_eq!(scratch.read("b.txt"), "1 2\n3 -\n");
}

#[test]
fn a_bad_line_of_each_family_changes_nothing_and_the_rest_run() {
    let setup = "ADD A, B, C\n\
                 SUDOKU GRID 1...............\n\
                 BOARD NEW 1\n\
                 POINTS ADD 1 2\n\
                 CROSSWORD NEW 1\n";
    let bad_lines = "ADD A, B\n\
                     SUDOKU SET 1 x 2\n\
                     BOARD MAX -1\n\
                     POINTS ADD 3 4 5\n\
                     CROSSWORD ACROSS 1 1 ab\n";
    let show_all = "SEARCHA A\nSUDOKU SHOW\nBOARD SHOW\nPOINTS SHOW\nCROSSWORD SHOW\n";

    let without_bad_lines = script(&[setup, show_all].concat()).clean();
    let run = script(&[setup, bad_lines, show_all].concat());
    assert_eq!(run.stdout, without_bad_lines);
    assert_eq!(run.status, 1);
    for place in ["6:9", "7:14", "8:11", "9:17", "10:22"] {
        assert_contains(&run.stderr, &format!("<stdin>:{place}]"));
    }
}

#[test]
fn exit_statuses_tell_what_went_wrong() {
    let scratch = Scratch::new();
    scratch.write("fine.cmd", "ECHO ran");

    let missing_script = scratch.run(&["fine.cmd", "absent.cmd"], "");
    assert_eq!(missing_script.status, 2);
    assert_eq!(missing_script.stdout, "");

    let wrong_usage = scratch.run(&["--today", "2026-02-30"], "");
    assert_eq!(wrong_usage.status, 2);

    let answers_of_no = scratch.run(&[], "GETBOOK No, Such, Book\nSUDOKU 11..............");
    assert_eq!(answers_of_no.status, 0);

    let bailed = scratch.run(&["--bail"], "ECHO one\nNO\nECHO two");
    assert_eq!(bailed.status, 1);
    assert_eq!(bailed.stdout, "one\n");
}

#[test]
fn under_strict_a_warning_changes_nothing() {
    let scratch = Scratch::new();
    let lines = "BOARD NEW 2\n\
                 BOARD MAX 5\n\
                 BOARD SAVE b.txt\n\
                 SUDOKU 3 4 - 8 6\n\
                 SUDOKU SHOW";
    let run = scratch.run(&["--strict"], lines);
    assert_eq!(run.codes(), ["file::not_saved", "sudoku::cell_count", "puzzle::none"]);
    assert_eq!(run.stdout, "");
    assert_eq!(run.status, 1);
    assert_eq!(fs::read_dir(scratch.path("")).unwrap().count(), 0);
}

#[test]
fn a_failed_command_does_not_use_up_randomness() {
    let after_failure = script("BOARD RANDOM 2 2 3 9\nBOARD LATIN 6 0").stdout;
    assert_eq!(after_failure, script("BOARD LATIN 6 0").clean());
}

#[test]
fn json_has_a_record_for_every_command() {
    let run = Scratch::new().run(&["--json"], "BOARD NEW 1\n\n# note\nBOARD GET 1 é\nBOARD COUNT");
    assert_eq!(run.stderr, "");
    let records = run.records();
    assert_eq!(records.len(), 3);

    let failed = &records[1];
    assert_eq!(failed["ok"], false);
    assert_eq!(failed["result"], json!(null));
    let diagnostic = &failed["diagnostics"][0];
    assert_eq!(diagnostic["code"], "syntax::unexpected");
    let span = json!({"file": "<stdin>", "line": 4, "column": 13, "length": 1});
    assert_eq!(diagnostic["span"], span);

    let counted = json!({
        "file": "<stdin>",
        "line": 5,
        "command": "BOARD COUNT",
        "ok": true,
        "result": {"solutions": 1, "at_least": false},
        "diagnostics": [],
        "notes": [],
    });
    assert_eq!(records[2], counted);
}

#[test]
fn a_program_gets_each_answer_before_it_writes_the_next_line() {
    let scratch = Scratch::new();
    let mut child = scratch.command(&["--json"]).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut output = BufReader::new(child.stdout.take().unwrap());

    // The line endings vary, since a reader could wait to see whether an LF follows a CR.
    let exchanges = [
        ("X\n", false),
        ("ADD a, b, c\r", true),
        ("BOARD GRID\n1 -\nEND\r\n", true),
        ("BOARD SOLVE\n", true),
        ("ECHO é\r", true),
    ];
    for (command, succeeds) in exchanges {
        input.write_all(command.as_bytes()).unwrap();
        let mut answer = String::new();
        output.read_line(&mut answer).unwrap();
        assert_eq!(answer.contains("\"ok\":true"), succeeds, "{answer}");
    }
    drop(input);
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let scratch = Scratch::new();
    scratch.write("big.cmd", "FOR i IN 1..9000000\nECHO ${i}\nEND\nWRONG");
    let mut child = scratch.command(&["big.cmd"]).spawn().unwrap();
    let mut pipe = child.stdout.take().unwrap();
    pipe.read_exact(&mut [0; 2]).unwrap();
    drop(pipe);

    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(0));
    assert_eq!(output.stderr, b"");
}

/// Interrupts a run that has had time to start on `lines`, and gives its standard error. It must
/// end with status 130 and print no more results.
#[cfg(unix)]
fn interrupt_during(lines: &str) -> String {
    let scratch = Scratch::new();
    let mut child = scratch.command(&[]).spawn().unwrap();
    // Standard input stays open, so that the run cannot end by itself.
    let mut input = child.stdin.take().unwrap();
    input.write_all(format!("ECHO go\n{lines}").as_bytes()).unwrap();
    child.stdout.as_mut().unwrap().read_exact(&mut [0; "go\n".len()]).unwrap();
    std::thread::sleep(std::time::Duration::from_millis(200));
    crate::support::interrupt(&child);

    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(130));
    assert_eq!(output.stdout, b"");
    String::from_utf8(output.stderr).unwrap()
}

#[cfg(unix)]
#[test]
fn an_interrupt_gives_status_130_whether_searching_or_waiting() {
    let searching = interrupt_during("BOARD NEW 9\nBOARD COUNT 99999999999\nECHO never\n");
    assert_eq!(searching.matches("error ").count(), 1);
    assert_snapshot("cancelled", &searching);

    let waiting = interrupt_during("");
    assert!(!waiting.contains("error "), "{waiting}");
}

#[test]
fn every_encoding_and_line_ending_reads_alike() {
    let text = "ADD Nesbø,\u{A0}Jo, The  Bat\r\nSEARCHT the\u{A0}bat\rECHO end";
    let expected = "Books named the bat:\nNesbø, Jo, The Bat\nend\n";

    let marked = format!("\u{FEFF}{text}");
    let utf16_little: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let utf16_big: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [text.as_bytes(), marked.as_bytes(), &utf16_little, &utf16_big] {
        assert_eq!(Scratch::new().run(&[], bytes).clean(), expected);
    }

    // Windows-1252 gives each of these characters its Unicode number.
    let windows_1252: Vec<u8> = text.chars().map(|character| character as u8).collect();
    let run = Scratch::new().run(&[], windows_1252);
    assert_eq!(run.stdout, expected);
    assert_eq!(run.status, 0);
    assert_snapshot("encoding", &run.stderr);
}

#[test]
fn colour_is_off_in_a_pipe_unless_asked_for() {
    let coloured = Scratch::new().run(&["--color", "always"], "POINTS 1 2");
    assert_contains(&coloured.stdout, "\x1B[");
    assert!(!script("POINTS 1 2").stdout.contains('\x1B'));
}

#[test]
fn no_script_of_the_run_can_be_saved_over() {
    let scratch = Scratch::new();
    scratch.write("a.txt", "BOARD 1\nBOARD SAVE b.txt\nBOARD SAVE a.txt");
    scratch.write("b.txt", "ECHO intact");
    let run = scratch.run(&["a.txt", "b.txt"], "");
    assert_eq!(run.codes(), ["file::protected"; 2]);
    assert_eq!(run.stdout, "intact\n");

    let script_as_input = fs::File::open(scratch.path("a.txt")).unwrap();
    let redirected = scratch.command(&[]).stdin(script_as_input).output().unwrap();
    assert!(!redirected.status.success());
    assert_starts_with(&scratch.read("a.txt"), "BOARD 1");
}
