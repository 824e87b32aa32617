//! Codewords: crosswords in which a number stands for each letter.
//!
//! A [`Codeword`] is a grid of [`Code`]s, and a solution is a [`Key`] under which every entry is a
//! word. `search` finds such keys, `solve` chooses among them, and `encode` sets new puzzles.

mod code;
mod encode;
mod error;
mod formats;
mod key;
mod puzzle;
mod search;
mod solve;

pub use code::Code;
pub use encode::Encoded;
pub use error::CodewordError;
pub use key::Key;
pub use puzzle::Codeword;
pub use solve::Solutions;

#[cfg(test)]
mod tests;
