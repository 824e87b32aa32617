//! One outline with its holes.

use super::bounding_box::BoundingBox;
use super::box_tree::BoxTree;
use super::indexed_ring::IndexedRing;
use super::ring::Ring;
use crate::domain::geometry::point::{Point, RoundedPoint};
use crate::domain::geometry::side::Side;

/// The index of the outline among a part's rings. The holes follow it.
const OUTLINE: usize = 0;
const FIRST_HOLE: usize = 1;
/// A hole's vertex is compared with no more than this many other holes, so that the work stays
/// linear where their boxes are all piled up.
const MOST_NEIGHBOURS: usize = 16;

/// A hole that is not where a hole should be.
#[derive(Debug)]
pub struct MisplacedHole<'a> {
    pub fault: HoleFault,
    /// A vertex of the hole that shows the fault.
    pub vertex: &'a Point,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum HoleFault {
    /// That much of the hole has no effect.
    OutsideOutline,
    /// Where holes overlap, inside and outside alternate.
    InsideAnotherHole,
}

/// One polygon: what is inside its outline, less its holes.
#[derive(Debug)]
pub struct PolygonPart {
    rings: Vec<Ring>,
    /// An index for each of `rings`.
    indexed: Vec<IndexedRing>,
    holes: BoxTree,
}

impl PolygonPart {
    /// Indexes an outline and its holes. `total_edges` counts the edges of all the shape's parts.
    pub fn new(mut rings: Vec<Ring>, total_edges: usize) -> Self {
        rings.shrink_to_fit();
        let mut indexed: Vec<IndexedRing> =
            rings.iter().map(|ring| IndexedRing::new(ring, total_edges)).collect();
        if let Some(outline) = late_outline(&rings, &indexed) {
            rings.swap(OUTLINE, outline);
            indexed.swap(OUTLINE, outline);
        }
        let holes = BoxTree::new(indexed[FIRST_HOLE..].iter().map(|hole| hole.reach));
        Self { rings, indexed, holes }
    }

    pub fn rings(&self) -> &[Ring] {
        &self.rings
    }

    /// No point outside this box is in or on the part.
    pub fn reach(&self) -> BoundingBox {
        self.indexed[OUTLINE].reach
    }

    /// Classifies `point`, of which `rounded` is the rounded form.
    pub fn side_of(&self, point: &Point, rounded: RoundedPoint) -> Side {
        let side_of_outline = self.side_of_ring(OUTLINE, point, rounded);
        if side_of_outline != Side::First {
            return side_of_outline;
        }
        let mut is_inside = true;
        for hole in self.holes_at(rounded) {
            match self.side_of_ring(hole, point, rounded) {
                Side::On => return Side::On,
                Side::First => is_inside = !is_inside,
                Side::Last | Side::Undefined => {}
            }
        }
        if is_inside { Side::First } else { Side::Last }
    }

    /// The holes that have a vertex outside the outline or inside another hole.
    pub fn misplaced_holes(&self) -> impl Iterator<Item = MisplacedHole<'_>> {
        (FIRST_HOLE..self.rings.len()).filter_map(|hole| {
            self.rings[hole].iter().find_map(|vertex| {
                let fault = self.fault_at(hole, vertex)?;
                Some(MisplacedHole { fault, vertex })
            })
        })
    }

    fn fault_at(&self, hole: usize, vertex: &Point) -> Option<HoleFault> {
        let rounded = vertex.rounded();
        if self.side_of_ring(OUTLINE, vertex, rounded) == Side::Last {
            return Some(HoleFault::OutsideOutline);
        }
        let mut others =
            self.holes_at(rounded).filter(|&other| other != hole).take(MOST_NEIGHBOURS);
        let is_covered =
            others.any(|other| self.side_of_ring(other, vertex, rounded) == Side::First);
        is_covered.then_some(HoleFault::InsideAnotherHole)
    }

    /// The indices among the rings of the holes that may hold a point.
    fn holes_at(&self, point: RoundedPoint) -> impl Iterator<Item = usize> {
        self.holes.items_at(point).map(|hole| FIRST_HOLE + hole)
    }

    fn side_of_ring(&self, ring: usize, point: &Point, rounded: RoundedPoint) -> Side {
        self.indexed[ring].side_of(&self.rings[ring], point, rounded)
    }
}

/// Some programs write a hole before its outline. This finds a later ring that encloses the first.
fn late_outline(rings: &[Ring], indexed: &[IndexedRing]) -> Option<usize> {
    let extent = |ring: usize| indexed[ring].reach.width() + indexed[ring].reach.height();
    let largest = (FIRST_HOLE..rings.len()).max_by(|&a, &b| extent(a).total_cmp(&extent(b)))?;
    let is_enclosed = |vertex: &Point| {
        indexed[largest].side_of(&rings[largest], vertex, vertex.rounded()) != Side::Last
    };
    let is_outline = extent(largest) >= extent(OUTLINE) && rings[OUTLINE].iter().all(is_enclosed);
    is_outline.then_some(largest)
}
