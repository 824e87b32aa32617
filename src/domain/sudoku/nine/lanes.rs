//! A depth-first search in each lane, all advancing by the same sweeps.
//!
//! After each sweep, a lane with a contradiction backtracks, and a lane that has stalled records
//! its solution or makes a guess. A lane whose search is over takes the next puzzle at once, so a
//! slow puzzle does not hold up the others.

use std::iter::Enumerate;
use std::{array, slice};

use super::branching;
use super::layout::{self, ALL_CELLS, BandCell, CandidateMasks, CellMask, Digits, PuzzleState};
use super::solutions::NineSolutions;
use super::sweep::{LanePuzzles, sweep};
use super::word::LaneWord;
use crate::bits::set_bits;
use crate::search::{Budget, Stopped};

const SWEEPS_BETWEEN_BUDGET_CHECKS: u32 = 4096;

/// Searches each puzzle for up to `limit` solutions. Each has the whole of `budget` to itself.
#[inline(always)]
pub fn search_all<W: LaneWord<LANES>, const LANES: usize>(
    puzzles: &[Digits],
    limit: u64,
    budget: &Budget,
) -> Vec<Result<NineSolutions, Stopped>> {
    let mut search = LockstepSearch {
        puzzles: LanePuzzles::EMPTY,
        lanes: array::from_fn(|_| Lane::default()),
        busy_lanes: 0,
        waiting: puzzles.iter().enumerate(),
        results: vec![Ok(NineSolutions::default()); puzzles.len()],
    };
    for lane in 0..LANES {
        search.start_next_puzzle(lane);
    }
    let mut sweep_count = 0_u32;
    while search.busy_lanes != 0 {
        let outcome = sweep::<W, LANES>(&mut search.puzzles);
        let contradicted = outcome.contradicted & search.busy_lanes;
        let stalled = outcome.stalled & search.busy_lanes & !contradicted;
        // The `% LANES` changes nothing, but it spares every bounds check on the lane.
        for lane in set_bits(contradicted) {
            search.backtrack(lane % LANES);
        }
        for lane in set_bits(stalled) {
            search.record_solution_or_guess(lane % LANES, limit);
        }
        sweep_count = sweep_count.wrapping_add(1);
        if sweep_count.is_multiple_of(SWEEPS_BETWEEN_BUDGET_CHECKS) {
            search.stop_overdue_puzzles(budget);
        }
    }
    search.results
}

struct LockstepSearch<'a, const LANES: usize> {
    puzzles: LanePuzzles<LANES>,
    lanes: [Lane; LANES],
    /// A bit for each lane that has a puzzle. The other lanes are swept too, and ignored.
    busy_lanes: u32,
    /// The puzzles that have yet to start, each with its index.
    waiting: Enumerate<slice::Iter<'a, Digits>>,
    /// What has been found so far, by the index of the puzzle.
    results: Vec<Result<NineSolutions, Stopped>>,
}

/// The part of one lane's search that sweeps do not touch.
#[derive(Default)]
struct Lane {
    puzzle_index: usize,
    /// For each guess in force, the state in which that guess is wrong.
    alternatives: Vec<PuzzleState>,
    /// This is started only when the puzzle is first checked, because reading the clock costs too
    /// much to do for every puzzle.
    budget: Option<Budget>,
}

impl<const LANES: usize> LockstepSearch<'_, LANES> {
    /// Gives a lane the next waiting puzzle, or leaves it idle if there is none.
    #[inline(always)]
    fn start_next_puzzle(&mut self, lane: usize) {
        let Some((index, puzzle)) = self.waiting.next() else {
            self.busy_lanes &= !(1 << lane);
            return;
        };
        self.puzzles.set_state(lane, &layout::from_digits(puzzle));
        self.busy_lanes |= 1 << lane;
        let lane = &mut self.lanes[lane];
        lane.puzzle_index = index;
        lane.alternatives.clear();
        lane.budget = None;
    }

    /// Takes back a lane's last guess. If there is none, its search is over.
    #[inline(always)]
    fn backtrack(&mut self, lane: usize) {
        match self.lanes[lane].alternatives.pop() {
            Some(alternative) => self.puzzles.set_state(lane, &alternative),
            None => self.start_next_puzzle(lane),
        }
    }

    #[inline(always)]
    fn record_solution_or_guess(&mut self, lane: usize, limit: u64) {
        let mut state = self.puzzles.state(lane);
        if state.settled == [ALL_CELLS; 3] {
            self.record_solution(lane, &state.candidates, limit);
        } else {
            self.guess(lane, &mut state);
            self.lanes[lane].alternatives.push(state);
        }
    }

    #[inline(always)]
    fn record_solution(&mut self, lane: usize, solution: &CandidateMasks, limit: u64) {
        // A puzzle that has been stopped is in no lane, so this always matches.
        let Ok(solutions) = &mut self.results[self.lanes[lane].puzzle_index] else { return };
        solutions.record(solution);
        if solutions.count < limit {
            self.backtrack(lane);
        } else {
            self.start_next_puzzle(lane);
        }
    }

    /// Settles one cell on its lowest candidate. `state` starts as a copy of the lane's puzzle,
    /// and is changed in place into the alternative to the guess, which spares another copy.
    #[inline(always)]
    fn guess(&mut self, lane: usize, state: &mut PuzzleState) {
        let open = layout::complement(state.settled);
        let bivalue = self.puzzles.bivalue_cells(lane);
        let cell = if bivalue == CellMask::default() {
            branching::cell_with_fewest_candidates(&state.candidates, open)
        } else {
            branching::bivalue_cell_with_most_open_peers(bivalue, open)
        };
        let digit_index = lowest_candidate(&state.candidates, cell);
        self.puzzles.settle(lane, cell, digit_index);

        // If the guess is wrong, the cell lacks that digit, which settles it if it had only two.
        state.candidates[digit_index][cell.band] &= !cell.mask;
        state.settled[cell.band] |= cell.mask & bivalue[cell.band];
    }

    /// Ends the search of each puzzle that has been cancelled or has run out of time.
    fn stop_overdue_puzzles(&mut self, budget: &Budget) {
        for lane in set_bits(self.busy_lanes) {
            let own_budget = self.lanes[lane].budget.get_or_insert_with(|| budget.renewed());
            if let Err(stopped) = own_budget.check() {
                self.results[self.lanes[lane].puzzle_index] = Err(stopped);
                self.start_next_puzzle(lane);
            }
        }
    }
}

/// The lowest digit, counted from 0, that can go in `cell`.
#[inline(always)]
fn lowest_candidate(candidates: &CandidateMasks, cell: BandCell) -> usize {
    // Gathering all nine as bits avoids a branch that could not be predicted.
    let mut digits = 0_u32;
    for (digit_index, places) in candidates.iter().enumerate() {
        digits |= u32::from(places[cell.band] & cell.mask != 0) << digit_index;
    }
    // The `min` changes nothing, but it spares bounds checks wherever the digit is used.
    (digits.trailing_zeros() as usize).min(8)
}
