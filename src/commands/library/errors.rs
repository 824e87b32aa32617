use crate::domain::library::{ImportError, LibraryError};
use crate::files::Cause;
use crate::syntax::{Diagnostic, Explain};
use crate::text::{joined, listed};

/// How many choices a message lists.
const LISTED: usize = 10;

impl Explain for LibraryError {
    fn explain(&self) -> Diagnostic {
        match self {
            Self::AmbiguousBook(books) => self.coded("library::ambiguous_book").with_help(format!(
                "spell it exactly as one of these:\n{}",
                joined(books.iter().take(LISTED), "\n")
            )),
            Self::AmbiguousRename(book) => self
                .coded("library::ambiguous_book")
                .with_help(format!("give both in full, as in `{book} => last, first, title`")),
            Self::AmbiguousLoan(borrowers) => {
                self.coded("library::ambiguous_loan").with_help(format!(
                    "say who with `LIBRARY RETURN borrower: book`: {}",
                    listed(borrowers.iter().take(3 * LISTED), "or")
                ))
            }
            Self::NoSuchBook => self
                .coded("library::no_such_book")
                .with_help("LIBRARY FIND looks for parts of names and titles"),
            Self::NoSuchLoan => self
                .coded("library::no_such_loan")
                .with_help("LIBRARY LOANS shows who has what; the borrower of a GETBOOK is -"),
            Self::AllOnLoan => self
                .coded("library::all_on_loan")
                .with_help("return one first, or use `LIBRARY LOST borrower: book`"),
            Self::DateOutOfRange => self.coded("library::date"),
            Self::WouldLoseBooks => {
                self.coded("library::unsaved").with_help("keep them first with `LIBRARY NEW path`")
            }
            Self::File(error) if error.cause == Cause::Exists => self
                .coded("file::protected")
                .with_help("choose another name; to use a catalogue that exists, say LIBRARY OPEN"),
            Self::File(error) => error.explain(),
            Self::Stopped(stopped) => stopped.explain(),
            Self::NotACatalogue(_) | Self::ForeignDatabase(_) => {
                self.coded("library::not_a_catalogue").with_help(
                    "LIBRARY NEW makes a catalogue, and LIBRARY IMPORT reads a spreadsheet into it",
                )
            }
            Self::NewerFormat(_) => {
                self.coded("file::newer_format").with_help("open it with a newer Carrel")
            }
            Self::Damaged => self
                .coded("library::damaged")
                .with_help("it has not been changed; go back to a backup"),
            Self::Busy | Self::ReadOnly | Self::Disk | Self::Other(_) => {
                self.coded("library::storage")
            }
        }
    }
}

impl Explain for ImportError {
    fn explain(&self) -> Diagnostic {
        match self {
            Self::Library(error) => error.explain(),
            Self::Stopped(stopped) => stopped.explain(),
            Self::Line { error, .. } => error.explain(),
            Self::NoTitleColumn(headers) if headers.first().is_some_and(|first| first.starts_with(['{', '[']) || first.contains("\":")) => {
                Diagnostic::error("import::nothing", "this is JSON, and IMPORT reads CSV or TSV").with_help("export the books as .csv")
            }
            Self::NoTitleColumn(_) | Self::NoBooks(..) | Self::TooManySkipped(_) | Self::Empty => {
                self.coded("import::nothing").with_help("IMPORT reads CSV or TSV with a header row, such as `Author,Title,Copies`, and a book a row")
            }
        }
    }
}
