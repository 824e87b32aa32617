//! The form in which names, titles and words are compared.

use std::ops::RangeInclusive;

use unicode_normalization::UnicodeNormalization;

const COMBINING_MARKS: RangeInclusive<char> = '\u{300}'..='\u{36F}';
const COMBINING_DIAERESIS: char = '\u{308}';
const CYRILLIC: RangeInclusive<char> = '\u{400}'..='\u{52F}';
/// The Cyrillic letter е, which looks the same as the Latin e.
const CYRILLIC_IE: char = '\u{435}';
const SOFT_HYPHEN: char = '\u{AD}';

/// Returns `text` without case, accents, typographic quotes and dashes, or spaces round commas.
///
/// Catalogue files store the result, so changing it takes a new format version.
pub fn fold(text: &str) -> String {
    let folded = if text.is_ascii() { text.to_ascii_lowercase() } else { fold_unicode(text) };
    if !folded.contains(',') {
        return folded;
    }
    folded.replace(", ", ",").replace(" ,", ",")
}

/// Splits letters from their accents by compatibility decomposition (NFKD), and drops the accents.
fn fold_unicode(text: &str) -> String {
    let mut folded = String::with_capacity(text.len());
    // An acute accent typed for an apostrophe would decompose into a space and a mark.
    let characters = text.chars().map(|c| if c == '´' { '\'' } else { c });
    for c in characters.nfkd().flat_map(char::to_lowercase) {
        if !COMBINING_MARKS.contains(&c) {
            push_plain_spelling(&mut folded, c);
        } else if makes_another_letter(&folded, c) {
            folded.push(c);
        }
    }
    folded
}

/// Whether a combining mark turns the last letter of `before` into a different letter.
///
/// In Cyrillic it does: й is not и. The exception is ё, which is commonly written е.
fn makes_another_letter(before: &str, mark: char) -> bool {
    let Some(base) = before.chars().next_back() else { return false };
    let is_yo = base == CYRILLIC_IE && mark == COMBINING_DIAERESIS;
    CYRILLIC.contains(&base) && !is_yo
}

/// Appends `c`, respelt if it is one of the special characters that decomposition leaves whole.
fn push_plain_spelling(folded: &mut String, c: char) {
    match c {
        SOFT_HYPHEN => {}
        '‘' | '’' | '‚' | '‛' | 'ʼ' | '′' => folded.push('\''),
        '“' | '”' | '„' | '‟' => folded.push('"'),
        '‐' | '‒' | '–' | '—' | '−' => folded.push('-'),
        'ø' => folded.push('o'),
        'ł' => folded.push('l'),
        'đ' | 'ð' => folded.push('d'),
        'ħ' => folded.push('h'),
        'ı' => folded.push('i'),
        'ς' => folded.push('σ'),
        'ß' => folded.push_str("ss"),
        'æ' => folded.push_str("ae"),
        'œ' => folded.push_str("oe"),
        'þ' => folded.push_str("th"),
        _ => folded.push(c),
    }
}

#[cfg(test)]
mod tests {
    use super::fold;

    #[test]
    fn spellings_of_one_title_fold_together() {
        assert_eq!(fold("Brontë’s ﬁrst , NESBØ"), "bronte's first,nesbo");
        assert_eq!(fold("Bronte\u{308}"), fold("Brontë"));
        assert_eq!(fold("Ёлка"), fold("елка"));
    }

    #[test]
    fn different_words_stay_apart() {
        assert_ne!(fold("мой"), fold("мои"));
        assert_ne!(fold("妈"), fold("马"));
        assert_ne!(fold("かき"), fold("かぎ"));
        assert_ne!(fold("कल"), fold("काल"));
    }
}
