//! Recognising a line that names no command, but may have been meant to open or create a catalogue.
//!
//! The lines after it would change the wrong catalogue, or one that is only in memory.

use super::reference;
use crate::text::{nearest, words};

const FAMILY: &str = "LIBRARY";
const OPENING_VERBS: [&str; 2] = ["OPEN", "NEW"];
/// What other programs call the same things.
const SYNONYMS: [&str; 6] = ["USE", "CREATE", "CONNECT", "ATTACH", "INIT", "SWITCH"];
/// The usual endings of a catalogue's name.
const CATALOGUE_ENDINGS: [&str; 4] = [".db", ".db3", ".sqlite", ".sqlite3"];

/// Whether a line whose keywords name no command may be a slip for `LIBRARY OPEN` or `NEW`.
pub fn may_be_misspelt_opening(line: &str) -> bool {
    let line = line.to_uppercase();
    // Any other character parts keywords, as in `LIBRARY_OPEN` and `OPEN"x"`.
    let mut keywords = line.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let Some(first) = keywords.next() else { return false };
    let second = keywords.next().unwrap_or_default();

    if let Some(joined_verb) = first.strip_prefix(FAMILY)
        && is_like_opening_verb(joined_verb)
    {
        return true;
    }
    match nearest(first, reference::keywords_after(&[])) {
        Some(FAMILY) => may_be_opening_verb(second, &line),
        Some(_) => false,
        // The family's keyword is missing, comes second, or is a word such as CATALOGUE.
        None => {
            let is_swapped = is_like_opening_verb(first) && nearest(second, [FAMILY]).is_some();
            let has_verb = is_like_opening_verb(first) || is_like_opening_verb(second);
            first == "OPEN"
                || second == "OPEN"
                || is_swapped
                || (has_verb && names_catalogue(&line))
        }
    }
}

/// Whether the word after `LIBRARY` may stand for `OPEN` or `NEW`, or the verb was left out.
fn may_be_opening_verb(word: &str, line: &str) -> bool {
    // RNEW is as near to NEW as to RENEW, but only a loan has a borrower.
    if words(line).any(|word| word.ends_with(':')) {
        return false;
    }
    match nearest(word, reference::keywords_after(&[FAMILY])) {
        Some(verb) => OPENING_VERBS.contains(&verb),
        None => {
            let is_joined_to_path = OPENING_VERBS.iter().any(|verb| word.starts_with(verb));
            is_joined_to_path || is_like_opening_verb(word) || names_catalogue(line)
        }
    }
}

fn is_like_opening_verb(word: &str) -> bool {
    nearest(word, OPENING_VERBS).is_some() || SYNONYMS.contains(&word)
}

fn names_catalogue(line: &str) -> bool {
    let Some(last) = words(line).last() else { return false };
    let path = last.trim_end_matches(|c: char| !c.is_alphanumeric()).to_lowercase();
    CATALOGUE_ENDINGS.iter().any(|ending| path.ends_with(ending))
}
