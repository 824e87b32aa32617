//! Tracing a curved boundary by marching squares.
//!
//! The window is covered with a square mesh, and each node is classified. Wherever the two ends of
//! a cell's edge differ, the boundary crosses that edge, and bisection finds the place. Joining the
//! crossings of each cell gives the boundary. A detail that is smaller than a cell can be missed.

use super::window::{Segment, Window, WindowPosition};
use crate::domain::geometry::shape::Shape;
use crate::domain::geometry::side::Side;
use crate::search::{Budget, Stopped};

/// The cells along each side of the mesh.
const MESH_CELLS: usize = 120;
/// How many times the stretch that holds a crossing is halved.
const BISECTIONS: usize = 7;

/// Returns short segments that together follow the boundary of `shape` across `window`.
pub fn trace_boundary(
    shape: &Shape,
    window: &Window,
    budget: &Budget,
) -> Result<Vec<Segment>, Stopped> {
    let mesh = Mesh { shape, window };
    let mut segments = Vec::new();
    let mut below = mesh.row_of_nodes(0, budget)?;
    for row in 1..=MESH_CELLS {
        let above = mesh.row_of_nodes(row, budget)?;
        for left in 0..MESH_CELLS {
            let right = left + 1;
            let corners = [below[left], below[right], above[right], above[left]];
            mesh.trace_cell(corners, &mut segments);
        }
        below = above;
    }
    Ok(segments)
}

struct Mesh<'a> {
    shape: &'a Shape,
    window: &'a Window,
}

/// A position that has been classified.
#[derive(Clone, Copy)]
struct MeshNode {
    position: WindowPosition,
    is_on_first_side: bool,
}

impl Mesh<'_> {
    fn classify(&self, position: WindowPosition) -> MeshNode {
        let side = self.shape.side_of(&self.window.point_at(position));
        MeshNode { position, is_on_first_side: side == Side::First }
    }

    fn row_of_nodes(&self, row: usize, budget: &Budget) -> Result<Vec<MeshNode>, Stopped> {
        let up = row as f64 / MESH_CELLS as f64;
        let mut nodes = Vec::with_capacity(MESH_CELLS + 1);
        for column in 0..=MESH_CELLS {
            budget.check()?;
            let across = column as f64 / MESH_CELLS as f64;
            nodes.push(self.classify([across, up]));
        }
        Ok(nodes)
    }

    /// Adds the boundary within one cell, whose corners are given in order around it.
    ///
    /// A walk around the cell ends on the side where it began, so the crossings come in pairs. Four
    /// could be paired in two ways, and are simply paired in the order in which they are met.
    fn trace_cell(&self, corners: [MeshNode; 4], segments: &mut Vec<Segment>) {
        let mut unpaired_crossing = None;
        for (index, &from) in corners.iter().enumerate() {
            let to = corners[(index + 1) % corners.len()];
            if from.is_on_first_side == to.is_on_first_side {
                continue;
            }
            let crossing = self.bisect(from, to);
            match unpaired_crossing.take() {
                Some(earlier) => segments.push([earlier, crossing]),
                None => unpaired_crossing = Some(crossing),
            }
        }
    }

    /// Finds where the boundary passes between two nodes that are on different sides.
    fn bisect(&self, mut from: MeshNode, mut to: MeshNode) -> WindowPosition {
        for _ in 0..BISECTIONS {
            let middle = self.classify(midpoint(from.position, to.position));
            if middle.is_on_first_side == from.is_on_first_side {
                from = middle;
            } else {
                to = middle;
            }
        }
        midpoint(from.position, to.position)
    }
}

fn midpoint([a_across, a_up]: WindowPosition, [b_across, b_up]: WindowPosition) -> WindowPosition {
    [a_across.midpoint(b_across), a_up.midpoint(b_up)]
}
