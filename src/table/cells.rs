//! A sheet as a block of cells, for readers of grids, to whom a cell's place matters.

use std::borrow::Cow;
use std::ops::Range;

use super::dialect::Dialect;
use super::workbook::Sheet;
use crate::text::{joined, trim};

/// The cells of a sheet. Rows and columns count from 0, at A1.
pub struct SheetCells<'a> {
    rows: Vec<Vec<Cow<'a, str>>>,
}

/// A rectangle of cells.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct CellRange {
    pub rows: Range<usize>,
    pub columns: Range<usize>,
}

impl<'a> SheetCells<'a> {
    pub fn of(sheet: &'a Sheet) -> Self {
        let records = Dialect::WORKBOOK.records(&sheet.csv, 1);
        Self { rows: records.map(|record| record.fields).collect() }
    }

    pub fn height(&self) -> usize {
        self.rows.len()
    }

    /// A cell's trimmed text. A sheet does not record its empty last rows and columns, so every
    /// cell beyond it is empty.
    pub fn get(&self, row: usize, column: usize) -> &str {
        let cell = self.rows.get(row).and_then(|cells| cells.get(column));
        cell.map_or("", |cell| trim(cell))
    }

    /// The column and the text of each cell of a row that is not empty.
    pub fn filled_in(&self, row: usize) -> impl Iterator<Item = (usize, &str)> {
        let cells = self.rows.get(row).into_iter().flatten().map(|cell| trim(cell));
        cells.enumerate().filter(|(_, cell)| !cell.is_empty())
    }

    /// The smallest rectangle around the filled cells that `is_wanted` accepts.
    pub fn range_around(&self, is_wanted: impl Fn(&str) -> bool) -> Option<CellRange> {
        let mut range: Option<CellRange> = None;
        for row in 0..self.height() {
            for (column, _) in self.filled_in(row).filter(|(_, cell)| is_wanted(cell)) {
                let range =
                    range.get_or_insert(CellRange { rows: row..row, columns: column..column });
                range.rows.end = row + 1;
                range.columns.start = range.columns.start.min(column);
                range.columns.end = range.columns.end.max(column + 1);
            }
        }
        range
    }

    /// A rectangle as lines of fields between commas. Any comma or line break in a cell becomes a
    /// space, so that each cell stays one field.
    pub fn lines_of(&self, range: &CellRange) -> String {
        let mut text = String::new();
        for row in range.rows.clone() {
            let cells = range.columns.clone().map(|column| self.get(row, column));
            text += &joined(cells.map(|cell| cell.replace([',', '\n'], " ")), ",");
            text.push('\n');
        }
        text
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_block_is_found_under_a_title_and_may_reach_past_the_sheet() {
        let csv = "\"A title,\non two lines\"\n\n,,1\n,2,\n".to_owned();
        let sheet = Sheet { csv, ..Sheet::default() };
        let cells = SheetCells::of(&sheet);
        let range = cells.range_around(|cell| cell.len() == 1).unwrap();
        assert_eq!(range, CellRange { rows: 2..4, columns: 1..3 });
        assert_eq!(cells.lines_of(&CellRange { rows: 2..5, columns: 1..4 }), ",1,\n2,,\n,,\n");
    }
}
