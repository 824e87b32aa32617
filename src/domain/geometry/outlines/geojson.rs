//! Finding the polygons in GeoJSON.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::coordinates::{PolygonCollector, PolygonKind, VertexSyntax};
use super::error::{OutlineError, Result};
use super::tokens::tokens;
use crate::files::Located;

/// A geometry, a feature, or a collection of either.
#[derive(Deserialize)]
struct GeoJsonObject<'a> {
    #[serde(rename = "type")]
    kind: String,
    /// A geometry's coordinates. They stay text, as a JSON reader would around them.
    #[serde(borrow)]
    coordinates: Option<&'a RawValue>,
    /// A feature's geometry.
    geometry: Option<Box<GeoJsonObject<'a>>>,
    /// The members of a collection.
    #[serde(default, alias = "geometries")]
    features: Vec<GeoJsonObject<'a>>,
}

/// Collects every polygon in `text`, however deep in features and collections.
pub fn read(text: &str, collector: &mut PolygonCollector) -> Result<()> {
    let object = serde_json::from_str(text).map_err(|error| {
        Located::at_line(text, text, error.line(), error.column(), OutlineError::Json)
    })?;
    read_object(&object, collector)
}

fn read_object(object: &GeoJsonObject, collector: &mut PolygonCollector) -> Result<()> {
    if let Some(coordinates) = object.coordinates {
        return read_geometry(&object.kind, coordinates.get(), collector);
    }
    if let Some(geometry) = &object.geometry {
        read_object(geometry, collector)?;
    }
    for member in &object.features {
        read_object(member, collector)?;
    }
    Ok(())
}

fn read_geometry(kind: &str, coordinates: &str, collector: &mut PolygonCollector) -> Result<()> {
    let kind = match kind {
        "Polygon" => PolygonKind::Single,
        "MultiPolygon" => PolygonKind::Multiple,
        _ => {
            collector.ignored += 1;
            return Ok(());
        }
    };
    collector.read_coordinates(&mut tokens(coordinates), kind, VertexSyntax::Bracketed)
}
