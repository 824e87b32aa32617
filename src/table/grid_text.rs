//! What the readers of grids must settle about text that a spreadsheet may have written.
//!
//! A grid has no header, and its empty fields are cells. So its delimiter is chosen by which lines
//! its reader would take for rows, and a tab at the end of a line may matter.

use super::dialect::Delimiter;
use crate::text::{is_space, trim};

/// What spreadsheets put between a grid's cells, in order of preference.
const GRID_DELIMITERS: [Delimiter; 3] = [Delimiter::Comma, Delimiter::Semicolon, Delimiter::Tab];

/// What English-language spreadsheets write in a cell whose formula has failed.
const ERROR_VALUES: [&str; 10] = [
    "#N/A", "#DIV/0!", "#REF!", "#VALUE!", "#NAME?", "#NUM!", "#NULL!", "#SPILL!", "#CALC!",
    "#ERROR!",
];

impl Delimiter {
    /// The delimiter that makes rows of the most lines, if it does of any. `is_row` is asked only
    /// about a line that holds the delimiter.
    pub fn of_grid<'a>(
        lines: impl IntoIterator<Item = &'a str> + Clone,
        is_row: impl Fn(&'a str, Self) -> bool,
    ) -> Option<Self> {
        let mut best = None;
        let mut most_rows = 0;
        for delimiter in GRID_DELIMITERS {
            let rows = lines.clone().into_iter().filter(|line| {
                line.as_bytes().contains(&delimiter.byte()) && is_row(line, delimiter)
            });
            let row_count = rows.count();
            if row_count > most_rows {
                best = Some(delimiter);
                most_rows = row_count;
            }
        }
        best
    }
}

/// How the tabs lie in a grid's rows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TabLayout {
    /// Some rows have more tabs than others, as when they are aligned by hand.
    Uneven,
    /// Every row has as many tabs, and as many at each end. Those at the ends are indentation.
    SameEnds,
    /// Every row has as many tabs, but not at each end. Those at the ends mark empty fields.
    EmptyEndFields,
}

impl TabLayout {
    pub fn of<'a>(rows: impl IntoIterator<Item = &'a str>) -> Self {
        let mut counts = rows.into_iter().map(TabCounts::of);
        let mut layout = Self::SameEnds;
        let Some(first) = counts.next() else { return layout };
        for row in counts {
            if row.in_all != first.in_all {
                return Self::Uneven;
            }
            if row != first {
                layout = Self::EmptyEndFields;
            }
        }
        layout
    }

    /// A row without the padding and the indentation at its ends.
    pub fn trim(self, row: &str) -> &str {
        match self {
            Self::EmptyEndFields => {
                row.trim_matches(|character| is_space(character) && character != '\t')
            }
            Self::Uneven | Self::SameEnds => trim(row),
        }
    }
}

#[derive(PartialEq, Eq)]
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

/// Whether a cell holds only an error value such as `#N/A`, in any letter case.
pub fn is_error_value(cell: &str) -> bool {
    ERROR_VALUES.iter().any(|value| value.eq_ignore_ascii_case(cell))
}

/// The error value, such as `#N/A`, that starts `text` and would pass for the start of a comment.
/// One that prose follows does start a comment.
pub fn leading_error_value(text: &str) -> Option<&str> {
    let length = ERROR_VALUES.iter().find(|value| text.starts_with(**value))?.len();
    let (value, rest) = text.split_at(length);
    let is_whole_field = rest.starts_with([',', ';', '\t']) || !rest.contains(char::is_lowercase);
    is_whole_field.then_some(value)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_delimiter_of_the_most_rows_is_chosen() {
        let delimiter_of = |text: &str| Delimiter::of_grid(text.lines(), |_, _| true);
        assert_eq!(delimiter_of("Easy, they say\n1;2\n2;1"), Some(Delimiter::Semicolon));
        assert_eq!(delimiter_of("1,\t2"), Some(Delimiter::Comma));
        assert_eq!(delimiter_of("1 2"), None);
    }

    #[test]
    fn indentation_is_told_from_empty_fields() {
        assert_eq!(TabLayout::of(["\t1\t2", "\t2\t1 "]), TabLayout::SameEnds);
        assert_eq!(TabLayout::of(["\t1\t2", "2\t1\t "]), TabLayout::EmptyEndFields);
        assert_eq!(TabLayout::of(["1\t\t2", "2\t1"]), TabLayout::Uneven);
    }

    #[test]
    fn an_error_value_is_told_from_a_comment() {
        assert_eq!(leading_error_value("#REF!,null"), Some("#REF!"));
        assert_eq!(leading_error_value("#N/A 2 3"), Some("#N/A"));
        assert_eq!(leading_error_value("#N/A is never used"), None);
    }
}
