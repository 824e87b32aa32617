//! How a band of 27 cells lies in a word.
//!
//! Each row takes ten bits: nine cells, then a guard bit that catches carries, so that one addition
//! can ask a question of all three rows.

use super::Digits;

/// For each digit, a word a band.
pub type Masks = [[u32; 3]; 9];

pub const ROW_BITS: u32 = 10;
/// Multiplying a row's bits by this copies them to all three rows.
pub const EACH_ROW: u32 = 1 | 1 << ROW_BITS | 1 << (2 * ROW_BITS);
pub const FIRST_ROW: u32 = 0o777;
pub const CELLS: u32 = FIRST_ROW * EACH_ROW;
pub const GUARDS: u32 = 0o1000 * EACH_ROW;

/// Each puzzle cell's band and bit.
const PLACES: [(usize, u32); 81] = {
    let mut places = [(0, 0); 81];
    let mut cell = 0;
    while cell < 81 {
        places[cell] = (cell / 27, 1 << (cell % 27 / 9 * ROW_BITS as usize + cell % 9));
        cell += 1;
    }
    places
};

/// The candidates that a puzzle starts with, and its given cells.
pub fn from_digits(puzzle: &Digits) -> (Masks, [u32; 3]) {
    let mut given = [[0; 3]; 16];
    for (&digit, &(band, bit)) in puzzle.iter().zip(&PLACES) {
        given[usize::from(digit & 15)][band] |= bit;
    }
    let blanks = given[0];
    let masks = std::array::from_fn(|digit| {
        std::array::from_fn(|band| given[digit + 1][band] | blanks[band])
    });
    (masks, blanks.map(|blanks| CELLS & !blanks))
}

/// The grid in which each cell has one candidate left.
pub fn to_digits(masks: &Masks) -> Digits {
    let mut digits = [0; 81];
    for (digit, bands) in (1..).zip(masks) {
        for row in 0..9 {
            let cells = bands[row / 3] >> (row as u32 % 3 * ROW_BITS);
            digits[row * 9 + (cells.trailing_zeros() as usize).min(8)] = digit;
        }
    }
    digits
}

/// For each bit of a band: the other cells of that band that share its row or box, and its column.
pub const PEERS: [(u32, u32); 32] = {
    let mut peers = [(0, 0); 32];
    let mut bit = 0;
    while bit < 30 {
        let (row, column) = (bit / ROW_BITS, bit % ROW_BITS);
        let in_band = (FIRST_ROW << (row * ROW_BITS)) | ((0o7 << (column / 3 * 3)) * EACH_ROW);
        peers[bit as usize] = (in_band & !(1 << bit), EACH_ROW << column);
        bit += 1;
    }
    peers
};
