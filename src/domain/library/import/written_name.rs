//! Cutting a field of authors down to the words that could be the first author's name.

use super::name_words::{
    is_initial, is_mononym, is_role, is_suffix, start_of_last_name, without_final_stop,
};
use super::separators::{AuthorList, without_brackets};
use crate::text::{collapse_spaces, words};

/// What a title page puts before a name.
const CREDITS: [&str; 5] = ["by ", "written by ", "edited by ", "retold by ", "compiled by "];

/// A field up to its first sure separator, without roles or dates, and split at its commas.
#[derive(Default)]
pub struct WrittenName {
    /// The words between one comma and the next. No part is empty.
    pub parts: Vec<Vec<String>>,
    /// The suffixes that were taken off the ends of the parts.
    pub suffixes: Vec<NameSuffix>,
    /// Whether its last name came from the second author, as in `Janet & Allan Ahlberg`.
    pub shares_last_name: bool,
}

/// A word such as `Jr.`
pub struct NameSuffix {
    pub word: String,
    /// The index of the part that it followed.
    pub after_part: usize,
}

impl WrittenName {
    pub fn parse(authors: &str) -> Self {
        let text = unbracketed(authors);
        let list = AuthorList::split(without_credit(&text));
        let mut name = Self::default();
        for part in list.first.split(',') {
            name.add_part(part);
        }
        if let [first_names] = name.parts.as_mut_slice()
            && let Some(others) = list.after_conjunction
            && let Some(last_name) = shared_last_name(first_names, others)
        {
            first_names.extend(last_name);
            name.shares_last_name = true;
        }
        name
    }

    fn add_part(&mut self, part: &str) {
        let is_first_part = self.parts.is_empty();
        if !is_first_part && is_role(part.trim()) {
            return;
        }
        let mut words: Vec<String> = words(part).map(str::to_owned).collect();
        remove_dates(&mut words, is_first_part);

        // One word with nothing before it is a name, even if it looks like a suffix.
        let fewest_kept = if is_first_part { 1 } else { 0 };
        let suffix_count =
            words.iter().skip(fewest_kept).rev().take_while(|word| is_suffix(word)).count();
        let suffixes = words.split_off(words.len() - suffix_count);

        if let Some(last_word) = words.last_mut() {
            *last_word = without_final_stop(last_word).to_owned();
            self.parts.push(words);
        }
        let after_part = self.parts.len().saturating_sub(1);
        self.suffixes.extend(suffixes.into_iter().map(|word| NameSuffix { word, after_part }));
    }
}

/// Returns a field without what is in brackets, unless that is all it has: `[Jane Austen]`.
fn unbracketed(authors: &str) -> String {
    let mut text = without_brackets(authors);
    if !text.contains(char::is_alphanumeric) {
        text = authors.replace(['(', ')', '[', ']'], "");
    }
    collapse_spaces(&text).into_owned()
}

fn without_credit(authors: &str) -> &str {
    let lower_case = authors.to_ascii_lowercase();
    match CREDITS.iter().find(|credit| lower_case.starts_with(**credit)) {
        Some(credit) => &authors[credit.len()..],
        None => authors,
    }
}

/// Removes the dates of `Austen, Jane, 1775-1817`, `Marsh, Ben b. 1950` or `Ben Marsh 1950-`.
fn remove_dates(words: &mut Vec<String>, is_first_part: bool) {
    let is_date = |word: &String| {
        let starts_with_digit = word.starts_with(|c: char| c.is_ascii_digit());
        // One digit among letters is a slip of the finger.
        let is_number = starts_with_digit || word.chars().filter(char::is_ascii_digit).count() > 1;
        // A name may be written as `50 Cent` or `Blink-182`.
        let is_span = starts_with_digit && word.contains(['-', '–']);
        is_span || (is_number && !is_first_part)
    };
    let Some(start) = words.iter().position(is_date) else { return };
    if is_first_part && start == 0 {
        return;
    }
    words.truncate(start);
    let is_qualifier = |word: &mut String| {
        ["b.", "d.", "c.", "ca.", "fl.", "born", "died", "active", "approximately"]
            .contains(&word.as_str())
    };
    while words.pop_if(is_qualifier).is_some() {}
}

/// Finds the `Ahlberg` of `Janet and Allan Ahlberg`, given `Janet` and the authors after her.
fn shared_last_name(first_author: &[String], others: &str) -> Option<Vec<String>> {
    let lacks_last_name = match first_author {
        [only] => !is_mononym(only),
        several => several.iter().all(|word| is_initial(word)),
    };
    let second_author = AuthorList::split(others).first.split(',').next()?;
    let mut words: Vec<String> =
        words(second_author).filter(|word| !is_suffix(word)).map(str::to_owned).collect();
    let start = start_of_last_name(&words);
    if !lacks_last_name || start == 0 || is_initial(&words[start]) {
        return None;
    }
    let mut last_name = words.split_off(start);
    let last_word = last_name.last_mut()?;
    *last_word = without_final_stop(last_word).to_owned();
    Some(last_name)
}
