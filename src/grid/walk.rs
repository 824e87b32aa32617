//! The four orders in which to visit every cell.

use super::position::Position;

/// An order of visiting cells. The snakes turn back at the end of each line.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Horizontal,
    Vertical,
    HorizontalSnake,
    VerticalSnake,
}

impl Direction {
    pub fn name(self) -> &'static str {
        match self {
            Self::Horizontal => "horizontal",
            Self::Vertical => "vertical",
            Self::HorizontalSnake => "horizontal_snake",
            Self::VerticalSnake => "vertical_snake",
        }
    }

    /// Each of the four in turn.
    pub fn next(self) -> Self {
        match self {
            Self::Horizontal => Self::Vertical,
            Self::Vertical => Self::HorizontalSnake,
            Self::HorizontalSnake => Self::VerticalSnake,
            Self::VerticalSnake => Self::Horizontal,
        }
    }

    /// The positions of a grid of this size, in order.
    pub fn path(self, height: usize, width: usize) -> impl Iterator<Item = Position> + Clone {
        let by_rows = matches!(self, Self::Horizontal | Self::HorizontalSnake);
        let snakes = matches!(self, Self::HorizontalSnake | Self::VerticalSnake);
        let length = if by_rows { width } else { height };
        (0..height * width).map(move |step| {
            let (line, along) = (step / length, step % length);
            let along = if snakes && line % 2 == 1 { length - 1 - along } else { along };
            if by_rows { Position::new(line, along) } else { Position::new(along, line) }
        })
    }
}
