//! The box around a polygon, and the margin for rounding that follows from its size.

use std::ops::Range;

use crate::domain::geometry::point::RoundedPoint;

/// The margin as a share of the largest coordinate. It is thousands of times any rounding error.
const RELATIVE_MARGIN: f64 = 1e-12;
/// The sizes of coordinate whose products can neither overflow nor underflow.
const SAFE_MAGNITUDES: Range<f64> = 1e-100..1e100;

/// The smallest box with level sides that holds some points.
#[derive(Debug, Clone, Copy, Default)]
pub struct BoundingBox {
    pub left: f64,
    pub right: f64,
    pub bottom: f64,
    pub top: f64,
}

impl BoundingBox {
    pub fn around(mut points: impl Iterator<Item = RoundedPoint>) -> Self {
        let first = points.next().unwrap_or_default();
        let mut bounds = Self { left: first.x, right: first.x, bottom: first.y, top: first.y };
        for RoundedPoint { x, y } in points {
            bounds.left = bounds.left.min(x);
            bounds.right = bounds.right.max(x);
            bounds.bottom = bounds.bottom.min(y);
            bounds.top = bounds.top.max(y);
        }
        bounds
    }

    pub fn centre(&self) -> RoundedPoint {
        RoundedPoint { x: self.left.midpoint(self.right), y: self.bottom.midpoint(self.top) }
    }

    pub fn width(&self) -> f64 {
        self.right - self.left
    }

    pub fn height(&self) -> f64 {
        self.top - self.bottom
    }

    /// Returns a distance beyond which two rounded coordinates in this box surely differ.
    ///
    /// It is infinite if the coordinates are too large or too small for floating point to help,
    /// and every test is then left to exact arithmetic.
    pub fn rounding_margin(&self) -> f64 {
        let sides = [self.left, self.right, self.bottom, self.top];
        let largest = sides.into_iter().map(f64::abs).fold(0.0, f64::max);
        if SAFE_MAGNITUDES.contains(&largest) { RELATIVE_MARGIN * largest } else { f64::INFINITY }
    }

    /// The box grown by its rounding margin. A rounded point outside that is surely outside this.
    pub fn with_margin(&self) -> Self {
        let margin = self.rounding_margin();
        if margin.is_infinite() {
            return Self { left: -margin, right: margin, bottom: -margin, top: margin };
        }
        Self {
            left: self.left - margin,
            right: self.right + margin,
            bottom: self.bottom - margin,
            top: self.top + margin,
        }
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            right: self.right.max(other.right),
            bottom: self.bottom.min(other.bottom),
            top: self.top.max(other.top),
        }
    }

    pub fn excludes(&self, point: RoundedPoint) -> bool {
        point.x < self.left || point.x > self.right || point.y < self.bottom || point.y > self.top
    }
}
