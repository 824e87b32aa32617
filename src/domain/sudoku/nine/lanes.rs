//! A depth-first search in each lane, all advancing by the same sweeps.

use super::layout::{self, CELLS, Masks, PEERS};
use super::sweep::{Board, sweep};
use super::word::Word;
use super::{Digits, Finding};
use crate::search::{Budget, Stopped};

const SWEEPS_BETWEEN_CHECKS: u32 = 4096;

/// The other side of a guess, to come back to.
struct Alternative {
    candidates: Masks,
    settled: [u32; 3],
}

/// One lane's search.
#[derive(Default)]
struct Lane {
    puzzle: usize,
    alternatives: Vec<Alternative>,
    /// Started when the puzzle first proves slow, as reading the clock costs more than most puzzles.
    budget: Option<Budget>,
}

struct Search<'a, const LANES: usize> {
    board: Board<LANES>,
    lanes: [Lane; LANES],
    /// A bit for each lane that has a puzzle.
    busy: u32,
    waiting: std::iter::Enumerate<std::slice::Iter<'a, Digits>>,
    findings: Vec<Result<Finding, Stopped>>,
}

/// Searches each puzzle for up to `limit` solutions. Each has the whole of `budget` to itself.
#[inline(always)]
pub fn search_all<W: Word<LANES>, const LANES: usize>(
    puzzles: &[Digits],
    limit: u64,
    budget: &Budget,
) -> Vec<Result<Finding, Stopped>> {
    let mut search = Search {
        board: Board {
            candidates: [[[0; LANES]; 3]; 9],
            settled: [[0; LANES]; 3],
            pairs: [[0; LANES]; 3],
        },
        lanes: std::array::from_fn(|_| Lane::default()),
        busy: 0,
        waiting: puzzles.iter().enumerate(),
        findings: vec![Ok(Finding::default()); puzzles.len()],
    };
    (0..LANES).for_each(|lane| search.start_next(lane));
    let mut sweeps = 0_u32;
    while search.busy != 0 {
        let verdict = sweep::<W, LANES>(&mut search.board);
        let (contradicted, stalled) =
            (verdict.contradicted & search.busy, verdict.stalled & search.busy);
        for lane in bits(contradicted) {
            search.backtrack(lane as usize % LANES);
        }
        for lane in bits(stalled & !contradicted) {
            search.advance(lane as usize % LANES, limit);
        }
        sweeps = sweeps.wrapping_add(1);
        if sweeps.is_multiple_of(SWEEPS_BETWEEN_CHECKS) {
            search.stop_overdue(budget);
        }
    }
    search.findings
}

impl<const LANES: usize> Search<'_, LANES> {
    #[inline(always)]
    fn read(&self, lane: usize) -> Masks {
        let mut masks = Masks::default();
        for (mask, lanes) in
            masks.as_flattened_mut().iter_mut().zip(self.board.candidates.as_flattened())
        {
            *mask = lanes[lane];
        }
        masks
    }

    #[inline(always)]
    fn write(&mut self, lane: usize, candidates: &Masks, settled: [u32; 3]) {
        for (lanes, &mask) in
            self.board.candidates.as_flattened_mut().iter_mut().zip(candidates.as_flattened())
        {
            lanes[lane] = mask;
        }
        for (lanes, mask) in self.board.settled.iter_mut().zip(settled) {
            lanes[lane] = mask;
        }
    }

    #[inline(always)]
    fn start_next(&mut self, lane: usize) {
        self.busy &= !(1 << lane);
        if let Some((index, puzzle)) = self.waiting.next() {
            let (candidates, givens) = layout::from_digits(puzzle);
            self.write(lane, &candidates, givens);
            self.busy |= 1 << lane;
            let lane = &mut self.lanes[lane];
            lane.alternatives.clear();
            (lane.puzzle, lane.budget) = (index, None);
        }
    }

    #[inline(always)]
    fn backtrack(&mut self, lane: usize) {
        match self.lanes[lane].alternatives.pop() {
            Some(Alternative { candidates, settled }) => self.write(lane, &candidates, settled),
            None => self.start_next(lane),
        }
    }

    /// Records a solution, or guesses.
    #[inline(always)]
    fn advance(&mut self, lane: usize, limit: u64) {
        let settled = [0, 1, 2].map(|band| self.board.settled[band][lane]);
        let mut candidates = self.read(lane);
        if settled == [CELLS; 3] {
            let Ok(finding) = &mut self.findings[self.lanes[lane].puzzle] else { return };
            if finding.count == 0 {
                finding.first = candidates;
            }
            finding.count += 1;
            return if finding.count < limit {
                self.backtrack(lane)
            } else {
                self.start_next(lane)
            };
        }
        let open = settled.map(|settled| CELLS & !settled);
        let pairs = [0, 1, 2].map(|band| self.board.pairs[band][lane]);
        let (band, cell) = if pairs == [0; 3] {
            tightest_cell(&candidates, open)
        } else {
            busiest_pair(pairs, open)
        };

        let mut digits = 0_u32;
        for (digit, masks) in candidates.iter().enumerate() {
            digits |= u32::from(masks[band] & cell != 0) << digit;
        }
        let chosen = (digits.trailing_zeros() as usize).min(8);
        for lanes in &mut self.board.candidates {
            lanes[band][lane] &= !cell;
        }
        self.board.candidates[chosen][band][lane] |= cell;
        self.board.settled[band][lane] |= cell;

        candidates[chosen][band] &= !cell;
        let mut settled = settled;
        settled[band] |= cell & pairs[band];
        self.lanes[lane].alternatives.push(Alternative { candidates, settled });
    }

    fn stop_overdue(&mut self, budget: &Budget) {
        for lane in bits(self.busy).map(|lane| lane as usize) {
            let Lane { puzzle, budget: own, .. } = &mut self.lanes[lane];
            if let Err(stopped) = own.get_or_insert_with(|| budget.renewed()).check() {
                self.findings[*puzzle] = Err(stopped);
                self.start_next(lane);
            }
        }
    }
}

/// The band and bit of the two-candidate cell that sees the most open cells, as a guess there
/// settles the most.
#[inline(always)]
fn busiest_pair(pairs: [u32; 3], open: [u32; 3]) -> (usize, u32) {
    let mut best = 0;
    for band in 0..3 {
        let elsewhere = u64::from(open[(band + 1) % 3]) << 32 | u64::from(open[(band + 2) % 3]);
        for bit in bits(pairs[band]) {
            let (in_band, column) = PEERS[bit as usize % 32];
            let seen = (in_band & open[band]).count_ones()
                + ((u64::from(column) * (1 << 32 | 1)) & elsewhere).count_ones();
            best = best.max(seen << 8 | (band as u32) << 5 | bit);
        }
    }
    (((best >> 5) & 3).min(2) as usize, 1 << (best & 31))
}

/// The band and bit of an open cell with the fewest candidates.
fn tightest_cell(candidates: &Masks, open: [u32; 3]) -> (usize, u32) {
    let cells = (0..3).flat_map(|band| bits(open[band]).map(move |bit| (band, 1 << bit)));
    cells
        .min_by_key(|&(band, cell)| {
            candidates.iter().filter(|masks| masks[band] & cell != 0).count()
        })
        .unwrap_or_default()
}

#[inline(always)]
fn bits(mut word: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros());
        word &= word.wrapping_sub(1);
        bit
    })
}
