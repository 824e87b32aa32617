//! A cell's value as text.

use calamine::{Data, Dimensions, ExcelDateTime};

/// Spreadsheets show no more than this. Further digits are only the noise of binary fractions.
const SIGNIFICANT_DIGITS: usize = 15;
const SECONDS_PER_DAY: f64 = 86_400.0;

/// A number in full, with no exponent: an ISBN is whole, and 0.1 + 0.2 is 0.3.
pub fn number_text(number: f64) -> String {
    // Every whole number up to this size is exact, so a 16-digit code has no noise to remove.
    let is_exact = number.fract() == 0.0 && number.abs() <= 2_f64.powi(f64::MANTISSA_DIGITS as i32);
    if is_exact {
        return (number as i64).to_string();
    }
    let rounded = format!("{number:.*e}", SIGNIFICANT_DIGITS - 1).parse().unwrap_or(number);
    rounded.to_string()
}

/// Puts back the leading zeros that a format such as `000000` shows, as codes depend on them.
pub fn with_leading_zeros(number: String, format: &str) -> String {
    let is_zeros = format.bytes().all(|byte| byte == b'0');
    if is_zeros && number.bytes().all(|byte| byte.is_ascii_digit()) {
        return format!("{number:0>0$}", format.len());
    }
    number
}

/// `2026-01-31`, or `2026-01-31 09:30:00` from an ISO date with a time other than midnight.
pub fn date_text(iso: &str) -> String {
    iso.trim_end_matches("T00:00:00").replacen('T', " ", 1)
}

/// The text of a cell that calamine has read.
pub fn text_of(value: Data) -> String {
    match value {
        Data::Empty => String::new(),
        Data::String(text) | Data::DurationIso(text) => text,
        Data::Int(number) => number.to_string(),
        Data::Float(number) => number_text(number),
        Data::Bool(true) => "TRUE".to_owned(),
        Data::Bool(false) => "FALSE".to_owned(),
        Data::DateTime(moment) => moment_text(moment),
        Data::DateTimeIso(iso) => date_text(&iso),
        Data::Error(error) => error.to_string(),
    }
}

/// Excel keeps dates, times of day and durations all as numbers of days.
fn moment_text(moment: ExcelDateTime) -> String {
    // The last day of the year 9999. Excel shows nothing but `#` for a later date.
    const LAST_DAY: f64 = 2_958_465.0;
    let days = moment.as_f64();
    if !(0.0..=LAST_DAY).contains(&days) {
        return number_text(days);
    }
    if moment.is_duration() || days < 1.0 {
        let seconds = (days * SECONDS_PER_DAY).round() as u64;
        return format!("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
    }
    let (year, month, day, hour, minute, second, _) = moment.to_ymd_hms_milli();
    date_text(&format!("{year:04}-{month:02}-{day:02}T{hour:02}:{minute:02}:{second:02}"))
}

/// What a spreadsheet calls a cell, such as `AB3`. Rows and columns count from 0.
pub fn cell_name(row: u32, column: u32) -> String {
    format!("{}{}", column_name(column), u64::from(row) + 1)
}

fn column_name(column: u32) -> String {
    let last_letter = char::from(b'A' + (column % 26) as u8);
    match column / 26 {
        0 => last_letter.to_string(),
        alphabets => format!("{}{last_letter}", column_name(alphabets - 1)),
    }
}

/// The top cell of the highest merged range that spans several rows.
pub fn first_merged_down(ranges: &[Dimensions]) -> Option<String> {
    let tall_ranges = ranges.iter().filter(|range| range.end.0 > range.start.0);
    let (row, column) = tall_ranges.map(|range| range.start).min()?;
    Some(cell_name(row, column))
}
