//! Telling an organisation's name, which is filed whole, from a person's.

use super::name_words::{is_among, is_initial, without_final_stop};
use super::separators::{leading_parts, without_brackets};
use crate::text::{collapse_spaces, trim};

// Each list holds folded words, with spaces between.
const ORGANISATION_WORDS: &str = "\
    academy administration agency alliance assembly associates association authority books bureau \
    center centre club college commission committee company conference congress corporation \
    council department dept division editors enterprises federation foundation fund gallery \
    geographic government group inc incorporated institute institution international laboratory \
    league library limited llc llp ltd magazine media ministry museum national nations network \
    observatory office organisation organization parliament partners partnership plc project \
    publications publisher publishers publishing school service services society staff studio \
    studios survey team trust union university corp gmbh verlag gesellschaft institut societe \
    sociedad asociacion universidad universitat universite ministere ministerio";
/// These are also people's last names, so they count only in a name of three words or more.
const AMBIGUOUS_WORDS: &str = "bank board church guild house press";
/// These end a firm's name, and may follow a comma or an ampersand.
const FIRM_ENDINGS: &str = "inc ltd llc llp plc co company sons gmbh";

/// Returns the first author's whole name, if it is an organisation's.
pub fn organisation(authors: &str) -> Option<String> {
    let authors = collapse_spaces(authors);
    // Commas and conjunctions are common inside such a name, so only these end it.
    let name = trim(authors.split([';', '|']).next()?.split(" / ").next()?);
    let unbracketed = without_brackets(name);
    let all_words = bare_words(&unbracketed);
    let leading_words = bare_words(leading_parts(&unbracketed).first()?);

    let is_organisation = match leading_words.as_slice() {
        [] => false,
        // `Hale & Company` or `Food and Agriculture Organization`, but not `Staff, Frank`.
        [_] => {
            let is_firm = all_words.len() > 2 && ends_as_firm(&all_words[1..]);
            is_firm || has_organisation_word(&all_words[1..]) || is_and_co(&unbracketed)
        }
        // In `Ben Marsh, Riverside Bird Society` the first author is a person.
        words => {
            has_organisation_word(words)
                || has_ambiguous_word(words)
                || (all_words.len() == words.len() + 1 && ends_as_firm(&all_words))
        }
    };
    is_organisation.then(|| without_closing_punctuation(name))
}

/// Cuts `Walt Disney Company, Ellen Titlebaum` at its comma, where commas part authors.
pub fn without_later_people(name: &str) -> &str {
    let Some((organisation, others)) = name.split_once(',') else { return name };
    let next_words = bare_words(others.split(',').next().unwrap_or_default());
    let is_person = next_words.len() > 1
        && next_words.iter().all(|word| word.starts_with(char::is_uppercase))
        && !has_organisation_word(&next_words);
    if is_person && has_organisation_word(&bare_words(organisation)) { organisation } else { name }
}

/// The words of a text, without the punctuation at their ends.
fn bare_words(text: &str) -> Vec<&str> {
    let words =
        text.split([' ', ',']).map(|word| word.trim_matches(|c: char| !c.is_alphanumeric()));
    words.filter(|word| !word.is_empty()).collect()
}

fn has_organisation_word(words: &[&str]) -> bool {
    words.iter().any(|word| is_among(word, ORGANISATION_WORDS))
}

/// `Church of England` and `The World Bank` have one, but `Alfred J. Church` does not.
fn has_ambiguous_word(words: &[&str]) -> bool {
    let is_phrase = words.iter().any(|word| is_among(word, "of the for"));
    let has_initial = words.iter().any(|word| is_initial(word));
    let is_publisher = words.len() > 2 && !has_initial && words.last() == Some(&"Press");
    is_publisher || (is_phrase && words.iter().any(|word| is_among(word, AMBIGUOUS_WORDS)))
}

fn ends_as_firm(words: &[&str]) -> bool {
    words.last().is_some_and(|word| is_among(word, FIRM_ENDINGS))
}

fn is_and_co(name: &str) -> bool {
    name.split_once('&').is_some_and(|(_, rest)| ends_as_firm(&bare_words(rest)))
}

fn without_closing_punctuation(name: &str) -> String {
    let name = name.trim_end_matches(',');
    match name.rsplit_once(' ') {
        Some((start, last_word)) => format!("{start} {}", without_final_stop(last_word)),
        None => name.to_owned(),
    }
}
