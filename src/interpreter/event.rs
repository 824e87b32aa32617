//! What an interpreter tells its front end. Events are data, and the front end renders them.

use std::io;
use std::rc::Rc;

use crate::render::{Batch, Report, Text};
use crate::syntax::{Diagnostic, FileExcerpt, Severity};

/// A command gives its diagnostics and notes, and then the `Result` or `NoResult` that they belong
/// to. A batch does so many times over.
pub enum Event {
    /// An error or a warning.
    Diagnostic(PlacedDiagnostic),
    Note(PlacedDiagnostic),
    Result(Origin, Results),
    /// The command failed, was only checked, or had no more than diagnostics to add to its batch.
    NoResult(Origin),
    Progress(Progress),
}

/// A front end.
pub trait Listener {
    /// Takes the next event. What it says is committed, so it can be shown at any time.
    fn receive(&mut self, event: Event) -> io::Result<()>;

    /// Shows all that it has received.
    fn flush(&mut self) -> io::Result<()>;

    /// Shows why `receive` or `flush` failed, if it has any other way to.
    fn report_failure(&mut self, _error: Diagnostic) {}
}

/// The command that some results belong to.
#[derive(Debug, Clone)]
pub struct Origin {
    pub file: Rc<str>,
    pub line: usize,
    /// Its keywords, if they name a command.
    pub command: Option<&'static str>,
}

#[derive(Clone)]
pub enum Results {
    /// What the command was asked for.
    Answer(Rc<dyn Report>),
    /// What a command changed, which only someone at the prompt needs to be told.
    Confirmation(Rc<dyn Report>),
    /// The next answers of a batch.
    Batch(Rc<dyn Batch>),
}

impl Results {
    pub fn reports(&self) -> Box<dyn Iterator<Item = &dyn Report> + '_> {
        match self {
            Self::Answer(report) | Self::Confirmation(report) => {
                Box::new(std::iter::once(report.as_ref()))
            }
            Self::Batch(batch) => batch.reports(),
        }
    }

    pub fn is_confirmation(&self) -> bool {
        matches!(self, Self::Confirmation(_))
    }

    /// The results as people read them, on a terminal of this width or in a pipe.
    pub fn to_text(&self, width: Option<usize>) -> Text {
        let mut text = Text::new(width);
        for report in self.reports() {
            report.write(&mut text);
        }
        text
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    /// Work that may be slow has begun, under this label.
    Started(&'static str),
    Advanced {
        done: u64,
        total: u64,
    },
    Ended,
}

/// A diagnostic with everything needed to show it.
#[derive(Debug, Clone)]
pub struct PlacedDiagnostic {
    pub diagnostic: Diagnostic,
    /// The line as it was written. A fault in the command line has none.
    pub place: Option<FileExcerpt>,
    /// How the run came to that line, innermost first: loop passes and includes.
    pub backtrace: Vec<String>,
}

impl PlacedDiagnostic {
    pub fn unplaced(diagnostic: Diagnostic) -> Self {
        Self { diagnostic, place: None, backtrace: Vec::new() }
    }
}

impl From<PlacedDiagnostic> for Event {
    fn from(placed: PlacedDiagnostic) -> Self {
        match placed.diagnostic.severity {
            Severity::Note => Self::Note(placed),
            Severity::Warning | Severity::Error => Self::Diagnostic(placed),
        }
    }
}
