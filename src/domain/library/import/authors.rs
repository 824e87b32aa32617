//! Filing a book under its first author's last name.
//!
//! The hard part is the comma, which inverts one name in `Alcott, Louisa May` and separates two in
//! `Hergé, Michael Turner`. The words on each side of it decide where they can, and otherwise the
//! habit of the rest of the column does.

use super::guess::NameReading;
use super::markup::plain_text;
use super::name_words::{
    count_trailing_particles, is_honorific, is_initial, is_mononym, is_particle,
    is_run_of_initials, start_of_last_name,
};
use super::organisations::{hints_at_organisation, organisation, without_later_people};
use super::written_name::WrittenName;

/// A shorter word in capitals is more likely to be initials than a last name.
const SHORTEST_CAPITALISED_NAME: usize = 4;

/// An author's name as the catalogue files it. Either field may be empty.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct FiledName {
    pub last: String,
    pub first: String,
}

impl FiledName {
    pub fn in_natural_order(&self) -> String {
        format!("{} {}", self.first, self.last)
    }
}

/// How a field of authors is filed, and how surely.
#[derive(Debug)]
pub struct Filing {
    pub name: FiledName,
    /// What the field was taken to be, if it could be something else.
    pub guess: Option<NameReading>,
    /// Whether a comma was taken to part two authors, with nothing in the column to show that.
    pub is_doubtful: bool,
}

impl Filing {
    pub fn certain(name: FiledName) -> Self {
        Self { name, guess: None, is_doubtful: false }
    }

    pub fn guessed(name: FiledName, reading: NameReading) -> Self {
        Self { name, guess: Some(reading), is_doubtful: false }
    }

    pub fn shares_last_name(&self) -> bool {
        self.guess == Some(NameReading::SharedLastName)
    }
}

/// What a comma means in a column of authors, for names that could be read both ways.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CommaUse {
    /// It inverts one name, as in `Alcott, Louisa May`.
    Inverts,
    /// It separates two people, as in `Hergé, Michael Turner`.
    Separates,
    /// Only the header, by being a plural, suggests that it separates.
    MaySeparate,
    /// The column does not show which.
    Unknown,
}

impl CommaUse {
    /// Takes a vote among the names in a column whose order is plain.
    pub fn in_column<'a>(fields: impl Iterator<Item = &'a str>, is_header_plural: bool) -> Self {
        let mut inverted = 0_usize;
        let mut in_natural_order = 0;
        for field in fields {
            let field = plain_text(field);
            if organisation(&field).is_some() {
                continue;
            }
            match WrittenName::parse(&field).parts.as_slice() {
                [only] if only.len() > 1 => in_natural_order += 1,
                [before, after, ..] if is_last_name(before) && is_first_name(after) => {
                    inverted += 1
                }
                _ => {}
            }
        }
        if inverted > in_natural_order {
            Self::Inverts
        } else if !is_header_plural {
            Self::Unknown
        } else if in_natural_order > 0 {
            Self::Separates
        } else {
            Self::MaySeparate
        }
    }
}

/// Files a field under its first author. A suffix goes with the first name, so that a search for
/// Vonnegut finds Kurt Vonnegut Jr.
pub fn file_first_author(authors: &str, commas: CommaUse) -> Filing {
    if let Some(mut last) = organisation(authors) {
        if commas == CommaUse::Separates {
            last = without_later_people(&last).to_owned();
        }
        let name = FiledName { last, first: String::new() };
        return Filing::guessed(name, NameReading::Organisation);
    }
    let written = WrittenName::parse(authors);
    let parts = written.parts.as_slice();
    let (mut filing, parts_used) = match parts {
        [] => return Filing::certain(FiledName::default()),
        [only] => (file_one_part(only), 1),
        [before, after, ..] if is_inverted(parts, commas) => {
            (file_inverted(before, after, commas), 2)
        }
        _ => (file_first_of_several(parts, commas), 1),
    };
    if written.shares_last_name {
        filing.guess = Some(NameReading::SharedLastName);
    }
    if hints_at_organisation(authors) {
        filing.guess.get_or_insert(NameReading::OnePerson);
    }
    // A suffix on a later part belongs to another author.
    for suffix in written.suffixes.iter().filter(|suffix| suffix.after_part < parts_used) {
        if !filing.name.first.is_empty() {
            filing.name.first.push(' ');
        }
        filing.name.first.push_str(&suffix.word);
    }
    filing
}

/// Reads the first name in a column that is always `Last, First`.
pub fn sort_name(field: &str) -> FiledName {
    match WrittenName::parse(field).parts.as_slice() {
        [before, after, ..] => from_inverted(before, after),
        [only] if only.len() == 1 => FiledName { last: only[0].clone(), first: String::new() },
        _ => FiledName::default(),
    }
}

/// Whether a field is just `name`, written in a way that nobody would read otherwise.
pub fn is_plainly_written(field: &str, name: &FiledName) -> bool {
    let FiledName { last, first } = name;
    let is_natural = field == format!("{first} {last}");
    let is_inverted =
        field == format!("{last}, {first}") && !first.contains(' ') && !is_mononym(last);
    let has_digit = field.contains(|c: char| c.is_ascii_digit());
    !has_digit && !last.contains(' ') && (is_natural || is_inverted)
}

fn file_inverted(before: &[String], after: &[String], commas: CommaUse) -> Filing {
    let name = from_inverted(before, after);
    let is_plain = is_last_name(before) && is_first_name(after);
    let follows_column = commas == CommaUse::Inverts && !is_mononym(&name.last);
    if is_plain || follows_column {
        Filing::certain(name)
    } else {
        Filing::guessed(name, NameReading::OnePerson)
    }
}

/// Files the first of two or more parts as a whole name. The rest are dropped, so that is a guess
/// unless both the column and the words show them to be other people.
fn file_first_of_several(parts: &[Vec<String>], commas: CommaUse) -> Filing {
    let mut filing = file_one_part(&parts[0]);
    let are_whole_names = start_of_last_name(&parts[0]) > 0 && !is_first_name(&parts[1]);
    if commas != CommaUse::Separates || !are_whole_names {
        filing.guess = Some(NameReading::SeveralPeople);
    }
    filing.is_doubtful = commas == CommaUse::Unknown
        && is_inverted(parts, CommaUse::Inverts)
        && !is_mononym(&filing.name.last);
    filing
}

/// Whether the first two parts are one person's `Last, First`, and not two people.
fn is_inverted(parts: &[Vec<String>], commas: CommaUse) -> bool {
    let [before, after, later_parts @ ..] = parts else { return false };
    // `J.K. Rowling` is a whole name already.
    if before.iter().any(|word| is_initial(word)) {
        return false;
    }
    // So is the Homer of `Homer, Robert Fagles`, but not that of `Homer, Alice`.
    if is_mononym(&before.join(" ")) {
        let could_be_first_names = is_first_name(after) || commas == CommaUse::Inverts;
        return could_be_first_names && !is_mononym(&after.join(" "));
    }
    match (is_last_name(before), is_first_name(after)) {
        // `Austen, Jane`
        (true, true) => true,
        // `Conan Doyle, Arthur I.`
        (false, true) if after.len() > 1 => true,
        // `Alcott, Louisa May` or `García Márquez, Gabriel`
        (true, false) | (false, true) => commas != CommaUse::Separates,
        // `Conan Doyle, Sir Arthur` or `Terry Pratchett, Neil Gaiman`
        (false, false) => {
            let could_be_one_name = before.len() <= 2 && later_parts.is_empty();
            match commas {
                CommaUse::Inverts => could_be_one_name,
                CommaUse::Unknown => could_be_one_name && is_honorific(&after[0]),
                CommaUse::Separates | CommaUse::MaySeparate => false,
            }
        }
    }
}

/// Reads `Last, First` from the words before and after its comma.
fn from_inverted(before: &[String], after: &[String]) -> FiledName {
    // `Guin, Ursula K. Le` has had its particle left behind.
    let particle_count = count_trailing_particles(&after[1..]);
    let (first, particles) = after.split_at(after.len() - particle_count);
    FiledName { last: [particles, before].concat().join(" "), first: first.join(" ") }
}

/// Reads a name that has no comma.
fn file_one_part(words: &[String]) -> Filing {
    let Some(length) = length_of_leading_last_name(words) else {
        return file_in_natural_order(words);
    };
    let (last, first) = words.split_at(length);
    let name = FiledName { last: last.join(" "), first: first.join(" ") };
    if is_last_name(last) && first.iter().all(|word| word.ends_with('.')) {
        Filing::certain(name)
    } else {
        Filing::guessed(name, NameReading::LastNameFirst)
    }
}

/// Reads a name whose last name comes last. That is a guess if the word before could belong to it,
/// since `Gabriel García Márquez` looks just like `Louisa May Alcott`.
fn file_in_natural_order(words: &[String]) -> Filing {
    let (first, last) = words.split_at(start_of_last_name(words));
    let name = FiledName { last: last.join(" "), first: first.join(" ") };
    match first {
        [earlier @ .., middle]
            if is_full_word(middle) && earlier.iter().any(|word| is_full_word(word)) =>
        {
            Filing::guessed(name, NameReading::MiddleNames)
        }
        _ => Filing::certain(name),
    }
}

/// Whether a word is a name in itself, and not initials, a particle or an honorific.
fn is_full_word(word: &str) -> bool {
    !(is_initial(word) || is_run_of_initials(word) || is_particle(word) || is_honorific(word))
}

/// Counts the words of the last name, if it comes first: `Dahl R.`, `Le Guin UK` or `DAHL Roald`.
fn length_of_leading_last_name(words: &[String]) -> Option<usize> {
    let has_small_letters = |word: &String| word.contains(char::is_lowercase);
    let is_mixed_case = words.iter().any(has_small_letters);
    let is_initials =
        |word: &String| is_initial(word) || (is_mixed_case && is_run_of_initials(word));
    if let Some(length) = words.iter().position(is_initials) {
        // Malcolm X is filed under X.
        let ends_in_initials = words[length..].iter().all(is_initials) && words[length..] != ["X"];
        return (length > 0 && ends_in_initials).then_some(length);
    }
    let length = words.iter().position(has_small_letters)?;
    let capitals =
        words[..length].iter().flat_map(|word| word.chars()).filter(|c| c.is_uppercase());
    (capitals.count() >= SHORTEST_CAPITALISED_NAME).then_some(length)
}

/// Whether these words look like a last name and nothing more: `Austen`, `du Maurier`.
fn is_last_name(words: &[String]) -> bool {
    match words {
        [only] => !is_mononym(only),
        _ => start_of_last_name(words) == 0,
    }
}

/// Whether these words look like first names and nothing more: `Jane`, `Ursula K.`, `Daphne du`.
fn is_first_name(words: &[String]) -> bool {
    match words {
        [] => false,
        [_] => true,
        [.., last] => is_initial(last) || is_particle(last),
    }
}
