//! What a puzzle must provide in order to be played.

use std::time::Duration;

use ratatui::crossterm::event::KeyCode;

use crate::domain::words::WordList;
use crate::drawing::Figure;
use crate::grid::Position;
use crate::handler::Change;
use crate::search::Random;

/// The reason given when a hint or a solution is asked of a puzzle that has no solution.
pub const UNSOLVABLE: &str = "This puzzle cannot be solved.";

/// A puzzle that is being played or edited. Undo works by keeping clones of it.
pub trait Game: Clone {
    /// What to show when the cursor is on this cell.
    fn scene(&self, cursor: Position) -> Scene;

    /// Acts on a key, which may move the cursor. The arrows, Esc and Ctrl keys never come here.
    fn press(
        &mut self,
        key: KeyCode,
        cursor: &mut Position,
        resources: &mut SolverResources,
    ) -> KeyResult;

    /// Tells the game that the cursor is about to step away from whatever was being typed.
    fn finish_typing(&mut self) {}

    /// The change, if any, that is kept when the user leaves.
    fn into_change(self) -> Option<Change> {
        None
    }
}

/// The message to show after a key, if there is one. An error says why the key was refused.
pub type KeyResult = Result<Option<String>, String>;

/// Everything that a game has to show.
pub struct Scene {
    pub title: String,
    pub figure: Figure,
    /// The number of characters in the widest value that a cell could hold.
    pub value_width: usize,
    /// The cells whose values break a rule.
    pub conflicts: Vec<Position>,
    /// The cells that go with the cursor's: its entry, or those with the same value or code.
    pub related_cells: Vec<Position>,
    /// Lines under the grid that say how the game stands.
    pub status_lines: Vec<String>,
    /// Each key with what it does, such as "Del clear".
    pub key_help: &'static [&'static str],
}

/// What a game needs in order to hint, solve, fill or generate.
pub struct SolverResources<'a> {
    pub words: &'a WordList,
    pub random: Random,
    /// The limit on each search.
    pub time_limit: Option<Duration>,
}
