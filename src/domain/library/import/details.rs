//! ISBNs, years and numbers of copies, as exports write them.

use crate::limits;

/// An ISBN without its punctuation, if its check digit is right. Lost digits are never made up.
pub fn isbn(text: &str) -> Option<String> {
    let text = text.split(',').next()?.trim_start_matches("ISBN");
    let isbn = text.replace(['=', '"', '\'', '[', ']', '-', ' ', ':'], "").to_ascii_uppercase();
    let digit = |(index, c): (usize, char)| {
        if (c, index, isbn.len()) == ('X', 9, 10) { Some(10) } else { c.to_digit(10) }
    };
    let digits: Vec<u32> = isbn.chars().enumerate().map(digit).collect::<Option<_>>()?;
    let weighted = |weight: fn(u32) -> u32| {
        (0..).zip(&digits).map(|(index, digit)| weight(index) * digit).sum::<u32>()
    };
    let is_valid = match digits.len() {
        10 => weighted(|index| 10 - index).is_multiple_of(11) && weighted(|_| 1) > 0,
        13 => {
            weighted(|index| 1 + index % 2 * 2).is_multiple_of(10)
                && (isbn.starts_with("978") || isbn.starts_with("979"))
        }
        _ => false,
    };
    is_valid.then_some(isbn)
}

/// `12` or, from a program that has only floating point, `12.0`.
fn whole_number(text: &str) -> Option<i32> {
    let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, ""));
    whole.parse().ok().filter(|_| fraction.len() < 3 && fraction.bytes().all(|byte| byte == b'0'))
}

/// A year by itself, or the one in a date. calibre's "undefined" date, in the year 101, has none.
pub fn year(text: &str) -> Option<i32> {
    let in_date = || {
        text.split(|c: char| !c.is_ascii_digit())
            .find(|run| run.len() == 4 && !run.starts_with('0'))?
            .parse()
            .ok()
    };
    whole_number(text).or_else(in_date).filter(|year| (-9999..3000).contains(year) && *year != 0)
}

/// A row is at least one copy: Goodreads says 0 of nearly every book that people own.
pub fn copies(text: &str) -> Option<u32> {
    u32::try_from(whole_number(text)?)
        .ok()
        .filter(|&copies| copies <= limits::IMPORTED_COPIES)
        .map(|copies| copies.max(1))
}
