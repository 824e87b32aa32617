//! What a space is, and other small facts about text that every layer shares.

mod entities;
mod escape;
mod fold;
mod full_width;
mod matching;
mod phrasing;
mod spaces;
mod span;
mod suggestion;

pub use entities::decode_entities;
pub use escape::{escape_markup, is_printable_ascii, printable, sanitised};
pub use fold::fold;
pub use full_width::with_ascii_digits;
pub use matching::{
    are_alike_as_names, has_digit, is_among, is_only_digits, mentions, mentions_any,
};
pub use phrasing::{abridged, abridged_to, capitalised, counted, first_few, joined, listed};
pub use spaces::{collapse_spaces, data_lines, is_space, trim, words};
pub use span::span_of;
pub use suggestion::nearest;

pub const SUPERSCRIPT_DIGITS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
