//! What the commands for points say.

use std::cmp::Reverse;

use serde::{Serialize, Serializer};

use crate::domain::geometry::{Point, Shape, Side};
use crate::render::{Report, Style, Text};
use crate::text::counted;

/// In the order of [`Side::ALL`].
pub const SIDE_STYLES: [Style; 3] = [Style::Good, Style::Caution, Style::Accent];

/// The points on one side.
#[derive(Serialize)]
struct Tally {
    side: &'static str,
    count: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    points: Option<Vec<ExactPoint>>,
}

/// In JSON a point is two strings, which no reader will round.
struct ExactPoint(Point);

impl Serialize for ExactPoint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.0.x.to_string(), self.0.y.to_string()].serialize(serializer)
    }
}

#[derive(Serialize)]
pub struct SideCounts {
    shape: String,
    sides: [Tally; 3],
}

impl SideCounts {
    /// `counts` is in the order of [`Side::ALL`].
    pub fn new(shape: &Shape, counts: [u64; 3]) -> Self {
        let sides = Side::ALL.map(|side| Tally {
            side: shape.side_names()[side as usize],
            count: counts[side as usize],
            points: None,
        });
        Self { shape: shape.description().to_owned(), sides }
    }

    /// Counts the sides of some points.
    pub fn of(shape: &Shape, sides: &[Side]) -> Self {
        let mut counts = [0; 3];
        for &side in sides {
            counts[side as usize] += 1;
        }
        Self::new(shape, counts)
    }

    /// The sides from the fullest to the emptiest, ties in the order printed.
    fn write_ranking(&self, text: &mut Text) {
        let mut ranked = self.sides.each_ref();
        ranked.sort_by_key(|tally| Reverse(tally.count));
        text.push(ranked[0].side);
        for [fuller, next] in ranked.array_windows() {
            let sign = if fuller.count == next.count { " = " } else { " > " };
            text.push(sign).push(next.side);
        }
        text.end_line();
    }
}

impl Report for SideCounts {
    fn write(&self, text: &mut Text) {
        for (Tally { side, count, .. }, style) in self.sides.iter().zip(SIDE_STYLES) {
            text.styled(style, side).line(format_args!(": {count}"));
        }
        self.write_ranking(text);
    }
}

/// The counts with the points themselves.
#[derive(Serialize)]
pub struct SideLists(SideCounts);

impl SideLists {
    pub fn of(shape: &Shape, points: &[Point], sides: &[Side]) -> Self {
        let mut counts = SideCounts::of(shape, sides);
        for (tally, side) in counts.sides.iter_mut().zip(Side::ALL) {
            tally.points =
                Some(side.points_among(points, sides).cloned().map(ExactPoint).collect());
        }
        Self(counts)
    }
}

impl Report for SideLists {
    fn write(&self, text: &mut Text) {
        let Self(counts) = self;
        for (Tally { side, count, points }, style) in counts.sides.iter().zip(SIDE_STYLES) {
            text.styled(style, side).push(format_args!(" ({count}):"));
            for ExactPoint(point) in points.iter().flatten() {
                text.push(format_args!(" {point}"));
            }
            text.end_line();
        }
        counts.write_ranking(text);
    }
}

#[derive(Serialize)]
pub struct PointTotal {
    pub points: usize,
}

impl Report for PointTotal {
    fn write(&self, text: &mut Text) {
        text.line(format_args!("Now {}.", counted(self.points, "point")));
    }
}
