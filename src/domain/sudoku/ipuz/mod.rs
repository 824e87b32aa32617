//! Sudoku as .ipuz, the open JSON format for puzzles.
//!
//! A file lists its variants as `kind`s. Boxes of an unusual shape, the regions of a jigsaw and
//! the diagonals are all `zones`. A cell is written `[column, row]`, counted from 1.

mod groups;
mod read;
mod write;

pub use read::{is_ipuz, read};
