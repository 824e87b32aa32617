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
    /// A geometry's coordinates. They stay text, as a JSON reader would round them.
    #[serde(borrow)]
    coordinates: Option<&'a RawValue>,
    /// A feature's geometry.
    geometry: Option<Box<GeoJsonObject<'a>>>,
    /// The members of a collection.
    #[serde(default, alias = "geometries")]
    features: Vec<GeoJsonObject<'a>>,
}

/// Collects every polygon in `text`, however deep in features and collections. There may be
/// several objects, as where a file has a feature a line.
pub fn read(text: &str, collector: &mut PolygonCollector) -> Result<()> {
    for object in serde_json::Deserializer::from_str(text).into_iter() {
        let object = object.map_err(|error| {
            Located::at_line(text, text, error.line(), error.column(), OutlineError::Json)
        })?;
        read_object(&object, collector)?;
    }
    Ok(())
}

fn read_object(object: &GeoJsonObject, collector: &mut PolygonCollector) -> Result<()> {
    let has_members = object.geometry.is_some() || !object.features.is_empty();
    if !has_members {
        return read_geometry(object, collector);
    }
    for member in object.geometry.as_deref().into_iter().chain(&object.features) {
        read_object(member, collector)?;
    }
    Ok(())
}

fn read_geometry(object: &GeoJsonObject, collector: &mut PolygonCollector) -> Result<()> {
    let name = object.kind.to_ascii_lowercase();
    let Some(coordinates) = object.coordinates else {
        let may_be_empty = name == "feature" || name.ends_with("collection");
        if !may_be_empty {
            collector.left_out.add(&format!("{} without coordinates", object.kind));
        }
        return Ok(());
    };
    let kind = match name.as_str() {
        "polygon" => PolygonKind::Single,
        "multipolygon" => PolygonKind::Multiple,
        _ => {
            collector.left_out.add(&object.kind);
            return Ok(());
        }
    };
    collector.read_coordinates(&mut tokens(coordinates.get()), kind, VertexSyntax::Bracketed)
}
