//! Finding a text in another without splitting a word or a number.

const MINUS_SIGNS: [char; 2] = ['-', '−'];

/// Whether `wanted` occurs in `text` without splitting a word at either end.
pub fn contains_words(text: &str, wanted: &str) -> bool {
    let is_whole = |end| !splits_word(text, end - wanted.len()) && !splits_word(text, end);
    wanted.is_empty() || ends_of_matches(text.as_bytes(), wanted.as_bytes()).any(is_whole)
}

/// Whether the characters on the two sides of `offset` belong to one word.
fn splits_word(text: &str, offset: usize) -> bool {
    let Some((previous, _)) = text[..offset].char_indices().next_back() else { return false };
    is_in_word(text, previous) && is_in_word(text, offset)
}

/// Whether the character at `offset` is a letter, a digit, or a mark that is part of a number.
fn is_in_word(text: &str, offset: usize) -> bool {
    let (before, rest) = text.split_at(offset);
    let mut characters = rest.chars();
    let Some(character) = characters.next() else { return false };
    let after = characters.as_str();
    match character {
        // A full stop has no digit after it, and the dots of a range such as 1..5 come in a pair.
        '.' => starts_with_digit(after) && (ends_with_digit(before) || can_precede_number(before)),
        '/' | '^' => {
            let magnitude = after.strip_prefix(MINUS_SIGNS).unwrap_or(after);
            ends_with_digit(before) && starts_with_digit(magnitude)
        }
        '+' | '-' if before.strip_suffix(['e', 'E']).is_some_and(ends_with_digit) => {
            starts_with_digit(after)
        }
        '-' | '−' if before.strip_suffix(['/', '^']).is_some_and(ends_with_digit) => {
            starts_with_digit(after)
        }
        _ => character.is_alphanumeric() || is_sign(text, offset),
    }
}

/// Whether there is a minus sign at `offset` that starts a number, and so is no hyphen or
/// subtraction, as in 2026-01-22 or x-1.
fn is_sign(text: &str, offset: usize) -> bool {
    let (before, rest) = text.split_at(offset);
    let Some(magnitude) = rest.strip_prefix(MINUS_SIGNS) else { return false };
    can_precede_number(before)
        && starts_with_digit(magnitude.strip_prefix('.').unwrap_or(magnitude))
}

/// Whether a number can start after this text.
fn can_precede_number(text: &str) -> bool {
    !text.ends_with(|last: char| last.is_alphanumeric() || matches!(last, '.' | ')'))
}

fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_digit())
}

fn ends_with_digit(text: &str) -> bool {
    text.ends_with(|last: char| last.is_ascii_digit())
}

/// Where each occurrence of `wanted` ends, overlapping ones too, in linear time by
/// Knuth–Morris–Pratt. `wanted` must not be empty.
fn ends_of_matches(text: &[u8], wanted: &[u8]) -> impl Iterator<Item = usize> {
    // For each length, the longest shorter prefix of `wanted` that also ends the prefix of that
    // length.
    let mut borders = vec![0; wanted.len() + 1];
    for length in 1..wanted.len() {
        borders[length + 1] = extend_match(wanted, &borders, borders[length], wanted[length]);
    }
    let mut matched = 0;
    (1..=text.len()).filter(move |&end| {
        matched = extend_match(wanted, &borders, matched, text[end - 1]);
        matched == wanted.len()
    })
}

/// How much of `wanted` is matched once `byte` follows a match of `matched` bytes.
fn extend_match(wanted: &[u8], borders: &[usize], mut matched: usize, byte: u8) -> usize {
    while wanted.get(matched) != Some(&byte) {
        if matched == 0 {
            return 0;
        }
        matched = borders[matched];
    }
    matched + 1
}

#[cfg(test)]
mod tests {
    use super::contains_words;

    #[test]
    fn matches_stop_at_word_boundaries() {
        assert!(!contains_words("Solutions: 12", "Solutions: 1"));
        assert!(!contains_words("unsolvable", "solvable"));
        assert!(!contains_words("Brontë", "Bront"));
        assert!(contains_words("[C][A]", "[A]"));
    }

    #[test]
    fn a_match_may_overlap_one_that_splits_a_word() {
        assert!(contains_words("11 1 1", "1 1"));
        assert!(contains_words("-1 1 1 1", "1 1 1"));
        assert!(contains_words("a b a b a c", "a b a c"));
    }
}
