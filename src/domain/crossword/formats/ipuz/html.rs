//! Turning the text of an ipuz file, which is a small subset of HTML, into plain text.

/// The most bytes to search for the end of a tag or entity, so that text which is full of `<` or
/// `&` does not take quadratic time.
const LOOKAHEAD_BYTES: usize = 200;

const ENTITIES: [(&str, char); 12] = [
    ("amp", '&'),
    ("lt", '<'),
    ("gt", '>'),
    ("quot", '"'),
    ("apos", '\''),
    ("nbsp", '\u{A0}'),
    ("copy", '©'),
    ("mdash", '—'),
    ("ndash", '–'),
    ("hellip", '…'),
    ("lsquo", '‘'),
    ("rsquo", '’'),
];

/// The tags that count as markup. Anything else in angle brackets is taken to be text.
const TAGS: [&str; 14] =
    ["b", "i", "s", "u", "em", "strong", "big", "small", "sup", "sub", "br", "p", "span", "a"];

/// The tags that break a line, and so leave a space behind.
const LINE_BREAKING_TAGS: [&str; 2] = ["br", "p"];

pub struct PlainText {
    pub text: String,
    /// Whether any tags were dropped.
    pub had_markup: bool,
}

impl PlainText {
    /// Drops tags and decodes entities. A `<` or `&` that begins neither stays as it is.
    pub fn from_html(html: &str) -> Self {
        let mut text = String::new();
        let mut had_markup = false;
        let mut rest = html;
        while let Some(character) = rest.chars().next() {
            if let Some((name, after_tag)) = split_tag(rest) {
                had_markup = true;
                if LINE_BREAKING_TAGS.contains(&name) {
                    text.push(' ');
                }
                rest = after_tag;
            } else if let Some((decoded, after_entity)) = split_entity(rest) {
                text.push(decoded);
                rest = after_entity;
            } else {
                text.push(character);
                rest = &rest[character.len_utf8()..];
            }
        }
        Self { text, had_markup }
    }
}

/// If `html` begins with a known tag, returns its name and the text after it.
fn split_tag(html: &str) -> Option<(&str, &str)> {
    let (inside, after) = split_enclosed(html, '<', '>')?;
    let name = inside.trim_matches('/').split(' ').next()?;
    let is_known = TAGS.contains(&name.to_lowercase().as_str());
    is_known.then_some((name, after))
}

/// If `html` begins with a known entity, returns its character and the text after it.
fn split_entity(html: &str) -> Option<(char, &str)> {
    let (name, after) = split_enclosed(html, '&', ';')?;
    Some((decode_entity(name)?, after))
}

/// If `html` begins with `opener`, returns the text from there to `closer`, and the text after it.
fn split_enclosed(html: &str, opener: char, closer: char) -> Option<(&str, &str)> {
    let after_opener = html.strip_prefix(opener)?;
    let lookahead = &after_opener[..after_opener.floor_char_boundary(LOOKAHEAD_BYTES)];
    let end = lookahead.find(closer)?;
    Some((&after_opener[..end], &after_opener[end + closer.len_utf8()..]))
}

fn decode_entity(name: &str) -> Option<char> {
    if let Some(hexadecimal) = name.strip_prefix("#x") {
        return char::from_u32(u32::from_str_radix(hexadecimal, 16).ok()?);
    }
    if let Some(decimal) = name.strip_prefix('#') {
        return char::from_u32(decimal.parse().ok()?);
    }
    let &(_, character) = ENTITIES.iter().find(|&&(known, _)| known == name)?;
    Some(character)
}
