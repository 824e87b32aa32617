use std::cmp::Reverse;

use serde::{Serialize, Serializer};

use super::classify;
use crate::commands::{Context, Result};
use crate::domain::geometry::{Point, Shape, Side};
use crate::render::{Report, Style, Text};
use crate::text::counted;

pub const STYLES: [Style; 3] = [Style::Good, Style::Caution, Style::Accent];

#[derive(Serialize)]
struct Tally {
    side: &'static str,
    count: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    points: Option<Vec<Exact>>,
}

/// In JSON a point is two strings, which no reader will round.
struct Exact(Point);

impl Serialize for Exact {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.0.x.to_string(), self.0.y.to_string()].serialize(serializer)
    }
}

#[derive(Serialize)]
pub struct Counts {
    shape: String,
    sides: [Tally; 3],
}

impl Counts {
    pub fn new(shape: &Shape, counts: [u64; 3]) -> Self {
        let sides = Side::ALL.map(|side| Tally {
            side: shape.side_names()[side as usize],
            count: counts[side as usize],
            points: None,
        });
        Self { shape: shape.description().to_owned(), sides }
    }

    pub fn of(shape: &Shape, points: &[Point], context: &mut Context) -> Result<Self> {
        Ok(Self::of_sides(shape, &classify(shape, points, context)?))
    }

    fn of_sides(shape: &Shape, sides: &[Side]) -> Self {
        Self::new(
            shape,
            Side::ALL.map(|wanted| sides.iter().filter(|&&side| side == wanted).count() as u64),
        )
    }

    /// The sides from the fullest to the emptiest, ties in the order printed.
    fn write_ranking(&self, text: &mut Text) {
        let mut ranked = self.sides.each_ref();
        ranked.sort_by_key(|tally| Reverse(tally.count));
        text.push(ranked[0].side);
        for pair in ranked.windows(2) {
            text.push(if pair[0].count == pair[1].count { " = " } else { " > " })
                .push(pair[1].side);
        }
        text.end_line();
    }
}

impl Report for Counts {
    fn write(&self, text: &mut Text) {
        for (Tally { side, count, .. }, style) in self.sides.iter().zip(STYLES) {
            text.styled(style, side).line(format_args!(": {count}"));
        }
        self.write_ranking(text);
    }
}

#[derive(Serialize)]
pub struct Lists(Counts);

impl Lists {
    pub fn of(shape: &Shape, points: &[Point], context: &mut Context) -> Result<Self> {
        let sides = classify(shape, points, context)?;
        let mut counts = Counts::of_sides(shape, &sides);
        for (tally, side) in counts.sides.iter_mut().zip(Side::ALL) {
            tally.points = Some(side.select(points, &sides).cloned().map(Exact).collect());
        }
        Ok(Self(counts))
    }
}

impl Report for Lists {
    fn write(&self, text: &mut Text) {
        for (Tally { side, count, points }, style) in self.0.sides.iter().zip(STYLES) {
            text.styled(style, side).push(format_args!(" ({count}):"));
            points
                .iter()
                .flatten()
                .for_each(|Exact(point)| _ = text.push(format_args!(" {point}")));
            text.end_line();
        }
        self.0.write_ranking(text);
    }
}

#[derive(Serialize)]
pub struct Total {
    pub points: usize,
}

impl Report for Total {
    fn write(&self, text: &mut Text) {
        text.line(format_args!("Now {}.", counted(self.points, "point")));
    }
}

#[derive(Serialize)]
pub struct CurrentShape {
    shape: String,
    sides: [&'static str; 3],
}

impl CurrentShape {
    pub fn of(shape: &Shape) -> Self {
        Self { shape: shape.description().to_owned(), sides: shape.side_names() }
    }
}

impl Report for CurrentShape {
    fn write(&self, text: &mut Text) {
        text.line(&self.shape);
    }
}
