//! Drawing a scene's grid in characters, scrolled to keep the cursor in sight.
//!
//! The whole grid is laid out on a canvas that may be larger than the screen, and a viewport
//! shows part of that canvas.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use super::game::Scene;
use super::palette::Palette;
use crate::drawing::{Figure, FigureCell};
use crate::grid::Position;

/// A cell's width beyond its digits: for a space or a letter, and for the mark of a conflict.
const CELL_PADDING: usize = 2;
/// Corner numbers are given room for at least this many digits.
const MIN_CORNER_NUMBER_WIDTH: usize = 2;
/// Scrolling shows this much beyond the cursor, which brings the sums into view at the edge.
const COLUMNS_PAST_CURSOR: usize = 8;
const LINES_PAST_CURSOR: usize = 1;
const SUPERSCRIPT_DIGITS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

/// A place on the canvas, in characters from its top left corner.
#[derive(Debug, Clone, Copy, Default)]
struct CanvasPoint {
    x: usize,
    y: usize,
}

/// A cell of the grid, and where on the screen it was drawn.
struct VisibleCell {
    position: Position,
    area: Rect,
}

/// Draws grids, and remembers between frames how far it has scrolled and where the cells are.
pub struct GridView {
    palette: Palette,
    /// The point of the canvas that is at the top left of the viewport.
    scroll: CanvasPoint,
    visible_cells: Vec<VisibleCell>,
}

impl GridView {
    pub fn new(palette: Palette) -> Self {
        Self { palette, scroll: CanvasPoint::default(), visible_cells: Vec::new() }
    }

    /// The cell that was last drawn at this column and row of the screen.
    pub fn cell_at(&self, x: u16, y: u16) -> Option<Position> {
        let cell = self.visible_cells.iter().find(|cell| cell.area.contains((x, y).into()))?;
        Some(cell.position)
    }

    pub fn draw(&mut self, buffer: &mut Buffer, area: Rect, scene: &Scene, cursor: Position) {
        let layout = CanvasLayout::of(scene);
        self.scroll_to(cursor, &layout, area);

        let mut viewport = Viewport { buffer, area, scroll: self.scroll };
        draw_box_borders(&mut viewport, &layout);
        self.draw_sums(&mut viewport, &layout, &scene.figure);
        self.draw_cells(&mut viewport, &layout, scene, cursor);
    }

    fn scroll_to(&mut self, cursor: Position, layout: &CanvasLayout, area: Rect) {
        let CanvasPoint { x, y } = layout.start_of(cursor);
        let end = layout.end();

        let wanted_columns = x..x + layout.cell_width + COLUMNS_PAST_CURSOR;
        let canvas_width = end.x + COLUMNS_PAST_CURSOR;
        self.scroll.x = scrolled(self.scroll.x, wanted_columns, canvas_width, area.width.into());

        let wanted_lines = y..y + 1 + LINES_PAST_CURSOR;
        let canvas_height = end.y + LINES_PAST_CURSOR;
        self.scroll.y = scrolled(self.scroll.y, wanted_lines, canvas_height, area.height.into());
    }

    /// Draws the sums to the right of the grid and below it. A grid with sums has no boxes.
    fn draw_sums(&self, viewport: &mut Viewport, layout: &CanvasLayout, figure: &Figure) {
        let style = self.palette.text_in(Color::Green).italic();
        let end = layout.end();
        for (row, sum) in figure.row_sums.iter().flatten().enumerate() {
            viewport.write(CanvasPoint { x: end.x + 1, y: row }, &sum.to_string(), style);
        }
        let width = layout.content_width();
        for (column, sum) in figure.column_sums.iter().flatten().enumerate() {
            let start = CanvasPoint { x: column * layout.cell_width, y: end.y };
            viewport.write(start, &format!("{sum:>width$}"), style);
        }
    }

    fn draw_cells(
        &mut self,
        viewport: &mut Viewport,
        layout: &CanvasLayout,
        scene: &Scene,
        cursor: Position,
    ) {
        self.visible_cells.clear();
        for position in scene.figure.cells.positions() {
            let text = cell_text(scene, position, layout);
            let mut style = self.cell_style(scene, position);
            if position == cursor {
                style = style.reversed();
            }
            if let Some(area) = viewport.write(layout.start_of(position), &text, style) {
                self.visible_cells.push(VisibleCell { position, area });
            }
        }
    }

    fn cell_style(&self, scene: &Scene, at: Position) -> Style {
        let cell = scene.figure.cells[at];
        if cell.is_block {
            return Style::new();
        }
        let style = if scene.conflicts.contains(&at) {
            self.palette.text_in(Color::Red).bold()
        } else if cell.is_given {
            Style::new().bold()
        } else if cell.mark.is_some() {
            self.palette.text_in(Color::Cyan)
        } else {
            Style::new()
        };
        if scene.related_cells.contains(&at) { style.underlined() } else { style }
    }
}

/// The offset along one axis that is nearest to `offset` and brings `wanted` into the viewport.
fn scrolled(
    offset: usize,
    wanted: Range<usize>,
    canvas_length: usize,
    viewport_length: usize,
) -> usize {
    // After the terminal grows, the old offset may leave space unused past the end of the canvas.
    let offset = offset.min(canvas_length.saturating_sub(viewport_length));
    let least_that_shows_end = wanted.end.saturating_sub(viewport_length);
    // If the viewport cannot hold all that is wanted, the start matters most.
    offset.max(least_that_shows_end).min(wanted.start)
}

/// Draws the lines between a Sudoku's boxes.
fn draw_box_borders(viewport: &mut Viewport, layout: &CanvasLayout) {
    let Some(box_side) = layout.box_side else { return };
    let box_width = box_side * layout.cell_width;
    let end = layout.end();
    for y in 0..end.y {
        // Each box is followed by a border that is one character thick.
        let is_horizontal_border = y % (box_side + 1) == box_side;
        for x in 0..end.x {
            let is_vertical_border = x % (box_width + 1) == box_width;
            let symbol = match (is_horizontal_border, is_vertical_border) {
                (true, true) => "┼",
                (true, false) => "─",
                (false, true) => "│",
                (false, false) => continue,
            };
            viewport.write(CanvasPoint { x, y }, symbol, Style::new().dim());
        }
    }
}

/// The characters that fill a cell. A conflict ends in `!`, so that it shows without colour too.
fn cell_text(scene: &Scene, at: Position, layout: &CanvasLayout) -> String {
    let cell = scene.figure.cells[at];
    if cell.is_block {
        return "▒".repeat(layout.cell_width);
    }
    let content = cell_content(cell);
    let width = layout.content_width();
    let conflict_mark = if scene.conflicts.contains(&at) { '!' } else { ' ' };
    format!("{content:>width$}{conflict_mark}")
}

/// A cell's corner number in superscript, followed by its value or by a dot if it is empty.
fn cell_content(cell: FigureCell) -> String {
    let number = cell.number.map(superscript).unwrap_or_default();
    match cell.mark {
        Some(mark) => format!("{number}{mark}"),
        None => format!("{number}·"),
    }
}

fn superscript(number: u16) -> String {
    let digits = number.to_string();
    digits.bytes().map(|digit| SUPERSCRIPT_DIGITS[usize::from(digit - b'0')]).collect()
}

/// Where the cells go on the canvas. Each is one line high.
struct CanvasLayout {
    cell_width: usize,
    box_side: Option<usize>,
    /// The cell at the bottom right.
    last_cell: Position,
}

impl CanvasLayout {
    fn of(scene: &Scene) -> Self {
        let Figure { cells, box_side, column_sums, .. } = &scene.figure;
        let largest_corner_number = cells.cells().iter().filter_map(|cell| cell.number).max();
        let digits = match largest_corner_number {
            Some(number) => number.to_string().len().max(MIN_CORNER_NUMBER_WIDTH),
            None => {
                let sum_widths = column_sums.iter().flatten().map(|sum| sum.to_string().len());
                sum_widths.fold(scene.value_width, usize::max)
            }
        };
        Self {
            cell_width: digits + CELL_PADDING,
            box_side: *box_side,
            last_cell: Position::new(cells.height() - 1, cells.width() - 1),
        }
    }

    /// The width of a cell without the last character, which is kept for the mark of a conflict.
    fn content_width(&self) -> usize {
        self.cell_width - 1
    }

    fn start_of(&self, cell: Position) -> CanvasPoint {
        CanvasPoint {
            x: cell.column * self.cell_width + self.borders_before(cell.column),
            y: cell.row + self.borders_before(cell.row),
        }
    }

    /// How many borders between boxes come before the row or column with this index.
    fn borders_before(&self, index: usize) -> usize {
        match self.box_side {
            Some(box_side) => index / box_side,
            None => 0,
        }
    }

    /// The point just to the right of the last column and just below the last row.
    fn end(&self) -> CanvasPoint {
        let last = self.start_of(self.last_cell);
        CanvasPoint { x: last.x + self.cell_width, y: last.y + 1 }
    }
}

/// The area of the screen in which part of the canvas is shown.
struct Viewport<'a> {
    buffer: &'a mut Buffer,
    area: Rect,
    scroll: CanvasPoint,
}

impl Viewport<'_> {
    /// Writes `text` only if the whole of it is in view, and returns where on the screen it went.
    fn write(&mut self, start: CanvasPoint, text: &str, style: Style) -> Option<Rect> {
        let x = start.x.checked_sub(self.scroll.x)?;
        let y = start.y.checked_sub(self.scroll.y)?;
        let length = text.chars().count();
        if x + length > usize::from(self.area.width) || y >= usize::from(self.area.height) {
            return None;
        }
        let area = Rect::new(self.area.x + x as u16, self.area.y + y as u16, length as u16, 1);
        self.buffer.set_string(area.x, area.y, text, style);
        Some(area)
    }
}
