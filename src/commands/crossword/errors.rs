use crate::domain::crossword::CrosswordError;
use crate::domain::words::NotAWord;
use crate::syntax::{Diagnostic, Explain};

impl Explain for CrosswordError {
    fn explain(&self) -> Diagnostic {
        match self {
            Self::Grid(error) => error.explain(),
            Self::BadCell(_) => self
                .coded("crossword::bad_cell")
                .with_help("write a blank as . and a block as # or *"),
            Self::Clash { .. } | Self::Blocked(_) => self
                .coded("crossword::does_not_fit")
                .with_help("`CROSSWORD SET row column .` clears a cell"),
            Self::OffTheEdge(_) => self.coded("crossword::does_not_fit"),
        }
    }
}

impl Explain for NotAWord {
    fn explain(&self) -> Diagnostic {
        self.coded("words::not_a_word").with_help(
            "spaces, hyphens, apostrophes and accents are dropped; spell anything else out",
        )
    }
}
