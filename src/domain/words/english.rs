//! The English word list that is embedded in the program.

use super::letter::Letter;
use super::packed_words::PackedWords;

/// Groups of words, one word to a line. Each group begins with a line `=LENGTH SCORE`.
const ENGLISH: &str = include_str!("english.txt");

/// The embedded words of one length. No word comes twice.
pub fn english_words(length: usize) -> PackedWords {
    let length_field = format!("{length} ");
    let mut packed = PackedWords::default();
    for group in ENGLISH.split('=') {
        let Some(after_length) = group.strip_prefix(&length_field) else { continue };
        let (score_field, words) = after_length.split_once('\n').unwrap_or_default();
        let score = score_field.trim().parse().unwrap_or(0);

        packed.letters.extend(words.bytes().filter_map(Letter::from_ascii));
        let word_count = packed.letters.len() / length;
        packed.scores.resize(word_count, score);
    }
    packed
}
