//! The interpreter as a front end sees it: by its events.

use std::cell::RefCell;
use std::io;
use std::ops::ControlFlow::{Break, Continue};
use std::rc::Rc;

use serde_json::{Value, json};

use super::{Event, Flow, Halt, Interpreter, Listener, Options, Progress, Status};
use crate::domain::library::Catalogue;
use crate::files::Lines;
use crate::handler::Settings;
use crate::script::Source;
use crate::search::Cancel;

const SMALL_SUDOKU: &str = "4.1..2..2..1.1..";

/// A listener that gives each event to a closure.
struct Callback<F>(F);

impl<F: FnMut(Event) -> io::Result<()>> Listener for Callback<F> {
    fn receive(&mut self, event: Event) -> io::Result<()> {
        (self.0)(event)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

struct Run {
    interpreter: Interpreter,
    events: Rc<RefCell<Vec<Event>>>,
}

impl Run {
    fn new(options: Options) -> Self {
        let events = Rc::<RefCell<Vec<Event>>>::default();
        let shared = Rc::clone(&events);
        let record = move |event| {
            shared.borrow_mut().push(event);
            Ok(())
        };
        Self { interpreter: Interpreter::new(options, Box::new(Callback(record))), events }
    }

    fn script(&mut self, script: &str) -> Flow {
        run_script(&mut self.interpreter, script)
    }

    /// A line for each event but those of progress and of success.
    fn outline(&self) -> Vec<String> {
        self.events.borrow().iter().filter_map(describe).collect()
    }

    /// Every result as data.
    fn results(&self) -> Vec<Value> {
        let mut values = Vec::new();
        for event in self.events.borrow().iter() {
            if let Event::Results(_, results) = event {
                values.extend(results.reports().map(|report| json!(report)));
            }
        }
        values
    }
}

fn run_script(interpreter: &mut Interpreter, script: &str) -> Flow {
    interpreter.run(&Source::text("test"), &mut Lines::from_text(script))
}

fn describe(event: &Event) -> Option<String> {
    Some(match event {
        Event::Diagnostic(placed) | Event::Note(placed) => {
            format!("{} {}", placed.diagnostic.severity.name(), placed.diagnostic.code)
        }
        Event::Results(origin, _) => format!("{}: {}", origin.line, origin.command?),
        Event::Finished(_, Status::Succeeded) | Event::Progress(_) => return None,
        Event::Finished(origin, status) => format!("{}: {status:?}", origin.line),
    })
}

fn run_with(options: Options, script: &str) -> Run {
    let mut run = Run::new(options);
    let _ = run.script(script);
    run
}

fn run(script: &str) -> Run {
    run_with(Options { seed: Some(0), ..Options::default() }, script)
}

fn strict() -> Options {
    Options { settings: Settings { strict: true, ..Settings::default() }, ..Options::default() }
}

#[test]
fn results_outlive_their_commands_as_data() {
    let run = run("BOARD NEW 3\nBOARD COUNT\nBOARD NEW 2\nBOARD COUNT");
    assert_eq!(run.results()[1], json!({"solutions": 12, "at_least": false}));
    assert_eq!(run.results()[3], json!({"solutions": 2, "at_least": false}));
}

#[test]
fn diagnostics_come_before_the_ending_of_their_command() {
    let run = run("SUDOKU SHOW\nSUDOKU 1 2 3\nNONSENSE");
    let expected = [
        "error puzzle::none",
        "1: Failed",
        "warning sudoku::cell_count",
        "2: SUDOKU",
        "error syntax::unknown_command",
        "3: Failed",
    ];
    assert_eq!(run.outline(), expected);
    assert_eq!(run.interpreter.errors(), 2);
}

#[test]
fn slow_work_starts_and_ends_before_its_result() {
    let run = run("BOARD NEW 3\nBOARD SOLVE");
    let events = run.events.borrow();
    assert!(matches!(
        events[2..],
        [
            Event::Progress(Progress::Started("Solving")),
            Event::Progress(Progress::Ended),
            Event::Results(..),
            Event::Finished(_, Status::Succeeded),
        ]
    ));
}

#[test]
fn a_warning_under_strict_leaves_the_state_as_it_was() {
    let run = run_with(strict(), &format!("SUDOKU GRID {SMALL_SUDOKU}\nSUDOKU 1 2 3"));
    assert_eq!(run.outline()[1..], ["error sudoku::cell_count", "2: Failed"]);
    assert_eq!(run.interpreter.state().sudoku.as_ref().unwrap().side(), 4);
}

#[test]
fn a_failed_command_uses_up_no_random_choices() {
    let after_failure = run("BOARD LATIN 4 99\nBOARD LATIN 6 0");
    assert_eq!(after_failure.interpreter.errors(), 1);
    assert_eq!(after_failure.results(), run("BOARD LATIN 6 0").results());
}

#[test]
fn a_check_follows_the_script_and_runs_nothing_else() {
    let options = Options { check_only: true, ..Options::default() };
    let run = run_with(options, "FOR n IN 100..101\nBOARD NEW ${n}\nEND\nLIBRARY OPEN\nSUDOKU 1 2");
    let expected = [
        "2: Checked",
        "error syntax::out_of_range",
        "2: Failed",
        "error syntax::missing",
        "4: Failed",
        "warning sudoku::cell_count",
        "5: Checked",
    ];
    assert_eq!(run.outline(), expected);
    assert!(run.interpreter.state().board.is_none());
}

#[test]
fn a_batch_under_bail_stops_with_no_error_of_its_own() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("puzzles.txt");
    let ambiguous = "4...............";
    std::fs::write(&path, [SMALL_SUDOKU, ambiguous, SMALL_SUDOKU].join("\n")).unwrap();

    let mut run = Run::new(Options { bail: true, ..Options::default() });
    let flow = run.script(&format!("SUDOKU GRADE FROM \"{}\"\nECHO later", path.display()));
    assert_eq!(flow, Break(Halt::Failed));
    let expected = [
        "1: SUDOKU GRADE FROM",
        "error puzzle::several_solutions",
        "1: SUDOKU GRADE FROM",
        "1: CutShort",
    ];
    assert_eq!(run.outline(), expected);
}

#[test]
fn a_closed_output_ends_a_batch_and_is_no_error() {
    let closed = |event| match event {
        Event::Results(..) => Err(io::ErrorKind::BrokenPipe.into()),
        _ => Ok(()),
    };
    let mut interpreter = Interpreter::new(Options::default(), Box::new(Callback(closed)));
    let flow = run_script(&mut interpreter, "SUDOKU GENERATE 4 TIMES 999999999");
    assert_eq!(flow, Break(Halt::OutputClosed));
    assert_eq!(interpreter.errors(), 0);
}

#[test]
fn a_limit_ends_the_loops_round_it_and_not_the_script() {
    let run = run("FOR a IN 1..9\nFOR b IN 1..9999999\nEND\nEND\nECHO after");
    assert_eq!(run.outline(), ["1: FOR", "error limit::passes", "2: Failed", "5: ECHO"]);
}

#[test]
fn a_diagnostic_names_the_passes_that_led_to_it() {
    let run = run("FOR a IN x\nFOR b IN y\nUNDO\nEND\nEND");
    let events = run.events.borrow();
    let Event::Diagnostic(placed) = &events[4] else { panic!("UNDO has nothing to undo") };
    let expected = [
        "in pass 1 of 1 of the loop on line 2, with b = y",
        "in pass 1 of 1 of the loop on line 1, with a = x",
    ];
    assert_eq!(placed.backtrace, expected);
}

#[test]
fn only_some_failures_end_a_script() {
    for (line, flow) in [
        ("LIBRARY OPEN no/such.db", Break(Halt::Failed)),
        ("LIBRARY OPEN ${unset}", Break(Halt::Failed)),
        ("LIBRARY NEW", Break(Halt::Failed)),
        ("LIBRARY IMPORT no/such.csv", Continue(())),
    ] {
        assert_eq!(Run::new(Options::default()).script(line), flow, "{line}");
    }
}

#[test]
fn expect_sees_the_last_answer_and_nothing_older() {
    assert_eq!(run("ECHO a b\nEXPECT a\nEXPECT c\nEXPECT b").interpreter.errors(), 1);
    assert_eq!(run("ECHO a\nBOARD NEW 2\nEXPECT a").interpreter.errors(), 1);
    assert_eq!(run("ECHO a\nNONSENSE\nEXPECT a").interpreter.errors(), 2);
}

#[test]
fn undo_takes_changes_back_in_turn() {
    let mut run = run("POINTS (1, 2)\nPOINTS ADD (3, 4)\nBOARD NEW 2\nUNDO\nUNDO");
    assert!(run.interpreter.state().board.is_none());
    assert_eq!(run.interpreter.state().points.len(), 1);
    let _ = run.script("UNDO\nUNDO");
    assert!(run.interpreter.state().points.is_empty());
    assert_eq!(run.interpreter.errors(), 1);
}

#[test]
fn no_result_is_given_before_it_is_committed() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("books.db");
    let catalogue = Catalogue::default().create(&path, &Cancel::default()).unwrap();

    let committed_books = Rc::<RefCell<Vec<i64>>>::default();
    let shared = Rc::clone(&committed_books);
    let reader = rusqlite::Connection::open(&path).unwrap();
    let count_books = move |_| {
        let count = reader.query_row("SELECT count(*) FROM book", [], |row| row.get(0));
        shared.borrow_mut().push(count.unwrap());
        Ok(())
    };
    let mut interpreter = Interpreter::new(Options::default(), Box::new(Callback(count_books)));
    interpreter.use_catalogue(catalogue);
    let _ = run_script(&mut interpreter, "ADD a, b, One\nADD a, b, Two");

    let committed_books = committed_books.borrow();
    assert!(committed_books[0] >= 1);
    assert_eq!(committed_books[2], 2);
}
