//! Filing a book under its first author's last name.
//!
//! The hard part is the comma, which inverts one name in `Alcott, Louisa May` and separates two in
//! `Hergé, Michael Turner`. The words on each side of it decide where they can, and otherwise the
//! habit of the rest of the column does.

use super::name_words::{
    is_honorific, is_initial, is_mononym, is_particle, is_particle_used_as_first_name,
};
use super::written_name::WrittenName;

/// An author's name as the catalogue files it. Either field may be empty.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct FiledName {
    pub last: String,
    pub first: String,
}

/// What a comma means in a column of authors, for names that could be read both ways.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CommaUse {
    /// It inverts one name, as in `Alcott, Louisa May`.
    Inverts,
    /// It separates two people, as in `Hergé, Michael Turner`.
    Separates,
    /// The column does not show which.
    Unknown,
}

impl CommaUse {
    /// Takes a vote among the names in a column whose order is plain.
    pub fn in_column<'a>(fields: impl Iterator<Item = &'a str>, is_header_plural: bool) -> Self {
        let mut inverted = 0_usize;
        let mut in_natural_order = 0;
        for field in fields {
            match WrittenName::parse(field).parts.as_slice() {
                [only] if only.len() > 1 => in_natural_order += 1,
                [before, after, ..] if is_last_name(before) && is_first_name(after) => {
                    inverted += 1
                }
                _ => {}
            }
        }
        if inverted > in_natural_order {
            Self::Inverts
        } else if is_header_plural {
            Self::Separates
        } else {
            Self::Unknown
        }
    }
}

/// Whether a field was read as two authors, but could as well be one written `Last, First`.
pub fn is_doubtful(authors: &str, commas: CommaUse) -> bool {
    commas == CommaUse::Unknown
        && first_author(authors, commas) != first_author(authors, CommaUse::Inverts)
}

/// Returns the first author's name. A suffix goes with the first name, so that a search for
/// Vonnegut finds Kurt Vonnegut Jr.
pub fn first_author(authors: &str, commas: CommaUse) -> FiledName {
    let WrittenName { parts, suffix } = WrittenName::parse(authors);
    let (mut name, parts_used) = match parts.as_slice() {
        [] => return FiledName::default(),
        [before, after, ..] if is_inverted(&parts, commas) => (from_inverted(before, after), 2),
        [words, ..] => (from_one_part(words), 1),
    };
    // A suffix on a later part belongs to another author.
    if let Some(suffix) = suffix
        && suffix.after_part < parts_used
    {
        if !name.first.is_empty() {
            name.first.push(' ');
        }
        name.first.push_str(&suffix.word);
    }
    name
}

/// Whether the first two parts are one person's `Last, First`, and not two people.
fn is_inverted(parts: &[Vec<String>], commas: CommaUse) -> bool {
    let [before, after, later_parts @ ..] = parts else { return false };
    // `J.K. Rowling` and `Homer` are whole names already.
    if before.iter().any(|word| is_initial(word)) || is_mononym(&before.join(" ")) {
        return false;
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
                CommaUse::Separates => false,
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
fn from_one_part(words: &[String]) -> FiledName {
    if is_last_name_then_initials(words) {
        return FiledName { last: words[0].clone(), first: words[1..].join(" ") };
    }
    let (first, last) = words.split_at(start_of_last_name(words));
    FiledName { last: last.join(" "), first: first.join(" ") }
}

/// Whether a name is written as `Dahl R.` is.
fn is_last_name_then_initials(words: &[String]) -> bool {
    let [last_name, initials @ ..] = words else { return false };
    !initials.is_empty()
        && !is_initial(last_name)
        && initials.iter().all(|word| is_initial(word) && word.ends_with('.'))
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

/// Returns the index at which the last name starts, in a name in natural order. The last name is
/// the last word together with the particles before it.
fn start_of_last_name(words: &[String]) -> usize {
    match words {
        [] => 0,
        [first, _] if is_particle_used_as_first_name(first) => 1,
        [leading @ .., _] => leading.len() - count_trailing_particles(leading),
    }
}

fn count_trailing_particles(words: &[String]) -> usize {
    words.iter().rev().take_while(|word| is_particle(word)).count()
}
