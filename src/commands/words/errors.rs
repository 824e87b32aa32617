//! Codes and help for what can go wrong with words and word lists.

use crate::domain::words::{ListError, NotAWord};
use crate::syntax::{Diagnostic, ToDiagnostic, diagnostic_codes};

diagnostic_codes! {
    /// What can go wrong with words and word lists.
    pub enum WordsCode in "words" {
        BadList = "bad_list",
        NotAWord = "not_a_word",
        Skipped = "skipped",
    }
}

impl ToDiagnostic for NotAWord {
    fn to_diagnostic(&self) -> Diagnostic {
        self.to_error(WordsCode::NotAWord).with_help(
            "spaces, hyphens, apostrophes and accents are dropped; spell anything else out",
        )
    }
}

impl ToDiagnostic for ListError {
    fn to_diagnostic(&self) -> Diagnostic {
        self.to_error(WordsCode::BadList)
            .with_help("give a word a line, alone or as `word;score` with a score from 0 to 100")
    }
}
