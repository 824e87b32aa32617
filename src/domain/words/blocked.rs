//! The words that fills must not use.

use std::collections::HashSet;
use std::sync::LazyLock;

use crate::text::{data_lines, words};

const ENDINGS: [&str; 17] = [
    "", "s", "es", "d", "ed", "ing", "ings", "er", "ers", "r", "rs", "y", "ier", "iest", "ies",
    "ish", "ily",
];

/// Ordinary words that the patterns would catch by accident.
const INNOCENT: &str = "abode abodes dicker dickers dickey mishit mishits mishitting monger mongers rapier rapiers \
    shiitake shiitakes";

#[derive(Default)]
struct Patterns {
    whole: HashSet<String>,
    starts: Vec<&'static str>,
    parts: Vec<&'static str>,
}

static PATTERNS: LazyLock<Patterns> = LazyLock::new(|| {
    let mut patterns = Patterns::default();
    for pattern in data_lines(include_str!("blocked.txt")).flat_map(words) {
        match (pattern.strip_suffix('+'), pattern.strip_suffix('*')) {
            (Some(stem), _) => {
                let doubled = format!("{stem}{}", &stem[stem.len() - 1..]);
                let stems = [stem, &doubled, stem.trim_end_matches('e')];
                let endings = |index: usize| {
                    ENDINGS
                        .iter()
                        .filter(move |ending| index == 0 || ending.starts_with(['e', 'i', 'y']))
                };
                patterns.whole.extend(stems.iter().enumerate().flat_map(|(index, stem)| {
                    endings(index).map(move |ending| format!("{stem}{ending}"))
                }));
            }
            (_, Some(stem)) if stem.starts_with('*') => patterns.parts.push(&stem[1..]),
            (_, Some(stem)) => patterns.starts.push(stem),
            _ => _ = patterns.whole.insert(pattern.to_owned()),
        }
    }
    patterns.starts.sort_unstable();
    patterns
});

/// `word` is in lower case.
pub fn is_blocked(word: &str) -> bool {
    let Patterns { whole, starts, parts } = &*PATTERNS;
    let nearest_start = starts[..starts.partition_point(|&start| start <= word)].last();
    let matches = whole.contains(word)
        || nearest_start.is_some_and(|start| word.starts_with(start))
        || parts.iter().any(|part| word.contains(part));
    matches && !words(INNOCENT).any(|innocent| innocent == word)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn endings_are_covered_and_neighbours_spared() {
        assert!(
            ["crap", "crappier", "raping", "bullshitting", "sluttish"].into_iter().all(is_blocked)
        );
        assert!(
            !["scrap", "class", "farther", "rapid", "title", "cocktail", "sextant", "raccoon"]
                .into_iter()
                .any(is_blocked)
        );
    }

    /// Only the nearest start is tried, which is enough if none begins another.
    #[test]
    fn no_start_begins_another() {
        assert!(PATTERNS.starts.windows(2).all(|pair| !pair[1].starts_with(pair[0])));
    }
}
