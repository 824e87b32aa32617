//! Taking Sudoku from a workbook.

use super::errors::{HOW_TO_SHOW_EDGES, SudokuCode};
use crate::commands::puzzle::sheets::{GridFile, read_sheets};
use crate::domain::sudoku::{ReadError, SheetPuzzles};
use crate::handler::{Context, PathArgument};
use crate::syntax::{Diagnostic, Locate, Result};

/// The text of the first sheet that holds puzzles, or `None` if the file is not a workbook.
pub fn workbook_text(path: &PathArgument, context: &mut Context) -> Result<Option<String>> {
    let GridFile::Workbook(found) = read_sheets(path, context, SheetPuzzles::find)? else {
        return Ok(None);
    };
    let puzzles = found.unwrap_or(Err(ReadError::Empty)).at(&path.span)?;
    if puzzles.is_corner_assumed {
        let message =
            "this grid has empty rows or columns at its edges, and was taken to start at A1";
        let warning = Diagnostic::warning(SudokuCode::CellCount, message);
        path.warn(warning.with_help(HOW_TO_SHOW_EDGES), context);
    }
    Ok(Some(puzzles.text))
}
