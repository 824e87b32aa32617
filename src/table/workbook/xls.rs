//! Excel's older `.xls`: a stream of BIFF records in a compound file.

use std::io::{Cursor, Read};

use calamine::{Reader, SheetVisible, Xls, XlsError};

use super::cell::{first_merged_down, text_of};
use super::error::WorkbookError;
use super::sheet::{AboutSheet, Sheet, SheetBuilder};
use crate::limits;

/// The record that begins the workbook, and each of its sheets.
const BEGINNING_OF_FILE: u16 = 0x0809;
/// The records that give a cell a value: formula, shared string, number, label, boolean and packed
/// number. Each starts with the cell's row and column.
const CELL_RECORDS: [u16; 6] = [0x0006, 0x00FD, 0x0203, 0x0204, 0x0205, 0x027E];
/// A run of packed numbers, which starts with its row and ends with its last column.
const NUMBER_RUN_RECORD: u16 = 0x00BD;

impl From<XlsError> for WorkbookError {
    fn from(error: XlsError) -> Self {
        if matches!(error, XlsError::Password) { Self::Locked } else { Self::Damaged }
    }
}

pub fn read(bytes: &[u8]) -> Result<Vec<Sheet>, WorkbookError> {
    // calamine makes room for every cell of every sheet at once, however few are filled.
    if area_of_sheets(&workbook_stream(bytes)?) > limits::WORKBOOK_CELLS {
        return Err(WorkbookError::TooManyCells);
    }
    let mut workbook = Xls::new(Cursor::new(bytes))?;
    let mut builder = SheetBuilder::default();
    for sheet in workbook.sheets_metadata().to_vec() {
        let range = workbook.worksheet_range(&sheet.name)?;
        let (first_row, first_column) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            let text = text_of(value.clone());
            builder.add_cell(first_row as usize + row, first_column as usize + column, &text)?;
        }
        builder.end_sheet(AboutSheet {
            first_merged_down: first_merged_down(&workbook.merge_cells_by_sheet_name(&sheet.name)?),
            is_hidden: sheet.visible != SheetVisible::Visible,
            name: sheet.name,
            ..AboutSheet::default()
        });
    }
    Ok(builder.finish())
}

fn workbook_stream(bytes: &[u8]) -> Result<Vec<u8>, WorkbookError> {
    let mut file =
        cfb::CompoundFile::open(Cursor::new(bytes)).map_err(|_| WorkbookError::Damaged)?;
    // An `.xlsx` with a password is a compound file too.
    if file.is_stream("EncryptedPackage") {
        return Err(WorkbookError::Locked);
    }
    let name = ["Workbook", "Book"].into_iter().find(|name| file.is_stream(name));
    let stream = file.open_stream(name.ok_or(WorkbookError::OtherFormat)?);
    let mut records = Vec::new();
    let read = stream.and_then(|stream| stream.take(bytes.len() as u64).read_to_end(&mut records));
    read.map_err(|_| WorkbookError::Damaged)?;
    Ok(records)
}

/// The cells from A1 to the last that is filled, in all the sheets together.
fn area_of_sheets(mut records: &[u8]) -> usize {
    let mut earlier_area = 0;
    let mut height = 0;
    let mut width = 0;
    // A record is its type, its length, and that many bytes.
    while let (Some(kind), Some(length)) = (number_at(records, 0), number_at(records, 2))
        && let Some((body, later)) = records[4..].split_at_checked(length.into())
    {
        records = later;
        let column_offset = match kind {
            BEGINNING_OF_FILE => {
                earlier_area += height * width;
                height = 0;
                width = 0;
                continue;
            }
            NUMBER_RUN_RECORD => body.len().saturating_sub(2),
            _ if CELL_RECORDS.contains(&kind) => 2,
            _ => continue,
        };
        if let (Some(row), Some(column)) = (number_at(body, 0), number_at(body, column_offset)) {
            height = height.max(usize::from(row) + 1);
            width = width.max(usize::from(column) + 1);
        }
    }
    earlier_area + height * width
}

fn number_at(bytes: &[u8], offset: usize) -> Option<u16> {
    Some(u16::from_le_bytes(*bytes.get(offset..)?.first_chunk()?))
}
