//! What searches share: deadlines, randomness, threads, SAT, and the all-different problem.

mod budget;
pub mod distinct;
mod pipeline;
mod random;
mod sat;

pub use budget::{Budget, Cancel, Stopped};
pub use pipeline::Pipeline;
pub use random::{Random, Seeds};
