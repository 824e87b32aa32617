//! The marks by which people write cells, and the values they stand for.

use crate::search::distinct::Value;
use crate::text::{is_space, trim};

/// Marks that are blanks in every notation.
const BLANKS: [char; 7] = ['-', '.', '_', '*', '–', '−', '·'];

fn is_border(c: char) -> bool {
    matches!(c, '|' | '+' | '=' | '!' | '[' | ']' | '"' | '\'' | '\u{2500}'..='\u{257F}')
}

fn is_separator(c: char) -> bool {
    is_space(c) || is_border(c) || matches!(c, ',' | ';')
}

/// Whether a line is only a horizontal border, such as `+---+---+` or `---|---|---`.
pub fn is_rule(line: &str) -> bool {
    let is_drawn = |c: char| matches!(c, '+' | '=' | '\u{2500}' | '\u{2501}' | '\u{2550}');
    let has_only_strokes =
        line.chars().all(|c| is_separator(c) || matches!(c, '-' | '.' | ':' | '*' | '_'));
    // A frame's corners may be dots or stars, which beside a run of dashes are no blanks.
    let has_corners = line.contains("---") && line.contains(['.', ':', '*', '\'']);
    has_only_strokes && (line.contains(is_drawn) || has_corners)
}

/// Whether a line could be a border as well as a row of blanks.
pub fn is_dashes(line: &str) -> bool {
    line.contains('-') && line.chars().all(|c| c == '-' || is_separator(c))
}

/// The separate pieces of a line. An empty field of a spreadsheet's row is an empty piece.
pub fn pieces(line: &str) -> Vec<&str> {
    for delimiter in [',', ';', '\t'].into_iter().filter(|&delimiter| line.contains(delimiter)) {
        let mut fields: Vec<&str> =
            line.split(delimiter).map(|field| field.trim_matches(is_separator)).collect();
        // Some programs end each row with the delimiter, and some write 3 as 3.0.
        if super::Sudoku::is_side(fields.len() - 1) {
            fields.pop_if(|last| last.is_empty());
        }
        fields.iter_mut().for_each(|field| {
            *field = field
                .strip_suffix(".0")
                .filter(|whole| whole.parse::<u8>().is_ok())
                .unwrap_or(field)
        });
        let is_whole =
            super::Sudoku::is_side(fields.len()) || super::Sudoku::side_for(fields.len()).is_some();
        if is_whole && fields.iter().all(|field| field.len() <= 3 && !field.contains(is_separator))
        {
            return fields;
        }
    }
    trim(line).split(is_separator).filter(|piece| !piece.is_empty()).collect()
}

/// A piece as cells that are run together, a character each.
pub fn characters(piece: &str) -> impl Iterator<Item = &str> {
    piece.char_indices().map(|(at, c)| &piece[at..at + c.len_utf8()])
}

fn is_plain_blank(mark: &str) -> bool {
    mark.len() <= 3 && mark.chars().all(|c| BLANKS.contains(&c))
}

/// What the letters and `0` of one puzzle stand for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Alphabet {
    /// `0` is a blank, and `A` is 10.
    FromOne,
    /// `0` is 1 and `F` is 16.
    Hex,
    /// `A` is 1.
    Letters,
}

impl Alphabet {
    pub fn of(marks: &[&str], side: usize) -> Self {
        let any = |test: fn(&str) -> bool| marks.iter().any(|mark| test(mark));
        let has_letters = any(|mark| {
            mark.starts_with(|c: char| c.is_ascii_alphabetic() && !matches!(c, 'x' | 'X'))
        });
        let has_other_blanks = any(|mark| is_plain_blank(mark) || mark.eq_ignore_ascii_case("x"));
        let has_digits = any(|mark| mark.starts_with(|c: char| matches!(c, '1'..='9')));
        let zero_is_a_value = has_other_blanks && any(|mark| mark == "0");
        match side {
            ..=9 => Self::FromOne,
            _ if !has_letters => Self::FromOne,
            _ if zero_is_a_value => Self::Hex,
            _ if !has_digits => Self::Letters,

            _ => Self::FromOne,
        }
    }

    /// A mark's value, which may be too large, or `Some(None)` for a blank.
    pub fn value(self, mark: &str, side: usize) -> Option<Option<Value>> {
        let x_is_a_value = self == Self::Letters && side >= 24;
        if is_plain_blank(mark) || (mark.eq_ignore_ascii_case("x") && !x_is_a_value) {
            return Some(None);
        }
        let number = match mark.as_bytes() {
            [letter] if letter.is_ascii_alphabetic() && side > 9 => {
                Value::from(letter.to_ascii_uppercase() - b'A')
                    + if self == Self::Letters { 1 } else { 10 }
            }
            digits if digits.iter().all(u8::is_ascii_digit) => mark.parse().unwrap_or(Value::MAX),
            _ => return None,
        };
        Some(Some(number.saturating_add((self == Self::Hex).into())).filter(|&value| value > 0))
    }
}
