//! The kinds of word that personal names are made of.

use crate::text::fold;

// Each list holds folded words, with spaces between.
const PARTICLES: &str = "\
    le la les du de des del della di da das dos von van vom der den ten ter zu st. saint al el \
    bin ibn mac ap";
const PARTICLES_THAT_ARE_FIRST_NAMES: &str = "van al el del della di da mac des saint st.";
const HONORIFICS: &str = "sir dame lord lady dr. rev.";
const SUFFIXES: &str = "jr sr jnr snr ii iii iv phd md esq";
const MONONYMS: &str = "\
    homer plato aristotle virgil ovid sophocles euripides aeschylus aristophanes herodotus \
    thucydides plutarch aesop seneca epictetus sappho confucius rumi voltaire moliere stendhal \
    colette saki anonymous various unknown";

/// Whether a word can start a last name, as in le Carré, du Maurier and van der Post.
pub fn is_particle(word: &str) -> bool {
    is_among(word, PARTICLES)
}

/// Whether a particle could be a first name instead, as in Van Morrison.
pub fn is_particle_used_as_first_name(word: &str) -> bool {
    is_among(word, PARTICLES_THAT_ARE_FIRST_NAMES) && word.starts_with(char::is_uppercase)
}

/// Whether a word is one such as Sir or Dr., which goes before a first name.
pub fn is_honorific(word: &str) -> bool {
    is_among(word, HONORIFICS)
}

/// Whether a word is one such as Jr. or Ph.D., which goes after a name.
pub fn is_suffix(word: &str) -> bool {
    is_among(&word.replace('.', ""), SUFFIXES)
}

/// Whether this is a writer known by one name. Such writers are often listed before a translator,
/// which looks like `Last, First`.
pub fn is_mononym(name: &str) -> bool {
    is_among(name, MONONYMS)
}

/// Whether a word is made of initials, such as `K`, `J.K.` or `J.-P.`
pub fn is_initial(word: &str) -> bool {
    let is_one_letter = |part: &str| part.trim_start_matches('-').chars().count() <= 1;
    word.split('.').all(is_one_letter) && !is_suffix(word) && word.is_ascii()
}

fn is_among(word: &str, list: &str) -> bool {
    let word = fold(word);
    list.split_whitespace().any(|known| known == word)
}
