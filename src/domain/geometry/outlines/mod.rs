//! Polygons from WKT and GeoJSON, with their decimals kept exact.
//!
//! `wkt` and `geojson` each find the polygons in a file. Both formats write coordinates as nested
//! lists, so `coordinates` reads those for both.

mod coordinates;
mod error;
mod geojson;
mod tokens;
mod wkt;

use coordinates::PolygonCollector;
pub use error::OutlineError;

use super::polygon::Ring;
use crate::files::Located;
use crate::text::trim;

/// The polygons in a file.
#[derive(Debug, Default)]
pub struct Outlines {
    /// Each part is an outline followed by its holes.
    pub parts: Vec<Vec<Ring>>,
    /// How many geometries were left out because they are not polygons, such as points and lines.
    pub ignored: usize,
}

impl Outlines {
    /// Reads GeoJSON if the text starts with a brace, and otherwise WKT.
    pub fn read(text: &str) -> Result<Self, Located<OutlineError>> {
        let mut collector = PolygonCollector::new(text);
        if trim(text).starts_with('{') {
            geojson::read(text, &mut collector)?;
        } else {
            wkt::read(text, &mut collector)?;
        }
        if collector.parts.is_empty() {
            return Err(Located::nowhere(OutlineError::NoPolygon));
        }
        Ok(Self { parts: collector.parts, ignored: collector.ignored })
    }
}

#[cfg(test)]
mod tests;
