//! Nothing that was acknowledged is lost, whatever happens to the process or the disk.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::support::{BINARY, Scratch, assert_snapshot, finish};

fn with_catalogue(lines: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.script(&format!("LIBRARY NEW books.db\n{lines}")).clean();
    scratch
}

/// Copies and loans in the file, once Carrel has opened it and SQLite has checked it.
fn contents(scratch: &Scratch) -> (usize, usize) {
    scratch.script("LIBRARY OPEN books.db").clean();
    let connection = rusqlite::Connection::open(scratch.path("books.db")).unwrap();
    assert_eq!(
        connection.query_row("PRAGMA integrity_check", [], |row| row.get::<_, String>(0)).unwrap(),
        "ok"
    );
    let count = |sql| connection.query_row(sql, [], |row| row.get::<_, u32>(0)).unwrap() as usize;
    (count("SELECT coalesce(sum(copies), 0) FROM book"), count("SELECT count(*) FROM loan"))
}

#[test]
fn a_kill_at_any_moment_loses_nothing_acknowledged() {
    let scratch = with_catalogue("");
    let mut before = (0, 0);
    for round in 0..40 {
        let mut child = scratch.command(&["--json", "--library", "books.db"]).spawn().unwrap();
        let (mut input, output) =
            (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
        let acknowledged: Vec<String> = std::thread::scope(|scope| {
            // Small, spaced writes make many small commits for the kill to land in.
            scope.spawn(move || {
                (0..).try_for_each(|book| {
                    std::thread::sleep(Duration::from_micros(200));
                    input.write_all(
                        format!("ADD A, {round}, {book}\nLIBRARY LEND B: A, {round}, {book}\n")
                            .as_bytes(),
                    )
                })
            });
            let mut lines = output.lines().map_while(Result::ok);
            let first = lines.next();
            let rest = scope.spawn(|| lines.collect::<Vec<_>>());
            std::thread::sleep(Duration::from_micros(round * 730));
            child.kill().unwrap();
            first.into_iter().chain(rest.join().unwrap()).collect()
        });
        child.wait().unwrap();
        let count = |command: &str| {
            acknowledged
                .iter()
                .filter(|line| line.contains(&format!("{command}\",\"ok\":true")))
                .count()
        };
        let after = contents(&scratch);
        assert!(
            count("ADD") > 0
                && after.0 >= before.0 + count("ADD")
                && after.1 >= before.1 + count("LEND"),
            "round {round}"
        );
        before = after;
    }
}

#[test]
fn a_full_disk_fails_every_command_that_it_undid() {
    let scratch = with_catalogue("ADD Kept, A., Book");
    scratch.write(
        "many.cmd",
        "FOR i IN 1..3000\nADD A, B, Title number ${i}\nEND\nGETBOOK Kept, A., Book\nECHO after",
    );
    let limited = |flag: &str| {
        let mut command = Command::new("sh");
        command
            .args([
                "-c",
                &format!("ulimit -f 128; exec \"$0\" --library books.db {flag} many.cmd"),
                BINARY,
            ])
            .current_dir(scratch.path(""));
        finish(command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()), b"")
    };
    let (text, json) = (limited(""), limited("--json"));
    assert_eq!((text.stdout.as_str(), text.status, contents(&scratch)), ("after\n", 1, (1, 0)));
    assert_eq!(json.records().iter().filter(|record| record["ok"] == false).count(), 3001);
    scratch.write(
        "many.cmd",
        "FOR i IN 1..3000\nADD A, B, Title number ${i}\nEND\nLIBRARY EXPORT late.csv",
    );
    assert!(limited("--bail").status == 1 && !scratch.path("late.csv").exists());
    assert_snapshot("not_saved", &text.stderr);
}

#[test]
fn a_read_only_folder_can_be_searched_but_not_changed() {
    let scratch = with_catalogue("ADD Kept, A., Book");
    let set_mode = |name, mode| {
        fs::set_permissions(scratch.path(name), fs::Permissions::from_mode(mode)).unwrap()
    };
    // Root may write anywhere, so it hands the run to a user who cannot, with a binary that they can reach.
    assert!(Command::new("cp").arg(BINARY).arg(scratch.path("carrel")).status().unwrap().success());
    let mut command = Command::new(scratch.path("carrel"));
    command.args(["--library", "books.db"]).current_dir(scratch.path(""));
    if scratch.path("carrel").metadata().unwrap().uid() == 0 {
        command.uid(65534);
    }
    set_mode("books.db", 0o666);
    set_mode("", 0o555);
    let run = finish(
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()),
        b"ADD A, B, C\nSEARCHT Book",
    );
    set_mode("", 0o755);
    assert_eq!(
        (run.stdout.as_str(), run.status, contents(&scratch)),
        ("Books named Book:\nKept, A., Book\n", 1, (1, 0))
    );
    assert_snapshot("read_only", &run.stderr);
}

#[test]
fn of_two_racing_for_the_last_copy_exactly_one_gets_it() {
    let scratch = with_catalogue("FOR i IN 1..30\nADD A, B, ${i}\nEND");
    let mut racers = [(); 2].map(|()| {
        let mut child = scratch.command(&["--json", "--library", "books.db"]).spawn().unwrap();
        (BufReader::new(child.stdout.take().unwrap()).lines(), child)
    });
    for book in 1..=30 {
        for (_, child) in &mut racers {
            child
                .stdin
                .as_mut()
                .unwrap()
                .write_all(format!("GETBOOK A, B, {book}\n").as_bytes())
                .unwrap();
        }
        let mut winners = racers
            .each_mut()
            .map(|(answers, _)| answers.next().unwrap().unwrap().contains("\"loaned\""));
        winners.sort_unstable();
        assert_eq!(winners, [false, true]);
    }
    assert!(racers.into_iter().all(|(_, mut child)| child.wait().unwrap().success()));
}
