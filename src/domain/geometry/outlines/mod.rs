//! Polygons from WKT and GeoJSON, with their decimals kept exact.
//!
//! `wkt` and `geojson` each find the polygons in a file. Both formats write coordinates as nested
//! lists, so `coordinates` reads those for both.

mod coordinates;
mod error;
mod geojson;
mod left_out;
mod tokens;
mod wkt;

use coordinates::PolygonCollector;
pub use error::OutlineError;
use left_out::LeftOut;

use super::polygon::Ring;
use crate::files::Located;
use crate::text::trim;

/// The polygons in a file.
#[derive(Debug, Default)]
pub struct Outlines {
    /// Each part is an outline followed by its holes.
    pub parts: Vec<Vec<Ring>>,
    /// The geometries that are not polygons, such as points and lines.
    pub left_out: LeftOut,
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
        if collector.parts.is_empty() && collector.left_out.count() > 0 {
            return Err(Located::nowhere(OutlineError::OnlyOtherGeometries(collector.left_out)));
        }
        if collector.parts.is_empty() {
            return Err(Located::nowhere(OutlineError::NoPolygon));
        }
        Ok(Self { parts: collector.parts, left_out: collector.left_out })
    }
}

#[cfg(test)]
mod tests;
