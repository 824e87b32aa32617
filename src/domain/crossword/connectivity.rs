//! Whether blocks cut a grid into separate parts.

use crate::grid::{Grid, Heading, Position};

/// The first cell of each connected part of a grid in which `true` is an open cell.
pub fn connected_parts(open: &Grid<bool>) -> Vec<Position> {
    let mut unvisited = open.clone();
    let mut first_cells = Vec::new();
    for position in open.positions() {
        if unvisited[position] {
            first_cells.push(position);
            flood_fill(&mut unvisited, position);
        }
    }
    first_cells
}

/// Marks as visited every cell that can be reached from `start` through unvisited ones.
fn flood_fill(unvisited: &mut Grid<bool>, start: Position) {
    let mut pending = vec![start];
    while let Some(at) = pending.pop() {
        if !unvisited[at] {
            continue;
        }
        unvisited[at] = false;
        let neighbours = Heading::ALL.into_iter().filter_map(|to| unvisited.neighbour(at, to));
        pending.extend(neighbours);
    }
}
