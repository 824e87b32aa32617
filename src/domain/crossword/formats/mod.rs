//! Crossword files. Each format adds its reader and its writer to `Crossword`.

mod error;
pub mod ipuz;
mod loss;
mod puz;
mod text;

pub use error::FormatError;
pub use loss::LoadedPuzzle;

#[cfg(test)]
mod tests;
