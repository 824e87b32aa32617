//! Tables, as people and programs save them: CSV, TSV and the like, or a sheet of a workbook.
//!
//! Every command that takes a table reads it here. The first lines settle a [`Layout`] once: the
//! dialect and the header. The caller's [`Schema`] helps, by saying which headers and rows it would
//! recognise. After that each chunk of the file can be read by itself, on any thread, and every
//! line in it is accounted for as a [`TableLine`]. [`Table::read_rows`] reads them in order.

mod cells;
mod dialect;
mod error;
mod footer;
mod grid_file;
mod grid_text;
mod layout;
mod line_list;
mod reader;
mod record;
mod rows;
mod sample;
mod schema;
mod tokeniser;
mod totals;
mod workbook;
mod writer;

pub use cells::{CellRange, SheetCells};
pub use dialect::{Delimiter, Dialect};
pub use error::TableError;
pub use footer::is_footer;
pub use grid_file::{GridGuess, GridText, is_title_above_numbers, without_zero_fraction};
pub use grid_text::{TabLayout, is_error_value, leading_error_value};
pub use layout::{Layout, TableLine};
pub use line_list::LineList;
pub use reader::{Table, TableSource};
pub use record::Record;
pub use rows::{Row, SkipCause};
pub use schema::Schema;
pub use totals::{Statistic, is_total};
pub use workbook::{AboutSheet, WorkbookError};
pub use writer::{
    append_field, escape_formula, escape_unless_number, spreadsheet_writer, unescape_formula,
};

#[cfg(test)]
mod tests;
