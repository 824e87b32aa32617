//! The loops and includes that led to the current line.

use std::path::{Path, PathBuf};

use crate::files::is_same_file;
use crate::limits;
use crate::syntax::Diagnostic;
use crate::text::abridged;

/// Steps of the trail that a diagnostic names before it sums up the rest.
const STEPS_SHOWN: usize = 6;

pub enum Frame {
    Script { path: Option<PathBuf>, included_from: Option<String> },
    Pass { name: String, value: String, pass: u64, passes: u64, line: usize, body_bytes: usize },
}

impl Frame {
    fn describe(&self) -> Option<String> {
        match self {
            Self::Script { included_from, .. } => {
                included_from.as_ref().map(|from| format!("included from {from}"))
            }
            Self::Pass { name, value, pass, passes, line, .. } => Some(format!(
                "in pass {pass} of {passes} of the loop on line {line}, with {name} = {}",
                abridged(value)
            )),
        }
    }
}

#[derive(Default)]
pub struct Trail(Vec<Frame>);

impl Trail {
    pub fn push(&mut self, frame: Frame) {
        self.0.push(frame);
    }

    pub fn pop(&mut self) {
        self.0.pop();
    }

    pub fn is_in_loop(&self) -> bool {
        self.0.iter().any(|frame| matches!(frame, Frame::Pass { .. }))
    }

    pub fn is_running(&self, wanted: &Path) -> bool {
        self.0.iter().any(|frame| matches!(frame, Frame::Script { path: Some(path), .. } if is_same_file(path, wanted)))
    }

    /// Checks that there is room for one more frame, run `passes` times over a body of so many `bytes`.
    pub fn check_room(&self, passes: u64, mut bytes: usize) -> Result<(), Diagnostic> {
        let (mut depth, mut total) = (1, passes);
        for frame in &self.0 {
            depth += usize::from(!matches!(frame, Frame::Script { included_from: None, .. }));
            if let Frame::Pass { passes, body_bytes, .. } = frame {
                bytes += body_bytes;
                total = total.saturating_mul(*passes);
            }
        }
        if depth > limits::NESTING {
            let message =
                format!("loops and includes nest deeper than the limit of {}", limits::NESTING);
            return Err(Diagnostic::error("limit::nesting", message));
        }
        // Each loop holds a copy of the ones inside it.
        if bytes > 2 * limits::WHOLE_BYTES {
            return Err(Diagnostic::error(
                "limit::block",
                "the bodies of these nested loops add up to more than the limit of 128 MiB",
            ));
        }
        if total > limits::LOOP_PASSES {
            let message =
                "this loop, with any round it, would run more than the limit of 10 million passes";
            return Err(Diagnostic::error("limit::passes", message));
        }
        Ok(())
    }

    /// The way here, innermost first.
    pub fn describe(&self) -> Vec<String> {
        let mut steps: Vec<String> = self.0.iter().rev().filter_map(Frame::describe).collect();
        if steps.len() > STEPS_SHOWN + 1 {
            let rest = steps.split_off(STEPS_SHOWN);
            steps.push(format!("and {} more loops or includes", rest.len()));
        }
        steps
    }
}
