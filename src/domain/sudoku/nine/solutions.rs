//! What the search of one 9×9 reports.

use super::layout::{self, CandidateMasks, Digits};

/// How many solutions were found, and the first of them.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct NineSolutions {
    /// The count goes no further than the search's limit.
    pub count: u64,
    /// The first solution stays as masks until it is asked for, as a count never needs its digits.
    first: CandidateMasks,
}

impl NineSolutions {
    /// The first solution, if there is one.
    pub fn first(&self) -> Option<Digits> {
        if self.count == 0 {
            return None;
        }
        Some(layout::to_digits(&self.first))
    }

    /// Counts one more solution.
    #[inline(always)]
    pub(super) fn record(&mut self, solution: &CandidateMasks) {
        if self.count == 0 {
            self.first = *solution;
        }
        self.count += 1;
    }
}
