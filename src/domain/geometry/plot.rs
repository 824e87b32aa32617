//! What to draw of the points and the shape. A picture may round, so this is in floating point;
//! each point's side is still the exact one.

use std::collections::HashSet;

use super::{Number, Point, Shape, Side};
use crate::search::{Budget, Stopped};

/// Cells a side of the mesh on which a curve is traced.
const MESH: usize = 120;
/// Points closer than this share of the window are drawn once.
const GRAIN: f64 = 1.0 / 300.0;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum PlotError {
    #[error("coordinates beyond 1e150 cannot be plotted")]
    TooLarge,
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

/// The stretch of one axis that is shown.
#[derive(Debug, Clone, Copy)]
pub struct Scale {
    pub low: f64,
    pub high: f64,
}

impl Scale {
    fn around(values: impl Iterator<Item = f64> + Clone) -> Self {
        let (low, high) = (
            values.clone().reduce(f64::min).unwrap_or(-9.0),
            values.reduce(f64::max).unwrap_or(9.0),
        );
        let room = if high - low > 1e-11 * high.abs().max(1e-100) {
            0.08 * (high - low)
        } else {
            (0.1 * high.abs()).max(1.0)
        };
        Self { low: low - room, high: high + room }
    }

    fn widened_to(self, length: f64) -> Self {
        let room = (length - self.length()).max(0.0) / 2.0;
        Self { low: self.low - room, high: self.high + room }
    }

    fn length(self) -> f64 {
        self.high - self.low
    }

    /// From 0 at the low end to 1 at the high.
    pub fn share(self, value: f64) -> f64 {
        (value - self.low) / self.length()
    }

    /// Up to `most` round values, each as its share and its label.
    pub fn ticks(self, most: usize) -> Vec<(f64, String)> {
        let exponent = (self.length() / most as f64).log10().floor() as i32;
        let step = |multiple: i64| multiple as f64 * 10_f64.powi(exponent);
        let multiple = [1, 2, 5]
            .into_iter()
            .find(|&multiple| self.length() / step(multiple) < most as f64)
            .unwrap_or(10);
        let counts =
            (self.low / step(multiple)).ceil() as i64..=(self.high / step(multiple)).floor() as i64;
        let tick = |count: i64| {
            let value: f64 = format!("{}e{exponent}", count * multiple).parse().unwrap_or_default();
            (
                self.share(value),
                if (-5..7).contains(&exponent) || count == 0 {
                    value.to_string()
                } else {
                    format!("{value:e}")
                },
            )
        };
        counts.map(tick).collect()
    }
}

/// Places are shares of the two scales.
#[derive(Debug)]
pub struct Plot {
    pub scales: [Scale; 2],
    pub boundary: Vec<[[f64; 2]; 2]>,
    pub marks: Vec<([f64; 2], Side)>,
    pub title: String,
    /// Each side's name and count.
    pub legend: [(&'static str, usize); 3],
}

impl Plot {
    /// `sides` runs in step with `points`. `aspect` is the picture's width over its height.
    pub fn new(
        shape: &Shape,
        points: &[Point],
        sides: &[Side],
        aspect: f64,
        budget: &Budget,
    ) -> Result<Self, PlotError> {
        let shown = || points.iter().chain(shape.landmarks()).map(Point::approximate);
        if shown().flatten().any(|value| value.abs() > 1e150) {
            return Err(PlotError::TooLarge);
        }
        let [mut x, mut y] =
            [0, 1].map(|axis| Scale::around(shown().map(move |place| place[axis])));
        if shape.landmarks().next().is_some() || points.is_empty() {
            // A circle should look round.
            (x, y) = (x.widened_to(aspect * y.length()), y.widened_to(x.length() / aspect));
        }
        let share =
            |point: &Point| [x.share(point.x.approximate()), y.share(point.y.approximate())];
        let boundary = match shape.polygons() {
            Some(polygons) => polygons
                .parts()
                .flatten()
                .flat_map(|ring| ring.iter().zip(ring.iter().cycle().skip(1)))
                .map(|(a, b)| [share(a), share(b)])
                .collect(),
            None => trace(shape, [x, y], budget)?,
        };
        let mut seen = HashSet::new();
        let marks = points.iter().map(share).zip(sides.iter().copied()).filter(|(place, side)| {
            seen.insert((place.map(|share| (share / GRAIN) as u16), *side as u8))
        });
        let legend = Side::ALL
            .map(|side| (shape.side_names()[side as usize], side.select(points, sides).count()));
        Ok(Self {
            scales: [x, y],
            boundary,
            marks: marks.collect(),
            title: shape.description().to_owned(),
            legend,
        })
    }
}

/// Marching squares: where the side changes along an edge of the mesh, halving finds the place.
fn trace(
    shape: &Shape,
    scales: [Scale; 2],
    budget: &Budget,
) -> Result<Vec<[[f64; 2]; 2]>, Stopped> {
    let is_first = |place: [f64; 2]| {
        let [x, y] =
            [0, 1].map(|axis| Number::near(scales[axis].low + place[axis] * scales[axis].length()));
        shape.side_of(&Point { x, y }) == Side::First
    };
    let place = |column: usize, row: usize| [column, row].map(|line| line as f64 / MESH as f64);
    let row_of = |row| {
        (0..=MESH)
            .map(|column| budget.check().map(|()| is_first(place(column, row))))
            .collect::<Result<Vec<_>, _>>()
    };
    let (mut segments, mut below) = (Vec::new(), row_of(0)?);
    for row in 0..MESH {
        let above = row_of(row + 1)?;
        for column in 0..MESH {
            let corners = [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(across, up)| {
                (place(column + across, row + up), [&below, &above][up][column + across])
            });
            let crossing = |edge: usize| {
                let ((mut from, side), (mut to, other)) = (corners[edge], corners[(edge + 1) % 4]);
                (side != other).then(|| {
                    for _ in 0..7 {
                        let middle = [0, 1].map(|axis| from[axis].midpoint(to[axis]));
                        *(if is_first(middle) == side { &mut from } else { &mut to }) = middle;
                    }
                    [0, 1].map(|axis| from[axis].midpoint(to[axis]))
                })
            };
            segments
                .extend_from_slice((0..4).filter_map(crossing).collect::<Vec<_>>().as_chunks().0);
        }
        below = above;
    }
    Ok(segments)
}
