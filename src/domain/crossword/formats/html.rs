//! The text of an ipuz file, which is HTML.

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
const TAGS: [&str; 14] =
    ["b", "i", "s", "u", "em", "strong", "big", "small", "sup", "sub", "br", "p", "span", "a"];

/// The plain text, and whether any markup was dropped. A stray `<` or `&` stays as it is.
pub fn to_plain(html: &str) -> (String, bool) {
    let (mut plain, mut has_markup, mut rest) = (String::new(), false, html);
    while let Some(at) = rest.find(['<', '&']) {
        plain += &rest[..at];
        let (opener, after) = rest[at..].split_at(1);
        let window = &after[..after.floor_char_boundary(200)];
        let inside =
            window.split_once(if opener == "<" { '>' } else { ';' }).map(|(inside, _)| inside);
        let tag = inside
            .filter(|_| opener == "<")
            .and_then(|inside| inside.trim_matches('/').split(' ').next())
            .filter(|name| TAGS.contains(&name.to_lowercase().as_str()));
        let character = inside.filter(|_| opener == "&").and_then(entity);
        has_markup |= tag.is_some();
        plain.extend(character.or(tag.filter(|tag| ["br", "p"].contains(tag)).map(|_| ' ')));
        rest = match inside.filter(|_| tag.is_some() || character.is_some()) {
            Some(inside) => &after[inside.len() + 1..],
            None => {
                plain += opener;
                after
            }
        };
    }
    (plain + rest, has_markup)
}

fn entity(name: &str) -> Option<char> {
    match (name.strip_prefix("#x"), name.strip_prefix('#')) {
        (Some(hex), _) => char::from_u32(u32::from_str_radix(hex, 16).ok()?),
        (_, Some(decimal)) => char::from_u32(decimal.parse().ok()?),
        _ => ENTITIES.iter().find(|(known, _)| *known == name).map(|&(_, c)| c),
    }
}
