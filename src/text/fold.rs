//! The form in which names, titles and words are compared.

use unicode_normalization::UnicodeNormalization;

/// `text` without case, accents, typographic quotes and dashes, or spaces round commas.
///
/// Catalogue files store the result, so changing it takes a new format version.
pub fn fold(text: &str) -> String {
    let folded = if text.is_ascii() { text.to_ascii_lowercase() } else { fold_unicode(text) };
    if folded.contains(',') { folded.replace(", ", ",").replace(" ,", ",") } else { folded }
}

fn fold_unicode(text: &str) -> String {
    let mut folded = String::with_capacity(text.len());
    // An acute accent typed for an apostrophe would decompose into a space and a mark.
    let characters = text.chars().map(|c| if c == '´' { '\'' } else { c });
    for c in characters.nfkd().flat_map(char::to_lowercase) {
        match c {
            // Outside Latin and Greek a mark makes another letter: й is not и. Only ё is also written е.
            '\u{300}'..='\u{36F}'
                if folded.ends_with(|base| ('\u{400}'..='\u{52F}').contains(&base)) =>
            {
                if !(c == '\u{308}' && folded.ends_with('е')) {
                    folded.push(c);
                }
            }
            '\u{300}'..='\u{36F}' | '\u{AD}' => {}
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
    folded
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
        for (a, b) in [("мой", "мои"), ("妈", "马"), ("かき", "かぎ"), ("कल", "काल")]
        {
            assert_ne!(fold(a), fold(b));
        }
    }
}
