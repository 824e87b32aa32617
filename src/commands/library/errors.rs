//! Codes and help for what can go wrong with the catalogue.

use crate::domain::library::{ImportError, LibraryError};
use crate::files::Cause;
use crate::syntax::{Diagnostic, FileCode, ToDiagnostic, diagnostic_codes};
use crate::text::{joined, listed};

diagnostic_codes! {
    /// What can go wrong with the catalogue and its loans.
    pub enum LibraryCode in "library" {
        AllOnLoan = "all_on_loan",
        AmbiguousBook = "ambiguous_book",
        AmbiguousLoan = "ambiguous_loan",
        Damaged = "damaged",
        Date = "date",
        IgnoredVariable = "ignored_variable",
        NoSuchBook = "no_such_book",
        NoSuchLoan = "no_such_loan",
        NotACatalogue = "not_a_catalogue",
        NotSaved = "not_saved",
        OtherBorrower = "other_borrower",
        Storage = "storage",
        Unfinished = "unfinished",
        Unsaved = "unsaved",
    }
}

diagnostic_codes! {
    /// What can go wrong with `LIBRARY IMPORT`.
    pub enum ImportCode in "import" {
        DoubtfulAuthors = "doubtful_authors",
        Guesses = "guesses",
        IgnoredCopies = "ignored_copies",
        MergedBooks = "merged_books",
        MisreadColumn = "misread_column",
        NoAuthors = "no_authors",
        Nothing = "nothing",
        RepeatedTotals = "repeated_totals",
        SkippedRows = "skipped_rows",
    }
}

/// How many books a message lists.
const BOOKS_LISTED: usize = 10;

impl ToDiagnostic for LibraryError {
    fn to_diagnostic(&self) -> Diagnostic {
        match self {
            Self::AmbiguousBook(books) => {
                self.to_error(LibraryCode::AmbiguousBook).with_help(format!(
                    "spell it exactly as one of these:\n{}",
                    joined(books.iter().take(BOOKS_LISTED), "\n")
                ))
            }
            Self::AmbiguousRename(book) => self
                .to_error(LibraryCode::AmbiguousBook)
                .with_help(format!("give both in full, as in `{book} => last, first, title`")),
            Self::AmbiguousLoan(borrowers) => {
                self.to_error(LibraryCode::AmbiguousLoan).with_help(format!(
                    "say who with `LIBRARY RETURN borrower: book`: {}",
                    listed(borrowers, "or")
                ))
            }
            Self::NoSuchBook => self
                .to_error(LibraryCode::NoSuchBook)
                .with_help("LIBRARY FIND looks for parts of names and titles"),
            Self::NoSuchLoan => self
                .to_error(LibraryCode::NoSuchLoan)
                .with_help("LIBRARY LOANS shows who has what; the borrower of a GETBOOK is -"),
            Self::AllOnLoan => self
                .to_error(LibraryCode::AllOnLoan)
                .with_help("return one first, or use `LIBRARY LOST borrower: book`"),
            Self::DateOutOfRange => self.to_error(LibraryCode::Date),
            Self::WouldLoseBooks => self
                .to_error(LibraryCode::Unsaved)
                .with_help("keep them first with `LIBRARY NEW path`"),
            Self::File(error) if error.cause == Cause::Exists => self
                .to_error(FileCode::Protected)
                .with_help("choose another name; to use a catalogue that exists, say LIBRARY OPEN"),
            Self::File(error) => error.to_diagnostic(),
            Self::Stopped(stopped) => stopped.to_diagnostic(),
            Self::NotACatalogue(_) | Self::ForeignDatabase(_) => {
                self.to_error(LibraryCode::NotACatalogue).with_help(
                    "LIBRARY NEW makes a catalogue, and LIBRARY IMPORT reads a spreadsheet into it",
                )
            }
            Self::NewerFormat(_) => {
                self.to_error(FileCode::NewerFormat).with_help("open it with a newer Carrel")
            }
            Self::Damaged => self
                .to_error(LibraryCode::Damaged)
                .with_help("it has not been changed; go back to a backup"),
            Self::Moved => self.to_error(LibraryCode::Storage).with_help(
                "open it again with LIBRARY OPEN; until then LIBRARY BACKUP can save the old one",
            ),
            Self::Overwritten => self
                .to_error(LibraryCode::Storage)
                .with_help("to go on in the new one, open it again with LIBRARY OPEN"),
            Self::LogInUse => self.to_error(LibraryCode::Storage).with_help("start Carrel again"),
            Self::Busy | Self::ReadOnly | Self::Disk | Self::Other(_) => {
                self.to_error(LibraryCode::Storage)
            }
        }
    }
}

impl ToDiagnostic for ImportError {
    fn to_diagnostic(&self) -> Diagnostic {
        match self {
            Self::Library(error) => error.to_diagnostic(),
            Self::Stopped(stopped) => stopped.to_diagnostic(),
            Self::Table(error) => error.to_diagnostic(),
            Self::NoTitleColumn { headers } if looks_like_json(headers) => {
                Diagnostic::error(ImportCode::Nothing, "this is JSON, and IMPORT reads tables")
                    .with_help("export the books as .csv")
            }
            Self::NoTitleColumn { .. }
            | Self::NoBooks { .. }
            | Self::TooManySkipped { .. }
            | Self::Empty => self.to_error(ImportCode::Nothing).with_help(
                "IMPORT reads CSV, TSV or a workbook with a header row, such as \
                     `Author,Title,Copies`, and a book a row",
            ),
        }
    }
}

fn looks_like_json(headers: &[String]) -> bool {
    headers.first().is_some_and(|first| first.starts_with(['{', '[']) || first.contains("\":"))
}
