//! The count of crossings that classifies a point against one ring.

use super::bounding_box::BoundingBox;
use super::edge::{Crossing, Edge, Ray};
use super::slabs::SlabIndex;
use crate::domain::geometry::point::{Point, RoundedPoint};
use crate::domain::geometry::side::Side;

/// The rounded edges of one outline or hole. Its exact vertices are kept by its part.
#[derive(Debug)]
pub struct IndexedRing {
    edges: Vec<Edge>,
    /// No point outside this box is in or on the ring.
    pub reach: BoundingBox,
    /// The result of [`BoundingBox::rounding_margin`].
    margin: f64,
    index: SlabIndex,
}

impl IndexedRing {
    /// `total_edges` counts the edges of the whole shape, which share one allowance of memory.
    pub fn new(ring: &[Point], total_edges: usize) -> Self {
        let edges = Edge::all_of(ring);
        let bounds = BoundingBox::around(edges.iter().map(|edge| edge.start));
        let margin = bounds.rounding_margin();
        let index = SlabIndex::new(&edges, &bounds, margin, total_edges);
        Self { edges, reach: bounds.with_margin(), margin, index }
    }

    /// Classifies `point`, of which `rounded` is the rounded form. `ring` is what was indexed.
    pub fn side_of(&self, ring: &[Point], point: &Point, rounded: RoundedPoint) -> Side {
        if self.reach.excludes(rounded) {
            return Side::Last;
        }
        let ray = Ray { origin: point, rounded_origin: rounded, margin: self.margin };
        let found = self.index.look_up(rounded);
        let mut crossings = found.sure_crossings;
        for edge in found.edges_to_test {
            match ray.test(&self.edges[edge], ring) {
                Crossing::OriginOnEdge => return Side::On,
                Crossing::Crosses => crossings += 1,
                Crossing::Misses => {}
            }
        }
        if crossings.is_multiple_of(2) { Side::Last } else { Side::First }
    }
}
