//! Aligned columns that fit the terminal.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::text::{Style, Text};
use crate::text::sanitised;

/// The space between columns.
const GUTTER: &str = "  ";
/// A column is never squeezed to less than this to make a table fit.
const MIN_SQUEEZED_WIDTH: usize = 6;
/// In a pipe nothing is cut short, but one long title should not pad out every other line.
const MAX_PADDED_WIDTH: usize = 60;

/// What a column holds, with its header.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Column {
    /// Words, which are aligned left and may be cut short to fit.
    Words(&'static str),
    /// Numbers or dates, which are aligned right and keep their width when a table is squeezed.
    Figures(&'static str),
}

impl Column {
    fn header(self) -> &'static str {
        match self {
            Self::Words(header) | Self::Figures(header) => header,
        }
    }

    /// Appends `cell` to `line`, aligned within `width` columns of the terminal.
    fn append_aligned(self, cell: &str, width: usize, line: &mut String) {
        let padding = " ".repeat(width.saturating_sub(cell.width()));
        match self {
            Self::Words(_) => {
                line.push_str(cell);
                line.push_str(&padding);
            }
            Self::Figures(_) => {
                line.push_str(&padding);
                line.push_str(cell);
            }
        }
    }
}

impl Text {
    /// Appends a line of headers, and then a line for each row in that row's style.
    ///
    /// The rows are read twice, to measure and then to write, so they need not all be in memory.
    pub fn table<const N: usize>(
        &mut self,
        columns: [Column; N],
        rows: impl Iterator<Item = (Style, [String; N])> + Clone,
    ) {
        let headers = columns.map(|column| column.header().to_owned());
        let rows = std::iter::once((Style::Heading, headers)).chain(rows);

        let max_width = self.terminal_width().unwrap_or(MAX_PADDED_WIDTH);
        let mut widths = widest_cells(rows.clone()).map(|width| width.min(max_width));
        if let Some(terminal_width) = self.terminal_width() {
            squeeze(&mut widths, &columns, terminal_width);
        }
        for (style, cells) in rows {
            self.table_row(style, &cells, &columns, &widths);
        }
    }

    fn table_row(&mut self, style: Style, cells: &[String], columns: &[Column], widths: &[usize]) {
        let is_for_terminal = self.terminal_width().is_some();
        let mut line = String::new();
        for ((cell, column), &width) in cells.iter().zip(columns).zip(widths) {
            let mut cell = sanitised(cell);
            if is_for_terminal && cell.width() > width {
                cell = cut_short(&cell, width).into();
            }
            column.append_aligned(&cell, width, &mut line);
            line.push_str(GUTTER);
        }
        self.styled(style, line.trim_end()).end_line();
    }
}

/// The width on screen of the widest cell in each column.
fn widest_cells<const N: usize>(rows: impl Iterator<Item = (Style, [String; N])>) -> [usize; N] {
    let mut widths = [0; N];
    for (_, cells) in rows {
        for (width, cell) in widths.iter_mut().zip(&cells) {
            *width = sanitised(cell).width().max(*width);
        }
    }
    widths
}

/// Narrows the widest column of words, again and again, until the table fits or none can give more.
fn squeeze(widths: &mut [usize], columns: &[Column], terminal_width: usize) {
    let gutters = GUTTER.len() * (columns.len() - 1);
    while widths.iter().sum::<usize>() + gutters > terminal_width {
        let widest = (0..columns.len())
            .filter(|&index| matches!(columns[index], Column::Words(_)))
            .filter(|&index| widths[index] > MIN_SQUEEZED_WIDTH)
            .max_by_key(|&index| widths[index]);
        let Some(widest) = widest else { return };
        widths[widest] -= 1;
    }
}

/// As much of the start of `text` as fits in `width` with … after it.
fn cut_short(text: &str, width: usize) -> String {
    let mut start = String::new();
    let mut used = 0;
    for character in text.chars() {
        used += character.width().unwrap_or(0);
        if used >= width {
            break;
        }
        start.push(character);
    }
    start + "…"
}

#[cfg(test)]
mod tests {
    use super::*;

    fn table_of_books(terminal_width: Option<usize>) -> String {
        let books = [["紅樓夢", "12"], ["A Wizard of Earthsea", "3"]];
        let rows = books.map(|cells| (Style::Plain, cells.map(String::from)));
        let mut text = Text::new(terminal_width);
        text.table([Column::Words("Title"), Column::Figures("In")], rows.into_iter());
        text.plain().to_owned()
    }

    #[test]
    fn a_terminal_cuts_words_short() {
        assert_eq!(table_of_books(Some(14)), "Title       In\n紅樓夢      12\nA Wizard …   3\n");
    }

    #[test]
    fn a_pipe_gets_every_word() {
        assert!(table_of_books(None).ends_with("A Wizard of Earthsea   3\n"));
    }
}
