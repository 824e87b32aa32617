//! What a handler hands back to the interpreter.

use std::path::PathBuf;
use std::rc::Rc;

use super::state::{BookletEdit, Change};
use crate::domain::library::Catalogue;
use crate::domain::words::{Letter, WordEdit, WordList};
use crate::files::{Lines, StagedFile};
use crate::render::Report;

/// What to say, and what to do if no warning under `--strict` forbids it.
pub struct Outcome {
    pub reply: Reply,
    pub effect: Effect,
}

pub enum Reply {
    /// What the command was asked for, which is always printed.
    Answer(Rc<dyn Report>),
    /// Printed in the REPL and as JSON, but not by a script, whose output may be piped.
    Confirmation(Rc<dyn Report>),
    /// A batch has already handed on all its results.
    Streamed,
    /// A batch was told to stop, and has nothing to add.
    CutShort,
}

pub enum Effect {
    None,
    /// A change that `UNDO` can take back.
    Change(Box<Change>),
    /// Files written in full, to be moved into place.
    Write(Vec<StagedFile>),
    /// Goes on in another catalogue.
    Catalogue(Box<Catalogue>),
    Words(WordList),
    /// Adds or bans words in place, so that the list is not copied.
    EditWords(WordEdit, Vec<Vec<Letter>>),
    Booklet(BookletEdit),
    Undo,
    Seed(u64),
    Let {
        name: String,
        value: String,
    },
    Loop(Box<Loop>),
    Include(Box<Include>),
    Quit,
}

/// A `FOR` that is ready to run.
pub struct Loop {
    pub variable: String,
    pub passes: u64,
    pub values: Box<dyn Iterator<Item = String>>,
    pub body: String,
}

/// A script that is ready to run.
pub struct Include {
    pub path: PathBuf,
    pub lines: Lines,
}

impl From<Reply> for Outcome {
    fn from(reply: Reply) -> Self {
        Self { reply, effect: Effect::None }
    }
}

impl Outcome {
    pub fn answer(report: impl Report + 'static) -> Self {
        Reply::Answer(Rc::new(report)).into()
    }

    pub fn confirmation(report: impl Report + 'static) -> Self {
        Reply::Confirmation(Rc::new(report)).into()
    }

    pub fn with_effect(self, effect: Effect) -> Self {
        Self { effect, ..self }
    }

    pub fn with_change(self, change: Change) -> Self {
        self.with_effect(Effect::Change(Box::new(change)))
    }
}
