//! The call stack: the scripts and loop passes that led to the current line.

use std::path::{Path, PathBuf};

use crate::files::is_same_file;
use crate::limits;
use crate::syntax::{Diagnostic, LimitCode, Result};
use crate::text::abridged;

/// Frames that a backtrace names before it sums up the rest.
const FRAMES_SHOWN: usize = 6;

pub enum Frame {
    /// A script that a front end started. It has no path if it is not a file.
    Script {
        path: Option<PathBuf>,
    },
    Include {
        path: PathBuf,
        included_from: String,
    },
    Pass(Pass),
}

/// One pass of a loop.
pub struct Pass {
    pub variable: String,
    pub value: String,
    /// Counted from 1.
    pub number: u64,
    pub passes: u64,
    /// The line of the `FOR`.
    pub line: usize,
    pub body_bytes: usize,
}

impl Frame {
    fn path(&self) -> Option<&Path> {
        match self {
            Self::Script { path } => path.as_deref(),
            Self::Include { path, .. } => Some(path),
            Self::Pass(_) => None,
        }
    }

    fn describe(&self) -> Option<String> {
        match self {
            Self::Script { .. } => None,
            Self::Include { included_from, .. } => Some(format!("included from {included_from}")),
            Self::Pass(Pass { variable, value, number, passes, line, .. }) => Some(format!(
                "in pass {number} of {passes} of the loop on line {line}, with {variable} = {}",
                abridged(value)
            )),
        }
    }
}

#[derive(Default)]
pub struct Stack {
    /// Outermost first.
    frames: Vec<Frame>,
}

impl Stack {
    pub fn push(&mut self, frame: Frame) {
        self.frames.push(frame);
    }

    pub fn pop(&mut self) {
        self.frames.pop();
    }

    pub fn is_in_loop(&self) -> bool {
        self.passes().next().is_some()
    }

    pub fn is_running(&self, script: &Path) -> bool {
        self.frames.iter().filter_map(Frame::path).any(|path| is_same_file(path, script))
    }

    /// Checks that there is room for one more frame, run so many times over a body of this size.
    pub fn check_room(&self, passes: u64, body_bytes: usize) -> Result<()> {
        let nested = self.frames.iter().filter(|frame| !matches!(frame, Frame::Script { .. }));
        if nested.count() >= limits::NESTING {
            let message =
                format!("loops and includes nest deeper than the limit of {}", limits::NESTING);
            return Err(Diagnostic::error(LimitCode::Nesting, message));
        }

        // Each loop holds a copy of the ones inside it.
        let outer_bytes: usize = self.passes().map(|outer| outer.body_bytes).sum();
        if outer_bytes + body_bytes > limits::COMBINED_BYTES {
            let limit = limits::in_mebibytes(limits::COMBINED_BYTES);
            let message = format!(
                "the bodies of these nested loops add up to more than the limit of {limit}"
            );
            return Err(Diagnostic::error(LimitCode::Block, message));
        }

        let total_passes =
            self.passes().map(|outer| outer.passes).fold(passes, u64::saturating_mul);
        if total_passes > limits::LOOP_PASSES {
            let message = format!(
                "this loop, with any around it, would run more than the limit of {} million passes",
                limits::LOOP_PASSES / 1_000_000
            );
            return Err(Diagnostic::error(LimitCode::Passes, message));
        }
        Ok(())
    }

    /// The way here, innermost first.
    pub fn backtrace(&self) -> Vec<String> {
        let mut steps: Vec<String> = self.frames.iter().rev().filter_map(Frame::describe).collect();
        if steps.len() > FRAMES_SHOWN + 1 {
            let hidden = steps.split_off(FRAMES_SHOWN);
            steps.push(format!("and {} more loops or includes", hidden.len()));
        }
        steps
    }

    fn passes(&self) -> impl Iterator<Item = &Pass> {
        self.frames.iter().filter_map(|frame| match frame {
            Frame::Pass(pass) => Some(pass),
            Frame::Script { .. } | Frame::Include { .. } => None,
        })
    }
}
