//! How a 9×9 is held as bits.
//!
//! A *band* is three rows, and a set of its 27 cells is one word. Each row takes ten bits: nine
//! cells, then a guard bit that catches carries, so that one addition can ask a question of all
//! three rows. Constants are in octal, in which each figure covers one box of a row.
//!
//! ```text
//! bit    29   28 … 20    19   18 … 10     9   8 … 0
//!      guard  third row guard second row guard first row
//! ```

use std::array;

pub const CELL_COUNT: usize = 81;

/// A grid row by row, with [`BLANK`] or a digit from 1 to 9 in each cell.
pub type Digits = [u8; CELL_COUNT];
pub const BLANK: u8 = 0;

/// A set of the grid's cells, as a word for each band.
pub type CellMask = [u32; 3];
/// For each digit, counted from 0, the cells where it can still go.
pub type CandidateMasks = [CellMask; 9];

/// The distance in bits from a cell to the one below it.
pub const ROW_BITS: u32 = 10;
/// Multiplying the first row's bits by this copies them to all three rows.
pub const EACH_ROW: u32 = 1 | (1 << ROW_BITS) | (1 << (2 * ROW_BITS));
/// The cells of a band's first row.
pub const FIRST_ROW: u32 = 0o777;
/// The cells that a band's first row and first box share.
pub const FIRST_TRIAD: u32 = 0o007;
/// Every cell of a band.
pub const ALL_CELLS: u32 = FIRST_ROW * EACH_ROW;
/// The guard bit of each row.
pub const GUARDS: u32 = 0o1000 * EACH_ROW;

/// One cell, as its band and a word with just its bit set.
#[derive(Clone, Copy, Default)]
pub struct BandCell {
    pub band: usize,
    pub mask: u32,
}

/// A puzzle part-way through its search.
pub struct PuzzleState {
    pub candidates: CandidateMasks,
    /// The cells that are known to have one candidate.
    pub settled: CellMask,
}

/// Where each cell of [`Digits`] lies.
const BAND_CELLS: [BandCell; CELL_COUNT] = {
    let mut band_cells = [BandCell { band: 0, mask: 0 }; CELL_COUNT];
    let mut cell = 0;
    while cell < CELL_COUNT {
        let row = cell / 9;
        let column = cell % 9;
        let bit = row % 3 * ROW_BITS as usize + column;
        band_cells[cell] = BandCell { band: row / 3, mask: 1 << bit };
        cell += 1;
    }
    band_cells
};

/// The state that a puzzle starts in: each given is settled, and each blank has every candidate.
pub fn from_digits(puzzle: &Digits) -> PuzzleState {
    // Only ten of the sixteen are used. With the `& 15`, that spares a bounds check for each cell.
    let mut cells_by_digit = [CellMask::default(); 16];
    for (&digit, cell) in puzzle.iter().zip(&BAND_CELLS) {
        cells_by_digit[usize::from(digit & 15)][cell.band] |= cell.mask;
    }
    let blanks = cells_by_digit[usize::from(BLANK)];
    let candidates = array::from_fn(|digit_index| {
        let givens = &cells_by_digit[digit_index + 1];
        array::from_fn(|band| givens[band] | blanks[band])
    });
    PuzzleState { candidates, settled: complement(blanks) }
}

/// The digits of a solved grid, in which each digit has one place in each row.
pub fn to_digits(solution: &CandidateMasks) -> Digits {
    let mut digits = [BLANK; CELL_COUNT];
    for (digit, places) in (1..).zip(solution) {
        for row in 0..9 {
            let from_this_row = places[row / 3] >> (row as u32 % 3 * ROW_BITS);
            // The `min` changes nothing, but it spares a bounds check.
            let column = (from_this_row.trailing_zeros() as usize).min(8);
            digits[row * 9 + column] = digit;
        }
    }
    digits
}

/// The cells that are not in `cells`.
#[inline(always)]
pub fn complement(cells: CellMask) -> CellMask {
    cells.map(|band| ALL_CELLS & !band)
}
