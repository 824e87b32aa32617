//! Aligned columns that fit the terminal.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::{Style, Text};
use crate::text::sanitised;

const GUTTER: usize = 2;
/// A column is never squeezed below this.
const NARROWEST: usize = 6;
/// In a pipe nothing is cut, but one long title should not pad out every other line.
const WIDEST_PADDING: usize = 60;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Column {
    /// Words, which may be cut short to fit.
    Words(&'static str),
    /// Numbers or dates, aligned right and never cut.
    Figures(&'static str),
}

impl Text {
    pub fn table<const N: usize>(
        &mut self,
        columns: [Column; N],
        rows: impl Iterator<Item = (Style, [String; N])> + Clone,
    ) {
        let headers = columns.map(|(Column::Words(name) | Column::Figures(name))| name.to_owned());
        let rows = std::iter::once((Style::Heading, headers)).chain(rows);
        let mut widths = [0; N];
        for (_, cells) in rows.clone() {
            widths
                .iter_mut()
                .zip(&cells)
                .for_each(|(width, cell)| *width = sanitised(cell).width().max(*width));
        }
        widths = widths.map(|width| width.min(self.width().unwrap_or(WIDEST_PADDING)));
        while self
            .width()
            .is_some_and(|room| widths.iter().sum::<usize>() + GUTTER * (N - 1) > room)
        {
            let can_shrink = |&index: &usize| {
                matches!(columns[index], Column::Words(_)) && widths[index] > NARROWEST
            };
            let Some(widest) = (0..N).filter(can_shrink).max_by_key(|&index| widths[index]) else {
                break;
            };
            widths[widest] -= 1;
        }
        for (style, cells) in rows {
            let mut line = String::new();
            for ((cell, column), width) in cells.iter().zip(columns).zip(widths) {
                let cell = if self.width().is_some() {
                    cut(&sanitised(cell), width)
                } else {
                    sanitised(cell).into_owned()
                };
                let padding = " ".repeat(width.saturating_sub(cell.width()));
                line.extend(if matches!(column, Column::Words(_)) {
                    [cell, padding]
                } else {
                    [padding, cell]
                });
                line += &" ".repeat(GUTTER);
            }
            self.styled(style, line.trim_end()).end_line();
        }
    }
}

fn cut(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.to_owned();
    }
    let mut used = 0;
    let fits = |c: &char| {
        used += c.width().unwrap_or(0);
        used < width
    };
    text.chars().take_while(fits).chain(['…']).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn table(width: Option<usize>) -> String {
        let rows = [["紅樓夢", "12"], ["A Wizard of Earthsea", "3"]]
            .map(|cells| (Style::Plain, cells.map(String::from)));
        let mut text = Text::new(width);
        text.table([Column::Words("Title"), Column::Figures("In")], rows.into_iter());
        text.plain().to_owned()
    }

    #[test]
    fn only_a_terminal_cuts_words_short() {
        assert_eq!(table(Some(14)), "Title       In\n紅樓夢      12\nA Wizard …   3\n");
        assert!(table(None).ends_with("A Wizard of Earthsea   3\n"));
    }
}
