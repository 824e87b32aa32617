//! The three places that a point can be, relative to a line or a shape.

use super::point::Point;

/// Which side of a boundary a point is on. The sides are in the order in which their lists print.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Side {
    /// Above, left or inside.
    First,
    /// Exactly on the boundary.
    On,
    /// Below, right or outside.
    Last,
}

impl Side {
    pub const ALL: [Self; 3] = [Self::First, Self::On, Self::Last];

    /// Returns those of `points` that are on this side, given the side of each in `sides`.
    pub fn points_among<'a>(
        self,
        points: &'a [Point],
        sides: &'a [Self],
    ) -> impl Iterator<Item = &'a Point> {
        points.iter().zip(sides).filter(move |(_, side)| **side == self).map(|(point, _)| point)
    }
}
