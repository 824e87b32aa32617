//! Excel's `.xlsx`, a cell at a time.

use std::io::Cursor;

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx, XlsxError};

use super::cell::{cell_name, first_merged_down, number_text, text_of, with_leading_zeros};
use super::error::WorkbookError;
use super::sheet::{AboutSheet, Sheet, SheetBuilder};

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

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
        add_cells(&mut workbook, &sheet.name, &mut builder)?;
        builder.end_sheet(AboutSheet {
            first_uncalculated: first_uncalculated(&mut workbook, &sheet.name)?,
            first_merged_down: first_merged_down(&workbook.merge_cells_by_sheet_name(&sheet.name)?),
            is_hidden: sheet.visible != SheetVisible::Visible,
            name: sheet.name,
            ..AboutSheet::default()
        });
    }
    Ok(builder.finish())
}

fn add_cells(
    workbook: &mut Workbook,
    sheet_name: &str,
    builder: &mut SheetBuilder,
) -> Result<(), WorkbookError> {
    let mut cells = workbook.worksheet_cells_reader(sheet_name)?;
    while let Some((cell, style_index)) = cells.next_cell_with_style_id()? {
        let format = cells.styles().get(style_index).and_then(|style| style.number_format.as_ref());
        let text = match (cell.get_value(), format) {
            (DataRef::Float(number), Some(format)) => {
                with_leading_zeros(number_text(*number), &format.format_code)
            }
            (value, _) => text_of(value.clone().into()),
        };
        let (row, column) = cell.get_position();
        builder.add_cell(row as usize, column as usize, &text)?;
    }
    Ok(())
}

/// Libraries such as openpyxl write formulas but do not work them out. Finding one takes a second
/// pass, as calamine gives a cell with either its style or its formula.
fn first_uncalculated(
    workbook: &mut Workbook,
    sheet_name: &str,
) -> Result<Option<String>, WorkbookError> {
    let mut cells = workbook.worksheet_cells_reader(sheet_name)?;
    while let Some(cell) = cells.next_cell_with_formula_metadata()? {
        if cell.formula.is_some() && cell.value == DataRef::Empty {
            let (row, column) = cell.pos;
            return Ok(Some(cell_name(row, column)));
        }
    }
    Ok(None)
}
