use super::*;
use crate::text::joined;

const MULTI_POLYGON_WKT: &str = "\
    SRID=4326;MultiPolygon Z (((0.10000000000000000001 2 9, 3 4 9),\n\
    (5 6 9)), ((7 8 9)))\n\
    POINT (1 1)";

const COLLECTION_WKT: &str = "\
    GEOMETRYCOLLECTION(POLYGON((0.10000000000000000001 2,3 4),(5 6)),\
    POLYGON EMPTY,POINT(1 1),POLYGON((7 8)))";

const COLLECTION_GEOJSON: &str = r#"{
    "type": "FeatureCollection",
    "features": [
        {"type": "Feature", "geometry": null},
        {
            "type": "Feature",
            "properties": {"type": 1},
            "geometry": {
                "coordinates": [[[0.10000000000000000001, 2], [3, 4e0, 9]], [[5, 6]]],
                "type": "Polygon"
            }
        },
        {
            "type": "GeometryCollection",
            "geometries": [
                {"type": "Point", "coordinates": [1, 1]},
                {"type": "MultiPolygon", "coordinates": [[[[7, 8]]]]}
            ]
        }
    ]
}"#;

/// Shows a part as the vertices of each of its rings, with `|` between the rings.
fn show_part(rings: &[Ring]) -> String {
    joined(rings.iter().map(|ring| joined(ring, " ")), " | ")
}

fn error_in(text: &str) -> String {
    Outlines::read(text).unwrap_err().error.to_string()
}

#[test]
fn both_formats_keep_parts_holes_and_every_digit() {
    for text in [MULTI_POLYGON_WKT, COLLECTION_WKT, COLLECTION_GEOJSON] {
        let outlines = Outlines::read(text).unwrap();
        let parts: Vec<String> = outlines.parts.iter().map(|rings| show_part(rings)).collect();
        assert_eq!(parts, ["(0.10000000000000000001, 2) (3, 4) | (5, 6)", "(7, 8)"], "{text}");
        assert_eq!(outlines.left_out.count(), 1, "{text}");
    }
}

#[test]
fn wrong_nesting_is_refused() {
    assert_eq!(error_in("POLYGON (0 0, 1 1)"), "`0` does not belong in a polygon here");
    assert_eq!(error_in("POLYGON ((0 0, 1, 2 2))"), "`,` does not belong in a polygon here");
    assert_eq!(error_in("POLYGON ((0 0, 1 1"), "this polygon's brackets are never closed");
    assert_eq!(
        error_in(r#"{"type": "Polygon", "coordinates": [[[[0, 0]]]]}"#),
        "`[` does not belong in a polygon here"
    );
}
