//! Running statements: one path for the REPL, scripts, `-e`, `check` and `test`.
//!
//! The [`Interpreter`] decides which line comes next, and its executor runs each statement. What
//! happens reaches a front end as [`Event`]s, through an outbox that holds them until the
//! catalogue has committed.

mod advice;
mod call_site;
mod event;
mod executor;
mod history;
mod host;
mod last_output;
mod options;
mod outbox;
mod runner;
mod skipped_saves;
mod stack;
#[cfg(test)]
mod tests;

pub use event::{Event, Listener, Origin, PlacedDiagnostic, Progress, Results, Status};
pub use executor::{Flow, Halt};
pub use options::Options;
pub use runner::Interpreter;
