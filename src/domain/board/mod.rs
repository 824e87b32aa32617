//! Rectangles of numbers that differ within each row and column, and meet the lines' sums.

mod error;
mod files;
mod jacobson_matthews;
mod latin_rectangle;
mod puzzle;
mod random;
mod side;

pub use error::BoardError;
pub use puzzle::{Board, LARGEST_SUM};
pub use side::Side;
