//! The warning that clues were written for other answers.

use super::errors::{CrosswordCode, ENTRIES_LISTED};
use crate::domain::crossword::Crossword;
use crate::handler::Context;
use crate::syntax::Diagnostic;
use crate::text::listed;

pub fn warn_of_stale_clues(crossword: &Crossword, context: &mut Context) {
    let stale = crossword.stale_entries();
    if stale.is_empty() {
        return;
    }
    let mut names: Vec<String> = stale
        .iter()
        .take(ENTRIES_LISTED)
        .map(|entry| format!("{entry} ({})", crossword.pattern_text(entry)))
        .collect();
    if stale.len() > ENTRIES_LISTED {
        names.push(format!("{} more", stale.len() - ENTRIES_LISTED));
    }
    let message = format!("the answer changed after it was clued, at {}", listed(names, "and"));
    let warning = Diagnostic::warning(CrosswordCode::StaleClues, message);
    context
        .warn(warning.with_help("set each clue again with CROSSWORD CLUE, even if it still suits"));
}
