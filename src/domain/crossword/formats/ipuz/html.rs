//! Turning the text of an ipuz file, which is HTML, into plain text.

use crate::text::{decode_entities, is_space};

/// The tags that only change how text looks. Anything in angle brackets that is not among these or
/// [`BREAKING_TAGS`] is taken to be text, since not every program escapes its clues.
const INLINE_TAGS: &[&str] = &[
    "a", "abbr", "b", "big", "cite", "code", "del", "em", "font", "i", "ins", "kbd", "mark",
    "nobr", "q", "s", "small", "span", "strike", "strong", "sub", "sup", "tt", "u", "var", "wbr",
];

/// The tags that part words, and so leave a space behind.
const BREAKING_TAGS: &[&str] = &[
    "blockquote",
    "br",
    "center",
    "dd",
    "div",
    "dl",
    "dt",
    "h1",
    "h2",
    "h3",
    "h4",
    "h5",
    "h6",
    "hr",
    "img",
    "li",
    "ol",
    "p",
    "pre",
    "table",
    "tbody",
    "td",
    "th",
    "thead",
    "tr",
    "ul",
];

#[derive(Default)]
pub struct PlainText {
    pub text: String,
    /// Whether any tags were dropped.
    pub had_markup: bool,
    /// Whether a breaking tag has come since the last text.
    is_at_break: bool,
}

impl PlainText {
    /// Drops tags and decodes entities. A `<` or `&` that begins neither stays as it is.
    pub fn from_html(html: &str) -> Self {
        let mut plain = Self::default();
        let mut text_start = 0;
        for (tag_start, _) in html.match_indices('<') {
            let Some(tag) = Tag::at_start_of(&html[tag_start..]) else { continue };
            plain.push(&html[text_start..tag_start]);
            plain.had_markup = true;
            plain.is_at_break |= tag.is_breaking;
            text_start = tag_start + tag.length;
        }
        plain.push(&html[text_start..]);
        plain
    }

    /// Adds the text between two tags, after a space if a break would otherwise join two words.
    fn push(&mut self, html: &str) {
        if html.is_empty() {
            return;
        }
        let text = decode_entities(html);
        let is_parted =
            self.text.is_empty() || self.text.ends_with(is_space) || text.starts_with(is_space);
        if self.is_at_break && !is_parted {
            self.text.push(' ');
        }
        self.is_at_break = false;
        self.text.push_str(&text);
    }
}

/// A known tag or a comment.
struct Tag {
    /// In bytes, with both brackets.
    length: usize,
    is_breaking: bool,
}

impl Tag {
    fn at_start_of(html: &str) -> Option<Self> {
        let rest = html.strip_prefix('<')?;
        // Stopping at the next `<` keeps the work linear, and tags from overlapping.
        let (inside, after) = rest.split_at(rest.find(['<', '>'])?);
        if !after.starts_with('>') {
            return None;
        }
        let name = inside.trim_matches('/').split(is_space).next()?;
        let is_among = |tags: &[&str]| tags.iter().any(|tag| tag.eq_ignore_ascii_case(name));
        let is_breaking = is_among(BREAKING_TAGS);
        let is_known = is_breaking || is_among(INLINE_TAGS) || inside.starts_with("!--");
        is_known.then_some(Self { length: inside.len() + "<>".len(), is_breaking })
    }
}
