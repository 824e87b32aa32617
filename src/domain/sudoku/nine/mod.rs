//! The 9×9 solver.
//!
//! A puzzle is 27 words: for each digit and each band of three rows, the cells where that digit can
//! still go. One [`sweep`] draws consequences from all of them with no branches and no tables, so a
//! vector register can carry a different puzzle in each lane. Between sweeps, [`lanes`] guesses,
//! backtracks or starts a new puzzle in whichever lanes need it.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod lanes;
mod layout;
mod sweep;
mod word;

use layout::Masks;

use crate::search::{Budget, Stopped};

/// A grid row by row, with 0 for a blank.
pub type Digits = [u8; 81];

/// What a search found.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Finding {
    /// Solutions, up to the limit.
    pub count: u64,
    first: Masks,
}

impl Finding {
    pub fn solution(&self) -> Option<Digits> {
        (self.count > 0).then(|| layout::to_digits(&self.first))
    }
}

/// Searches one puzzle for up to `limit` solutions.
pub fn search(puzzle: &Digits, limit: u64, budget: &Budget) -> Result<Finding, Stopped> {
    let mut findings = lanes::search_all::<u32, 1>(std::slice::from_ref(puzzle), limit, budget);
    findings.pop().unwrap_or(Err(Stopped::Cancelled))
}

/// Searches many, with vector instructions if the processor has them. Each has the whole of `budget`.
pub fn search_all(
    puzzles: &[Digits],
    limit: u64,
    budget: &Budget,
) -> Vec<Result<Finding, Stopped>> {
    #[cfg(target_arch = "x86_64")]
    if let Some(findings) = avx2::search_all(puzzles, limit, budget) {
        return findings;
    }
    lanes::search_all::<u32, 1>(puzzles, limit, budget)
}

#[cfg(test)]
mod tests;
