//! Lines and shapes, and which side of one a point is on.

use std::cmp::Ordering;
use std::sync::Arc;

use dashu_ratio::RBig;

use super::form::Form;
use super::polygon::{Polygons, Ring};
use super::{AlgebraError, Number, Point, Polynomial};
use crate::text::{counted, listed};

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum ShapeError {
    #[error(transparent)]
    Algebra(#[from] AlgebraError),
    #[error("x and y cancel out or do not appear, so this describes no line or shape")]
    NoVariables,
    #[error("this curve does not give one y for each x, so it has no above and below")]
    NotAFunction,
    #[error("a radius must be greater than zero")]
    Radius,
    #[error("the two points are the same, so any line goes through them")]
    SamePoint,
    #[error("this encloses no area")]
    NoArea,
}

type Result<T> = std::result::Result<T, ShapeError>;

/// The three lists, in the order in which they print.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Side {
    /// Above, left or inside.
    First,
    On,
    /// Below, right or outside.
    Last,
}

impl Side {
    pub const ALL: [Self; 3] = [Self::First, Self::On, Self::Last];

    /// Those of `points` that `sides`, which runs in step with them, puts on this side.
    pub fn select<'a>(
        self,
        points: &'a [Point],
        sides: &'a [Self],
    ) -> impl Iterator<Item = &'a Point> {
        points.iter().zip(sides).filter(move |(_, side)| **side == self).map(|(point, _)| point)
    }
}

/// Each form is positive on the first side.
#[derive(Debug, Clone)]
enum Boundary {
    Curve(Form),
    Vertical(Form),
    Region(Form),
    Polygons(Arc<Polygons>),
}

/// What points are classified against.
#[derive(Debug, Clone)]
pub struct Shape {
    boundary: Boundary,
    description: String,
    /// Opposite corners of a box round it, if it is known to have one and is no polygon.
    corners: Vec<Point>,
    /// The command that makes this shape again, which saved files keep. One from a file has none.
    pub definition: Option<String>,
}

impl Default for Shape {
    fn default() -> Self {
        Self {
            boundary: Boundary::Curve(Form::diagonal()),
            description: "y = x".into(),
            corners: Vec::new(),
            definition: Some("LINE y = x".into()),
        }
    }
}

impl Shape {
    fn new(boundary: Boundary, description: String) -> Self {
        Self { boundary, description, corners: Vec::new(), definition: None }
    }

    /// The line or curve on which `zero` is zero.
    pub fn line(zero: &Polynomial) -> Result<Self> {
        let only_as = |wanted, other: fn(u32, u32) -> bool| {
            zero.terms().any(|(powers, _)| powers == wanted)
                && zero.terms().all(|((x, y), _)| (x, y) == wanted || other(x, y))
        };
        let solved_for = |powers| zero.over(&Polynomial::constant(zero.coefficient(powers)));
        if zero.degree() == 0 {
            Err(ShapeError::NoVariables)
        } else if only_as((0, 1), |_, y| y == 0) {
            let height = solved_for((0, 1))?;
            let description = format!("y = {}", Polynomial::y().minus(height.clone())?);
            Ok(Self::new(Boundary::Curve(Form::new(&height)?), description))
        } else if only_as((1, 0), |x, y| x + y == 0) {
            let distance_left = solved_for((1, 0))?.negated();
            let description = format!("x = {}", Number::from(distance_left.coefficient((0, 0))));
            Ok(Self::new(Boundary::Vertical(Form::new(&distance_left)?), description))
        } else {
            Err(ShapeError::NotAFunction)
        }
    }

    pub fn line_through(a: &Point, b: &Point) -> Result<Self> {
        let offset = |variable: Polynomial, from: &Number| {
            variable.minus(Polynomial::constant(from.ratio()))
        };
        let (run, rise) = (
            Polynomial::constant(b.x.ratio() - a.x.ratio()),
            Polynomial::constant(b.y.ratio() - a.y.ratio()),
        );
        let zero = offset(Polynomial::y(), &a.y)?
            .times(&run)?
            .minus(offset(Polynomial::x(), &a.x)?.times(&rise)?)?;
        if a == b { Err(ShapeError::SamePoint) } else { Self::line(&zero) }
    }

    pub fn rectangle(a: &Point, b: &Point) -> Result<Self> {
        let ring = [(a, a), (b, a), (b, b), (a, b)]
            .map(|(across, up)| Point { x: across.x.clone(), y: up.y.clone() });
        Ok(Self {
            description: format!("rectangle from {a} to {b}"),
            ..Self::polygon(vec![vec![ring.into()]])?
        })
    }

    /// Each part is an outline followed by its holes.
    pub fn polygon(parts: Vec<Vec<Ring>>) -> Result<Self> {
        let polygons = Polygons::new(parts)?;
        let (parts, rings, corners) = (
            polygons.parts().count(),
            polygons.parts().flatten().count(),
            polygons.parts().flatten().flatten().count(),
        );
        let counts = [
            (true, corners, "corner"),
            (parts > 1, parts, "part"),
            (rings > parts, rings - parts, "hole"),
        ];
        let counts = counts
            .into_iter()
            .filter(|(is_notable, ..)| *is_notable)
            .map(|(_, count, noun)| counted(count, noun));
        Ok(Self::new(
            Boundary::Polygons(polygons.into()),
            format!("polygon with {}", listed(counts, "and")),
        ))
    }

    pub fn ellipse(centre: &Point, across: &Number, up: &Number) -> Result<Self> {
        Self::oval(
            centre,
            [across, up],
            format!("ellipse with centre {centre} and radii {across} and {up}"),
        )
    }

    /// The region in which `positive` is above zero.
    pub fn region(positive: &Polynomial, description: String) -> Result<Self> {
        if positive.degree() == 0 {
            return Err(ShapeError::NoVariables);
        }
        Ok(Self::new(Boundary::Region(Form::new(positive)?), description))
    }

    pub fn circle(centre: &Point, radius: &Number) -> Result<Self> {
        Self::oval(
            centre,
            [radius, radius],
            format!("circle with centre {centre} and radius {radius}"),
        )
    }

    fn oval(centre: &Point, radii: [&Number; 2], description: String) -> Result<Self> {
        let mut inside = Polynomial::constant(RBig::ONE);
        for ((variable, middle), radius) in
            [(Polynomial::x(), &centre.x), (Polynomial::y(), &centre.y)].into_iter().zip(radii)
        {
            if !radius.is_positive() {
                return Err(ShapeError::Radius);
            }
            let offset = variable.minus(Polynomial::constant(middle.ratio()))?;
            inside = inside.minus(offset.over(&Polynomial::constant(radius.ratio()))?.power(2)?)?;
        }
        let corner = |sign: i8| {
            let [x, y] = [(&centre.x, radii[0]), (&centre.y, radii[1])].map(|(middle, radius)| {
                (middle.ratio() + radius.ratio() * RBig::from(sign)).into()
            });
            Point { x, y }
        };
        Ok(Self { corners: vec![corner(-1), corner(1)], ..Self::region(&inside, description)? })
    }

    #[inline]
    pub fn side_of(&self, point: &Point) -> Side {
        let form = match &self.boundary {
            Boundary::Curve(form) | Boundary::Vertical(form) | Boundary::Region(form) => form,
            Boundary::Polygons(polygons) => return polygons.side_of(point),
        };
        match form.sign_at(point) {
            Ordering::Greater => Side::First,
            Ordering::Equal => Side::On,
            Ordering::Less => Side::Last,
        }
    }

    /// The names of [`Side::ALL`].
    pub fn side_names(&self) -> [&'static str; 3] {
        match self.boundary {
            Boundary::Curve(_) => ["Above", "On", "Below"],
            Boundary::Vertical(_) => ["Left", "On", "Right"],
            Boundary::Region(_) | Boundary::Polygons(_) => ["Inside", "On", "Outside"],
        }
    }

    pub(super) fn polygons(&self) -> Option<&Polygons> {
        if let Boundary::Polygons(polygons) = &self.boundary { Some(polygons) } else { None }
    }

    /// Points that a picture must include to show the whole shape.
    pub fn landmarks(&self) -> impl Iterator<Item = &Point> + Clone {
        self.polygons()
            .into_iter()
            .flat_map(|polygons| polygons.parts().flatten().flatten())
            .chain(&self.corners)
    }

    pub fn description(&self) -> &str {
        &self.description
    }
}
