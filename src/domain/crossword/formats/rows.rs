//! The rows of a crossword or a codeword as a spreadsheet writes them, where a field may be empty.

use crate::grid::GridError;
use crate::limits;
use crate::table::{Delimiter, Dialect};
use crate::text::{is_space, trim};

/// Trims the lines of a grid, and leaves out those with nothing on them.
///
/// Tabs at the ends of a line may be indentation, or may mark empty fields. They are kept as fields
/// if every line has as many tabs in all, but not as many at each end.
pub fn trimmed_rows<'a>(
    lines: impl Iterator<Item = &'a str> + Clone,
) -> impl Iterator<Item = &'a str> {
    let tabs = lines.clone().filter(|line| !trim_all_but_tabs(line).is_empty()).map(TabCounts::of);
    let first = tabs.clone().next().unwrap_or_default();
    let is_table = tabs.clone().all(|line| line.in_all == first.in_all)
        && tabs.clone().any(|line| line != first);
    let trim_line = if is_table { trim_all_but_tabs } else { trim };
    lines.map(trim_line).filter(|line| !line.is_empty())
}

fn trim_all_but_tabs(line: &str) -> &str {
    line.trim_matches(|character| is_space(character) && character != '\t')
}

#[derive(Default, PartialEq, Eq)]
struct TabCounts {
    in_all: usize,
    at_start: usize,
    at_end: usize,
}

impl TabCounts {
    fn of(line: &str) -> Self {
        let count = |text: &str| text.matches('\t').count();
        let in_all = count(line);
        Self {
            in_all,
            at_start: in_all - count(line.trim_start_matches(is_space)),
            at_end: in_all - count(line.trim_end_matches(is_space)),
        }
    }
}

/// The fields of one row, trimmed and without their quotes.
pub fn row_fields(line: &str) -> Result<Vec<String>, GridError> {
    if line.len() > limits::LINE_BYTES {
        return Err(GridError::TooLarge);
    }
    // No cell is a comma or a semicolon, so either parts fields wherever it is.
    let line = line.replace(';', ",");
    let fields = split(&line);
    Ok(match fields.as_slice() {
        // A spreadsheet quotes a whole row that was pasted into one cell.
        [whole_row] if whole_row.contains(',') => split(whole_row),
        _ => fields,
    })
}

fn split(line: &str) -> Vec<String> {
    let delimiter = if line.contains(',') {
        Delimiter::Comma
    } else if line.contains('\t') {
        Delimiter::Tab
    } else {
        Delimiter::Spaces
    };
    Dialect::new(delimiter).fields(line).iter().map(|field| trim(field).to_owned()).collect()
}
