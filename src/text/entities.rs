//! Reading the HTML character references that web pages leave in exported text.

use std::borrow::Cow;

/// Returns `text` with references such as `&eacute;` and `&#39;` replaced by their characters.
///
/// The rules are those for an attribute's value, under which `Rock&regret` stays as it is.
pub fn decode_entities(text: &str) -> Cow<'_, str> {
    htmlize::unescape_attribute(text)
}

#[cfg(test)]
mod tests {
    use super::decode_entities;

    #[test]
    fn references_become_characters_and_other_ampersands_stay() {
        assert_eq!(decode_entities("Caf&eacute; &amp; O&#39;Dell&#x21;"), "Café & O'Dell!");
        assert_eq!(decode_entities("R&D; Rock&regret & co"), "R&D; Rock&regret & co");
    }
}
