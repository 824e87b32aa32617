//! Polygons with holes, in any number of parts.
//!
//! This is the crossing number algorithm: a point is inside a part if a ray from it to the right
//! crosses an odd number of edges. `slabs` narrows down the edges that need a look, and `edge`
//! tests one of them.
//!
//! Floating point serves as a filter. It decides only what it can decide by more than a margin that
//! is far wider than any rounding error, and every closer call is made exactly.

mod bounding_box;
mod edge;
mod multi_polygon;
mod part;
mod ring;
mod slabs;

pub use multi_polygon::MultiPolygon;
pub use ring::{Ring, edges_of};
