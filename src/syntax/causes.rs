//! Codes and help for the errors of files, grids and searches, which every command can meet.

use std::fmt::Display;
use std::path::Path;

use super::code::{FileCode, GridCode, LimitCode, SearchCode};
use super::diagnostic::{Diagnostic, ToDiagnostic};
use crate::files::{self, Cause, FileError, LineError};
use crate::grid::GridError;
use crate::search::Stopped;
use crate::table::{TableError, WorkbookError};
use crate::text::nearest;

/// Names looked at for a "did you mean", so that a huge folder does not hold the error up.
const MOST_NAMES_COMPARED: usize = 2000;

impl ToDiagnostic for FileError {
    fn to_diagnostic(&self) -> Diagnostic {
        match self.cause {
            Cause::NotFound | Cause::NoFolder => {
                let error = self.to_error(FileCode::NotFound);
                match similar_file(&self.path) {
                    Some(name) => error.with_help(format!("did you mean {name}?")),
                    None => error.with_help(
                        "a relative path starts at the script's folder, or else at the working \
                         directory",
                    ),
                }
            }
            Cause::TooLarge => self.to_error(LimitCode::File),
            Cause::Binary | Cause::Archive => {
                self.to_error(FileCode::NotText).with_help("save it as CSV or plain text, in UTF-8")
            }
            Cause::OutsideSandbox => self
                .to_error(FileCode::OutsideSandbox)
                .with_help("this run may use only the files under its working folder"),
            Cause::Reserved => self.to_error(FileCode::NotText),
            _ => self.to_error(FileCode::Unusable),
        }
    }
}

/// The name of a file beside `path` that it may be a slip for.
fn similar_file(path: &Path) -> Option<String> {
    let folder = std::fs::read_dir(files::folder_of(path)).ok()?;
    let mut names: Vec<String> = folder
        .flatten()
        .take(MOST_NAMES_COMPARED)
        .filter_map(|entry| entry.file_name().into_string().ok())
        .collect();
    names.sort();
    let typed = path.file_name()?.to_str()?;
    nearest(typed, names.iter().map(String::as_str)).map(str::to_owned)
}

impl ToDiagnostic for LineError {
    fn to_diagnostic(&self) -> Diagnostic {
        match self {
            Self::TooLong => self.to_error(LimitCode::Line),
            Self::Unreadable(cause) => {
                Diagnostic::error(FileCode::Unusable, format!("cannot read on from here: {cause}"))
            }
        }
    }
}

impl ToDiagnostic for TableError {
    fn to_diagnostic(&self) -> Diagnostic {
        match self {
            Self::File(error) => error.to_diagnostic(),
            Self::Line { error, .. } => error.to_diagnostic(),
            Self::RecordTooLong { .. } => self.to_error(LimitCode::Line),
            Self::Workbook(error) => error.to_diagnostic(),
        }
    }
}

impl ToDiagnostic for WorkbookError {
    fn to_diagnostic(&self) -> Diagnostic {
        match self {
            Self::OtherFormat => {
                self.to_error(FileCode::NotText).with_help("save it as .xlsx, .ods or CSV")
            }
            Self::Damaged => self
                .to_error(FileCode::Malformed)
                .with_help("open it in a spreadsheet, and save it again"),
            Self::Locked => {
                self.to_error(FileCode::Unusable).with_help("save a copy without the password")
            }
            Self::CellTooLong => self.to_error(LimitCode::File),
            Self::TooManyStyles => {
                self.to_error(LimitCode::File).with_help("save the sheet as CSV")
            }
            Self::UnpacksTooLarge | Self::TooManyCells | Self::TooManyColumns => self
                .to_error(LimitCode::File)
                .with_help("delete any stray cells far from the table, or save the sheet as CSV"),
        }
    }
}

/// The warning for a table in which these lines each start a record that may hide rows.
pub fn stray_quotes(lines: impl Display) -> Diagnostic {
    let message =
        format!("a quote on {lines} encloses what look like whole rows, all read as one field");
    Diagnostic::warning(FileCode::StrayQuotes, message)
        .with_help("if the quote is only text, double it and put its field in quotes")
}

impl ToDiagnostic for Stopped {
    fn to_diagnostic(&self) -> Diagnostic {
        match self {
            Self::Cancelled => self.to_error(SearchCode::Cancelled),
            Self::OutOfTime(_) => self
                .to_error(SearchCode::TimeLimit)
                .with_help("start Carrel with a larger --time-limit, or with 0 for none"),
            Self::TooLarge => self
                .to_error(LimitCode::Search)
                .with_help("give more cells or a lower MAX, or use a smaller grid"),
        }
    }
}

impl ToDiagnostic for GridError {
    fn to_diagnostic(&self) -> Diagnostic {
        match self {
            Self::Empty => self.to_error(GridCode::Empty),
            Self::TooLarge | Self::RowTooLong => self.to_error(LimitCode::Grid),
            Self::Ragged { .. } => {
                self.to_error(GridCode::Ragged).with_help("give every row the same number of cells")
            }
            Self::Outside { .. } => self
                .to_error(GridCode::Outside)
                .with_help("rows and columns count from 1, row first"),
        }
    }
}

/// The warning for text that was not UTF-8.
pub fn legacy_encoding(file: impl Display, line: usize) -> Diagnostic {
    let message =
        format!("line {line} of {file} is not UTF-8, so such bytes are read as Windows-1252");
    Diagnostic::warning(FileCode::Encoding, message)
        .with_help("if accented letters look wrong, save the file as UTF-8")
}
