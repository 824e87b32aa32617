//! Searches that the player can stop with a key.
//!
//! In raw mode Ctrl-C is only a key and raises no signal. So once a search proves slow, a second
//! thread watches the keyboard, and cancels the search when any key is pressed.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, TryRecvError};
use std::thread;
use std::time::Duration;

use ratatui::crossterm::cursor::MoveTo;
use ratatui::crossterm::event::{self, Event};
use ratatui::crossterm::execute;
use ratatui::crossterm::style::Print;
use ratatui::crossterm::terminal::{Clear, ClearType};

use crate::search::{Budget, Cancel};

/// Keys that are typed during a shorter search than this are left for the game.
const SLOW_SEARCH: Duration = Duration::from_millis(500);
const KEYBOARD_POLL_INTERVAL: Duration = Duration::from_millis(50);
/// The start of the line under the title, which the view leaves empty.
const NOTICE_POSITION: MoveTo = MoveTo(1, 1);

/// Runs `search` on this thread. If it fails or is stopped, the error is a message for the player.
pub fn run_interruptible<T, E: ToString>(
    time_limit: Option<Duration>,
    search: impl FnOnce(&Budget) -> Result<T, E>,
) -> Result<T, String> {
    let cancel = Cancel::default();
    let budget = Budget::new(cancel.clone(), time_limit);
    // Nothing is ever sent. Dropping `running` tells the watcher that the search is over.
    let (running, finished) = mpsc::channel();
    thread::scope(|scope| {
        // If no thread can be started, the search still runs, but no key will stop it.
        let _ = thread::Builder::new().spawn_scoped(scope, move || watch_keys(&finished, &cancel));
        let result = search(&budget);
        drop(running);
        result.map_err(|error| error.to_string())
    })
}

/// Waits for the search to prove slow, and from then until it finishes lets any key cancel it.
fn watch_keys(finished: &Receiver<()>, cancel: &Cancel) {
    let is_slow = finished.recv_timeout(SLOW_SEARCH) == Err(RecvTimeoutError::Timeout);
    if !is_slow {
        return;
    }
    show_notice("Working… Any key stops it.");
    while finished.try_recv() == Err(TryRecvError::Empty) {
        let Ok(has_event) = event::poll(KEYBOARD_POLL_INTERVAL) else { break };
        if has_event && let Ok(Event::Key(_)) = event::read() {
            cancel.raise();
        }
    }
    show_notice("");
}

/// Writes straight to the terminal, because the thread that draws the view is busy searching.
fn show_notice(text: &str) {
    let _ =
        execute!(std::io::stdout(), NOTICE_POSITION, Print(text), Clear(ClearType::UntilNewLine));
}
