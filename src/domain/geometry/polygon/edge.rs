//! Whether a ray crosses one edge of a polygon.

use std::cmp::Ordering;

use super::ring::{edges_of, orientation};
use crate::domain::geometry::point::{Point, RoundedPoint};

/// An edge in floating point, which knows where in the ring its exact ends are.
#[derive(Debug)]
pub struct Edge {
    /// The index of its start within the ring.
    vertex_index: usize,
    pub start: RoundedPoint,
    pub end: RoundedPoint,
}

impl Edge {
    /// Returns every edge of a ring.
    pub fn all_of(ring: &[Point]) -> Vec<Self> {
        let edges = edges_of(ring).enumerate().map(|(vertex_index, (start, end))| Self {
            vertex_index,
            start: start.rounded(),
            end: end.rounded(),
        });
        edges.collect()
    }

    pub fn bottom(&self) -> f64 {
        self.start.y.min(self.end.y)
    }

    pub fn top(&self) -> f64 {
        self.start.y.max(self.end.y)
    }

    /// Returns the x at which the edge, which must not be level, has this y.
    pub fn x_at(&self, y: f64) -> f64 {
        let share = (y - self.start.y) / (self.end.y - self.start.y);
        self.start.x + share * (self.end.x - self.start.x)
    }

    fn exact_start<'a>(&self, ring: &'a [Point]) -> &'a Point {
        &ring[self.vertex_index]
    }

    fn exact_end<'a>(&self, ring: &'a [Point]) -> &'a Point {
        &ring[(self.vertex_index + 1) % ring.len()]
    }
}

/// How a ray meets an edge.
pub enum Crossing {
    Crosses,
    Misses,
    OriginOnEdge,
}

/// Where a vertex is, compared with a ray.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Height {
    Below = -1,
    Level,
    Above,
}

/// The level ray that goes to the right from a point.
pub struct Ray<'a> {
    pub origin: &'a Point,
    pub rounded_origin: RoundedPoint,
    /// The distance beyond which two rounded coordinates surely differ.
    pub margin: f64,
}

impl Ray<'_> {
    /// Finds how the ray meets `edge`, which is one of the edges of `ring`.
    ///
    /// A vertex that is level with the ray counts as below it. So a ray through a vertex crosses
    /// once where the boundary passes through, and twice or not at all where it only touches.
    pub fn test(&self, edge: &Edge, ring: &[Point]) -> Crossing {
        let start_height = self.height_of(edge.start, || edge.exact_start(ring));
        let end_height = self.height_of(edge.end, || edge.exact_end(ring));
        if start_height == end_height {
            let is_along_ray = start_height == Height::Level;
            if is_along_ray && self.is_origin_between(edge.exact_start(ring), edge.exact_end(ring))
            {
                return Crossing::OriginOnEdge;
            }
            return Crossing::Misses;
        }

        let is_origin_on_left = match self.orientation_to(edge, ring) {
            Ordering::Greater => true,
            Ordering::Less => false,
            // The edge reaches the origin's height, so to be in line with it is to be on it.
            Ordering::Equal => return Crossing::OriginOnEdge,
        };
        let passes_through_height =
            (start_height == Height::Above) != (end_height == Height::Above);
        // A rising edge is ahead of the points on its left, and a falling edge of those on its
        // right.
        let is_rising = end_height == Height::Above;
        let is_ahead = is_origin_on_left == is_rising;
        if passes_through_height && is_ahead { Crossing::Crosses } else { Crossing::Misses }
    }

    /// Compares a vertex's height with the ray's. The exact vertex is fetched only in a close call.
    fn height_of<'v>(&self, vertex: RoundedPoint, exact: impl FnOnce() -> &'v Point) -> Height {
        let ordering = match sure_sign(vertex.y - self.rounded_origin.y, self.margin) {
            Some(sign) => sign,
            None => exact().y.ratio().cmp(&self.origin.y.ratio()),
        };
        match ordering {
            Ordering::Less => Height::Below,
            Ordering::Equal => Height::Level,
            Ordering::Greater => Height::Above,
        }
    }

    /// Whether the origin's x is between those of two points, or equal to either.
    fn is_origin_between(&self, a: &Point, b: &Point) -> bool {
        let x = self.origin.x.ratio();
        let a_side = a.x.ratio().cmp(&x);
        let b_side = b.x.ratio().cmp(&x);
        a_side != b_side || a_side.is_eq()
    }

    /// Returns the [`orientation`] of the origin to an edge, in floating point where that is sure.
    fn orientation_to(&self, edge: &Edge, ring: &[Point]) -> Ordering {
        let edge_x = edge.end.x - edge.start.x;
        let edge_y = edge.end.y - edge.start.y;
        let origin_x = self.rounded_origin.x - edge.start.x;
        let origin_y = self.rounded_origin.y - edge.start.y;
        let cross_product = edge_x * origin_y - edge_y * origin_x;
        // An error in one factor of a product is multiplied by the size of the other.
        let total_size = edge_x.abs() + edge_y.abs() + origin_x.abs() + origin_y.abs();
        let error_bound = self.margin * (total_size + self.margin);
        match sure_sign(cross_product, error_bound) {
            Some(sign) => sign,
            None => orientation(edge.exact_start(ring), edge.exact_end(ring), self.origin),
        }
    }
}

/// Returns the sign of `value` if it is larger than its possible error. A NaN has no sure sign.
fn sure_sign(value: f64, error_bound: f64) -> Option<Ordering> {
    if value.abs() > error_bound { Some(value.total_cmp(&0.0)) } else { None }
}
