//! The changes that `UNDO` can take back.

use std::collections::VecDeque;

use crate::commands::{Change, State};
use crate::limits;

/// Older steps are forgotten once they hold this many points, so that loading file after file
/// does not keep them all in memory.
const MOST_POINTS_KEPT: usize = 5_000_000;

#[derive(Default)]
pub struct History {
    inverses: VecDeque<Change>,
}

impl History {
    pub fn apply(&mut self, change: Change, state: &mut State) {
        self.inverses.push_back(change.apply(state));
        let weight =
            |inverses: &VecDeque<Change>| inverses.iter().map(Change::weight).sum::<usize>();
        while self.inverses.len() > limits::UNDO_STEPS
            || (self.inverses.len() > 1 && weight(&self.inverses) > MOST_POINTS_KEPT)
        {
            self.inverses.pop_front();
        }
    }

    pub fn next_undo(&self) -> Option<&'static str> {
        self.inverses.back().map(Change::subject)
    }

    pub fn undo(&mut self, state: &mut State) {
        if let Some(inverse) = self.inverses.pop_back() {
            inverse.apply(state);
        }
    }
}
