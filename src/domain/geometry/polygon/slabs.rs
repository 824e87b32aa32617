//! An index that spares a point from being tested against every edge.
//!
//! The polygon's height is cut into level slabs of equal thickness, and each slab lists the edges
//! that meet it. An edge that passes right through a slab is crossed by every ray in that slab
//! that starts to its left. Such edges are sorted, so a binary search counts them all at once.

use super::bounding_box::BoundingBox;
use super::edge::Edge;
use crate::domain::geometry::point::RoundedPoint;

/// The index aims for this many entries for each edge, and a share of [`SPARE_ENTRIES`].
const ENTRIES_PER_EDGE: f64 = 2.0;
/// Further entries, which all the edges of a shape share equally.
const SPARE_ENTRIES: f64 = 500_000.0;
const MOST_SLABS: usize = 100_000;
/// A polygon is cut up only if it is this many margins high, so that a slab is never as thin as
/// the margin.
const LEAST_HEIGHT_IN_MARGINS: f64 = 1e6;

#[derive(Debug)]
pub struct SlabIndex {
    bottom: f64,
    height: f64,
    /// The slabs from the bottom up. There is always at least one.
    slabs: Vec<Slab>,
}

/// The edges that meet one level strip.
#[derive(Debug, Default)]
struct Slab {
    /// The edges that pass right through, in order of their `left`.
    passing: Vec<PassingEdge>,
    /// The indices of the other edges, which must always be tested.
    ending: Vec<usize>,
}

/// An edge that passes right through a slab.
#[derive(Debug)]
struct PassingEdge {
    edge_index: usize,
    /// Within the slab, the edge is wholly to the right of this x.
    left: f64,
    /// Within the slab, this edge and all that sort before it are wholly to the left of this x.
    right: f64,
}

/// What the index knows about the ray from one point.
pub struct RayLookup<Indices> {
    /// How many edges the ray surely crosses.
    pub sure_crossings: usize,
    /// The indices of the other edges that it might meet.
    pub edges_to_test: Indices,
}

impl SlabIndex {
    /// Indexes `edges`, which lie in `bounds`. `total_edges` counts those of the whole shape.
    pub fn new(edges: &[Edge], bounds: &BoundingBox, margin: f64, total_edges: usize) -> Self {
        let height = bounds.height();
        // A shape may have very many small rings, and a list that grows from nothing takes room
        // for four.
        let mut index = Self { bottom: bounds.bottom, height, slabs: Vec::with_capacity(1) };
        let is_high_enough = height > LEAST_HEIGHT_IN_MARGINS * margin;
        if !is_high_enough {
            let every_edge = (0..edges.len()).collect();
            index.slabs.push(Slab { passing: Vec::new(), ending: every_edge });
            return index;
        }
        index.slabs.resize_with(slab_count(edges, height, total_edges), Slab::default);
        for (edge_index, edge) in edges.iter().enumerate() {
            index.insert(edge_index, edge, margin);
        }
        for slab in &mut index.slabs {
            slab.sort();
        }
        index
    }

    /// Narrows down the edges that the ray from `origin` can meet.
    pub fn look_up(&self, origin: RoundedPoint) -> RayLookup<impl Iterator<Item = usize>> {
        let slab = &self.slabs[self.slab_at(origin.y)];
        let first_ahead = slab.passing.partition_point(|edge| edge.left <= origin.x);
        let (not_ahead, ahead) = slab.passing.split_at(first_ahead);
        // Going back from there, once one edge's `right` is behind the origin, so are all the rest.
        let nearby = not_ahead.iter().rev().take_while(move |edge| edge.right >= origin.x);
        RayLookup {
            sure_crossings: ahead.len(),
            edges_to_test: nearby.map(|edge| edge.edge_index).chain(slab.ending.iter().copied()),
        }
    }

    /// Lists an edge in every slab that it could meet.
    fn insert(&mut self, edge_index: usize, edge: &Edge, margin: f64) {
        let thickness = self.height / self.slabs.len() as f64;
        let lowest_slab = self.slab_at(edge.bottom() - margin);
        let highest_slab = self.slab_at(edge.top() + margin);
        for slab_index in lowest_slab..=highest_slab {
            let slab = &mut self.slabs[slab_index];
            // The slab is widened to take in the points that only rounding puts in it.
            let slab_bottom = self.bottom + slab_index as f64 * thickness;
            let low = slab_bottom - 2.0 * margin;
            let high = slab_bottom + thickness + 2.0 * margin;
            if edge.bottom() < low && high < edge.top() {
                let low_x = edge.x_at(low);
                let high_x = edge.x_at(high);
                let left = low_x.min(high_x) - margin;
                let right = low_x.max(high_x) + margin;
                slab.passing.push(PassingEdge { edge_index, left, right });
            } else {
                slab.ending.push(edge_index);
            }
        }
    }

    /// Returns the index of the slab that holds `y`, or of the nearest one.
    fn slab_at(&self, y: f64) -> usize {
        let share = (y - self.bottom) / self.height;
        // The cast turns a negative number or a NaN into zero.
        let slab_index = (share * self.slabs.len() as f64) as usize;
        slab_index.min(self.slabs.len() - 1)
    }
}

impl Slab {
    /// Sorts the passing edges, and turns their own `right`s into a running maximum.
    fn sort(&mut self) {
        self.passing.sort_by(|a, b| a.left.total_cmp(&b.left));
        let mut rightmost = f64::NEG_INFINITY;
        for edge in &mut self.passing {
            rightmost = rightmost.max(edge.right);
            edge.right = rightmost;
        }
    }
}

/// Chooses as many slabs as the allowance of entries can pay for, up to one for every two edges.
fn slab_count(edges: &[Edge], height: f64, total_edges: usize) -> usize {
    let edge_count = edges.len() as f64;
    let allowed_entries = edge_count * (ENTRIES_PER_EDGE + SPARE_ENTRIES / total_edges as f64);
    // A slab has about as many entries as an average level line has crossings.
    let total_edge_height: f64 = edges.iter().map(|edge| edge.top() - edge.bottom()).sum();
    let entries_per_slab = total_edge_height / height;
    let count = (allowed_entries / entries_per_slab).min(edge_count / 2.0);
    (count as usize).clamp(1, MOST_SLABS)
}
