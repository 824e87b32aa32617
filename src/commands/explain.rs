//! Codes and help for the errors that every family can meet.

use crate::files::{Cause, FileError, LineError, Located};
use crate::grid::GridError;
use crate::search::Stopped;
use crate::syntax::{Diagnostic, Explain};

impl Explain for FileError {
    fn explain(&self) -> Diagnostic {
        match self.cause {
            Cause::NotFound | Cause::NoFolder => {
                let error = self.coded("file::not_found");
                match super::paths::similar_file(&self.path) {
                    Some(name) => error.with_help(format!("did you mean {name}?")),
                    None => error.with_help("a relative path starts at the script's folder, or else at the working directory"),
                }
            }
            Cause::TooLarge => self.coded("limit::file"),
            Cause::Binary | Cause::Archive => {
                self.coded("file::not_text").with_help("save it as CSV or plain text, in UTF-8")
            }
            _ => self.coded("file::unusable"),
        }
    }
}

impl Explain for LineError {
    fn explain(&self) -> Diagnostic {
        match self {
            Self::TooLong => self.coded("limit::line"),
            Self::Unreadable(cause) => {
                Diagnostic::error("file::unusable", format!("cannot read on from here: {cause}"))
            }
        }
    }
}

impl Explain for Stopped {
    fn explain(&self) -> Diagnostic {
        match self {
            Self::Cancelled => self.coded("search::cancelled"),
            Self::OutOfTime(_) => self
                .coded("search::time_limit")
                .with_help("start Carrel with a larger --time-limit, or with 0 for none"),
            Self::TooLarge => self
                .coded("limit::search")
                .with_help("give more cells or a lower MAX, or use a smaller grid"),
        }
    }
}

impl Explain for GridError {
    fn explain(&self) -> Diagnostic {
        match self {
            Self::Empty => self.coded("grid::empty"),
            Self::TooLarge => self.coded("limit::grid"),
            Self::Ragged { .. } => {
                self.coded("grid::ragged").with_help("give every row the same number of cells")
            }
            Self::Outside { .. } => {
                self.coded("grid::outside").with_help("rows and columns count from 1, row first")
            }
        }
    }
}

/// The warning for text that was not UTF-8.
pub fn legacy_encoding(name: impl std::fmt::Display, line: usize) -> Diagnostic {
    Diagnostic::warning(
        "file::encoding",
        format!("line {line} of {name} is not UTF-8, so such bytes are read as Windows-1252"),
    )
    .with_help("if accented letters look wrong, save the file as UTF-8")
}

/// A reader's error in text that starts `offset` bytes into the statement.
pub fn within<E: Explain>(offset: usize, located: &Located<E>) -> Diagnostic {
    located
        .error
        .explain()
        .at(located.span.as_ref().map(|span| offset + span.start..offset + span.end))
}
