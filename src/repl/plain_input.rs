//! Reading a line at a terminal that has no line editing, such as a shell inside an editor.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::os::fd::AsFd;

use nix::errno::Errno;
use nix::poll::{PollFd, PollFlags, poll};
use rustyline::error::ReadlineError;

use crate::search::Cancel;

/// The values of `TERM` for which rustyline does no editing. Its own fallback misses Ctrl-C, and
/// puts the prompt among the results.
const PLAIN_TERMINALS: [&str; 3] = ["dumb", "emacs", "cons25"];

/// A signal usually ends the wait at once. This bounds the delay for one that comes just before it.
const POLL_MILLISECONDS: u16 = 500;

pub fn is_needed() -> bool {
    let name = std::env::var("TERM").unwrap_or_default();
    PLAIN_TERMINALS.iter().any(|plain| plain.eq_ignore_ascii_case(&name))
}

/// Prompts and reads one line, with the same errors as rustyline gives.
pub fn read_line(prompt: &str, cancel: &Cancel) -> rustyline::Result<String> {
    let _ = write!(io::stderr(), "{prompt}");
    let line = read_bytes_of_line(cancel);
    if line.is_err() {
        // The terminal echoes no line break for Ctrl-C or Ctrl-D.
        let _ = writeln!(io::stderr());
    }
    String::from_utf8(line?).map_err(|_| io::Error::from(ErrorKind::InvalidData).into())
}

fn read_bytes_of_line(cancel: &Cancel) -> rustyline::Result<Vec<u8>> {
    // It has no buffer, as lines held in one would be invisible to `poll`.
    let mut terminal = File::from(io::stdin().as_fd().try_clone_to_owned()?);
    let mut line = Vec::new();
    while !line.ends_with(b"\n") {
        wait_for_input(&terminal, cancel)?;
        let mut byte = [0];
        if terminal.read(&mut byte)? == 0 {
            return if line.is_empty() { Err(ReadlineError::Eof) } else { Ok(line) };
        }
        line.extend(byte);
    }
    Ok(line)
}

fn wait_for_input(terminal: &File, cancel: &Cancel) -> rustyline::Result<()> {
    let mut is_ready = false;
    while !cancel.is_raised() {
        if is_ready {
            return Ok(());
        }
        let mut watched = [PollFd::new(terminal.as_fd(), PollFlags::POLLIN)];
        is_ready = !matches!(poll(&mut watched, POLL_MILLISECONDS), Ok(0) | Err(Errno::EINTR));
    }
    Err(ReadlineError::Interrupted)
}
