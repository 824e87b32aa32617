//! Lines and shapes, and which side of one a point is on.

use std::cmp::Ordering;

use dashu_ratio::RBig;

use super::form::Form;
use super::{AlgebraError, Number, Point, Polynomial};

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
}

/// What points are classified against.
#[derive(Debug, Clone)]
pub struct Shape {
    boundary: Boundary,
    description: String,
    /// The command that makes this shape again, which saved files keep.
    pub definition: String,
}

impl Default for Shape {
    fn default() -> Self {
        Self {
            boundary: Boundary::Curve(Form::diagonal()),
            description: "y = x".into(),
            definition: "LINE y = x".into(),
        }
    }
}

impl Shape {
    fn new(boundary: Boundary, description: String) -> Self {
        Self { boundary, description, definition: String::new() }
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
        Self::region(&inside, description)
    }

    #[inline]
    pub fn side_of(&self, point: &Point) -> Side {
        let (Boundary::Curve(form) | Boundary::Vertical(form) | Boundary::Region(form)) =
            &self.boundary;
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
            Boundary::Region(_) => ["Inside", "On", "Outside"],
        }
    }

    pub fn description(&self) -> &str {
        &self.description
    }
}
