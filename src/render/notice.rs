//! A diagnostic placed in its script.

use crate::syntax::{Diagnostic, FileExcerpt};

/// A diagnostic with everything needed to show it.
#[derive(Debug, Clone)]
pub struct Notice {
    pub diagnostic: Diagnostic,
    /// The line as it was written. A fault in the command line has none.
    pub place: Option<FileExcerpt>,
    /// How the run came to that line, innermost first: loop passes and includes.
    pub trail: Vec<String>,
}

impl Notice {
    pub fn unplaced(diagnostic: impl Into<Diagnostic>) -> Self {
        Self { diagnostic: diagnostic.into(), place: None, trail: Vec::new() }
    }

    /// The one line by which golden tests know a diagnostic. It holds no wording.
    pub fn summary(&self) -> String {
        let mut summary = format!("{} {}", self.diagnostic.severity.name(), self.diagnostic.code);
        if let Some(FileExcerpt { excerpt, .. }) = &self.place {
            summary += &format!(" at line {}, column {}", excerpt.line, excerpt.column());
        }
        summary + "\n"
    }
}
