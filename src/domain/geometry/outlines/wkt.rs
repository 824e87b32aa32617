//! Finding the polygons in well-known text (WKT).

use super::coordinates::{PolygonCollector, PolygonKind, VertexSyntax};
use super::error::Result;
use super::tokens::tokens;
use crate::text::{abridged, trim};

/// Collects every polygon in `text`, outside `#` comments.
///
/// Any word that does not start a geometry is passed over, so collections, `SRID=…;` and a
/// spreadsheet's other columns need no care.
pub fn read(text: &str, collector: &mut PolygonCollector) -> Result<()> {
    let lines = text.lines().filter(|line| !trim(line).starts_with('#'));
    let mut tokens = lines.flat_map(tokens).peekable();
    while let Some(token) = tokens.next() {
        while tokens.peek().is_some_and(|next| is_dimension_tag(next)) {
            tokens.next();
        }
        if tokens.peek() != Some(&"(") {
            continue;
        }
        // The tag may also be joined to the keyword, as in `POLYGONZ`.
        let keyword = abridged(token).to_uppercase();
        let kind = match keyword.trim_end_matches(['Z', 'M']) {
            "POLYGON" => PolygonKind::Single,
            "MULTIPOLYGON" => PolygonKind::Multiple,
            "POINT" | "MULTIPOINT" | "LINESTRING" | "MULTILINESTRING" | "CURVEPOLYGON"
            | "MULTISURFACE" | "TRIANGLE" => {
                collector.ignored += 1;
                continue;
            }
            _ => continue,
        };
        collector.read_coordinates(&mut tokens, kind, VertexSyntax::Bare)?;
    }
    Ok(())
}

/// Whether a token says that vertices also have a height (Z), a measure (M) or both.
fn is_dimension_tag(token: &str) -> bool {
    ["Z", "M", "ZM"].iter().any(|tag| token.eq_ignore_ascii_case(tag))
}
