//! The REPL through a pseudo-terminal, as a person would use it.

use std::io::{Read, Write};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::support::{BINARY, Scratch};

const CTRL_C: &str = "\x03";
const CTRL_D: &str = "\x04";
const UP: &str = "\x1B[A";

pub struct Terminal {
    master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    emulator: vt100::Parser,
    settings_at_start: String,
}

impl Terminal {
    pub fn open(scratch: &Scratch, arguments: &[&str]) -> Self {
        let pair = native_pty_system()
            .openpty(PtySize { rows: 40, cols: 80, ..PtySize::default() })
            .unwrap();
        let settings_at_start = format!("{:?}", pair.master.get_termios());
        let mut command = CommandBuilder::new(BINARY);
        command.args(arguments);
        command.cwd(scratch.path(""));
        command.env_clear();
        command.env("HOME", scratch.path(""));
        command.env("TERM", "xterm");
        let child = pair.slave.spawn_command(command).unwrap();
        let (sender, output) = channel();
        let mut reader = pair.master.try_clone_reader().unwrap();
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send(buffer[..count].to_vec());
            }
        });
        let keyboard = pair.master.take_writer().unwrap();
        let mut terminal = Self {
            master: pair.master,
            child,
            keyboard,
            output,
            emulator: vt100::Parser::new(40.try_into().unwrap(), 80.try_into().unwrap(), 0),
            settings_at_start,
        };
        terminal.wait_for_prompt("");
        terminal
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn screen(&self) -> String {
        self.emulator.screen().contents()
    }

    #[track_caller]
    fn wait_until(&mut self, is_ready: impl Fn(&str) -> bool) -> &mut Self {
        while !is_ready(&self.screen()) {
            let bytes = self
                .output
                .recv_timeout(Duration::from_secs(60))
                .unwrap_or_else(|_| panic!("stuck at:\n{}", self.screen()));
            self.emulator.process(&bytes);
        }
        self
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        self.wait_until(|screen| screen.contains(text))
    }

    /// Waits for `text` with an empty prompt at the end of the screen.
    #[track_caller]
    pub fn wait_for_prompt(&mut self, text: &str) -> &mut Self {
        self.wait_until(|screen| screen.contains(text) && screen.trim_end().ends_with("carrel>"))
    }

    /// Leaves with `keys`, and checks that the terminal is as it was found.
    #[track_caller]
    pub fn leave(&mut self, keys: &str) {
        self.send(keys);
        while let Ok(bytes) = self.output.recv_timeout(Duration::from_secs(60)) {
            self.emulator.process(&bytes);
        }
        assert!(
            self.child.try_wait().unwrap().is_some()
                || self.output.try_recv() == Err(std::sync::mpsc::TryRecvError::Disconnected),
            "{}",
            self.screen()
        );
        assert!(self.child.wait().unwrap().success());
        let screen = self.emulator.screen();
        assert!(!screen.bracketed_paste() && !screen.hide_cursor() && !screen.alternate_screen());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!(format!("{:?}", self.master.get_termios()), self.settings_at_start);
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}

#[test]
fn tab_completes_and_a_hint_shows_what_is_to_come() {
    let scratch = Scratch::new();
    let mut terminal = Terminal::open(&scratch, &["-i", "-e", "ADD Atwood, Margaret, Alias Grace"]);
    terminal.send("GETB\t").wait_for("GETBOOK last, first, title");
    terminal.send("Atw\t\r").wait_for_prompt("Book loaned:\nAtwood, Margaret, Alias Grace");
}

#[test]
fn a_pasted_script_runs_every_line_bracketed_or_not() {
    let script = "BOARD GRID\r1\t-\rEND\rFOR i IN 1..2\r\tECHO pass ${i}\rEND\rBOARD COUNT\r";
    for paste in [script.to_owned(), format!("\x1B[200~{script}\x1B[201~\r")] {
        let scratch = Scratch::new();
        let mut terminal = Terminal::open(&scratch, &[]);
        terminal.send(&paste).wait_for_prompt("Solutions: 1");
        assert!(terminal.screen().contains("pass 1\npass 2\n"), "{}", terminal.screen());
        terminal.leave(CTRL_D);
    }
}

#[test]
fn a_block_has_its_own_prompt_and_can_be_abandoned() {
    let scratch = Scratch::new();
    let mut terminal = Terminal::open(&scratch, &[]);
    terminal.send("POINTS\r").wait_for("...> a row, or END");
    terminal.send("1 2\rEND\r").wait_for_prompt("Above (1): (1, 2)");
    terminal.send("POINTS\r9 9").wait_for("...> 9 9").send(CTRL_C).wait_for_prompt("dropped");
    terminal.send("half a line").wait_for("half a line").send(CTRL_C).wait_for_prompt("");
    terminal.send("POINTS COUNT\r").wait_for_prompt("Above: 1\nOn: 0").leave("QUIT\r");
}

#[test]
fn ctrl_c_cancels_a_search_and_keeps_the_state() {
    let scratch = Scratch::new();
    let mut terminal =
        Terminal::open(&scratch, &["-i", "-e", "BOARD NEW 9", "-e", "BOARD SET 1 1 7"]);
    terminal
        .send("BOARD COUNT 99999999999\r")
        .wait_for("Counting…")
        .send(CTRL_C)
        .wait_for_prompt("cancelled");
    assert!(!terminal.screen().contains("Counting…"), "{}", terminal.screen());
    terminal.send("BOARD GET 1 1\r").wait_for_prompt("\n7\n").leave(CTRL_D);
}

#[test]
fn history_lasts_from_one_run_to_the_next_and_can_be_searched() {
    let scratch = Scratch::new();
    Terminal::open(&scratch, &[])
        .send("ECHO first\rECHO second\r")
        .wait_for_prompt("\nsecond\n")
        .leave(CTRL_D);
    let mut terminal = Terminal::open(&scratch, &[]);
    terminal.send(UP).send("\r").wait_for_prompt("\nsecond\n");
    terminal.send("\x12fir\r").wait_for_prompt("\nfirst\n").leave(CTRL_D);
}

#[test]
fn leaving_with_unsaved_books_is_questioned_once() {
    let scratch = Scratch::new();
    let mut terminal = Terminal::open(&scratch, &[]);
    terminal
        .wait_for("only in memory")
        .send("ADD Homer, , The Odyssey\r")
        .wait_for_prompt("Added Homer, unknown");
    terminal.send(CTRL_D).wait_for_prompt("leaving will lose them").leave("QUIT\r");
    let mut terminal = Terminal::open(&scratch, &[]);
    terminal
        .send("ADD Homer, , The Odyssey\rLIBRARY NEW books.db\r")
        .wait_for_prompt("now kept in books.db")
        .leave(CTRL_D);
}

#[test]
fn a_small_sudoku_is_played_to_the_end_and_the_prompt_comes_back() {
    let scratch = Scratch::new();
    let mut terminal = Terminal::open(&scratch, &["-i", "-e", "SUDOKU GRID 4.1. 1243 2431 312."]);
    let (right, down) = ("\x1B[C", "\x1B[B");
    terminal
        .send("SUDOKU PLAY\r")
        .wait_for("Cells left: 3")
        .send(&format!("{right}3{right}{right}2{}4", down.repeat(3)))
        .wait_for("Solved!");
    terminal.send("\x1B").wait_for_prompt("The puzzle is as it was.");
    terminal.send("SUDOKU SHOW\r").wait_for_prompt("4 - 1 -").leave(CTRL_D);
}

#[test]
fn the_crossword_editor_s_changes_are_kept() {
    let scratch = Scratch::new();
    let mut terminal = Terminal::open(&scratch, &["-i", "-e", "CROSSWORD NEW 1 4"]);
    terminal
        .send("CROSSWORD PLAY\r")
        .wait_for("1 Across: ????")
        .send("ink#")
        .wait_for("K ▒▒▒▒")
        .send(CTRL_C)
        .wait_for_prompt("kept");
    terminal.send("CROSSWORD SHOW\r").wait_for_prompt("[I][N][K][*]").leave(CTRL_D);
}
