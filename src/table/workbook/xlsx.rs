//! Excel's `.xlsx`, a cell at a time.

use std::io::Cursor;

use calamine::{DataRef, Reader, SheetType, Xlsx, XlsxError};

use super::cell::{number_text, text_of, with_leading_zeros};
use super::error::WorkbookError;
use super::sheet::{Sheet, SheetBuilder};

impl From<XlsxError> for WorkbookError {
    fn from(_: XlsxError) -> Self {
        Self::Damaged
    }
}

pub fn read(bytes: &[u8]) -> Result<Vec<Sheet>, WorkbookError> {
    let mut workbook = Xlsx::new(Cursor::new(bytes))?;
    let mut builder = SheetBuilder::default();
    for sheet in workbook.sheets_metadata().to_vec() {
        // A chart can have a sheet to itself.
        if sheet.typ != SheetType::WorkSheet {
            continue;
        }
        let mut cells = workbook.worksheet_cells_reader(&sheet.name)?;
        while let Some((cell, style_index)) = cells.next_cell_with_style_id()? {
            let format =
                cells.styles().get(style_index).and_then(|style| style.number_format.as_ref());
            let text = match (cell.get_value(), format) {
                (DataRef::Float(number), Some(format)) => {
                    with_leading_zeros(number_text(*number), &format.format_code)
                }
                (value, _) => text_of(value.clone().into()),
            };
            let (row, column) = cell.get_position();
            builder.add_cell(row as usize, column as usize, &text)?;
        }
        builder.end_sheet(sheet.name);
    }
    Ok(builder.sheets)
}
