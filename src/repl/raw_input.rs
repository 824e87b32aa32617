//! Reading a line in raw mode, so that a signal that ends the program restores the terminal.

use rustyline::history::History;
use rustyline::{
    Cmd, ConditionalEventHandler, Editor, Event, EventContext, EventHandler, Helper, KeyEvent,
    RepeatCount,
};

use crate::output::RawModeGuard;

/// The escape codes that turn off bracketed paste and leave the prompt's line.
const RESET_CODES: &str = "\x1B[?2004l\r\n";

pub fn read_line(
    editor: &mut Editor<impl Helper, impl History>,
    prompt: &str,
) -> rustyline::Result<String> {
    editor.bind_sequence(KeyEvent::ctrl('Z'), EventHandler::Conditional(Box::new(OnSuspend)));
    let _guard = RawModeGuard::new(RESET_CODES);
    editor.readline(prompt)
}

/// Tells the guard that rustyline is about to give the terminal back and stop the program.
struct OnSuspend;

impl ConditionalEventHandler for OnSuspend {
    fn handle(&self, _: &Event, _: RepeatCount, _: bool, _: &EventContext) -> Option<Cmd> {
        RawModeGuard::suspend();
        Some(Cmd::Suspend)
    }
}
