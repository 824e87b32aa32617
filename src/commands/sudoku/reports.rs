use serde::Serialize;

use crate::commands::puzzle::{NumberGrid, Solution};
use crate::render::{Report, Text};

#[derive(Serialize)]
pub struct View {
    pub rows: NumberGrid,
}

impl Report for View {
    fn write(&self, text: &mut Text) {
        self.rows.write(text);
    }
}

#[derive(Serialize)]
pub struct OriginalAndSolution(pub Solution);

impl Report for OriginalAndSolution {
    fn write(&self, text: &mut Text) {
        self.0.puzzle.write(text.heading("The original board is:"));
        self.0.write(text);
    }
}
