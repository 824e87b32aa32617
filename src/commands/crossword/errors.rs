use crate::domain::crossword::{CrosswordError, FillError, FormatError, GenerateError};
use crate::search::Stopped;
use crate::syntax::{Diagnostic, Explain};
use crate::text::listed;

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
            Self::MirrorsLetter(_) => self
                .coded("crossword::does_not_fit")
                .with_help("clear that cell first, or say CROSSWORD SYMMETRY OFF"),
            Self::OffTheEdge(_) => self.coded("crossword::does_not_fit"),
            Self::NoSuchEntry { .. } | Self::NoSuchWord(_) => self
                .coded("crossword::no_such_entry")
                .with_help("CROSSWORD CLUES lists the entries"),
            Self::RepeatedWord { entries, .. } => self
                .coded("crossword::repeated_word")
                .with_help(format!("name it as {}", listed(entries.iter().take(10), "or"))),
        }
    }
}

impl Explain for FillError {
    fn explain(&self) -> Diagnostic {
        match self {
            Self::NoWord { .. } | Self::Impossible { .. } | Self::NoPangram => {
                self.coded("crossword::cannot_fill").with_help("change a letter, add a block, or teach it more words with WORDS ADD")
            }
            Self::Isolated(_) => self.coded("crossword::cannot_fill").with_help("make it a block, or open a cell beside it"),
            Self::Stopped { stopped: stopped @ Stopped::OutOfTime(_), hardest: Some(entry) } => {
                stopped.explain().with_help(format!("{entry} ran out of words most often; try a block near it, or a larger --time-limit"))
            }
            Self::Stopped { stopped, .. } => stopped.explain(),
        }
    }
}

impl Explain for GenerateError {
    fn explain(&self) -> Diagnostic {
        match self {
            Self::TooFewWords => self
                .coded("crossword::cannot_fill")
                .with_help("load a larger list, or go back to the built-in one with WORDS DEFAULT"),
            Self::Stopped(stopped) => stopped.explain(),
        }
    }
}

impl Explain for FormatError {
    fn explain(&self) -> Diagnostic {
        match self {
            Self::Grid(error) => error.explain(),
            Self::TooLarge => self.coded("limit::file"),
            Self::Kind(_) => self
                .coded("file::malformed")
                .with_help("CROSSWORD LOAD reads crosswords, and CODEWORD LOAD reads coded ones"),
            Self::Truncated(_) | Self::Json | Self::Ipuz(_) => self.coded("file::malformed"),
        }
    }
}
