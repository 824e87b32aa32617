//! What every command is made from: its specification, its input, its view of the run, and the
//! outcome that it hands back.

mod context;
mod input;
mod outcome;
mod parameter;
mod paths;
mod saving;
mod spec;
mod state;

pub use context::{BatchError, Context, Host, Settings};
pub use input::Input;
pub use outcome::{Effect, Include, Loop, Outcome, Reply};
pub use parameter::{Lookup, Parameter};
pub use paths::PathArgument;
pub use saving::{PICTURE_FORMATS, not_saved, render_document, saved};
pub use spec::{Action, Family, Spec, Trait, action};
pub use state::{BookletEdit, Change, PuzzleKind, State};
