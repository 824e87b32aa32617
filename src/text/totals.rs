//! The labels of the rows in which a spreadsheet sums up its columns.

use super::matching::is_among;

const TOTAL_WORDS: [&str; 3] = ["total", "totals", "subtotal"];
/// What may go with those, as in `Grand total` and `Total number of books`.
const OTHER_WORDS: [&str; 9] =
    ["grand", "sub", "number", "no", "of", "books", "copies", "titles", "items"];
/// `Min` and `Max` are not here, as they are also people's names.
const WHOLE_LABELS: [&str; 4] = ["sum", "average", "mean", "median"];

/// Whether a cell labels a row of totals or averages, in any letter case and with or without a
/// colon.
pub fn is_total(cell: &str) -> bool {
    let cell = cell.trim_end_matches(':');
    let mut words = cell.split([' ', '-', '.']).filter(|word| !word.is_empty());
    let is_known = |word| is_among(word, &TOTAL_WORDS) || is_among(word, &OTHER_WORDS);
    is_among(cell, &WHOLE_LABELS)
        || (words.clone().all(is_known) && words.any(|word| is_among(word, &TOTAL_WORDS)))
}

#[cfg(test)]
mod tests {
    use super::is_total;

    #[test]
    fn totals_are_told_from_titles_and_names() {
        for label in ["Total", "TOTAL BOOKS:", "Sub-total", "Total no. of copies", "Average"] {
            assert!(is_total(label), "{label}");
        }
        for label in ["Total Recall", "Max", "Books", "Mean Streak", ""] {
            assert!(!is_total(label), "{label}");
        }
    }
}
