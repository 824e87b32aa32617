//! A catalogue loses nothing to other programs, to slips in a script, or to a closed pipe.

use std::fs;
use std::io::{BufRead, BufReader, Lines, Write};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::{Child, ChildStdin, ChildStdout, Stdio};
use std::time::SystemTime;

use rusqlite::Connection;
use serde_json::Value;

use crate::support::{Run, Scratch, assert_contains, assert_snapshot, finish};

/// A run that works in `books.db`, and is sent one line at a time.
struct Session {
    child: Child,
    input: ChildStdin,
    answers: Lines<BufReader<ChildStdout>>,
}

impl Session {
    fn start(scratch: &Scratch) -> Self {
        let mut child = scratch.command(&["--json", "--library", "books.db"]).spawn().unwrap();
        let input = child.stdin.take().unwrap();
        let answers = BufReader::new(child.stdout.take().unwrap()).lines();
        let mut session = Self { child, input, answers };
        session.succeed("LIBRARY LIST");
        session
    }

    fn ask(&mut self, line: &str) -> Value {
        writeln!(self.input, "{line}").unwrap();
        serde_json::from_str(&self.answers.next().unwrap().unwrap()).unwrap()
    }

    #[track_caller]
    fn succeed(&mut self, line: &str) {
        let answer = self.ask(line);
        assert_eq!(answer["ok"], true, "{answer}");
    }

    /// The code of the error that a line must give.
    #[track_caller]
    fn fail(&mut self, line: &str) -> Value {
        let answer = self.ask(line);
        assert_eq!(answer["ok"], false, "{answer}");
        answer["diagnostics"][0]["code"].clone()
    }

    fn end(mut self) {
        drop(self.input);
        self.child.wait().unwrap();
    }
}

/// A folder with `books.db` and `other.db`. They have the same history, and so the same size and
/// change counter.
fn two_catalogues() -> Scratch {
    let scratch = Scratch::new();
    scratch.script("LIBRARY NEW books.db\nADD A, B, Mine").clean();
    scratch.script("LIBRARY NEW other.db\nADD A, B, Ours").clean();
    scratch
}

fn connect(scratch: &Scratch, name: &str) -> Connection {
    Connection::open(scratch.path(name)).unwrap()
}

fn set_wal_mode(scratch: &Scratch, name: &str) {
    connect(scratch, name).pragma_update(None, "journal_mode", "wal").unwrap();
}

/// The titles in `books.db`, as another program sees them.
fn titles(scratch: &Scratch) -> String {
    let sql = "SELECT group_concat(title, ' ' ORDER BY id) FROM book";
    connect(scratch, "books.db").query_row(sql, [], |row| row.get(0)).unwrap()
}

#[test]
fn no_command_drops_the_locks_on_a_catalogue_in_wal_mode() {
    for line in [
        "LIBRARY OPEN books.db",
        "LIBRARY OPEN hard.csv",
        "LIBRARY IMPORT books.db",
        "LIBRARY IMPORT hard.csv",
        "LIBRARY EXPORT soft.csv",
        "LIBRARY EXPORT hard.csv",
        "INCLUDE ./books.db",
        "SUDOKU LOAD soft.csv",
        "CROSSWORD LOAD books.db",
        "POINTS LOAD hard.csv",
    ] {
        let scratch = two_catalogues();
        set_wal_mode(&scratch, "books.db");
        symlink("books.db", scratch.path("soft.csv")).unwrap();
        fs::hard_link(scratch.path("books.db"), scratch.path("hard.csv")).unwrap();

        let mut session = Session::start(&scratch);
        session.succeed("ADD A, B, First");
        assert_eq!(session.ask(line)["ok"], line.starts_with("LIBRARY OPEN"), "{line}");
        // A reader that finds no locks deletes the log as it leaves.
        assert_eq!(titles(&scratch), "Mine First", "{line}");
        assert!(scratch.path("books.db-wal").exists(), "{line}");
        session.succeed("ADD A, B, Second");
        assert_eq!(titles(&scratch), "Mine First Second", "{line}");
        session.end();
    }
}

#[test]
fn the_companions_of_an_open_catalogue_are_neither_read_nor_written() {
    let scratch = two_catalogues();
    set_wal_mode(&scratch, "books.db");
    let mut session = Session::start(&scratch);
    for ending in ["wal", "shm", "journal"] {
        let link = format!("{ending}.csv");
        symlink(format!("books.db-{ending}"), scratch.path(&link)).unwrap();
        assert_eq!(session.fail(&format!("LIBRARY EXPORT {link}")), "file::protected");
        assert_eq!(session.fail(&format!("POINTS LOAD {link}")), "file::not_text");
        assert_eq!(session.fail(&format!("LIBRARY IMPORT {link}")), "import::nothing");
    }
    assert_eq!(session.fail("LIBRARY OPEN books.db-shm"), "library::not_a_catalogue");
    session.end();
}

fn copy_over(scratch: &Scratch) {
    fs::copy(scratch.path("other.db"), scratch.path("books.db")).unwrap();
}

fn move_over(scratch: &Scratch) {
    fs::rename(scratch.path("other.db"), scratch.path("books.db")).unwrap();
}

#[test]
fn a_replaced_catalogue_is_refused_until_it_is_opened_again() {
    for replace in [copy_over, move_over] {
        let scratch = two_catalogues();
        let mut session = Session::start(&scratch);
        replace(&scratch);
        for line in ["ADD A, B, Refused", "ADD A, B, Again", "SEARCHT Mine"] {
            assert_eq!(session.fail(line), "library::storage");
        }
        session.succeed("LIBRARY OPEN books.db");
        session.succeed("ADD A, B, Added");
        session.end();
        assert_eq!(titles(&scratch), "Ours Added");
    }
}

#[test]
fn a_log_is_never_replayed_into_a_file_that_replaced_its_own() {
    for replace in [copy_over, move_over] {
        let scratch = two_catalogues();
        set_wal_mode(&scratch, "books.db");
        let mut session = Session::start(&scratch);
        session.succeed("ADD A, B, Logged");
        replace(&scratch);
        assert_eq!(session.fail("ADD A, B, Refused"), "library::storage");
        assert_eq!(session.fail("LIBRARY OPEN books.db"), "library::storage");
        session.end();
        assert_eq!(titles(&scratch), "Ours");
    }
}

#[test]
fn a_catalogue_that_is_touched_or_shared_is_not_taken_for_replaced() {
    let scratch = two_catalogues();
    let path = scratch.path("books.db");
    let mut session = Session::start(&scratch);
    fs::File::open(&path).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
    session.succeed("ADD A, B, Touched");
    fs::set_permissions(&path, fs::Permissions::from_mode(0o600)).unwrap();
    session.succeed("ADD A, B, Private");
    scratch.script("LIBRARY OPEN books.db\nADD A, B, Theirs").clean();
    session.succeed("ADD A, B, Shared");
    session.end();
    assert_eq!(titles(&scratch), "Mine Touched Private Theirs Shared");
}

#[test]
fn a_deleted_catalogue_can_still_be_backed_up() {
    let scratch = two_catalogues();
    let mut session = Session::start(&scratch);
    fs::remove_file(scratch.path("books.db")).unwrap();
    assert_eq!(session.fail("ADD A, B, Refused"), "library::storage");
    session.succeed("LIBRARY BACKUP rescued.db");
    session.end();
    fs::rename(scratch.path("rescued.db"), scratch.path("books.db")).unwrap();
    assert_eq!(titles(&scratch), "Mine");
}

#[test]
fn a_second_writer_gets_its_turn_beside_a_busy_one() {
    let scratch = two_catalogues();
    scratch.write(
        "busy.cmd",
        "FOR i IN 1..4000000\nLIBRARY LEND p: Mine\nLIBRARY RETURN p: Mine\nEND",
    );
    let mut command = scratch.command(&["--library", "books.db", "busy.cmd"]);
    let mut busy = command.stdout(Stdio::null()).spawn().unwrap();
    while !scratch.path("books.db-journal").exists() {
        assert_eq!(busy.try_wait().unwrap(), None);
        std::thread::yield_now();
    }
    // Three turns, as one could be had by luck.
    let others = ["X", "Y", "Z"]
        .map(|title| scratch.script(&format!("LIBRARY OPEN books.db\nADD A, B, {title}")));
    let early_exit = busy.try_wait().unwrap();
    busy.kill().unwrap();
    busy.wait().unwrap();

    for run in others {
        run.clean();
    }
    assert_eq!(early_exit, None);
    assert_eq!(titles(&scratch), "Mine X Y Z");
}

#[test]
fn a_line_that_may_be_meant_to_open_a_catalogue_ends_the_script() {
    for line in [
        "LIBRARY OPNE books.db",
        "library opn books",
        "LIBRARY NWE club",
        "LIBRARY NEWW club",
        "LIBARY OPEN books",
        "LIBRRAY OPNE books",
        "LIB NEW club",
        "LIBRARYOPEN books",
        "LIBRARY_OPEN books",
        "LIBRARY OPENbooks",
        "LIBRARY books.db",
        "LIBRARY LOAD \"my books.db\"",
        "LIBRARY CREATE club",
        "LIBRARY ${verb} books.db",
        "OPEN books",
        "NEW LIBRARY club",
        "NEW club.db",
        "CATALOGUE OPEN books",
    ] {
        let run = Scratch::new().script(&format!("{line}\nECHO never"));
        assert_eq!(run.stdout, "", "{line}");
        assert_eq!(run.status, 1, "{line}");
    }
}

#[test]
fn other_slips_let_the_script_go_on() {
    for line in [
        "LIBRARY",
        "LIBRARY LSIT",
        "LIBRARY RNEW Ann: Emma",
        "LIBRARY LNED Ann: Emma",
        "LIBRARY BACKPU copy.db",
        "LIBRARY IMPROT books.csv",
        "LIBARY LIST",
        "BAORD NEW 3",
        "SUDOKU OPEN puzzle.txt",
        "NEW 3 3",
    ] {
        let run = Scratch::new().script(&format!("{line}\nECHO after"));
        assert_eq!(run.stdout, "after\n", "{line}");
    }
}

#[test]
fn check_reads_on_past_a_misspelt_opening() {
    let scratch = Scratch::new();
    scratch.write("s.cmd", "LIBRARY OPNE books.db\nWRONG");
    let run = scratch.run(&["check", "s.cmd"], "");
    assert_eq!(run.codes(), ["syntax::unknown_verb", "syntax::unknown_command"]);
}

fn run_with_variable(arguments: &[&str], input: &str) -> Run {
    let scratch = two_catalogues();
    finish(scratch.command(arguments).env("CARREL_LIBRARY", "books.db"), input.as_bytes())
}

#[test]
fn a_script_is_told_once_that_it_ignores_the_environment_s_catalogue() {
    let run = run_with_variable(&["--strict"], "ECHO a\nLIBRARY OVERDUE\nLIBRARY OVERDUE");
    assert_eq!(run.stdout, "a\nNothing is overdue.\nNothing is overdue.\n");
    assert_eq!(run.status, 0);
    assert_snapshot("ignored_variable", &run.stderr);

    let records = run_with_variable(&["--json"], "LIBRARY OVERDUE").records();
    assert_eq!(records[0]["notes"][0]["code"], "library::ignored_variable");
}

#[test]
fn nothing_is_said_of_the_variable_where_it_makes_no_difference() {
    run_with_variable(&[], "SUDOKU GENERATE").clean();
    run_with_variable(&[], "LIBRARY OPEN other.db\nLIBRARY OVERDUE").clean();
    run_with_variable(&["--library", "other.db"], "LIBRARY OVERDUE").clean();
    run_with_variable(&["-e", "LIBRARY OVERDUE"], "").clean();
    run_with_variable(&["check", "-"], "LIBRARY OVERDUE").clean();
}

/// Runs `lines` in `books.db`, with nobody to read the results.
fn run_unread(scratch: &Scratch, flags: &[&str], lines: &str) -> Run {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    scratch.write("s.cmd", lines);
    let mut command = scratch.command(&["--library", "books.db", "s.cmd"]);
    finish(command.args(flags).stdout(writer), b"")
}

/// Far more output than any buffer holds.
const FLOOD: &str = "FOR i IN 1..9000000\nECHO ${i}\nEND";

#[test]
fn a_closed_pipe_says_where_a_script_that_changed_a_catalogue_stopped() {
    let lines = "FOR i IN 1..300\nADD A, B, T${i}\nSEARCHA A\nSUDOKU GENERATE\nEND";
    let scratch = two_catalogues();
    let run = run_unread(&scratch, &[], lines);
    assert_eq!(titles(&scratch), "Mine T1");
    assert_eq!(run.status, 0);
    assert_snapshot("closed_pipe", &run.stderr);

    assert_eq!(run_unread(&scratch, &["--strict"], lines).status, 1);
    assert_contains(&run_unread(&scratch, &["--json"], lines).stderr, "library::unfinished");

    let in_earlier_file = format!("ADD A, B, C\nLIBRARY OPEN other.db\n{FLOOD}");
    assert_eq!(run_unread(&scratch, &[], &in_earlier_file).codes(), ["library::unfinished"]);
}

#[test]
fn a_closed_pipe_is_quiet_if_no_change_is_left_half_done() {
    let scratch = two_catalogues();
    run_unread(&scratch, &[], &format!("LIBRARY LIST\n{FLOOD}")).clean();
    run_unread(&scratch, &["--strict"], "ADD A, B, C\nLIBRARY LIST\n# The end.").clean();
}
