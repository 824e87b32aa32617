//! `EXPECT`: a script checking its own output.

use crate::commands::Result;
use crate::syntax::{Diagnostic, Spanned};
use crate::text::{abridged, collapse_spaces, sanitised};

const LINES_SHOWN: usize = 6;

pub fn check(wanted: &Spanned<String>, output: &str) -> Result<()> {
    if contains(&collapse_spaces(output), &sanitised(&wanted.value)) {
        return Ok(());
    }
    let mut shown: Vec<String> =
        output.lines().take(LINES_SHOWN).map(|line| line.chars().take(200).collect()).collect();
    shown.extend(output.lines().nth(LINES_SHOWN).map(|_| "…".to_owned()));
    let help = match shown.is_empty() {
        true => "the last command printed nothing".to_owned(),
        false => format!("the last command printed:\n{}", shown.join("\n")),
    };
    let message = format!("the output does not contain `{}`", abridged(&wanted.value));
    Err(Diagnostic::error("script::expectation", message).with_help(help).at(wanted.span.clone()))
}

/// Whether `wanted` occurs without splitting a word at either end.
fn contains(output: &str, wanted: &str) -> bool {
    let is_word = |c: Option<char>| c.is_some_and(char::is_alphanumeric);
    let splits_word = |at: usize| {
        is_word(output[..at].chars().next_back()) && is_word(output[at..].chars().next())
    };
    let mut from = 0;
    // Matches may overlap, so each search resumes just after the last one's start.
    while let Some(start) = output[from..].find(wanted).map(|found| from + found) {
        if !splits_word(start) && !splits_word(start + wanted.len()) {
            return true;
        }
        from = output.ceil_char_boundary(start + 1);
    }
    false
}

#[cfg(test)]
mod tests {
    use super::contains;

    #[test]
    fn matches_stop_at_word_boundaries() {
        assert!(!contains("Solutions: 12", "Solutions: 1"));
        assert!(!contains("unsolvable", "solvable"));
        assert!(contains("11 1 1", "1 1"));
        assert!(contains("[C][A]", "[A]"));
    }
}
