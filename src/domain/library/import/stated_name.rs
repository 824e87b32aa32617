//! Using a file's own word for where a last name starts.
//!
//! Nothing in `Gabriel García Márquez` shows that its last name is two words, but many exports say
//! so in another column. Some fill that column by rule, with the last word, so it is believed only
//! where it knows more than the rule does.

use super::authors::{FiledName, Filing, sort_name};
use super::guess::NameReading;
use super::name_words::{is_suffix, name_key, name_words};
use super::separators::{leading_parts, without_brackets};
use crate::text::fold;

/// A name has fewer words than this. The bound keeps the comparison of two names quick.
const MOST_NAME_WORDS: usize = 20;

/// Files the first of `authors` as a column of `Last, First` does, if that fits.
pub fn refile_by_sort_name(filing: Filing, authors: &str, sort_field: &str) -> Filing {
    let stated = sort_name(sort_field);
    // Goodreads writes `Márquez, Gabriel García`, which leaves the doubt as it was.
    if filing.guess == Some(NameReading::MiddleNames) && stated.last == filing.name.last {
        return filing;
    }
    refile(filing, authors, &stated)
}

/// Files the first of `authors` under the last name that another column states, if that fits.
pub fn refile(filing: Filing, authors: &str, stated: &FiledName) -> Filing {
    if filing.guess == Some(NameReading::Organisation)
        || !states_last_name(stated, authors)
        || is_cut_short(stated, &filing.name)
    {
        return filing;
    }
    let author = first_author(&filing, authors, stated);
    match split_off_last_name(&author, &stated.last) {
        Some(name) if is_same_filing(&name, &filing.name) => Filing::certain(filing.name),
        Some(name) => Filing::certain(name),
        None => filing,
    }
}

/// Whether the other column holds something that could be a last name.
fn states_last_name(stated: &FiledName, authors: &str) -> bool {
    let word_count = name_words(&stated.last).count();
    // calibre can be set to copy the name as it stands.
    let is_copy = stated.first.is_empty() && word_count > 1 && stated.last == authors;
    (1..=MOST_NAME_WORDS).contains(&word_count) && !is_suffix(&stated.last) && !is_copy
}

/// Whether the stated last name is only the end of the filed one, as `Guin` is of `Le Guin`.
fn is_cut_short(stated: &FiledName, filed: &FiledName) -> bool {
    let stated_words: Vec<String> = name_words(&stated.last).map(fold).collect();
    fold(&filed.last).ends_with(&format!(" {}", stated_words.join(" ")))
}

/// Returns the words of the first author's name. If the stated name is all of some start of the
/// field, that settles where the author ends. Otherwise they are the words that were filed.
fn first_author(filing: &Filing, authors: &str, stated: &FiledName) -> String {
    // A column of last names alone says nothing of the first names.
    let is_whole_name = !stated.first.is_empty() || filing.shares_last_name();
    if is_whole_name {
        let stated_key = name_key(&stated.in_natural_order());
        let unbracketed = without_brackets(authors);
        let starts = leading_parts(&unbracketed);
        if let Some(start) = starts.into_iter().find(|start| name_key(start) == stated_key) {
            return start.to_owned();
        }
    }
    filing.name.in_natural_order()
}

/// Whether two names differ at most in the order of their first names.
fn is_same_filing(name: &FiledName, other: &FiledName) -> bool {
    name.last == other.last && name_key(&name.first) == name_key(&other.first)
}

/// Parts the words of `text` into those of `last_name` and the others.
fn split_off_last_name(text: &str, last_name: &str) -> Option<FiledName> {
    let mut first: Vec<&str> = name_words(text).collect();
    let mut last = Vec::new();
    for wanted in name_words(last_name).map(fold) {
        let index = first.iter().rposition(|word| fold(word) == wanted)?;
        last.push(first.remove(index));
    }
    Some(FiledName { last: last.join(" "), first: first.join(" ") })
}
