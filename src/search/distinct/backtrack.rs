//! Depth-first search. It counts steps, not time, so it behaves the same on every machine.

use super::Found;
use super::propagate::Candidates;
use super::values::Values;
use crate::search::{Budget, Stopped};

pub enum Ending {
    /// Every solution was seen, or as many as were wanted.
    Finished(Found),
    GaveUp,
}

/// A guess, and what remains for its cell if it proves wrong.
struct Guess<const WORDS: usize> {
    mark: usize,
    cell: usize,
    others: Values<WORDS>,
}

/// Looks for up to `limit` solutions, giving up after `patience` steps without one. A step is a
/// change to one cell. The candidates end as they began.
pub fn search<const WORDS: usize>(
    candidates: &mut Candidates<WORDS>,
    limit: u64,
    patience: u64,
    budget: &Budget,
) -> Result<Ending, Stopped> {
    let start = candidates.mark();
    let mut found = Found::default();
    let mut guesses: Vec<Guess<WORDS>> = Vec::new();
    let mut steps_left = patience;
    let mut is_consistent = true;
    for node in 1_u64.. {
        if node % 256 == 0 {
            budget.check()?;
        }
        let (cell, allowed) = if !is_consistent {
            let Some(guess) = guesses.pop() else { break };
            candidates.undo(guess.mark);
            (guess.cell, guess.others)
        } else if let Some(cell) = tightest_cell(candidates) {
            let values = candidates.cells()[cell];
            let chosen = Values::only(values.lowest());
            guesses.push(Guess { mark: candidates.mark(), cell, others: values - chosen });
            (cell, chosen)
        } else {
            found.add(|| candidates.cells().iter().map(|values| values.lowest()).collect());
            if found.count >= limit {
                break;
            }
            (steps_left, is_consistent) = (patience, false);
            continue;
        };
        let mark = candidates.mark();
        is_consistent = candidates.assume(cell, allowed).is_ok();
        steps_left = steps_left.saturating_sub((candidates.mark() - mark) as u64);
        if steps_left == 0 {
            candidates.undo(start);
            return Ok(Ending::GaveUp);
        }
    }
    candidates.undo(start);
    Ok(Ending::Finished(found))
}

/// The open cell with the fewest candidates.
fn tightest_cell<const WORDS: usize>(candidates: &Candidates<WORDS>) -> Option<usize> {
    let mut best = None;
    for (cell, values) in
        candidates.cells().iter().enumerate().filter(|(_, values)| !values.is_single())
    {
        match values.len() {
            2 => return Some(cell),
            size if best.is_none_or(|(_, fewest)| size < fewest) => best = Some((cell, size)),
            _ => {}
        }
    }
    best.map(|(cell, _)| cell)
}
