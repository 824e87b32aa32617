//! `SHAPE LOAD` reads every part of a file, or says what it does not.

use crate::support::{Run, Scratch, assert_contains, assert_starts_with};

const SQUARE: &str = "(0 0,4 0,4 4,0 4,0 0)";
const FAR_TRIANGLE: &str = "(20 20,30 20,20 30,20 20)";
const JSON_SQUARE: &str = "[[0,0],[4,0],[4,4],[0,4],[0,0]]";
const JSON_FAR_TRIANGLE: &str = "[[20,20],[30,20],[20,30],[20,20]]";

/// Loads a shape, and classifies a point in the square and one in the far triangle.
fn load(text: &str) -> Run {
    Scratch::new().write("shape", text).script("SHAPE LOAD shape\nPOINTS (1, 1) (21, 21)")
}

/// The diagnostics' words, however their lines are wrapped.
fn complaint(run: &Run) -> String {
    let words = run.stderr.split_whitespace().filter(|&word| word != "│");
    words.collect::<Vec<_>>().join(" ")
}

fn json_polygon(rings: &str) -> String {
    format!(r#"{{"type": "Polygon", "coordinates": [{rings}]}}"#)
}

#[test]
fn two_corners_run_together_are_an_error() {
    for text in [
        "POLYGON((0 0,10 0 10 10,0 10,0 0))",
        "POLYGON((0 0 10 0,10 10,0 10,0 0))",
        "POLYGON((0 0,10 010 10,0 10,0 0))",
        &json_polygon("[[0,0],[10,0,10,10],[0,10],[0,0]]"),
    ] {
        let run = load(text);
        assert_eq!(run.codes(), ["file::malformed"], "{text}");
        assert_contains(&complaint(&run), "may be missing");
    }
}

#[test]
fn polygons_are_found_whatever_stands_beside_them() {
    for text in [
        format!("id|WKT\n1|POLYGON({SQUARE})\n2| POLYGON({FAR_TRIANGLE})"),
        format!("Ward (2020):POLYGON({SQUARE})\nRocky Point (north)='polygon({FAR_TRIANGLE})'"),
        format!("multipolygon (empty, ({SQUARE}), ({FAR_TRIANGLE}, Empty))"),
        json_polygon(JSON_SQUARE) + "\n" + &json_polygon(JSON_FAR_TRIANGLE).to_lowercase(),
    ] {
        assert_starts_with(&load(&text).clean(), "Inside (2)");
    }
}

#[test]
fn whatever_is_left_out_is_named() {
    let beside_square = |other: &str| format!("POLYGON({SQUARE})\n{other}");
    let collection = format!(
        r#"{{"type": "GeometryCollection", "geometries": [{}, {{"type": "Circle"}}]}}"#,
        json_polygon(JSON_SQUARE)
    );
    for (text, name) in [
        (beside_square(&format!("TIN(({FAR_TRIANGLE}))")), "1 TIN"),
        (beside_square(&format!("PolyhedralSurface Z (({FAR_TRIANGLE}))")), "1 POLYHEDRALSURFACE"),
        (beside_square("CURVEPOLYGON(CIRCULARSTRING(0 0,1 1,0 0))"), "polygon: 1 CURVEPOLYGON"),
        (beside_square(&format!("POLYGN({FAR_TRIANGLE})")), "1 POLYGN"),
        (beside_square(&format!(",{FAR_TRIANGLE})")), "1 with no keyword"),
        (beside_square(&format!("#f00,POLYGON({FAR_TRIANGLE})")), "row that starts with #"),
        (collection, "1 Circle"),
    ] {
        let run = load(&text);
        assert_eq!(run.codes(), ["file::not_loaded"], "{text}");
        assert_contains(&complaint(&run), name);
        assert_starts_with(&run.stdout, "Inside (1): (1, 1)\n");
    }
}

#[test]
fn a_hole_outside_its_outline_is_named_and_is_not_inside() {
    for text in [
        format!("POLYGON({SQUARE},{FAR_TRIANGLE})"),
        format!("POLYGON({SQUARE},(20 20,3 3,20 30,30 20,20 20))"),
        json_polygon(&format!("{JSON_SQUARE},{JSON_FAR_TRIANGLE}")),
    ] {
        let run = load(&text);
        assert_eq!(run.codes(), ["shape::misplaced_hole"], "{text}");
        assert_contains(&complaint(&run), "outside the outline: (20, 20)");
        assert_starts_with(&run.stdout, "Inside (1): (1, 1)\nOn (0)");
    }
}

#[test]
fn overlapping_holes_are_named() {
    let run = load(&format!("POLYGON((-9 -9,9 -9,9 9,-9 9),{SQUARE},(3 3,5 3,5 5))"));
    assert_contains(&complaint(&run), "inside another hole: ");
}

#[test]
fn a_hole_may_come_before_its_outline() {
    let output = load(&format!("POLYGON({SQUARE},(-9 -9,40 -9,40 40,-9 40))")).clean();
    assert_starts_with(&output, "Inside (1): (21, 21)\nOn (0)");
}
