use crate::domain::library::LibraryError;
use crate::syntax::{Diagnostic, Explain};
use crate::text::joined;

/// How many choices a message lists.
const LISTED: usize = 10;

impl Explain for LibraryError {
    fn explain(&self) -> Diagnostic {
        match self {
            Self::AmbiguousBook(books) => self.coded("library::ambiguous_book").with_help(format!(
                "spell it exactly as one of these:\n{}",
                joined(books.iter().take(LISTED), "\n")
            )),
            Self::DateOutOfRange => self.coded("library::date"),
            Self::Busy | Self::ReadOnly | Self::Disk | Self::Damaged | Self::Other(_) => {
                self.coded("library::storage")
            }
        }
    }
}
