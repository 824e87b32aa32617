//! Grids as they print.

use serde::Serialize;

use crate::grid::Grid;
use crate::render::{Report, Style, Text};
use crate::search::distinct::{Obstacle, Value};

pub const SOLVED: &str = "The solution is:";
pub const UNSOLVABLE: &str = "This board cannot be solved.";

/// A grid of numbers and blanks.
#[derive(Serialize)]
#[serde(transparent)]
pub struct NumberGrid {
    rows: Vec<Vec<Option<Value>>>,
    #[serde(skip)]
    cell_width: usize,
}

impl NumberGrid {
    /// Cells are right-aligned, with room for `largest`.
    pub fn new(cells: &Grid<Option<Value>>, largest: Value) -> Self {
        Self {
            rows: cells.rows().map(<[_]>::to_vec).collect(),
            cell_width: largest.to_string().len(),
        }
    }

    pub fn write(&self, text: &mut Text) {
        self.write_over(self, text);
    }

    /// Values that are blank in `givens` stand out.
    fn write_over(&self, givens: &Self, text: &mut Text) {
        let width = self.cell_width;
        for (row, given_row) in self.rows.iter().zip(&givens.rows) {
            for (column, cells) in row.iter().zip(given_row).enumerate() {
                text.push(if column == 0 { "" } else { " " });
                match cells {
                    (None, _) => text.styled(Style::Faint, format_args!("{:>width$}", "-")),
                    (Some(value), None) => {
                        text.styled(Style::Accent, format_args!("{value:>width$}"))
                    }
                    (Some(value), Some(_)) => text.push(format_args!("{value:>width$}")),
                };
            }
            text.end_line();
        }
    }
}

/// A grid of numbers, and its solution or why it has none.
#[derive(Serialize)]
pub struct Solution {
    pub puzzle: NumberGrid,
    solution: Option<NumberGrid>,
    reason: Option<String>,
}

impl Solution {
    pub fn new(
        puzzle: NumberGrid,
        solution: Option<Grid<Value>>,
        obstacle: impl FnOnce() -> Option<Obstacle>,
    ) -> Self {
        let reason =
            if solution.is_none() { obstacle().map(|obstacle| obstacle.to_string()) } else { None };
        let largest = |grid: &Grid<Value>| grid.cells().iter().copied().max().unwrap_or(1);
        let solution =
            solution.map(|grid| NumberGrid::new(&grid.map(|&value| Some(value)), largest(&grid)));
        Self { puzzle, solution, reason }
    }
}

impl Report for Solution {
    fn write(&self, text: &mut Text) {
        match &self.solution {
            Some(solution) => solution.write_over(&self.puzzle, text.heading(SOLVED)),
            None => {
                text.styled(Style::Caution, UNSOLVABLE).end_line();
                self.reason.iter().for_each(|reason| _ = text.line(reason));
            }
        }
    }
}

/// Cells in brackets, `width` characters wide inside, with row and column numbers round them.
pub fn write_bracketed<T>(
    text: &mut Text,
    rows: &[Vec<T>],
    width: usize,
    show: impl Fn(&T) -> (Style, String),
) {
    let margin = rows.len().to_string().len();
    let columns = (1..=rows.first().map_or(0, Vec::len))
        .map(|column| format!("{:<1$}", format!("{column:>0$}", width + 1), width + 2));
    let header = format!("{:margin$} {}", "", columns.collect::<String>());
    text.styled(Style::Faint, header.trim_end()).end_line();
    for (index, row) in rows.iter().enumerate() {
        text.styled(Style::Faint, format_args!("{:>margin$} ", index + 1));
        for (style, content) in row.iter().map(&show) {
            text.styled(style, format_args!("[{content:>width$}]"));
        }
        text.end_line();
    }
}

#[derive(Serialize)]
pub struct Played {
    pub changed: bool,
}

impl Report for Played {
    fn write(&self, text: &mut Text) {
        text.line(if self.changed {
            "Your changes are kept. UNDO takes them back."
        } else {
            "The puzzle is as it was."
        });
    }
}
