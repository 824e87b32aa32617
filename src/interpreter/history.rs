//! The changes that `UNDO` can take back.

use std::collections::VecDeque;

use crate::handler::{Change, State};
use crate::limits;

/// Older steps are forgotten once they hold this much, so that loading file after file does not
/// keep them all in memory.
const MOST_BYTES: usize = 200 << 20;

struct UndoStep {
    /// The change that takes this step back.
    inverse: Change,
    bytes: usize,
}

#[derive(Default)]
pub struct History {
    /// Oldest first.
    steps: VecDeque<UndoStep>,
}

impl History {
    /// Makes a change, and remembers how to take it back.
    pub fn apply(&mut self, change: Change, state: &mut State) {
        let inverse = change.apply(state);
        self.steps.push_back(UndoStep { bytes: inverse.bytes(), inverse });
        // The latest step is kept however large it is.
        while self.steps.len() > 1 && self.is_past_limits() {
            self.steps.pop_front();
        }
    }

    /// What the next [`History::undo`] would change.
    pub fn next_undo(&self) -> Option<&'static str> {
        self.steps.back().map(|step| step.inverse.subject())
    }

    pub fn undo(&mut self, state: &mut State) {
        if let Some(step) = self.steps.pop_back() {
            step.inverse.apply(state);
        }
    }

    fn is_past_limits(&self) -> bool {
        let bytes: usize = self.steps.iter().map(|step| step.bytes).sum();
        self.steps.len() > limits::UNDO_STEPS || bytes > MOST_BYTES
    }
}
