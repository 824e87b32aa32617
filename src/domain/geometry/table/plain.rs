//! The common row, read straight from its bytes: plain decimals, one delimiter between fields, no
//! quotes. Anything else is left to the careful reader, so this can never change an answer.

use super::fields::Delimiter;
use super::layout::{Layout, Mark};
use crate::domain::geometry::number::MACHINE_DIGITS;
use crate::domain::geometry::{Number, Point};

impl Layout {
    /// The point on the line that starts at `at`, and where the next line starts.
    #[inline]
    pub(super) fn plain_row(&self, bytes: &[u8], mut at: usize) -> Option<(Point, usize)> {
        let (delimiter, mark) = (
            self.delimiter.0,
            if self.mark == Mark::Comma && self.delimiter.0 != b',' { b',' } else { b'.' },
        );
        if mark == b'.' && self.mark == Mark::Comma {
            return None;
        }
        let (mut x, mut y) = ((0, 0), (0, 0));
        for column in 0..self.width {
            if column == self.columns[0] || column == self.columns[1] {
                at += usize::from(bytes.get(at) == Some(&b' '));
                let number = decimal(bytes, &mut at, mark)?;
                x = if column == self.columns[0] { number } else { x };
                y = if column == self.columns[1] { number } else { y };
            } else {
                let length =
                    bytes[at..].iter().position(|&byte| byte == delimiter || byte == b'\n')?;
                if !self.is_plain_text(&bytes[at..at + length], column) {
                    return None;
                }
                at += length;
            }
            if *bytes.get(at)? != if column + 1 == self.width { b'\n' } else { delimiter } {
                return None;
            }
            at += 1;
        }
        let number = |(units, places)| Number::Decimal { units, places };
        Some((Point { x: number(x), y: number(y) }, at))
    }

    /// Whether another column is free of all that could make the row mean something else.
    fn is_plain_text(&self, field: &[u8], column: usize) -> bool {
        let is_spaced = self.delimiter == Delimiter::SPACES;
        let is_plain = |byte: &u8| {
            byte.is_ascii_alphanumeric()
                || b".-_:".contains(byte)
                || (!is_spaced && (*byte == b' ' || !byte.is_ascii()))
        };
        let is_total = || {
            column == 0
                && str::from_utf8(field)
                    .is_ok_and(|label| crate::text::is_total(crate::text::trim(label)))
        };
        field.iter().all(is_plain) && !(is_spaced && field.is_empty()) && !is_total()
    }
}

/// Reads `-12.5` as its digits and the number of them after the mark.
#[inline]
fn decimal(bytes: &[u8], at: &mut usize, mark: u8) -> Option<(i64, u8)> {
    let is_negative = *bytes.get(*at)? == b'-';
    *at += usize::from(is_negative);
    let mut units = 0_i64;
    let mut digits = |at: &mut usize| {
        let start = *at;
        while let Some(digit) =
            bytes.get(*at).map(|byte| byte.wrapping_sub(b'0')).filter(|&digit| digit < 10)
        {
            units = units.wrapping_mul(10).wrapping_add(digit.into());
            *at += 1;
        }
        *at - start
    };
    let whole = digits(at);
    let has_mark = bytes.get(*at) == Some(&mark);
    *at += usize::from(has_mark);
    let places = digits(at);
    (whole > 0 && whole + places <= MACHINE_DIGITS)
        .then_some((if is_negative { units.wrapping_neg() } else { units }, places as u8))
}
