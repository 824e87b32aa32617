//! Finding the polygons in well-known text (WKT).

use super::coordinates::{PolygonCollector, PolygonKind, VertexSyntax};
use super::error::Result;
use super::tokens::tokens;
use crate::text::{is_space, trim};

/// Geometries that hold other named geometries, or whose numbers are not in pairs. Any other is
/// known by the coordinates that follow it.
const KEYWORDS_WITHOUT_PAIRS: [&str; 6] =
    ["BBOX", "COMPOUNDCURVE", "CURVEPOLYGON", "ENVELOPE", "MULTICURVE", "MULTISURFACE"];

/// How a polygon and a multipolygon start in hexadecimal well-known binary, in each byte order.
const BINARY_STARTS: [&str; 4] = ["010300", "010600", "0000000003", "0000000006"];
/// A triangle has more hexadecimal digits than this, and an identifier has fewer.
const SHORTEST_BINARY: usize = 130;

/// No geometry opens more brackets than this before its first number.
const DEEPEST_NESTING: usize = 4;

/// Collects every polygon in `text`, outside `#` comments, and counts any other geometry.
///
/// All other text is passed over, so collections, `SRID=…;` and a table's other columns need no
/// care.
pub fn read(text: &str, collector: &mut PolygonCollector) -> Result<()> {
    for line in text.lines() {
        if is_row_like_comment(line) {
            collector.left_out.add("in a row that starts with #");
        }
    }

    let lines = text.lines().filter(|line| !trim(line).starts_with('#'));
    let mut tokens = lines.flat_map(tokens).peekable();
    // How many brackets are open in the geometry that is being left out.
    let mut left_out_depth = 0_usize;
    while let Some(token) = tokens.next() {
        match token {
            "(" if left_out_depth > 0 => left_out_depth += 1,
            ")" => left_out_depth = left_out_depth.saturating_sub(1),
            _ if is_binary_polygon(token) => collector.left_out.add("in binary (WKB)"),
            _ => {}
        }
        while tokens.peek().is_some_and(|next| is_dimension_tag(next)) {
            tokens.next();
        }
        if tokens.peek() != Some(&"(") {
            continue;
        }

        let keyword = keyword_at_end_of(token);
        // The tag may also be joined to the keyword, as in `POLYGONZ`.
        let untagged = keyword.trim_end_matches(['Z', 'M']);
        if let Some(kind) = polygon_kind(untagged) {
            collector.read_coordinates(&mut tokens, kind, VertexSyntax::Bare)?;
            continue;
        }
        let is_geometry =
            KEYWORDS_WITHOUT_PAIRS.contains(&untagged) || starts_with_coordinates(tokens.clone());
        if left_out_depth == 0 && is_geometry {
            collector.left_out.add(if keyword.is_empty() { "with no keyword" } else { &keyword });
            tokens.next();
            left_out_depth = 1;
        }
    }
    Ok(())
}

fn polygon_kind(keyword: &str) -> Option<PolygonKind> {
    match keyword {
        "POLYGON" => Some(PolygonKind::Single),
        "MULTIPOLYGON" => Some(PolygonKind::Multiple),
        _ => None,
    }
}

/// The letters that end a token, in capitals. Anything may come before them, as in `7|POLYGON`.
fn keyword_at_end_of(token: &str) -> String {
    let before = token.trim_end_matches(|c: char| c.is_ascii_alphabetic());
    token[before.len()..].to_ascii_uppercase()
}

/// Whether brackets open on a pair of numbers, as they do not in a name such as `Ward (2020)`.
fn starts_with_coordinates<'a>(tokens: impl Iterator<Item = &'a str>) -> bool {
    let is_number = |token: &str| token.parse::<f64>().is_ok();
    let mut inside = tokens.take(DEEPEST_NESTING + 2).skip_while(|&token| token == "(");
    inside.next().is_some_and(is_number) && inside.next().is_some_and(is_number)
}

/// Whether a line such as `#ff0000,POLYGON (…)` could as well be a row as a comment.
fn is_row_like_comment(line: &str) -> bool {
    let Some(comment) = trim(line).strip_prefix('#') else { return false };
    let Some((first_field, rest)) = comment.split_once([',', ';', '|', '\t']) else { return false };
    !first_field.starts_with(is_space)
        && !first_field.contains(['(', '='])
        && rest.contains('(')
        && rest.to_ascii_uppercase().contains("POLYGON")
}

fn is_binary_polygon(token: &str) -> bool {
    let digits = token.rsplit('|').next().unwrap_or(token);
    digits.len() >= SHORTEST_BINARY && BINARY_STARTS.iter().any(|start| digits.starts_with(start))
}

/// Whether a token says that vertices also have a height (Z), a measure (M) or both.
fn is_dimension_tag(token: &str) -> bool {
    ["Z", "M", "ZM"].iter().any(|tag| token.eq_ignore_ascii_case(tag))
}
