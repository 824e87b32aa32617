//! Letters, word lists, and finding the words that fit.

mod blocked;
mod letter;
mod list;
mod matches;
mod shelf;

pub use letter::{Letter, LetterSet, NotAWord, letters_of, spell};
pub use list::{ListError, Score, WordList};
pub use matches::Matches;
pub use shelf::{Shelf, WordId};
