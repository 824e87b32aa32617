//! Where one author's name may end and the next begin.

/// What joins two authors who may share a last name.
const CONJUNCTIONS: [&str; 6] = [" & ", "&", " and ", " + ", " und ", " et "];
/// What else surely comes between two authors. A comma may or may not, so it is not here.
const OTHER_SEPARATORS: [&str; 9] = [
    ";",
    "|",
    " with ",
    " / ",
    " et al",
    " illustrated by ",
    " illus. ",
    " translated by ",
    " edited by ",
];

/// A field of authors, cut at its first sure separator.
pub struct AuthorList<'a> {
    pub first: &'a str,
    /// The later authors, if a conjunction joins them to the first.
    pub after_conjunction: Option<&'a str>,
}

impl<'a> AuthorList<'a> {
    pub fn split(authors: &'a str) -> Self {
        let lower_case = authors.to_ascii_lowercase();
        let end = separator_offsets(&lower_case).min().unwrap_or(authors.len());
        let conjunction = CONJUNCTIONS.iter().find(|word| lower_case[end..].starts_with(**word));
        Self {
            first: &authors[..end],
            after_conjunction: conjunction.map(|word| &authors[end + word.len()..]),
        }
    }
}

/// Returns the starts of a field that end at a comma, a separator or its end, the shortest first.
/// Whatever the reading, the first author is one of them.
pub fn leading_parts(authors: &str) -> Vec<&str> {
    /// One name has fewer commas and separators in it than this.
    const MOST_PARTS: usize = 8;

    let lower_case = authors.to_ascii_lowercase();
    let commas = authors.match_indices(',').map(|(offset, _)| offset);
    let mut ends: Vec<usize> = separator_offsets(&lower_case).chain(commas).collect();
    ends.sort_unstable();
    ends.truncate(MOST_PARTS);
    ends.push(authors.len());
    ends.into_iter().map(|end| &authors[..end]).collect()
}

fn separator_offsets(lower_case: &str) -> impl Iterator<Item = usize> {
    // One pass over a short field is far quicker than setting up a search for each separator.
    let bytes = lower_case.as_bytes();
    let offsets = (0..bytes.len()).filter(|&offset| starts_with_separator(&bytes[offset..]));
    // A bare slash parts whole names, and is text in `N/A` and `</b>`.
    let first_space = lower_case.find(' ').unwrap_or(lower_case.len());
    let slashes = lower_case
        .match_indices('/')
        .filter(move |&(offset, _)| offset > first_space && !lower_case[..offset].ends_with('<'));
    offsets.chain(slashes.map(|(offset, _)| offset))
}

fn starts_with_separator(text: &[u8]) -> bool {
    // No separator starts with a letter, which rules out most places at once.
    if text.first().is_some_and(u8::is_ascii_alphabetic) {
        return false;
    }
    let mut separators = CONJUNCTIONS.iter().chain(&OTHER_SEPARATORS);
    separators.any(|separator| text.starts_with(separator.as_bytes()))
}

/// Returns what is before and after the first ` / `.
pub fn split_at_spaced_slash(text: &str) -> Option<(&str, &str)> {
    // Few fields have a slash, and looking for one character is much quicker than for three.
    if !text.contains('/') {
        return None;
    }
    text.split_once(" / ")
}

/// Removes what is in brackets, which is a role or dates: `(Editor)`, `[Translator]`.
pub fn without_brackets(text: &str) -> String {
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
