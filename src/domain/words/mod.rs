//! Letters and words, as crosswords and codewords use them.

mod letter;

pub use letter::{Letter, NotAWord, letters_of};
