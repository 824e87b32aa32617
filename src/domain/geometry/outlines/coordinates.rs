//! Reading the nested lists of a polygon's coordinates.

use std::mem;

use super::error::{OutlineError, Result};
use super::left_out::LeftOut;
use crate::domain::geometry::number::Number;
use crate::domain::geometry::point::Point;
use crate::domain::geometry::polygon::Ring;
use crate::files::Located;
use crate::limits;
use crate::text::abridged;

// The depth of brackets in each kind of list. A single polygon has no list of parts around it, and
// is read as if it were inside one.
const OUTSIDE: usize = 0;
const IN_LIST_OF_PARTS: usize = 1;
const IN_PART: usize = 2;
const IN_RING: usize = 3;
const IN_VERTEX: usize = 4;

/// A vertex has x and y, and may have a height and a measure, which are dropped.
const MOST_NUMBERS_IN_VERTEX: usize = 4;

/// Whether the outermost list is one polygon's rings, or a list of polygons.
#[derive(Clone, Copy)]
pub enum PolygonKind {
    Single,
    Multiple,
}

/// How the vertices of a ring are written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum VertexSyntax {
    /// As in WKT: `(1 2, 3 4)`.
    Bare,
    /// As in GeoJSON: `[[1, 2], [3, 4]]`.
    Bracketed,
}

impl VertexSyntax {
    /// By how many numbers a vertex may differ from its neighbour. In GeoJSON each has its own
    /// brackets, and often only some have a height.
    fn optional_numbers(self) -> usize {
        match self {
            Self::Bare => 0,
            Self::Bracketed => 1,
        }
    }
}

/// Gathers the polygons of one file.
pub struct PolygonCollector<'a> {
    /// The whole file, of which every token is a slice.
    text: &'a str,
    /// The finished parts, each of which is an outline followed by its holes.
    pub parts: Vec<Vec<Ring>>,
    pub left_out: LeftOut,
    vertex_count: usize,
    /// The rings so far of the part that is being read.
    open_part: Vec<Ring>,
    /// The vertices so far of the ring that is being read.
    open_ring: Ring,
    /// The numbers so far of the vertex that is being read.
    open_vertex: Vec<Number>,
    /// How many numbers the last vertex of the open ring had.
    last_dimensions: usize,
}

impl<'a> PolygonCollector<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            text,
            parts: Vec::new(),
            left_out: LeftOut::default(),
            vertex_count: 0,
            open_part: Vec::new(),
            open_ring: Ring::new(),
            open_vertex: Vec::new(),
            last_dimensions: 0,
        }
    }

    /// Reads one geometry's coordinates, from their first bracket up to their last.
    pub fn read_coordinates<'t>(
        &mut self,
        tokens: &mut impl Iterator<Item = &'t str>,
        kind: PolygonKind,
        syntax: VertexSyntax,
    ) -> Result<()> {
        let starting_depth = match kind {
            PolygonKind::Single => IN_LIST_OF_PARTS,
            PolygonKind::Multiple => OUTSIDE,
        };
        let depth_of_numbers = match syntax {
            VertexSyntax::Bare => IN_RING,
            VertexSyntax::Bracketed => IN_VERTEX,
        };
        let mut depth = starting_depth;
        for token in tokens {
            let is_in_vertex = depth == depth_of_numbers;
            match token {
                "(" | "[" if is_in_vertex => return Err(self.unexpected(token)),
                "(" | "[" => depth += 1,
                ")" | "]" => {
                    if is_in_vertex {
                        self.finish_vertex(token, syntax)?;
                    }
                    self.finish_list(depth);
                    depth -= 1;
                }
                "," if is_in_vertex && syntax == VertexSyntax::Bare => {
                    self.finish_vertex(token, syntax)?
                }
                "," => {}
                // WKT writes this in place of a part or a ring that has nothing in it.
                _ if depth < IN_RING && token.eq_ignore_ascii_case("EMPTY") => {}
                _ if is_in_vertex => self.add_number(token)?,
                _ => return Err(self.unexpected(token)),
            }
            if depth == starting_depth {
                return Ok(());
            }
        }
        Err(Located::nowhere(OutlineError::Unclosed))
    }

    fn add_number(&mut self, token: &str) -> Result<()> {
        if self.open_vertex.len() == MOST_NUMBERS_IN_VERTEX {
            return Err(self.unexpected(token));
        }
        let number = Number::parse(token).map_err(|error| Located::at(self.text, token, error))?;
        self.open_vertex.push(number);
        Ok(())
    }

    /// Moves the open vertex into its ring. `token` is the comma or bracket that ends it.
    fn finish_vertex(&mut self, token: &str, syntax: VertexSyntax) -> Result<()> {
        let [x, y, ..] = self.open_vertex.as_slice() else { return Err(self.unexpected(token)) };
        let found = self.open_vertex.len();
        let previous = mem::replace(&mut self.last_dimensions, found);
        if !self.open_ring.is_empty() && found.abs_diff(previous) > syntax.optional_numbers() {
            let error = OutlineError::MixedDimensions { found, previous };
            return Err(Located::at(self.text, token, error));
        }
        self.open_ring.push(Point { x: x.clone(), y: y.clone() });
        self.open_vertex.clear();
        self.vertex_count += 1;
        if self.vertex_count > limits::VERTICES {
            return Err(Located::at(self.text, token, OutlineError::TooManyVertices));
        }
        Ok(())
    }

    /// Moves the ring or part that closes at `depth` into the list around it, unless it is empty.
    fn finish_list(&mut self, depth: usize) {
        if depth == IN_RING && !self.open_ring.is_empty() {
            self.open_part.push(mem::take(&mut self.open_ring));
        }
        if depth == IN_PART && !self.open_part.is_empty() {
            self.parts.push(mem::take(&mut self.open_part));
        }
    }

    fn unexpected(&self, token: &str) -> Located<OutlineError> {
        Located::at(self.text, token, OutlineError::Unexpected(abridged(token)))
    }
}
