//! The promises that a recorded call cannot hold: the Rust items, and what takes a signal or a
//! terminal.

use std::io;
use std::path::PathBuf;

use carrel::{BindError, CommandResult, Interpreter, Problem, Transcript};
use serde_json::{Value, json};

use super::pattern;

fn has_the_traits<T: std::fmt::Debug + Clone + Eq + Send + Sync>(_: &T) {}

#[test]
fn the_rust_items_of_0_1_keep_their_types() {
    let constructors: [fn() -> Interpreter; 3] =
        [Interpreter::new, Interpreter::json, Interpreter::default];
    let run: fn(&mut Interpreter, &str) -> Transcript = Interpreter::run;
    let check: fn(&str) -> Transcript = Interpreter::check;

    for constructor in constructors {
        let transcript = run(&mut constructor(), "");
        has_the_traits(&transcript);
        assert_eq!(transcript, check(""));

        let output: String = transcript.output;
        let diagnostics: String = transcript.diagnostics;
        let succeeded: bool = transcript.succeeded;
        assert!(output.is_empty() && diagnostics.is_empty() && succeeded);
    }
}

#[test]
fn the_rust_items_of_0_2_keep_their_types() {
    let confine_to: fn(&mut Interpreter, PathBuf) -> io::Result<()> = Interpreter::confine_to;
    let bind: fn(&mut Interpreter, &str, u8) -> Result<(), BindError> = Interpreter::bind;
    let results_of: fn(&mut Interpreter, &str) -> Vec<CommandResult> = Interpreter::results_of;

    let mut carrel = Interpreter::new();
    confine_to(&mut carrel, std::env::temp_dir()).unwrap();
    bind(&mut carrel, "n", 7).unwrap();
    let refusal = bind(&mut carrel, "not a name", 7).unwrap_err();
    has_the_traits(&refusal);
    let _: &dyn std::error::Error = &refusal;

    let results = results_of(&mut carrel, "ECHO ${n}\nxyzzy");
    has_the_traits(&results);
    let CommandResult { line, command, succeeded, value, notes, .. } = results[0].clone();
    let fields: (usize, Option<&'static str>, bool, Value, Vec<Problem>) =
        (line, command, succeeded, value, notes);
    assert_eq!(fields, (1, Some("ECHO"), true, json!({"text": "7"}), Vec::new()));

    let Problem { code, message, help, .. } = results[1].diagnostics[0].clone();
    let (code, _, _): (&'static str, String, Option<String>) = (code, message, help);
    assert_eq!(code, "syntax::unknown_command");
}

#[test]
fn an_interpreter_keeps_its_state_and_judges_each_call_alone() {
    let mut carrel = Interpreter::new();
    let failed = carrel.run("LET slope = 3\nxyzzy\nLINE y = ${slope}x\nECHO went on");
    assert!(!failed.succeeded);
    assert_eq!(failed.output, "went on\n");
    assert!(failed.diagnostics.contains("syntax::unknown_command"));

    let next = carrel.run("POINTS ADD (1, ${slope})\nPOINTS COUNT");
    assert!(next.succeeded);
    assert_eq!(next.output, "Above: 0\nOn: 1\nBelow: 0\nOn > Above = Below\n");
    assert_eq!(next.diagnostics, "");
}

#[test]
fn a_json_interpreter_puts_everything_in_its_output() {
    let transcript = Interpreter::json().run("ECHO hello\nxyzzy");
    assert!(!transcript.succeeded);
    assert_eq!(transcript.diagnostics, "");

    let records: Vec<Value> =
        transcript.output.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let expected = json!([
        {"file": "<text>", "line": 1, "command": "ECHO", "ok": true, "result": {"text": "hello"}},
        {"line": 2, "ok": false, "diagnostics": [{"code": "syntax::unknown_command"}]},
    ]);
    assert_eq!(pattern::check(&expected, &Value::from(records)), Ok(()));
}

#[test]
fn checking_from_rust_runs_nothing() {
    let sound = Interpreter::check("ECHO never\nSUDOKU SHOW");
    assert!(sound.succeeded);
    assert_eq!(sound.output, "");

    let malformed = Interpreter::check("ADD Atwood");
    assert!(!malformed.succeeded);
    assert!(malformed.diagnostics.contains("syntax::missing"));
}

#[cfg(unix)]
#[test]
fn an_interrupt_gives_status_130() {
    use std::io::{Read, Write};

    let scratch = crate::support::Scratch::new();
    let mut child = scratch.command(&[]).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    input.write_all(b"ECHO go\n").unwrap();
    child.stdout.as_mut().unwrap().read_exact(&mut [0; 3]).unwrap();
    crate::support::interrupt(&child);
    assert_eq!(child.wait().unwrap().code(), Some(130));
}

#[cfg(unix)]
#[test]
fn playing_says_in_json_whether_the_puzzle_changed() {
    let scratch = crate::support::Scratch::new();
    let arguments = ["--json", "-i", "-e", "SUDOKU GRID 4.1. 1243 2431 312."];
    let mut terminal = crate::pseudo_terminal::Terminal::open(&scratch, &arguments);
    terminal.send("SUDOKU PLAY\r").wait_for("Esc");
    terminal.send("\x1B").wait_for_prompt("\"changed\":false");
}
