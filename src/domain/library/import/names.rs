//! Filing a book under its first author's last name.

use crate::text::{collapse_spaces, fold};

/// Words that start a last name: le Carré, du Maurier, van der Post.
const PARTICLES: &str = "le la les du de des del della di da das dos von van vom der den ten ter zu st. saint al el bin ibn mac ap";
/// Those of them that are also first names: Van Wyck Brooks.
const ALSO_FIRST_NAMES: &str = "van al el del della di da mac des saint st.";
const TITLES: &str = "sir dame lord lady dr. rev.";
const SUFFIXES: &str = "jr sr jnr snr ii iii iv phd md esq";
/// Writers known by one name, who are often listed before a translator.
const MONONYMS: &str = "homer plato aristotle virgil ovid sophocles euripides aeschylus aristophanes herodotus thucydides plutarch \
    aesop seneca epictetus sappho confucius rumi voltaire moliere stendhal colette saki anonymous various unknown";

fn is_among(word: &str, list: &str) -> bool {
    list.split_whitespace().any(|known| known == fold(word))
}

fn is_suffix(word: &str) -> bool {
    is_among(&word.replace('.', ""), SUFFIXES)
}

fn is_initial(word: &str) -> bool {
    word.split('.').all(|part| part.trim_start_matches('-').chars().count() <= 1)
        && !is_suffix(word)
        && word.is_ascii()
}

/// What a comma means in a column of authors, for names that could be read both ways.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Commas {
    /// `Alcott, Louisa May`.
    Invert,
    /// `Hergé, Michael Turner`.
    Separate,
    Doubtful,
}

impl Commas {
    /// Goes by how the column's plain cases are written.
    pub fn in_column<'a>(values: impl Iterator<Item = &'a str>, header_is_plural: bool) -> Self {
        let lead: i32 = values
            .map(|value| match &Name::of(value).parts[..] {
                [only] => -i32::from(only.len() > 1),
                [head, tail, ..] => i32::from(is_last_name(head) && is_first_name(tail)),
                [] => 0,
            })
            .sum();
        match lead {
            1.. => Self::Invert,
            _ if header_is_plural => Self::Separate,
            _ => Self::Doubtful,
        }
    }
}

/// The text up to any second author, as words between commas.
struct Name {
    parts: Vec<Vec<String>>,
    /// `Jr.`, and the part that it followed.
    suffix: Option<(usize, String)>,
}

impl Name {
    fn of(authors: &str) -> Self {
        let authors = collapse_spaces(authors);
        let ends = [" & ", ";", " and ", " with ", " / ", "|", " et al"]
            .into_iter()
            .filter_map(|mark| authors.find(mark));
        let mut is_aside = false;
        // Roles and dates: (Editor), [Translator].
        let in_name = |&c: &char| {
            let was_aside = std::mem::replace(&mut is_aside, false);
            is_aside = matches!(c, '(' | '[') || (was_aside && !matches!(c, ')' | ']'));
            !was_aside && !is_aside
        };
        let (first, others) = authors.split_at(ends.min().unwrap_or(authors.len()));
        // `Janet and Allan Ahlberg` share a last name.
        let shares_name = others.starts_with(" and ")
            && !first.contains([' ', ','])
            && !is_among(first, MONONYMS)
            && others.split_whitespace().count() == 3;
        let shared = others.rfind(' ').filter(|_| shares_name).map_or("", |space| &others[space..]);
        let text: String = [first, shared].concat().chars().filter(in_name).collect();
        let mut name = Self { parts: Vec::new(), suffix: None };
        for part in text.split(',') {
            let mut words: Vec<String> = part.split_whitespace().map(str::to_owned).collect();
            let stands_alone = words.len() == 1 && name.parts.is_empty();
            let suffix = words.pop_if(|word| is_suffix(word) && !stands_alone);
            let is_dates = !name.parts.is_empty() && part.contains(|c: char| c.is_ascii_digit());
            name.parts.extend((!words.is_empty() && !is_dates).then_some(words));
            name.suffix =
                name.suffix.or(suffix.map(|suffix| (name.parts.len().saturating_sub(1), suffix)));
        }
        name
    }
}

fn is_last_name(words: &[String]) -> bool {
    match words {
        [only] => !is_among(only, MONONYMS),
        _ => start_of_last_name(words) == 0,
    }
}

fn is_first_name(words: &[String]) -> bool {
    words.len() == 1
        || words.last().is_some_and(|word| is_initial(word) || is_among(word, PARTICLES))
}

fn start_of_last_name(words: &[String]) -> usize {
    let particles = words.iter().rev().skip(1).take_while(|word| is_among(word, PARTICLES)).count();
    let start = words.len().saturating_sub(particles + 1);
    let opens_with_first_name = words.first().is_some_and(|word| {
        is_among(word, ALSO_FIRST_NAMES) && word.starts_with(char::is_uppercase)
    });
    if start == 0 && particles == 1 && opens_with_first_name { 1 } else { start }
}

/// Whether a name could as well be two authors as one written `Last, First`.
pub fn is_doubtful(authors: &str, commas: Commas) -> bool {
    commas == Commas::Doubtful
        && first_author(authors, commas) != first_author(authors, Commas::Invert)
}

/// The first author's last and first names. A suffix goes with the first name, so that a search
/// for Vonnegut finds Kurt Vonnegut Jr.
pub fn first_author(authors: &str, commas: Commas) -> (String, String) {
    let Name { parts, suffix } = Name::of(authors);
    let is_inverted =
        |head: &[String], tail: &[String]| match (is_last_name(head), is_first_name(tail)) {
            _ if head.iter().any(|word| is_initial(word))
                || is_among(&head.join(" "), MONONYMS) =>
            {
                false
            }
            (true, true) => true,
            (false, true) if tail.len() > 1 => true,
            (false, false) => {
                head.len() < 3
                    && parts.len() == 2
                    && (commas == Commas::Invert
                        || commas == Commas::Doubtful && is_among(&tail[0], TITLES))
            }
            _ => commas != Commas::Separate,
        };
    let (last, first, parts_used) = match &parts[..] {
        [head, tail, ..] if is_inverted(head, tail) => {
            // `Guin, Ursula K. Le` has had its particle left behind.
            let (first, particles) = tail.split_at(
                tail.len()
                    - tail[1..].iter().rev().take_while(|word| is_among(word, PARTICLES)).count(),
            );
            ([particles, head].concat(), first, 2)
        }
        // `Dahl R.`
        [head, ..]
            if head.len() > 1
                && !is_initial(&head[0])
                && head[1..].iter().all(|word| is_initial(word) && word.ends_with('.')) =>
        {
            (head[..1].to_vec(), &head[1..], 1)
        }
        [head, ..] => {
            let (first, last) = head.split_at(start_of_last_name(head));
            (last.to_vec(), first, 1)
        }
        [] => return Default::default(),
    };
    let suffix = suffix.filter(|(part, _)| *part < parts_used).map(|(_, suffix)| suffix);
    (last.join(" "), first.iter().cloned().chain(suffix).collect::<Vec<_>>().join(" "))
}
