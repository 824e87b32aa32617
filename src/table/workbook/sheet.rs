//! Gathering cells into sheets, within the limits of a workbook.

use super::error::WorkbookError;
use crate::limits;
use crate::text::trim;

/// The longest text in a cell, in bytes. Excel allows 32,767 characters.
const LONGEST_CELL: usize = limits::LINE_BYTES / 4;

/// One sheet, as the CSV that a spreadsheet would save: a record for each row from the first, and a
/// field for each column from the first.
#[derive(Debug, Default)]
pub struct Sheet {
    pub name: String,
    pub csv: String,
}

struct FilledCell {
    row: usize,
    column: usize,
    text: Box<str>,
}

/// Takes the cells of each sheet in turn.
#[derive(Default)]
pub struct SheetBuilder {
    pub sheets: Vec<Sheet>,
    cells: Vec<FilledCell>,
    /// The extent of the current sheet.
    height: usize,
    width: usize,
    /// The cells of the finished sheets, empty ones included.
    earlier_area: usize,
    text_bytes: usize,
}

impl SheetBuilder {
    /// Rows and columns count from 0, and cells may come in any order.
    pub fn add_cell(&mut self, row: usize, column: usize, text: &str) -> Result<(), WorkbookError> {
        if text.is_empty() {
            return Ok(());
        }
        self.height = self.height.max(row.saturating_add(1));
        self.width = self.width.max(column.saturating_add(1));
        self.text_bytes += text.len();
        let area = self.height.saturating_mul(self.width).saturating_add(self.earlier_area);
        if area.max(self.cells.len()) > limits::WORKBOOK_CELLS
            || self.text_bytes > limits::WHOLE_BYTES
            || text.len() > LONGEST_CELL
        {
            return Err(WorkbookError::TooManyCells);
        }
        self.cells.push(FilledCell { row, column, text: text.into() });
        Ok(())
    }

    /// Ends the current sheet, and drops it if it is empty.
    pub fn end_sheet(&mut self, name: String) {
        let mut cells = std::mem::take(&mut self.cells);
        let height = std::mem::take(&mut self.height);
        let width = std::mem::take(&mut self.width);
        if cells.is_empty() {
            return;
        }
        self.earlier_area += height * width;
        cells.sort_by_key(|cell| (cell.row, cell.column));
        cells.dedup_by_key(|cell| (cell.row, cell.column));

        let mut cells = cells.into_iter().peekable();
        let mut csv = String::new();
        for row in 0..height {
            for column in 0..width {
                if let Some(cell) = cells.next_if(|cell| cell.row == row && cell.column == column) {
                    append_field(&cell.text, &mut csv);
                }
                csv.push(if column + 1 == width { '\n' } else { ',' });
            }
        }
        self.sheets.push(Sheet { name, csv });
    }
}

fn append_field(text: &str, csv: &mut String) {
    if text.contains([',', '"', '\n', '\r']) || trim(text) != text {
        let inner = text.replace('"', "\"\"").replace("\r\n", "\n").replace('\r', "\n");
        *csv += &format!("\"{inner}\"");
    } else {
        *csv += text;
    }
}
