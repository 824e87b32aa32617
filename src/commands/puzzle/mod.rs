//! What the four puzzles share: their verbs, arguments and reports, each written once.

pub mod arguments;
mod kind;
mod reports;
pub mod sheets;
mod solving;
pub mod verbs;

pub use kind::{AnswerKey, Puzzle};
pub use reports::{NumberGrid, SOLVED, SolvedGrid, UNSOLVABLE, write_bracketed};
pub use solving::{Solvable, count, parse_limit, solve, warn_of_several_solutions};
