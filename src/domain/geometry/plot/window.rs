//! The part of the plane that a plot shows.

use super::scale::Scale;
use crate::domain::geometry::number::Number;
use crate::domain::geometry::point::Point;

/// How far across and how far up the window something is, each from 0 to 1.
pub type WindowPosition = [f64; 2];

/// A straight line between two positions.
pub type Segment = [WindowPosition; 2];

pub struct Window {
    pub x: Scale,
    pub y: Scale,
}

impl Window {
    /// Widens one axis so that a unit is as long on both, in a picture whose width over its height
    /// is `aspect`.
    pub fn with_equal_units(&self, aspect: f64) -> Self {
        Self {
            x: self.x.widened_to(aspect * self.y.length()),
            y: self.y.widened_to(self.x.length() / aspect),
        }
    }

    pub fn position_of(&self, point: &Point) -> WindowPosition {
        [self.x.share(point.x.rounded()), self.y.share(point.y.rounded())]
    }

    /// Undoes [`Window::position_of`], to within rounding.
    pub fn point_at(&self, [across, up]: WindowPosition) -> Point {
        Point { x: Number::near(self.x.value_at(across)), y: Number::near(self.y.value_at(up)) }
    }
}
