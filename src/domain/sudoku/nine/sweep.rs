//! One round of deduction over every digit: singles of both kinds, and locked candidates.
//!
//! Everything is `inline(always)` so that it is compiled with the vector instructions of its caller.

use super::layout::{CELLS, EACH_ROW, FIRST_ROW, GUARDS};
use super::word::Word;

/// A word from each lane's puzzle.
pub type Lanes<const LANES: usize> = [u32; LANES];

/// The puzzles being worked on, a lane each.
#[repr(align(32))]
pub struct Board<const LANES: usize> {
    pub candidates: [[Lanes<LANES>; 3]; 9],
    /// Cells known to have one candidate.
    pub settled: [Lanes<LANES>; 3],
    /// Cells with exactly two. A sweep only writes these.
    pub pairs: [Lanes<LANES>; 3],
}

/// Which lanes need attention after a sweep, a bit each.
pub struct Verdict {
    pub contradicted: u32,
    /// No cell was settled, so the lane is solved or must guess.
    pub stalled: u32,
}

#[inline(always)]
pub fn sweep<W: Word<LANES>, const LANES: usize>(board: &mut Board<LANES>) -> Verdict {
    let (zero, cells) = (W::splat(0), W::splat(CELLS));
    let settled =
        [W::load(&board.settled[0]), W::load(&board.settled[1]), W::load(&board.settled[2])];
    let (mut faults, mut fewest) = (zero, cells);
    let mut taken = [zero; 3];
    let mut places = [[zero; 3]; 9];

    for (candidates, places) in board.candidates.iter_mut().zip(&mut places) {
        let mut masks = [zero; 3];
        for band in 0..3 {
            let mask = W::load(&candidates[band]).without(taken[band]);
            // A settled cell that holds this digit clears the rest of its row.
            let here = mask & settled[band];
            let less_one = here.plus(cells);
            faults = faults | (here & less_one);
            masks[band] = here | mask.without(rows_carried(less_one));
        }
        masks = lock_candidates(masks);
        for band in 0..3 {
            let mask = masks[band];
            let beyond_first = mask & mask.plus(cells);
            places[band] = mask.without(rows_carried(beyond_first.plus(cells)));
            taken[band] = taken[band] | places[band];
            mask.store(&mut candidates[band]);
        }
        // A band with no room for the digit empties the other two as well.
        fewest = fewest.least(masks[0] | masks[1] | masks[2]);
    }

    let mut progress = zero;
    for band in 0..3 {
        // Each digit has lost the cells that earlier ones took. Now it loses those of later ones.
        let (mut later, mut once, mut twice, mut thrice) = (zero, zero, zero, zero);
        for (candidates, places) in board.candidates.iter_mut().zip(&places).rev() {
            let mask = W::load(&candidates[band]).without(later);
            mask.store(&mut candidates[band]);
            later = later | places[band];
            thrice = thrice | (twice & mask);
            twice = twice | (once & mask);
            once = once | mask;
        }
        faults = faults | cells.without(once);
        let single = once.without(twice);
        progress = progress | single.without(settled[band]);
        single.store(&mut board.settled[band]);
        twice.without(thrice).store(&mut board.pairs[band]);
    }
    Verdict {
        contradicted: !faults.zero_lanes() | fewest.zero_lanes(),
        stalled: progress.zero_lanes(),
    }
}

/// Adding [`CELLS`] to a mask takes one from each row, and carries into the guard bit of each row
/// that is not empty. Given that sum, this gives all the cells of those rows.
#[inline(always)]
fn rows_carried<W: Word<LANES>, const LANES: usize>(sum: W) -> W {
    let guards = sum & W::splat(GUARDS);
    guards.minus(guards.down::<9>())
}

/// Removes the cells that pointing and claiming rule out, across bands and down stacks.
///
/// In a band, a digit takes each row once and each box once, so its three row-and-box crossings
/// form a permutation. The same holds in a stack for bands and columns.
#[inline(always)]
fn lock_candidates<W: Word<LANES>, const LANES: usize>(masks: [W; 3]) -> [W; 3] {
    let box_starts = W::splat(0o111 * EACH_ROW);
    let first_row = W::splat(FIRST_ROW);
    let (mut crossings, mut columns) = ([box_starts; 3], [first_row; 3]);
    for band in 0..3 {
        let mask = masks[band];
        crossings[band] = (mask | mask.down::<1>() | mask.down::<2>()) & box_starts;
        columns[band] = (mask | mask.down::<10>() | mask.down::<20>()) & first_row;
    }
    // Crossings use one bit in three, so all three bands fit in one word; columns take a row each.
    let across = crossings[0] | crossings[1].up::<1>() | crossings[2].up::<2>();
    let down = columns[0] | columns[1].up::<10>() | columns[2].up::<20>();
    let across = in_permutations(
        across,
        rotate::<W, LANES, 3, 6>(across, 0o077),
        rotate::<W, LANES, 6, 3>(across, 0o007),
    );
    let down = in_permutations(
        down,
        rotate::<W, LANES, 1, 2>(down, 0o333),
        rotate::<W, LANES, 2, 1>(down, 0o111),
    );

    let crossings = [across, across.down::<1>(), across.down::<2>()];
    let columns = [down, down.down::<10>(), down.down::<20>()];
    let mut locked = masks;
    for band in 0..3 {
        locked[band] = masks[band]
            & (crossings[band] & box_starts).times(0o7)
            & (columns[band] & first_row).times(EACH_ROW);
    }
    locked
}

/// Rotates fields of `DOWN + UP` bits towards their low end. `low` marks where the high bits land.
#[inline(always)]
fn rotate<W: Word<LANES>, const LANES: usize, const DOWN: i32, const UP: i32>(
    word: W,
    low: u32,
) -> W {
    (word.down::<DOWN>() & W::splat(low * EACH_ROW))
        | (word.up::<UP>() & W::splat((FIRST_ROW & !low) * EACH_ROW))
}

/// The entries of 3×3 matrices, a row of the word to a row, that belong to some permutation.
/// `next` and `after` are the matrices with their columns rotated by one and by two.
#[inline(always)]
fn in_permutations<W: Word<LANES>, const LANES: usize>(matrices: W, next: W, after: W) -> W {
    matrices & next_row((next & next_row(after)) | (after & next_row(next)))
}

#[inline(always)]
fn next_row<W: Word<LANES>, const LANES: usize>(word: W) -> W {
    word.down::<10>() | word.up::<20>()
}
