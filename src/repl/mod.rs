//! The interactive front end.

mod assistant;
mod catalogue;
mod complete;
mod form;
mod highlight;
mod hint;
mod prompt;

pub use prompt::run;
