//! A crossword's grid as it prints.

use serde::Serialize;

use crate::commands::puzzle::write_bracketed;
use crate::domain::crossword::Crossword;
use crate::render::{Report, Style, Text};

#[derive(Serialize)]
pub struct CrosswordReport {
    pub rows: Vec<String>,
    /// The words that `BUILD` found no place for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub left_out: Option<Vec<String>>,
}

impl CrosswordReport {
    pub fn of(crossword: &Crossword) -> Self {
        Self { rows: crossword.rows(), left_out: None }
    }
}

impl Report for CrosswordReport {
    fn write(&self, text: &mut Text) {
        let rows: Vec<Vec<char>> = self.rows.iter().map(|row| row.chars().collect()).collect();
        write_bracketed(text, &rows, 1, |&mark| match mark {
            '.' => (Style::Plain, " ".into()),
            '#' => (Style::Faint, "*".into()),
            letter => (Style::Heading, letter.into()),
        });
        if let Some(left_out) = &self.left_out
            && !left_out.is_empty()
        {
            text.styled(Style::Caution, "Left out:").push(" ").line(left_out.join(", "));
        }
    }
}
