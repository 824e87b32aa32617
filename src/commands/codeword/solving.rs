//! Solving a codeword, with a warning of any words that the list lacks.

use super::errors::CodewordCode;
use crate::commands::puzzle::Solvable;
use crate::domain::codeword::{Codeword, Key, Solutions};
use crate::domain::words::WordList;
use crate::handler::Context;
use crate::syntax::{Diagnostic, Result};
use crate::text::listed;

pub fn solve(codeword: &Codeword, words: &WordList, context: &mut Context) -> Result<Solutions> {
    let solutions = codeword.solve(words, &context.begin_work("Solving"))?;
    warn_of_missing_words(&solutions, context);
    Ok(solutions)
}

pub fn warn_of_missing_words(solutions: &Solutions, context: &mut Context) {
    if !solutions.missing_words.is_empty() {
        let message = format!("the word list lacks {}", listed(&solutions.missing_words, "and"));
        let warning = Diagnostic::warning(CodewordCode::MissingWords, message);
        context.warn(warning.with_help("if that is right, WORDS ADD teaches it"));
    }
}

/// The setter's key, or else the solver's.
pub fn key_of(codeword: &Codeword, words: &WordList, context: &mut Context) -> Result<Key> {
    match codeword.key() {
        Some(key) => Ok(key),
        None => solve(codeword, words, context)?.best.ok_or_else(Codeword::unsolvable),
    }
}
