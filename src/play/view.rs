//! Drawing a scene, scrolled to keep the cursor in sight.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::Line;
use ratatui::widgets::Paragraph;

use super::game::Scene;
use crate::grid::Position;
use crate::text::sanitised;

/// Lines kept for messages, so that the grid does not jump when one appears.
const MESSAGE_LINES: usize = 2;

pub struct View {
    colour: bool,
    /// The part of the whole grid's picture that is at the top left, in characters.
    scroll: [usize; 2],
    /// Where each visible cell was last drawn.
    cells: Vec<(Rect, Position)>,
}

/// Where cells go in the whole grid's picture.
struct Layout {
    cell_width: usize,
    box_side: usize,
}

impl Layout {
    fn of(scene: &Scene) -> Self {
        let figure = &scene.figure;
        let number = figure
            .squares
            .cells()
            .iter()
            .filter_map(|square| square.number)
            .max()
            .map(|number| number.to_string().len().max(2));
        let sum =
            figure.column_sums.iter().flatten().map(|sum| sum.to_string().len()).max().unwrap_or(0);
        Self {
            cell_width: number.map_or(scene.digits.max(sum) + 2, |digits| digits + 2),
            box_side: figure.box_side.unwrap_or(usize::MAX),
        }
    }

    fn place(&self, at: Position) -> [usize; 2] {
        [at.column * self.cell_width + at.column / self.box_side, at.row + at.row / self.box_side]
    }
}

/// A list of keys in lines, with no key parted from what it does.
fn packed(keys: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for key in keys.split(" · ") {
        match lines.last_mut().filter(|line| line.chars().count() + 3 + key.len() <= width) {
            Some(line) => line.extend([" · ", key]),
            None => lines.push(key.to_owned()),
        }
    }
    lines
}

impl View {
    pub fn new(colour: bool) -> Self {
        Self { colour, scroll: [0, 0], cells: Vec::new() }
    }

    pub fn cell_at(&self, x: u16, y: u16) -> Option<Position> {
        self.cells.iter().find(|(area, _)| area.contains((x, y).into())).map(|&(_, cell)| cell)
    }

    fn tinted(&self, colour: Color) -> Style {
        if self.colour { Style::new().fg(colour) } else { Style::new() }
    }

    pub fn draw(&mut self, frame: &mut Frame, scene: &Scene, cursor: Position, message: &str) {
        let area = frame.area().inner(ratatui::layout::Margin::new(1, 0));
        let wrap = |text: &str, style: Style| {
            textwrap::wrap(&sanitised(text), usize::from(area.width).max(1))
                .into_iter()
                .map(|line| Line::styled(line.into_owned(), style))
                .collect::<Vec<_>>()
        };
        let mut footer: Vec<Line> = scene
            .notes
            .iter()
            .flat_map(|note| wrap(note, Style::new()).into_iter().take(2))
            .collect();
        let mut said = wrap(message, self.tinted(Color::Yellow));
        let spare = (usize::from(area.height) / 2).saturating_sub(footer.len());
        said.resize(said.len().max(MESSAGE_LINES.min(spare / 2)), Line::default());
        let keys = packed(scene.keys, area.width.into())
            .into_iter()
            .map(|keys| Line::styled(keys, Style::new().dim()));
        footer.extend(said.into_iter().chain(keys));
        // On a short screen the grid matters most, and the list of keys least.
        footer.truncate(
            usize::from(area.height).saturating_sub(2) / 2 + usize::from(area.height > 2),
        );
        let below = footer.len() as u16;
        let title = format!("{}, {cursor}", sanitised(&scene.title));
        frame.render_widget(Line::styled(title, Style::new().bold()), area);
        frame.render_widget(
            Paragraph::new(footer),
            Rect { y: area.height - below, height: below, ..area },
        );
        self.draw_grid(
            frame,
            Rect { y: 2, height: area.height.saturating_sub(below + 2), ..area },
            scene,
            cursor,
        );
    }

    fn draw_grid(&mut self, frame: &mut Frame, area: Rect, scene: &Scene, cursor: Position) {
        let (layout, figure, room) =
            (Layout::of(scene), &scene.figure, [area.width, area.height].map(usize::from));
        let (height, width, cell_width) =
            (figure.squares.height(), figure.squares.width(), layout.cell_width);
        let last = layout.place(Position::new(height - 1, width - 1));
        let end = [last[0] + cell_width, last[1] + 1];
        // Looking a little past the cursor brings the sums into view at the edge.
        for (axis, (size, beyond)) in [(cell_width, 8), (1, 1)].into_iter().enumerate() {
            let start = layout.place(cursor)[axis];
            let scroll = self.scroll[axis].min((end[axis] + beyond).saturating_sub(room[axis]));
            self.scroll[axis] =
                scroll.max((start + size + beyond).saturating_sub(room[axis])).min(start);
        }
        let scroll = self.scroll;
        let mut put = |[x, y]: [usize; 2], text: &str, style: Style| {
            let (x, y, length) =
                (x.checked_sub(scroll[0])?, y.checked_sub(scroll[1])?, text.chars().count());
            let at = (x + length <= room[0] && y < room[1])
                .then(|| Rect::new(area.x + x as u16, area.y + y as u16, length as u16, 1))?;
            frame.buffer_mut().set_string(at.x, at.y, text, style);
            Some(at)
        };
        let is_rule = |at: usize, size: usize| {
            figure.box_side.is_some_and(|side| at % (side * size + 1) == side * size)
        };
        for [x, y] in (0..end[1])
            .flat_map(|y| (0..end[0]).map(move |x| [x, y]))
            .filter(|_| figure.box_side.is_some())
        {
            put(
                [x, y],
                [["", "─"], ["│", "┼"]][usize::from(is_rule(x, cell_width))]
                    [usize::from(is_rule(y, 1))],
                Style::new().dim(),
            );
        }
        for (row, sum) in figure.row_sums.iter().flatten().enumerate() {
            put([end[0] + 1, row], &sum.to_string(), self.tinted(Color::Green).italic());
        }
        for (column, sum) in figure.column_sums.iter().flatten().enumerate() {
            put(
                [column * cell_width, end[1]],
                &format!("{sum:>0$}", cell_width - 1),
                self.tinted(Color::Green).italic(),
            );
        }
        let drawn = figure.squares.positions().filter_map(|at| {
            let (text, style) = self.cell(scene, at, cell_width);
            put(layout.place(at), &text, if at == cursor { style.reversed() } else { style })
                .map(|area| (area, at))
        });
        self.cells = drawn.collect();
    }

    /// A conflict is marked with `!` as well as in colour.
    fn cell(&self, scene: &Scene, at: Position, width: usize) -> (String, Style) {
        let (square, is_conflict) = (scene.figure.squares[at], scene.conflicts.contains(&at));
        if square.is_block {
            return ("▒".repeat(width), Style::new());
        }
        let raised = |digit: char| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(digit.to_digit(10)? as usize);
        let number: String = square
            .number
            .iter()
            .flat_map(|number| number.to_string().chars().filter_map(raised).collect::<Vec<_>>())
            .collect();
        let content = number + &square.mark.map_or("·".into(), |mark| mark.to_string());
        let style = match (is_conflict, square.is_given, square.mark) {
            (true, ..) => self.tinted(Color::Red).bold(),
            (_, true, _) => Style::new().bold(),
            (_, _, Some(_)) => self.tinted(Color::Cyan),
            (_, _, None) => Style::new(),
        };
        let text = format!("{content:>0$}{1}", width - 1, if is_conflict { '!' } else { ' ' });
        (text, if scene.related.contains(&at) { style.underlined() } else { style })
    }
}
