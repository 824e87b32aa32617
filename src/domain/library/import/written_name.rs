//! Cutting a field of authors down to the words that could be the first author's name.

use super::name_words::{is_mononym, is_suffix};
use crate::text::collapse_spaces;

/// What surely comes between two authors. A comma may or may not, so it is not here.
const AUTHOR_SEPARATORS: [&str; 7] = [" & ", ";", " and ", " with ", " / ", "|", " et al"];

/// A field up to its first sure separator, without roles or dates, and split at its commas.
pub struct WrittenName {
    /// The words between one comma and the next. No part is empty.
    pub parts: Vec<Vec<String>>,
    /// The first suffix that was taken off the end of a part.
    pub suffix: Option<NameSuffix>,
}

/// A word such as `Jr.`
pub struct NameSuffix {
    pub word: String,
    /// The index of the part that it followed.
    pub after_part: usize,
}

impl WrittenName {
    pub fn parse(authors: &str) -> Self {
        let text = up_to_second_author(&collapse_spaces(authors));
        let mut name = Self { parts: Vec::new(), suffix: None };
        for part in without_brackets(&text).split(',') {
            name.add_part(part);
        }
        name
    }

    fn add_part(&mut self, part: &str) {
        let mut words: Vec<String> = part.split_whitespace().map(str::to_owned).collect();
        let is_first_part = self.parts.is_empty();
        // One word with nothing before it is a name, even if it looks like a suffix.
        let is_lone_word = is_first_part && words.len() == 1;
        let suffix = words.pop_if(|word| !is_lone_word && is_suffix(word));
        // Library catalogues write `Austen, Jane, 1775-1817`.
        let is_dates = !is_first_part && part.contains(|c: char| c.is_ascii_digit());
        if !words.is_empty() && !is_dates {
            self.parts.push(words);
        }
        if self.suffix.is_none()
            && let Some(word) = suffix
        {
            let after_part = self.parts.len().saturating_sub(1);
            self.suffix = Some(NameSuffix { word, after_part });
        }
    }
}

/// Returns the text before the first separator, and any last name shared with the second author.
fn up_to_second_author(authors: &str) -> String {
    let separators = AUTHOR_SEPARATORS.into_iter().filter_map(|separator| authors.find(separator));
    let end = separators.min().unwrap_or(authors.len());
    let (first, others) = authors.split_at(end);
    match shared_last_name(first, others) {
        Some(last_name) => format!("{first} {last_name}"),
        None => first.to_owned(),
    }
}

/// Finds the `Ahlberg` of `Janet and Allan Ahlberg`, given `Janet` and all that follows it.
fn shared_last_name<'a>(first: &str, others: &'a str) -> Option<&'a str> {
    let second = others.strip_prefix(" and ")?;
    let is_first_name_alone = !first.contains([' ', ',']) && !is_mononym(first);
    if !is_first_name_alone || second.split_whitespace().count() != 2 {
        return None;
    }
    let (_, last_name) = second.rsplit_once(' ')?;
    Some(last_name)
}

/// Removes what is in brackets, which is a role or dates: `(Editor)`, `[Translator]`.
fn without_brackets(text: &str) -> String {
    let mut kept = String::with_capacity(text.len());
    let mut is_in_brackets = false;
    for c in text.chars() {
        match c {
            '(' | '[' => is_in_brackets = true,
            ')' | ']' if is_in_brackets => is_in_brackets = false,
            _ if is_in_brackets => {}
            _ => kept.push(c),
        }
    }
    kept
}
