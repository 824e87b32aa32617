//! Splitting WKT, and GeoJSON's coordinates, into tokens.

use crate::text::is_space;

/// Returns each punctuation mark by itself, and each run of other characters between spaces.
pub fn tokens(mut text: &str) -> impl Iterator<Item = &str> + Clone {
    std::iter::from_fn(move || {
        text = text.trim_start_matches(is_space);
        if text.is_empty() {
            return None;
        }
        let (token, rest) = text.split_at(first_token_length(text));
        text = rest;
        Some(token)
    })
}

fn first_token_length(text: &str) -> usize {
    match text.find(|c| is_punctuation(c) || is_space(c)) {
        // The token is itself a punctuation mark.
        Some(0) => 1,
        Some(end) => end,
        None => text.len(),
    }
}

fn is_punctuation(c: char) -> bool {
    matches!(c, '(' | ')' | '[' | ']' | ',' | ';' | '"')
}
