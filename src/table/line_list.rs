//! The lines of a table that share some fate, for a message.

use std::fmt;

use crate::text::joined;

const LINES_LISTED: usize = 5;

/// It counts any number of lines, and keeps the first few.
#[derive(Debug, Default)]
pub struct LineList {
    count: u64,
    first: Vec<usize>,
}

impl LineList {
    pub fn count(&self) -> u64 {
        self.count
    }

    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    pub fn push(&mut self, line: usize) {
        self.count += 1;
        if self.first.len() < LINES_LISTED {
            self.first.push(line);
        }
    }

    /// Adds the lines of a later part of the table.
    pub fn append(&mut self, later: Self) {
        self.count += later.count;
        self.first.extend(later.first);
        self.first.truncate(LINES_LISTED);
    }
}

/// "line 2", or "lines 2, 3, 5, 7, 11, …".
impl fmt::Display for LineList {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let noun = if self.count == 1 { "line" } else { "lines" };
        let more = if self.count > self.first.len() as u64 { ", …" } else { "" };
        write!(formatter, "{noun} {}{more}", joined(&self.first, ", "))
    }
}
