//! Polygons with holes, in any number of parts.
//!
//! A point is inside a part if a ray from it to the right crosses an odd number of edges. Floating
//! point decides only what it can decide with a wide margin; every close call is made exactly.

use std::cmp::Ordering;

use super::{Point, ShapeError, Side};

/// A closed line. Its last vertex joins its first.
pub type Ring = Vec<Point>;

/// The margin as a share of the largest coordinate: thousands of times any rounding error.
const MARGIN: f64 = 1e-12;
/// Entries in one part's index, beyond a few for each edge.
const INDEX_ROOM: f64 = 500_000.0;

#[derive(Debug)]
pub struct Polygons {
    parts: Vec<Part>,
}

impl Polygons {
    /// Each part is an outline followed by its holes.
    pub fn new(mut parts: Vec<Vec<Ring>>) -> Result<Self, ShapeError> {
        for ring in parts.iter_mut().flatten() {
            if ring.len() > 1 && ring.first() == ring.last() {
                ring.pop();
            }
        }
        let has_area = |ring: &Ring| {
            ring.iter().find(|&vertex| *vertex != ring[0]).is_some_and(|second| {
                ring.iter().any(|third| turn(&ring[0], second, third).is_ne())
            })
        };
        if parts.iter().flatten().any(Vec::is_empty)
            || !parts.iter().filter_map(|rings| rings.first()).any(has_area)
        {
            return Err(ShapeError::NoArea);
        }
        let edges = parts.iter().flatten().map(Vec::len).sum();
        Ok(Self { parts: parts.into_iter().map(|rings| Part::new(rings, edges)).collect() })
    }

    pub fn parts(&self) -> impl Iterator<Item = &[Ring]> + Clone {
        self.parts.iter().map(|part| part.rings.as_slice())
    }

    /// Inside any part is inside, even on the edge of another.
    pub fn side_of(&self, point: &Point) -> Side {
        let near = point.approximate();
        self.parts
            .iter()
            .map(|part| part.side_of(point, near))
            .min_by_key(|&side| side as u8)
            .unwrap_or(Side::Last)
    }
}

/// Whether `point` is to the left of the line from `a` to `b`, exactly.
fn turn(a: &Point, b: &Point, point: &Point) -> Ordering {
    let (x, y) = (a.x.ratio(), a.y.ratio());
    ((b.x.ratio() - &x) * (point.y.ratio() - &y)).cmp(&((b.y.ratio() - y) * (point.x.ratio() - x)))
}

#[derive(Debug)]
struct Edge {
    ring: usize,
    start: usize,
    ends: [[f64; 2]; 2],
}

/// An edge that runs right through a slab, and the x that it stays between there.
#[derive(Debug)]
struct Span {
    edge: usize,
    left: f64,
    /// The furthest right that this span or any before it reaches.
    reach: f64,
}

/// The edges that meet one horizontal strip.
#[derive(Debug, Default)]
struct Slab {
    /// In order of `left`.
    spans: Vec<Span>,
    ending_here: Vec<usize>,
}

#[derive(Debug)]
struct Part {
    rings: Vec<Ring>,
    edges: Vec<Edge>,
    low: [f64; 2],
    high: [f64; 2],
    /// Infinite if the coordinates are too large or small for floating point to help.
    margin: f64,
    slabs: Vec<Slab>,
}

impl Part {
    fn new(rings: Vec<Ring>, edges_in_all_parts: usize) -> Self {
        let edge = |ring: usize, start: usize| Edge {
            ring,
            start,
            ends: [start, (start + 1) % rings[ring].len()]
                .map(|vertex| rings[ring][vertex].approximate()),
        };
        let edges: Vec<Edge> = (0..rings.len())
            .flat_map(|ring| (0..rings[ring].len()).map(move |start| edge(ring, start)))
            .collect();
        let extreme = |pick: fn(f64, f64) -> f64| {
            [0, 1]
                .map(|axis| edges.iter().map(|edge| edge.ends[0][axis]).reduce(pick).unwrap_or(0.0))
        };
        let (low, high) = (extreme(f64::min), extreme(f64::max));
        let largest = low.into_iter().chain(high).map(f64::abs).fold(0.0, f64::max);
        let margin =
            if (1e-100..1e100).contains(&largest) { MARGIN * largest } else { f64::INFINITY };

        let mut part = Self { rings, edges, low, high, margin, slabs: vec![Slab::default()] };
        if high[1] - low[1] > 1e6 * margin {
            part.index(INDEX_ROOM / edges_in_all_parts as f64);
        } else {
            part.slabs[0].ending_here = (0..part.edges.len()).collect();
        }
        part
    }

    fn index(&mut self, room_each: f64) {
        let (count, height, margin) =
            (self.edges.len() as f64, self.high[1] - self.low[1], self.margin);
        let crossings =
            self.edges.iter().map(|Edge { ends: [a, b], .. }| (a[1] - b[1]).abs()).sum::<f64>()
                / height;
        self.slabs.resize_with(
            ((count * (2.0 + room_each) / crossings).min(count / 2.0) as usize).clamp(1, 100_000),
            Slab::default,
        );
        let thickness = height / self.slabs.len() as f64;
        for (edge, &Edge { ends: [a, b], .. }) in self.edges.iter().enumerate() {
            let (bottom, top) = (a[1].min(b[1]), a[1].max(b[1]));
            for slab in self.slab_at(bottom - margin)..=self.slab_at(top + margin) {
                let floor = self.low[1] + slab as f64 * thickness;
                let (from, to) = (floor - 2.0 * margin, floor + thickness + 2.0 * margin);
                let [x, other] =
                    [from, to].map(|y| a[0] + (y - a[1]) / (b[1] - a[1]) * (b[0] - a[0]));
                match bottom < from && to < top {
                    true => self.slabs[slab].spans.push(Span {
                        edge,
                        left: x.min(other) - margin,
                        reach: x.max(other) + margin,
                    }),
                    false => self.slabs[slab].ending_here.push(edge),
                }
            }
        }
        for Slab { spans, .. } in &mut self.slabs {
            spans.sort_by(|a, b| a.left.total_cmp(&b.left));
            (1..spans.len())
                .for_each(|next| spans[next].reach = spans[next].reach.max(spans[next - 1].reach));
        }
    }

    fn slab_at(&self, y: f64) -> usize {
        (((y - self.low[1]) / (self.high[1] - self.low[1]) * self.slabs.len() as f64) as usize)
            .min(self.slabs.len() - 1)
    }

    fn side_of(&self, point: &Point, near: [f64; 2]) -> Side {
        if (0..2).any(|axis| {
            near[axis] < self.low[axis] - self.margin || near[axis] > self.high[axis] + self.margin
        }) {
            return Side::Last;
        }
        let Slab { spans, ending_here } = &self.slabs[self.slab_at(near[1])];
        let (beside, to_the_right) =
            spans.split_at(spans.partition_point(|span| span.left <= near[0]));
        let doubtful = beside
            .iter()
            .rev()
            .take_while(|span| span.reach >= near[0])
            .map(|span| &span.edge)
            .chain(ending_here);
        let crossings: Option<usize> = doubtful
            .map(|&edge| self.crosses(&self.edges[edge], point, near).map(usize::from))
            .sum();
        crossings.map_or(Side::On, |crossings| {
            if (crossings + to_the_right.len()) % 2 == 1 { Side::First } else { Side::Last }
        })
    }

    /// Whether the ray crosses an edge, or none if the point is on it. An edge includes its lower end only.
    fn crosses(&self, edge: &Edge, point: &Point, [x, y]: [f64; 2]) -> Option<bool> {
        let (ring, [a, b]) = (&self.rings[edge.ring], edge.ends);
        let exact = || (&ring[edge.start], &ring[(edge.start + 1) % ring.len()]);
        let sign = |value: f64, margin: f64| (value.abs() > margin).then(|| value.total_cmp(&0.0));
        let a_height = sign(a[1] - y, self.margin)
            .unwrap_or_else(|| exact().0.y.ratio().cmp(&point.y.ratio()));
        let b_height = sign(b[1] - y, self.margin)
            .unwrap_or_else(|| exact().1.y.ratio().cmp(&point.y.ratio()));
        if a_height == b_height {
            let is_between = || {
                exact().0.x.ratio().cmp(&point.x.ratio())
                    != exact().1.x.ratio().cmp(&point.x.ratio())
                    || exact().0.x == point.x
            };
            return (a_height.is_ne() || !is_between()).then_some(false);
        }
        let sides = [b[0] - a[0], b[1] - a[1], x - a[0], y - a[1]];
        let slack = self.margin * (sides.iter().map(|side| side.abs()).sum::<f64>() + self.margin);
        let turn = sign(sides[0] * sides[3] - sides[1] * sides[2], slack)
            .unwrap_or_else(|| turn(exact().0, exact().1, point));
        turn.is_ne()
            .then_some(a_height.is_gt() != b_height.is_gt() && turn.is_gt() == b_height.is_gt())
    }
}
