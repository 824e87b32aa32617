//! The changes that `UNDO` can take back.

use std::collections::VecDeque;

use crate::commands::{Change, State};
use crate::limits;

/// Older steps are forgotten once they hold this much, so that loading file after file does not
/// keep them all in memory.
const MOST_BYTES: usize = 200 << 20;

#[derive(Default)]
pub struct History {
    /// Each with its weight.
    inverses: VecDeque<(Change, usize)>,
}

impl History {
    pub fn apply(&mut self, change: Change, state: &mut State) {
        let inverse = change.apply(state);
        let weight = inverse.weight();
        self.inverses.push_back((inverse, weight));
        let is_heavy = |inverses: &VecDeque<(Change, usize)>| {
            inverses.iter().map(|(_, weight)| weight).sum::<usize>() > MOST_BYTES
        };
        while self.inverses.len() > limits::UNDO_STEPS
            || (self.inverses.len() > 1 && is_heavy(&self.inverses))
        {
            self.inverses.pop_front();
        }
    }

    pub fn next_undo(&self) -> Option<&'static str> {
        self.inverses.back().map(|(inverse, _)| inverse.subject())
    }

    pub fn undo(&mut self, state: &mut State) {
        if let Some((inverse, _)) = self.inverses.pop_back() {
            inverse.apply(state);
        }
    }
}
