//! Taking a library catalogue's punctuation off a title.

use super::name_words::without_final_stop;
use super::separators::split_at_spaced_slash;
use crate::text::fold;

/// What a MARC record leaves at the end of a title, to lead into the field that followed it.
const LEAD_IN_MARKS: [&str; 4] = [" /", " :", " ;", " ="];

/// Returns a title without the marks and the credit of `The ferry / by Ben Marsh.`
pub fn without_catalogue_marks<'a>(title: &'a str, last_name: &str) -> &'a str {
    if let Some(bare) = LEAD_IN_MARKS.iter().find_map(|mark| title.strip_suffix(mark)) {
        return bare.trim_end();
    }
    // A slash may also join two titles, so what follows it must name the author.
    match split_at_spaced_slash(title) {
        Some((bare, credit)) if is_credit(credit, last_name) => bare,
        _ => title,
    }
}

fn is_credit(text: &str, last_name: &str) -> bool {
    let credit = fold(text);
    let first_credit = credit.split([';', ',']).next().unwrap_or_default();
    let first_credit = first_credit.trim_end_matches([' ', '.']);
    let last_name = format!(" {}", fold(last_name));
    let names_author = first_credit.ends_with(&last_name)
        || (credit.starts_with("by ") && first_credit.contains(&last_name));
    last_name.len() > 1 && names_author
}

/// Returns a title without the full stop that closes it, unless that ends an abbreviation.
pub fn without_closing_stop(title: &str) -> &str {
    let last_word = title.rsplit(' ').next().unwrap_or(title);
    let stop_length = last_word.len() - without_final_stop(last_word).len();
    &title[..title.len() - stop_length]
}
