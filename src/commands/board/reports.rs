use serde::Serialize;

use crate::commands::puzzle::NumberGrid;
use crate::domain::board::{Board, Side};
use crate::render::{Report, Style, Text};
use crate::search::distinct::Value;
use crate::text::joined;

#[derive(Serialize)]
pub struct View {
    rows: NumberGrid,
    row_sums: Option<Vec<u32>>,
    column_sums: Option<Vec<u32>>,
    max: Option<Value>,
}

impl View {
    pub fn of(board: &Board) -> Self {
        let sums = |side| board.sums(side).map(<[u32]>::to_vec);
        let rows = NumberGrid::new(board.cells(), board.largest_given());
        Self {
            rows,
            row_sums: sums(Side::Rows),
            column_sums: sums(Side::Columns),
            max: board.max(),
        }
    }
}

impl Report for View {
    fn write(&self, text: &mut Text) {
        self.rows.write(text);
        let spaced = |sums: &Option<Vec<u32>>| sums.as_ref().map(|sums| joined(sums, " "));
        let facts = [
            ("Row sums", spaced(&self.row_sums)),
            ("Column sums", spaced(&self.column_sums)),
            ("Max", self.max.map(|max| max.to_string())),
        ];
        for (label, fact) in facts.into_iter().filter_map(|(label, fact)| Some((label, fact?))) {
            text.styled(Style::Heading, format_args!("{label}:")).line(format_args!(" {fact}"));
        }
    }
}

fn shown(cell: &Option<Value>) -> String {
    cell.map_or("-".into(), |value| value.to_string())
}

#[derive(Serialize)]
pub struct Cell {
    pub value: Option<Value>,
}

impl Report for Cell {
    fn write(&self, text: &mut Text) {
        text.line(shown(&self.value));
    }
}

#[derive(Serialize)]
pub struct Walk {
    pub direction: &'static str,
    pub cells: Vec<Option<Value>>,
}

impl Report for Walk {
    fn write(&self, text: &mut Text) {
        text.line(joined(self.cells.iter().map(shown), " "));
    }
}
