//! Years and numbers of copies, as exports write them.

use std::ops::Range;

use crate::limits;

const PLAUSIBLE_YEARS: Range<i32> = -9999..3000;

/// These are more likely to be a class's year at school than a year of publication.
const SCHOOL_YEARS: Range<i32> = 1..100;

/// Returns the first year among a row's fields, passing over a school year if there is another.
pub fn best_year<'a>(fields: impl Iterator<Item = &'a str>) -> Option<i32> {
    fields.filter_map(year).min_by_key(|year| SCHOOL_YEARS.contains(year))
}

/// Whether a field seems meant to give a year. Zero and calibre's year 0101 stand for none.
pub fn is_meant_as_year(text: &str) -> bool {
    text.contains(|c| matches!(c, '1'..='9'))
        && !text.starts_with("0101-")
        && !text.starts_with("0100-")
}

/// Reads a year by itself, or the one in a date.
fn year(text: &str) -> Option<i32> {
    let year =
        year_in_compact_date(text).or_else(|| whole_number(text)).or_else(|| year_in_date(text))?;
    let is_plausible = PLAUSIBLE_YEARS.contains(&year) && year != 0;
    is_plausible.then_some(year)
}

/// Reads the year of `20050312`.
fn year_in_compact_date(text: &str) -> Option<i32> {
    if text.len() != "yyyymmdd".len() {
        return None;
    }
    let date: i32 = text.parse().ok()?;
    let year = date / 10_000;
    let month = date / 100 % 100;
    let day = date % 100;
    (year >= 1000 && month <= 12 && day <= 31).then_some(year)
}

/// Finds the first run of exactly four digits. One with a leading zero is passed over, because
/// calibre writes an undefined date as the year 0101.
fn year_in_date(text: &str) -> Option<i32> {
    let mut digit_runs = text.split(|c: char| !c.is_ascii_digit());
    let year = digit_runs.find(|run| run.len() == 4 && !run.starts_with('0'))?;
    year.parse().ok()
}

/// Reads a number of copies. Zero counts as one, because Goodreads says 0 of nearly every book
/// that people own.
pub fn copies(text: &str) -> Option<u32> {
    let number = whole_number(text).or_else(|| whole_number_with_exponent(text))?;
    let copies = u32::try_from(number).ok()?;
    if copies > limits::IMPORTED_COPIES {
        return None;
    }
    Some(copies.max(1))
}

/// Reads `12` or, from a program that has only floating point, `12.0`.
pub fn whole_number(text: &str) -> Option<i32> {
    let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, ""));
    // Three zeros could be a group of thousands.
    if !matches!(fraction, "" | "0" | "00") {
        return None;
    }
    whole.parse().ok()
}

/// Reads `2E+00` or `1.20E+01`. The digits must reach the units, as `1E+01` may be 14 rounded.
fn whole_number_with_exponent(text: &str) -> Option<i32> {
    let (mantissa, exponent) = text.split_once(['E', 'e'])?;
    let (whole, fraction) = mantissa.split_once(['.', ',']).unwrap_or((mantissa, ""));
    let (moved, remainder) = fraction.split_at_checked(exponent.parse().ok()?)?;
    if remainder.contains(|digit| digit != '0') {
        return None;
    }
    format!("{whole}{moved}").parse().ok()
}
