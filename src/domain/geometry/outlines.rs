//! Polygons from WKT and GeoJSON, with their decimals kept exact.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::polygon::Ring;
use super::{Number, NumberError, Point};
use crate::files::Located;
use crate::limits;
use crate::text::{abridged, is_space, trim};

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum OutlineError {
    #[error(transparent)]
    Number(#[from] NumberError),
    #[error("this is not valid GeoJSON")]
    Json,
    #[error("`{0}` does not belong in a polygon here")]
    Unexpected(String),
    #[error("this polygon's brackets are never closed")]
    Unclosed,
    #[error("this file has no polygon")]
    NoPolygon,
    #[error("a shape is limited to {} vertices", limits::VERTICES)]
    TooManyVertices,
}

type Result<T> = std::result::Result<T, Located<OutlineError>>;

/// What a file holds.
#[derive(Debug, Default)]
pub struct Outlines {
    /// Each is an outline followed by its holes.
    pub parts: Vec<Vec<Ring>>,
    /// Points and lines, which enclose nothing.
    pub ignored: usize,
    vertices: usize,
}

/// Any GeoJSON object. Coordinates stay text, as a JSON reader would round them.
#[derive(Deserialize)]
struct Object<'a> {
    #[serde(rename = "type")]
    kind: String,
    #[serde(borrow)]
    coordinates: Option<&'a RawValue>,
    geometry: Option<Box<Object<'a>>>,
    #[serde(default, alias = "geometries")]
    features: Vec<Object<'a>>,
}

impl Outlines {
    pub fn read(text: &str) -> Result<Self> {
        let mut outlines = Self::default();
        if trim(text).starts_with('{') {
            let object = serde_json::from_str(text).map_err(|error| {
                Located::at_line(text, text, error.line(), error.column(), OutlineError::Json)
            })?;
            outlines.add_object(text, &object)?;
        } else {
            outlines.add_wkt(text)?;
        }
        if outlines.parts.is_empty() {
            Err(Located::nowhere(OutlineError::NoPolygon))
        } else {
            Ok(outlines)
        }
    }

    fn add_object(&mut self, text: &str, object: &Object) -> Result<()> {
        match (object.kind.as_str(), object.coordinates) {
            (kind @ ("Polygon" | "MultiPolygon"), Some(raw)) => {
                self.add_lists(text, &mut tokens(raw.get()), kind == "MultiPolygon", true)?
            }
            (_, Some(_)) => self.ignored += 1,
            (_, None) => object
                .geometry
                .as_deref()
                .into_iter()
                .chain(&object.features)
                .try_for_each(|inner| self.add_object(text, inner))?,
        }
        Ok(())
    }

    /// Takes every polygon, so that collections, `SRID=…;` and a spreadsheet's other columns need no care.
    fn add_wkt(&mut self, text: &str) -> Result<()> {
        let mut tokens =
            text.lines().filter(|line| !trim(line).starts_with('#')).flat_map(tokens).peekable();
        while let Some(token) = tokens.next() {
            let word = abridged(token).to_uppercase();
            let kind = word.trim_end_matches(['Z', 'M']);
            while tokens
                .next_if(|next| ["Z", "M", "ZM"].iter().any(|mark| next.eq_ignore_ascii_case(mark)))
                .is_some()
            {}
            match kind {
                _ if tokens.peek() != Some(&"(") => {}
                "POLYGON" | "MULTIPOLYGON" => {
                    self.add_lists(text, &mut tokens, kind == "MULTIPOLYGON", false)?
                }
                "POINT" | "MULTIPOINT" | "LINESTRING" | "MULTILINESTRING" | "CURVEPOLYGON"
                | "MULTISURFACE" | "TRIANGLE" => self.ignored += 1,
                _ => {}
            }
        }
        Ok(())
    }

    /// Reads nested lists up to their last bracket. GeoJSON brackets each vertex, and WKT does not.
    fn add_lists<'a>(
        &mut self,
        text: &str,
        tokens: &mut impl Iterator<Item = &'a str>,
        is_multi: bool,
        brackets_vertices: bool,
    ) -> Result<()> {
        // Depth 1 is a list of parts, 2 a part, 3 a ring.
        let (outside, innermost) = (usize::from(!is_multi), 3 + usize::from(brackets_vertices));
        let (mut depth, mut part, mut ring, mut numbers) =
            (outside, Vec::new(), Ring::new(), Vec::new());
        for token in tokens {
            let unexpected = || Located::at(text, token, OutlineError::Unexpected(abridged(token)));
            let closes = matches!(token, ")" | "]");
            if depth == innermost && (closes || (token == "," && !brackets_vertices)) {
                // A third and fourth number are height and measure.
                let [x, y, ..] = &numbers[..] else { return Err(unexpected()) };
                ring.push(Point { x: Number::clone(x), y: Number::clone(y) });
                numbers.clear();
                self.vertices += 1;
                if self.vertices > limits::VERTICES {
                    return Err(Located::at(text, token, OutlineError::TooManyVertices));
                }
            }
            match (token, depth) {
                ("(" | "[", _) if depth < innermost => depth += 1,
                ("(" | "[", _) => return Err(unexpected()),
                (_, 3) if closes => {
                    part.extend(Some(std::mem::take(&mut ring)).filter(|ring| !ring.is_empty()))
                }
                (_, 2) if closes => self
                    .parts
                    .extend(Some(std::mem::take(&mut part)).filter(|part| !part.is_empty())),
                (",", _) | ("EMPTY", ..3) => {}
                _ if closes => {}
                _ if depth == innermost && numbers.len() < 4 => numbers
                    .push(Number::parse(token).map_err(|error| Located::at(text, token, error))?),
                _ => return Err(unexpected()),
            }
            depth -= usize::from(closes);
            if depth == outside {
                return Ok(());
            }
        }
        Err(Located::nowhere(OutlineError::Unclosed))
    }
}

/// Brackets and commas singly, and the runs between them and spaces.
fn tokens(mut text: &str) -> impl Iterator<Item = &str> {
    let is_mark = |c: char| matches!(c, '(' | ')' | '[' | ']' | ',' | ';' | '"');
    std::iter::from_fn(move || {
        text = text.trim_start_matches(is_space);
        let length = text.find(|c| is_mark(c) || is_space(c)).map_or(text.len(), |end| end.max(1));
        let token;
        (token, text) = text.split_at(length);
        (!token.is_empty()).then_some(token)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> String {
        let show = |outlines: Outlines| {
            format!(
                "{:?} {}",
                outlines
                    .parts
                    .iter()
                    .map(|part| part
                        .iter()
                        .map(|ring| crate::text::joined(ring, ""))
                        .collect::<Vec<_>>())
                    .collect::<Vec<_>>(),
                outlines.ignored
            )
        };
        Outlines::read(text).map_or_else(|located| located.error.to_string(), show)
    }

    #[test]
    fn both_formats_keep_parts_holes_and_every_digit() {
        let expected = r#"[["(0.10000000000000000001, 2)(3, 4)", "(5, 6)"], ["(7, 8)"]] 1"#;
        assert_eq!(
            read(
                "SRID=4326;MultiPolygon Z (((0.10000000000000000001 2 9, 3 4 9),\n(5 6 9)), ((7 8 9)))\nPOINT (1 1)"
            ),
            expected
        );
        assert_eq!(
            read(
                "GEOMETRYCOLLECTION(POLYGON((0.10000000000000000001 2,3 4),(5 6)),POLYGON EMPTY,POINT(1 1),POLYGON((7 8)))"
            ),
            expected
        );
        let json = r#"{"type": "FeatureCollection", "features": [{"type": "Feature", "geometry": null},
            {"type": "Feature", "properties": {"type": 1}, "geometry": {"coordinates": [[[0.10000000000000000001, 2], [3, 4e0, 9]], [[5, 6]]], "type": "Polygon"}},
            {"type": "GeometryCollection", "geometries": [{"type": "Point", "coordinates": [1, 1]}, {"type": "MultiPolygon", "coordinates": [[[[7, 8]]]]}]}]}"#;
        assert_eq!(read(json), expected);
    }

    #[test]
    fn wrong_nesting_is_refused() {
        assert_eq!(read("POLYGON (0 0, 1 1)"), "`0` does not belong in a polygon here");
        assert_eq!(read("POLYGON ((0 0, 1, 2 2))"), "`,` does not belong in a polygon here");
        assert_eq!(read("POLYGON ((0 0, 1 1"), "this polygon's brackets are never closed");
        assert_eq!(
            read(r#"{"type": "Polygon", "coordinates": [[[[0, 0]]]]}"#),
            "`[` does not belong in a polygon here"
        );
    }
}
