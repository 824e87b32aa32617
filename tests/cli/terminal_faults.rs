//! The prompt and `PLAY` when a signal comes, or the terminal or the history is not as usual.

use std::fs::File;
use std::io::Read;
use std::os::fd::AsFd;
use std::sync::mpsc::channel;
use std::time::Duration;

use nix::fcntl::{FcntlArg, FdFlag, fcntl};

use crate::pseudo_terminal::Terminal;
use crate::support::{Scratch, assert_contains};

const CTRL_C: &str = "\x03";
const CTRL_D: &str = "\x04";
const UP: &str = "\x1B[A";
const PLAY: [&str; 4] = ["-e", "SUDOKU GRID 4.1..2..2..1.1..", "-e", "SUDOKU PLAY"];
const FATAL_SIGNALS: [&str; 3] = ["TERM", "HUP", "QUIT"];

#[test]
fn a_signal_at_the_prompt_restores_the_terminal() {
    for signal in FATAL_SIGNALS {
        let scratch = Scratch::new();
        let mut terminal = Terminal::open(&scratch, &[]);
        terminal.send("half a line").wait_for("half a line");
        assert!(terminal.signal(signal).wait_for_end().signal().is_some(), "{signal}");
    }
}

#[test]
fn a_signal_in_play_restores_the_terminal() {
    for signal in FATAL_SIGNALS {
        let scratch = Scratch::new();
        let mut terminal = Terminal::start(&scratch, &PLAY, "xterm");
        terminal.wait_for("row 1, column 1");
        assert!(terminal.signal(signal).wait_for_end().signal().is_some(), "{signal}");
    }
}

/// The terminal is not the run's controlling one, so closing it sends no signal.
#[test]
fn play_ends_when_its_terminal_closes() {
    let size = nix::pty::Winsize { ws_row: 40, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0 };
    let pair = nix::pty::openpty(&size, None).unwrap();
    // A run that inherited this end would keep the terminal open.
    fcntl(pair.master.as_fd(), FcntlArg::F_SETFD(FdFlag::FD_CLOEXEC)).unwrap();
    let scratch = Scratch::new();
    let mut command = scratch.command(&PLAY);
    command.env("TERM", "xterm").stdin(pair.slave.try_clone().unwrap()).stdout(pair.slave);
    let mut child = command.spawn().unwrap();

    let mut screen = File::from(pair.master);
    let mut printed = Vec::new();
    // The cursor is hidden at the end of the first frame.
    while !printed.ends_with(b"\x1B[?25l") {
        let mut byte = [0];
        screen.read_exact(&mut byte).unwrap();
        printed.extend(byte);
    }
    drop(screen);

    // Standard error ends when the run does.
    let mut errors = child.stderr.take().unwrap();
    let (sender, ended) = channel();
    std::thread::spawn(move || sender.send(errors.read_to_end(&mut Vec::new())));
    let has_ended = ended.recv_timeout(Duration::from_secs(30)).is_ok();
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(has_ended);
}

#[test]
fn a_dumb_terminal_gets_no_escape_codes() {
    let scratch = Scratch::new();
    let mut terminal = Terminal::start(&scratch, &["--time-limit", "1"], "dumb");
    terminal.wait_for_prompt("");
    terminal.send("BOARD NEW 9\rBOARD COUNT 99999999999\r").wait_for_prompt("search::");
    assert!(!terminal.has_printed_escape_codes());
    terminal.send("BOARD PLAY\r").wait_for_prompt("play::no_terminal");
    terminal.leave(CTRL_D);
    assert!(!terminal.has_printed_escape_codes());
}

#[test]
fn ctrl_c_at_a_dumb_terminal_drops_the_block_and_spares_the_next_command() {
    let scratch = Scratch::new();
    let mut terminal = Terminal::start(&scratch, &[], "dumb");
    terminal.wait_for_prompt("").send("POINTS\r").wait_for("...>");
    terminal.send(CTRL_C).wait_for_prompt("dropped");
    terminal.send("BOARD NEW 3\rBOARD COUNT\r").wait_for_prompt("Solutions: 12");
    terminal.leave(CTRL_D);
}

#[test]
fn help_and_usage_errors_follow_the_color_flag() {
    let scratch = Scratch::new();
    for arguments in [
        ["--color", "never", "--help"],
        ["--help", "--color", "never"],
        ["test", "--color=never", "--help"],
        ["--color", "never", "--nonsense"],
    ] {
        let mut terminal = Terminal::start(&scratch, &arguments, "xterm");
        terminal.wait_for_end();
        assert_contains(&terminal.screen(), "--");
        assert!(!terminal.has_printed_escape_codes(), "{arguments:?}");
    }
    assert_contains(&scratch.run(&["--color", "always", "--help"], "").stdout, "\x1B[");
}

#[cfg(target_os = "linux")]
#[test]
fn the_history_outlives_a_byte_that_is_not_utf8() {
    let history = ".local/share/carrel/history";
    let scratch = Scratch::new();
    scratch.write(history, b"#V2\nECHO before\nECHO caf\xE9\nECHO after\n");
    let mut terminal = Terminal::open(&scratch, &[]);
    terminal.send(UP).wait_for("> ECHO ");
    terminal.send(" all\r").wait_for_prompt(" all\n");
    terminal.leave(CTRL_D);
    let expected = "#V2\nECHO before\nECHO caf\u{FFFD}\nECHO after\nECHO after all\n";
    assert_eq!(scratch.read(history), expected);
}
