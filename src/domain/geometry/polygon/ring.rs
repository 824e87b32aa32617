//! Closed chains of vertices, and exact facts about them.

use std::cmp::Ordering;

use crate::domain::geometry::point::Point;

/// An outline or a hole, as its vertices in order. The last vertex joins the first.
pub type Ring = Vec<Point>;

/// Returns the start and the end of each edge of a ring.
pub fn edges_of(ring: &[Point]) -> impl Iterator<Item = (&Point, &Point)> {
    let next_vertices = ring.iter().cycle().skip(1);
    ring.iter().zip(next_vertices)
}

/// Removes a last vertex that only repeats the first, which is how most formats close a ring.
pub fn remove_closing_vertex(ring: &mut Ring) {
    if ring.len() > 1 && ring.first() == ring.last() {
        ring.pop();
    }
}

/// Whether the vertices are not all on one straight line.
pub fn has_area(ring: &[Point]) -> bool {
    let Some(first) = ring.first() else { return false };
    let Some(second) = ring.iter().find(|&vertex| vertex != first) else { return false };
    ring.iter().any(|third| orientation(first, second, third).is_ne())
}

/// The orientation test, done exactly: `Greater` if `point` is to the left of the line from `start`
/// to `end`, `Less` if it is to the right, and `Equal` if it is on that line.
pub fn orientation(start: &Point, end: &Point, point: &Point) -> Ordering {
    let start_x = start.x.ratio();
    let start_y = start.y.ratio();
    let edge_x = end.x.ratio() - &start_x;
    let edge_y = end.y.ratio() - &start_y;
    let point_x = point.x.ratio() - start_x;
    let point_y = point.y.ratio() - start_y;
    // This is the sign of the cross product of the two vectors from `start`.
    (edge_x * point_y).cmp(&(edge_y * point_x))
}
