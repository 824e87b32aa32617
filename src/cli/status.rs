//! How the program ends.

use std::ops::ControlFlow::Break;

use crate::interpreter::{Flow, Halt, Interpreter};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ExitStatus {
    Success = 0,
    Failure = 1,
    /// Wrong usage, or a script that cannot be read.
    Usage = 2,
    Interrupted = 130,
}

impl ExitStatus {
    pub fn after(flow: Flow, interpreter: &Interpreter) -> Self {
        if flow == Break(Halt::Interrupted) {
            Self::Interrupted
        } else if interpreter.errors() > 0 {
            Self::Failure
        } else {
            Self::Success
        }
    }
}
