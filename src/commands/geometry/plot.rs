//! The plot as characters.

use serde::Serialize;

use super::reports::STYLES;
use crate::domain::geometry::Plot;
use crate::grid::{Grid, Position};
use crate::render::{Report, Style, Text};

const COLUMNS: usize = 61;
const ROWS: usize = 21;
/// A character is about twice as tall as it is wide.
pub const ASPECT: f64 = (COLUMNS - 1) as f64 / (2 * (ROWS - 1)) as f64;
/// The sides differ in shape as well as in colour.
const MARKS: [char; 3] = ['+', 'o', 'x'];
const SEVERAL: char = '*';

#[derive(Serialize)]
pub struct Picture {
    shape: String,
    x: [f64; 2],
    y: [f64; 2],
    #[serde(skip)]
    plot: Plot,
}

impl From<Plot> for Picture {
    fn from(plot: Plot) -> Self {
        let [x, y] = plot.scales.map(|scale| [scale.low, scale.high]);
        Self { shape: plot.title.clone(), x, y, plot }
    }
}

fn cell_of([x, y]: [f64; 2]) -> Position {
    let nearest =
        |share: f64, count: usize| (share.clamp(0.0, 1.0) * (count - 1) as f64).round() as usize;
    Position::new(nearest(1.0 - y, ROWS), nearest(x, COLUMNS))
}

impl Picture {
    fn canvas(&self) -> Grid<(Style, char)> {
        let zero = self.plot.scales.map(|scale| scale.share(0.0));
        let (origin, [has_y_axis, has_x_axis]) =
            (cell_of(zero), zero.map(|share| (0.0..=1.0).contains(&share)));
        let mut canvas = Grid::from_fn(ROWS, COLUMNS, |at| {
            match (has_x_axis && at.row == origin.row, has_y_axis && at.column == origin.column) {
                (true, true) => (Style::Faint, '┼'),
                (true, false) => (Style::Faint, '─'),
                (false, true) => (Style::Faint, '│'),
                (false, false) => (Style::Plain, ' '),
            }
        });
        for [from, to] in &self.plot.boundary {
            let steps = 1
                + (2.0 * COLUMNS as f64 * (from[0] - to[0]).abs().max((from[1] - to[1]).abs()))
                    as usize;
            for step in 0..=steps {
                canvas[cell_of([0, 1].map(|axis| {
                    from[axis] + (to[axis] - from[axis]) * step as f64 / steps as f64
                }))] = (Style::Plain, '·');
            }
        }
        for &(place, side) in &self.plot.marks {
            let (cell, own) = (&mut canvas[cell_of(place)], MARKS[side as usize]);
            let holds_another = cell.1 == SEVERAL || (cell.1 != own && MARKS.contains(&cell.1));
            *cell = if holds_another {
                (Style::Heading, SEVERAL)
            } else {
                (STYLES[side as usize], own)
            };
        }
        canvas
    }
}

impl Report for Picture {
    fn write(&self, text: &mut Text) {
        let (canvas, [x_ticks, y_ticks]) =
            (self.canvas(), self.plot.scales.map(|scale| scale.ticks(7)));
        let margin = y_ticks.iter().map(|(_, label)| label.len()).max().unwrap_or(0);
        for (row, cells) in canvas.rows().enumerate() {
            let tick = y_ticks
                .iter()
                .find(|(share, _)| cell_of([0.0, *share]).row == row)
                .map(|(_, label)| label.as_str());
            text.styled(
                Style::Faint,
                format_args!("{:>margin$} {}", tick.unwrap_or_default(), tick.map_or('│', |_| '┤')),
            );
            let used = cells.iter().rposition(|cell| cell.1 != ' ').map_or(0, |last| last + 1);
            cells[..used].iter().for_each(|&(style, mark)| _ = text.styled(style, mark));
            text.end_line();
        }
        let (mut rule, mut labels) = (vec!['─'; COLUMNS], String::new());
        for (share, label) in &x_ticks {
            let column = cell_of([*share, 0.0]).column;
            rule[column] = '┬';
            if let Some(gap) = (margin + 2 + column)
                .saturating_sub(label.len() / 2)
                .checked_sub(labels.len())
                .filter(|&gap| gap > 0)
            {
                labels += &format!("{:gap$}{label}", "");
            }
        }
        text.styled(Style::Faint, format_args!("{:margin$} └{}", "", String::from_iter(rule)))
            .end_line()
            .styled(Style::Faint, labels)
            .end_line();
        for (((name, count), style), mark) in self.plot.legend.iter().zip(STYLES).zip(MARKS) {
            text.push(if mark == MARKS[0] { "" } else { "   " })
                .styled(style, mark)
                .push(format_args!(" {name} ({count})"));
        }
        text.line(if canvas.cells().iter().any(|cell| cell.1 == SEVERAL) {
            "   * several sides"
        } else {
            ""
        })
        .line(format_args!("· {}", self.shape));
    }
}
