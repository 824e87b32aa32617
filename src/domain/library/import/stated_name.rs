//! Using a file's own word for where a last name starts.
//!
//! Nothing in `Gabriel García Márquez` shows that its last name is two words, but many exports say
//! so in another column. Some fill that column by rule, with the last word, so it is believed only
//! where it knows more than the rule does.

use super::authors::{FiledName, Filing};
use super::guess::NameReading;
use super::name_words::{is_suffix, name_key, name_words};
use super::separators::{leading_parts, without_brackets};
use crate::text::fold;

/// A name has fewer words than this. The bound keeps the comparison of two names quick.
const MOST_NAME_WORDS: usize = 20;

/// Files the first of `authors` under the last name that another column states, if that fits.
pub fn refile(filing: Filing, authors: &str, stated: &FiledName) -> Filing {
    let stated_last: Vec<String> = name_words(&stated.last).map(fold).collect();
    let is_useless = stated_last.is_empty()
        || stated_last.len() > MOST_NAME_WORDS
        || is_suffix(&stated.last)
        // calibre can be set to copy the name as it stands.
        || (stated.first.is_empty() && stated_last.len() > 1 && stated.last == authors);
    // `Guin` is only the end of `Le Guin`.
    let is_cut_short = fold(&filing.name.last).ends_with(&format!(" {}", stated_last.join(" ")));
    if is_useless || is_cut_short || filing.guess == Some(NameReading::Organisation) {
        return filing;
    }

    // If the stated name is all of some start of the field, that settles where the author ends.
    let stated_key = name_key(&format!("{} {}", stated.first, stated.last));
    let unbracketed = without_brackets(authors);
    let filed_words = format!("{} {}", filing.name.first, filing.name.last);
    let whole_name =
        leading_parts(&unbracketed).into_iter().find(|part| name_key(part) == stated_key);
    let filed_key = name_key(&filed_words);
    let text = match whole_name {
        // A column of last names alone says nothing of the first names.
        Some(part) if !stated.first.is_empty() || filing.shares_last_name() => part,
        _ => &filed_words,
    };
    match split_off_last_name(text, &stated_last) {
        Some(name) if name.last == filing.name.last && name_key(text) == filed_key => {
            Filing::certain(filing.name)
        }
        Some(name) => Filing::certain(name),
        None => filing,
    }
}

/// Parts the words of `text` into those of the last name, which is given folded, and the others.
fn split_off_last_name(text: &str, folded_last: &[String]) -> Option<FiledName> {
    let mut first: Vec<&str> = name_words(text).collect();
    let mut last = Vec::new();
    for wanted in folded_last {
        let index = first.iter().rposition(|word| fold(word) == *wanted)?;
        last.push(first.remove(index));
    }
    Some(FiledName { last: last.join(" "), first: first.join(" ") })
}
