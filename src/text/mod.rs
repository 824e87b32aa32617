//! What a space is, and other small facts about text that every layer shares.

mod fold;

use std::borrow::Cow;
use std::fmt::Display;
use std::ops::Range;

pub use fold::fold;

/// Whether `c` separates words. The grammar's `space` rule accepts the same set.
pub fn is_space(c: char) -> bool {
    c.is_whitespace() || is_zero_width(c)
}

/// Marks that web pages leave in pasted text and that nobody can see.
fn is_zero_width(c: char) -> bool {
    matches!(c, '\u{200B}' | '\u{2060}' | '\u{FEFF}')
}

/// `text` without spaces at either end.
pub fn trim(text: &str) -> &str {
    text.trim_matches(is_space)
}

/// The runs of `text` between spaces.
pub fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    text.split(is_space).filter(|word| !word.is_empty())
}

/// The lines of a data file or block that are neither blank nor `#` comments, trimmed.
pub fn data_lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.lines().map(trim).filter(|line| !line.is_empty() && !line.starts_with('#'))
}

/// `text` trimmed, with each run of spaces as one plain space.
pub fn collapse_spaces(text: &str) -> Cow<'_, str> {
    let text = trim(text);
    let bytes = text.as_bytes();
    let is_plain = bytes.iter().all(|byte| (b' '..=b'~').contains(byte));
    if is_plain && !bytes.windows(2).any(|pair| pair == b"  ") {
        return Cow::Borrowed(text);
    }
    let visible: String = text.chars().filter(|&c| !is_zero_width(c)).collect();
    Cow::Owned(words(&visible).collect::<Vec<_>>().join(" "))
}

/// Where `part`, a slice of `whole`, lies in it.
pub fn span_of(whole: &str, part: &str) -> Range<usize> {
    let start = (part.as_ptr() as usize).saturating_sub(whole.as_ptr() as usize).min(whole.len());
    start..(start + part.len()).min(whole.len())
}

/// Whether a cell labels the row of totals at the foot of a spreadsheet.
pub fn is_total(cell: &str) -> bool {
    ["total", "totals", "grand total", "subtotal", "sum"]
        .iter()
        .any(|label| cell.trim_end_matches(':').eq_ignore_ascii_case(label))
}

/// "1 book", "2 books", "3 copies".
pub fn counted<N: Display + PartialEq + From<u8>>(count: N, noun: &str) -> String {
    match noun.strip_suffix('y') {
        _ if count == N::from(1) => format!("1 {noun}"),
        Some(stem) if !stem.ends_with(['a', 'e', 'o']) => format!("{count} {stem}ies"),
        _ => format!("{count} {noun}s"),
    }
}

/// The items with `separator` between them.
pub fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// "a", "a or b", "a, b or c", with `conjunction` as the last link.
pub fn listed(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} {conjunction} {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}

/// The start of a user's text, short enough to quote in a message.
pub fn abridged(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// The candidate that `typed` is most likely a slip for, whatever the letter case.
pub fn nearest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = abridged(typed).to_lowercase();
    let allowed = typed.chars().count().div_ceil(4).min(3);
    let distance = |candidate: &str| {
        let candidate = abridged(candidate).to_lowercase();
        let edits = strsim::osa_distance(&typed, &candidate);
        if typed.len() >= 3 && candidate.starts_with(&typed) { edits.min(1) } else { edits }
    };
    candidates
        .into_iter()
        .map(|candidate| (distance(candidate), candidate))
        .filter(|&(edits, _)| edits <= allowed)
        .min_by_key(|&(edits, _)| edits)
        .map(|(_, candidate)| candidate)
}

/// `text` as it must be written in XML or HTML to stay text.
pub fn escape_markup(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// A visible stand-in for a character that a terminal would obey instead of showing.
pub fn printable(c: char) -> char {
    match c {
        '\t' => ' ',
        '\0'..='\x1F' => char::from_u32(0x2400 + u32::from(c)).unwrap_or('\u{FFFD}'),
        '\x7F' => '␡',
        '\u{80}'..='\u{9F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => '\u{FFFD}',
        '\u{2028}' | '\u{2029}' => ' ',
        _ => c,
    }
}

/// `text` with every character [`printable`].
pub fn sanitised(text: &str) -> Cow<'_, str> {
    if text.bytes().fold(true, |plain, byte| plain & (b' '..=b'~').contains(&byte)) {
        Cow::Borrowed(text)
    } else {
        Cow::Owned(text.chars().map(printable).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pasted_spaces_collapse() {
        assert_eq!(collapse_spaces("\u{A0} Life\u{A0}\u{2003}of \tP\u{200B}i "), "Life of Pi");
    }

    #[test]
    fn nouns_agree_with_their_count() {
        assert_eq!(counted(1, "copy"), "1 copy");
        assert_eq!(counted(2, "copy"), "2 copies");
        assert_eq!(counted(0, "day"), "0 days");
    }

    #[test]
    fn only_near_words_are_suggested() {
        assert_eq!(nearest("slove", ["SHOW", "SOLVE"]), Some("SOLVE"));
        assert_eq!(nearest("gen", ["GRID", "GENERATE"]), Some("GENERATE"));
        assert_eq!(nearest("banana", ["SHOW", "SOLVE"]), None);
    }

    #[test]
    fn control_characters_become_visible() {
        assert_eq!(sanitised("a\x1B[2J\0\u{9B}é"), "a␛[2J␀\u{FFFD}é");
    }
}
