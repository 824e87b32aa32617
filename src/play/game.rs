//! What the view needs from a puzzle.

use std::sync::mpsc::{self, RecvTimeoutError, TryRecvError};
use std::time::Duration;

use ratatui::crossterm::cursor::MoveTo;
use ratatui::crossterm::event::{self, Event, KeyCode};
use ratatui::crossterm::execute;
use ratatui::crossterm::style::Print;
use ratatui::crossterm::terminal::{Clear, ClearType};

use crate::commands::Change;
use crate::domain::words::WordList;
use crate::drawing::Figure;
use crate::grid::Position;
use crate::search::{Budget, Cancel, Random};

/// What is on the screen.
pub struct Scene {
    pub title: String,
    pub figure: Figure,
    /// Characters in the widest value.
    pub digits: usize,
    pub conflicts: Vec<Position>,
    /// Cells that go with the cursor's: its entry, or those with its number.
    pub related: Vec<Position>,
    pub notes: Vec<String>,
    pub keys: &'static str,
}

/// A message for the user. As an error, it says why nothing happened.
pub type Answer = Result<String, String>;

pub trait Game: Clone {
    fn scene(&self, cursor: Position) -> Scene;
    fn press(&mut self, key: KeyCode, cursor: &mut Position, tools: &mut Tools) -> Answer;

    /// The cursor is moving, so whatever was being typed is finished.
    fn interrupt(&mut self) {}

    /// What outlasts the game.
    fn into_change(self) -> Option<Change> {
        None
    }
}

pub struct Tools<'a> {
    pub words: &'a WordList,
    pub random: Random,
    pub time_limit: Option<Duration>,
}

/// Runs a search. Ctrl-C is only a key in this mode, so once the search proves slow, a thread
/// watches the keyboard and lets any key stop it.
pub fn searching<T, E: ToString>(
    time_limit: Option<Duration>,
    search: impl FnOnce(&Budget) -> Result<T, E>,
) -> Result<T, String> {
    let (cancel, (running, finished)) = (Cancel::default(), mpsc::channel::<()>());
    let budget = Budget::new(cancel.clone(), time_limit);
    let watch = move || {
        if finished.recv_timeout(Duration::from_millis(500)) != Err(RecvTimeoutError::Timeout) {
            return;
        }
        // The view leaves its second line empty for this.
        let say = |text: &str| {
            execute!(std::io::stdout(), MoveTo(1, 1), Print(text), Clear(ClearType::UntilNewLine))
        };
        let _ = say("Working… Any key stops it.");
        while finished.try_recv() == Err(TryRecvError::Empty)
            && let Ok(is_ready) = event::poll(Duration::from_millis(50))
        {
            if is_ready && matches!(event::read(), Ok(Event::Key(_))) {
                cancel.set(true);
            }
        }
        let _ = say("");
    };
    std::thread::scope(|scope| {
        let _ = std::thread::Builder::new().spawn_scoped(scope, watch);
        let found = search(&budget);
        drop(running);
        found.map_err(|error| error.to_string())
    })
}
