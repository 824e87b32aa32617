//! Across Lite's binary format, .puz. A file has these parts, in this order:
//!
//! | Part | What it holds |
//! |---|---|
//! | header | checksums, the magic string, the version, and the puzzle's shape |
//! | solution | a byte for each cell, row by row |
//! | progress | the same again, for what a solver has written so far |
//! | strings | the title, author, copyright, each clue and the notes, each ended by a zero |
//! | extra sections | rebuses, circles, a timer and so on, all optional |
//!
//! Clues have no numbers. They come in the order of their entries, with across before down.

mod checksum;
mod layout;
mod read;
mod write;

#[cfg(test)]
mod tests;
