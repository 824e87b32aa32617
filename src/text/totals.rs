//! Recognising the row of totals at the foot of a spreadsheet.

const LABELS: [&str; 5] = ["total", "totals", "grand total", "subtotal", "sum"];

/// Whether a cell labels a row of totals, in any letter case and with or without a colon.
pub fn is_total(cell: &str) -> bool {
    let cell = cell.trim_end_matches(':');
    LABELS.iter().any(|label| cell.eq_ignore_ascii_case(label))
}
