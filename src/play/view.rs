//! Dividing the screen between a scene's title, its grid and a footer.
//!
//! The footer holds the status lines, then the response to the last key, then the list of keys.

use ratatui::Frame;
use ratatui::layout::{Margin, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::Line;
use ratatui::widgets::Paragraph;

use super::game::Scene;
use super::grid_view::GridView;
use super::palette::Palette;
use crate::grid::Position;
use crate::text::sanitised;

const SIDE_MARGINS: Margin = Margin::new(1, 0);
/// The title, and under it an empty line on which a slow search shows its notice.
const HEADER_HEIGHT: u16 = 2;
/// A status line that wraps to more lines than this is cut short.
const MAX_LINES_PER_STATUS: usize = 2;
/// These lines are kept for a message, so that the grid does not jump when one appears.
const RESERVED_MESSAGE_LINES: usize = 2;
const KEY_SEPARATOR: &str = " · ";

/// Draws scenes, and remembers between frames where the grid is.
pub struct SceneView {
    palette: Palette,
    grid: GridView,
}

impl SceneView {
    pub fn new(palette: Palette) -> Self {
        Self { palette, grid: GridView::new(palette) }
    }

    /// The cell that was last drawn at this column and row of the screen.
    pub fn cell_at(&self, x: u16, y: u16) -> Option<Position> {
        self.grid.cell_at(x, y)
    }

    pub fn draw(&mut self, frame: &mut Frame, scene: &Scene, cursor: Position, message: &str) {
        let area = frame.area().inner(SIDE_MARGINS);

        let title = format!("{}, {cursor}", sanitised(&scene.title));
        frame.render_widget(Line::styled(title, Style::new().bold()), area);

        let footer = self.footer(scene, message, area);
        let footer_height = footer.len() as u16;
        let footer_area = Rect { y: area.height - footer_height, height: footer_height, ..area };
        frame.render_widget(Paragraph::new(footer), footer_area);

        let grid_height = area.height.saturating_sub(HEADER_HEIGHT + footer_height);
        let grid_area = Rect { y: HEADER_HEIGHT, height: grid_height, ..area };
        self.grid.draw(frame.buffer_mut(), grid_area, scene, cursor);
    }

    /// The lines of the footer, wrapped and cut to suit a screen of this size.
    fn footer(&self, scene: &Scene, message: &str, screen: Rect) -> Vec<Line<'static>> {
        let width = usize::from(screen.width);
        let mut footer = Vec::new();
        for status in &scene.status_lines {
            let mut lines = wrap(status, width, Style::new());
            lines.truncate(MAX_LINES_PER_STATUS);
            footer.extend(lines);
        }

        // Blank lines may take only half of what is left of the lower half of the screen.
        let spare_lines = usize::from(screen.height / 2).saturating_sub(footer.len());
        let reserved_lines = RESERVED_MESSAGE_LINES.min(spare_lines / 2);
        let mut message_lines = wrap(message, width, self.palette.text_in(Color::Yellow));
        if message_lines.len() < reserved_lines {
            message_lines.resize(reserved_lines, Line::default());
        }
        footer.extend(message_lines);

        for line in wrap_key_help(scene.key_help, width) {
            footer.push(Line::styled(line, Style::new().dim()));
        }

        // On a short screen the grid matters most, and the list of keys least.
        footer.truncate(max_footer_height(screen.height).into());
        footer
    }
}

/// The footer may take one line more than half of those under the header.
fn max_footer_height(screen_height: u16) -> u16 {
    if screen_height <= HEADER_HEIGHT {
        return 0;
    }
    (screen_height - HEADER_HEIGHT) / 2 + 1
}

fn wrap(text: &str, width: usize, style: Style) -> Vec<Line<'static>> {
    let text = sanitised(text);
    let lines = textwrap::wrap(&text, width.max(1));
    lines.into_iter().map(|line| Line::styled(line.into_owned(), style)).collect()
}

/// Joins the keys into lines, and never parts a key from what it does.
fn wrap_key_help(key_help: &[&str], width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for &key in key_help {
        let addition = format!("{KEY_SEPARATOR}{key}");
        if let Some(line) = lines.last_mut()
            && line.chars().count() + addition.chars().count() <= width
        {
            line.push_str(&addition);
        } else {
            lines.push(key.to_owned());
        }
    }
    lines
}
