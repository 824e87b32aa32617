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
    // Output holds no control characters, so one can mark where each word starts and ends.
    let marked = |text: &str| {
        let (mut marked, mut in_word) = (String::new(), false);
        for c in text.chars() {
            let is_boundary = std::mem::replace(&mut in_word, c.is_alphanumeric()) != in_word;
            marked.extend(is_boundary.then_some('\0').into_iter().chain([c]));
        }
        marked + if in_word { "\0" } else { "" }
    };
    marked(output).contains(&marked(wanted))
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
