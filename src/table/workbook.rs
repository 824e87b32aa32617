//! Workbooks: `.xlsx`, `.xls` and `.ods`.

use std::collections::VecDeque;
use std::io::Cursor;

use calamine::{Reader, Sheets};

const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";
const COMPOUND_FILE_SIGNATURE: &[u8] = b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1";

#[derive(Debug, Clone, thiserror::Error)]
pub enum WorkbookError {
    #[error("this is not a workbook that Carrel can read")]
    Unreadable,
}

/// One sheet, as the CSV that a spreadsheet would save: a record for each row, from the first.
#[derive(Default)]
pub struct Sheet {
    pub csv: String,
}

pub struct Workbook {
    sheets: Sheets<Cursor<Vec<u8>>>,
    unread_names: VecDeque<String>,
}

/// Whether a file that starts with these bytes could be a workbook.
pub fn is_workbook(start: &[u8]) -> bool {
    start.starts_with(ZIP_SIGNATURE) || start.starts_with(COMPOUND_FILE_SIGNATURE)
}

impl Workbook {
    pub fn open(bytes: Vec<u8>) -> Result<Self, WorkbookError> {
        let sheets = calamine::open_workbook_auto_from_rs(Cursor::new(bytes))
            .map_err(|_| WorkbookError::Unreadable)?;
        Ok(Self { unread_names: sheets.sheet_names().into(), sheets })
    }

    pub fn next_sheet(&mut self) -> Result<Option<Sheet>, WorkbookError> {
        let Some(name) = self.unread_names.pop_front() else { return Ok(None) };
        let range = self.sheets.worksheet_range(&name).map_err(|_| WorkbookError::Unreadable)?;
        let (first_row, first_column) = range.start().unwrap_or_default();
        let mut csv = "\n".repeat(first_row as usize);
        for row in range.rows() {
            csv += &",".repeat(first_column as usize);
            let fields: Vec<String> = row.iter().map(|cell| quoted(cell.to_string())).collect();
            csv += &fields.join(",");
            csv.push('\n');
        }
        Ok(Some(Sheet { csv }))
    }
}

fn quoted(text: String) -> String {
    if text.contains([',', '"', '\n']) {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text
    }
}
