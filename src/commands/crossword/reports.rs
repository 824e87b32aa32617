use serde::Serialize;

use crate::commands::puzzle::write_bracketed;
use crate::domain::crossword::Crossword;
use crate::render::{Report, Style, Text};

#[derive(Serialize)]
pub struct View {
    rows: Vec<String>,
}

impl View {
    pub fn of(crossword: &Crossword) -> Self {
        Self { rows: crossword.rows() }
    }
}

impl Report for View {
    fn write(&self, text: &mut Text) {
        let rows: Vec<Vec<char>> = self.rows.iter().map(|row| row.chars().collect()).collect();
        write_bracketed(text, &rows, 1, |&mark| match mark {
            '.' => (Style::Plain, " ".into()),
            '#' => (Style::Faint, "*".into()),
            letter => (Style::Heading, letter.into()),
        });
    }
}
