//! Rectangles of numbers that differ within each row and column, and meet the lines' sums.

mod error;
mod fields;
mod files;
mod jacobson_matthews;
mod latin_rectangle;
mod line_kind;
mod puzzle;
mod random;

pub use error::BoardError;
pub use files::{BoardFile, SizeGuess};
pub use line_kind::LineKind;
pub use puzzle::{Board, LARGEST_SUM};
