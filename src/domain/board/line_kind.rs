//! The two sets of lines that a board can have sums for.

use std::fmt;

/// The rows or the columns. It displays as the name of one such line.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LineKind {
    Rows,
    Columns,
}

impl fmt::Display for LineKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Rows => f.write_str("row"),
            Self::Columns => f.write_str("column"),
        }
    }
}
