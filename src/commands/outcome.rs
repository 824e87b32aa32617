//! What a handler hands back to the interpreter.

use std::path::PathBuf;

use super::state::{BookletEdit, Change};
use crate::domain::library::Catalogue;
use crate::domain::words::WordList;
use crate::files::{Lines, StagedFile};
use crate::render::Report;

/// What to say, and what to do if no warning under `--strict` forbids it.
pub struct Outcome {
    pub reply: Reply,
    pub effect: Effect,
}

pub enum Reply {
    /// Always printed.
    Answer(Box<dyn Report>),
    /// Printed in the REPL and as JSON, but not by a script, whose output may be piped.
    Confirmation(Box<dyn Report>),
    /// Already printed, piece by piece.
    Streamed,
}

pub enum Effect {
    None,
    Change(Box<Change>),
    /// Files written in full, to be moved into place.
    Write(Vec<StagedFile>),
    /// Goes on in another catalogue.
    Catalogue(Box<Catalogue>),
    Words(WordList),
    Booklet(BookletEdit),
    Undo,
    Seed(u64),
    Let {
        name: String,
        value: String,
    },
    Repeat(Box<Loop>),
    Include(PathBuf, Box<Lines>),
    Quit,
}

/// A `FOR` that is ready to run.
pub struct Loop {
    pub name: String,
    pub passes: u64,
    pub values: Box<dyn Iterator<Item = String>>,
    pub body: String,
}

impl Outcome {
    pub fn answer(report: impl Report + 'static) -> Self {
        Self { reply: Reply::Answer(Box::new(report)), effect: Effect::None }
    }

    pub fn confirmation(report: impl Report + 'static) -> Self {
        Self { reply: Reply::Confirmation(Box::new(report)), effect: Effect::None }
    }

    pub fn streamed() -> Self {
        Self { reply: Reply::Streamed, effect: Effect::None }
    }

    pub fn with(self, effect: Effect) -> Self {
        Self { effect, ..self }
    }

    pub fn changing(self, change: Change) -> Self {
        self.with(Effect::Change(Box::new(change)))
    }
}
