//! One outline with its holes, and the count of crossings that classifies a point against it.

use super::bounding_box::BoundingBox;
use super::edge::{Crossing, Edge, Ray};
use super::ring::Ring;
use super::slabs::SlabIndex;
use crate::domain::geometry::point::{Point, RoundedPoint};
use crate::domain::geometry::side::Side;

/// One polygon. Holes need no special care, as their edges count as crossings like any other.
#[derive(Debug)]
pub struct PolygonPart {
    rings: Vec<Ring>,
    edges: Vec<Edge>,
    bounds: BoundingBox,
    /// The result of [`BoundingBox::rounding_margin`].
    margin: f64,
    index: SlabIndex,
}

impl PolygonPart {
    /// Indexes an outline and its holes. `total_edges` counts the edges of all the shape's parts,
    /// which share one allowance of memory.
    pub fn new(rings: Vec<Ring>, total_edges: usize) -> Self {
        let edges = Edge::all_of(&rings);
        let bounds = BoundingBox::around(edges.iter().map(|edge| edge.start));
        let margin = bounds.rounding_margin();
        let index = SlabIndex::new(&edges, &bounds, margin, total_edges);
        Self { rings, edges, bounds, margin, index }
    }

    pub fn rings(&self) -> &[Ring] {
        &self.rings
    }

    /// Classifies `point`, of which `rounded` is the rounded form.
    pub fn side_of(&self, point: &Point, rounded: RoundedPoint) -> Side {
        if self.bounds.surely_excludes(rounded, self.margin) {
            return Side::Last;
        }
        let ray = Ray { origin: point, rounded_origin: rounded, margin: self.margin };
        let found = self.index.look_up(rounded);
        let mut crossings = found.sure_crossings;
        for edge in found.edges_to_test {
            match ray.test(&self.edges[edge], &self.rings) {
                Crossing::OriginOnEdge => return Side::On,
                Crossing::Crosses => crossings += 1,
                Crossing::Misses => {}
            }
        }
        if crossings.is_multiple_of(2) { Side::Last } else { Side::First }
    }
}
