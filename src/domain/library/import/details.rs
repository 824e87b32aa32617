//! ISBNs, years and numbers of copies, as exports write them.

use std::ops::Range;

use crate::limits;

/// What exports put in and around an ISBN, as in `="0141439580"` and `[0-14-143958-0]`.
const ISBN_PUNCTUATION: [char; 8] = ['=', '"', '\'', '[', ']', '-', ' ', ':'];
const PLAUSIBLE_YEARS: Range<i32> = -9999..3000;

/// Returns the first ISBN of a list without its punctuation, if its check digit is right. Digits
/// that a spreadsheet has lost are never made up.
pub fn isbn(text: &str) -> Option<String> {
    let first = text.split(',').next()?.trim_start_matches("ISBN");
    let isbn = first.replace(ISBN_PUNCTUATION, "").to_ascii_uppercase();
    let is_valid = is_isbn_10(&isbn) || is_isbn_13(&isbn);
    is_valid.then_some(isbn)
}

/// Whether this is ten digits that, weighted from 10 down to 1, add up to a multiple of 11. The
/// last may be `X`, for ten.
fn is_isbn_10(isbn: &str) -> bool {
    if isbn.len() != 10 {
        return false;
    }
    let mut sum = 0;
    for (c, weight) in isbn.chars().zip((1..=10).rev()) {
        let is_check_digit = weight == 1;
        let digit = match c.to_digit(10) {
            Some(digit) => digit,
            None if c == 'X' && is_check_digit => 10,
            None => return false,
        };
        sum += weight * digit;
    }
    // Ten zeros pass the check, but are only a placeholder.
    sum > 0 && sum.is_multiple_of(11)
}

/// Whether this is thirteen digits that start with a prefix for books and, weighted 1 and 3 by
/// turns, add up to a multiple of 10.
fn is_isbn_13(isbn: &str) -> bool {
    let has_book_prefix = isbn.starts_with("978") || isbn.starts_with("979");
    if isbn.len() != 13 || !has_book_prefix {
        return false;
    }
    let mut sum = 0;
    for (c, weight) in isbn.chars().zip([1, 3].into_iter().cycle()) {
        let Some(digit) = c.to_digit(10) else { return false };
        sum += weight * digit;
    }
    sum.is_multiple_of(10)
}

/// Reads a year by itself, or the one in a date.
pub fn year(text: &str) -> Option<i32> {
    let year = whole_number(text).or_else(|| year_in_date(text))?;
    let is_plausible = PLAUSIBLE_YEARS.contains(&year) && year != 0;
    is_plausible.then_some(year)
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
    let copies = u32::try_from(whole_number(text)?).ok()?;
    if copies > limits::IMPORTED_COPIES {
        return None;
    }
    Some(copies.max(1))
}

/// Reads `12` or, from a program that has only floating point, `12.0`.
fn whole_number(text: &str) -> Option<i32> {
    let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, ""));
    // Three zeros could be a group of thousands.
    if !matches!(fraction, "" | "0" | "00") {
        return None;
    }
    whole.parse().ok()
}
