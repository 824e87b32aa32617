//! Lines and shapes, and which side of one a point is on.

use std::cmp::Ordering;
use std::sync::Arc;

use dashu_ratio::RBig;

use super::homogeneous_form::HomogeneousForm;
use super::number::Number;
use super::point::Point;
use super::polygon::{MisplacedHole, MultiPolygon, Ring};
use super::polynomial::{AlgebraError, Monomial, Polynomial};
use super::side::Side;
use crate::text::{counted, listed};

/// Why a description gives no line or shape.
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

/// What divides the plane into sides.
#[derive(Debug, Clone)]
enum Boundary {
    /// The graph of y = f(x). The form is positive above it.
    Curve(HomogeneousForm),
    /// The line x = c. The form is positive to its left.
    Vertical(HomogeneousForm),
    /// The edge of the region in which the form is positive.
    Region(HomogeneousForm),
    Polygons(Arc<MultiPolygon>),
}

/// The line, curve or region that points are classified against. The default is the line y = x.
#[derive(Debug, Clone)]
pub struct Shape {
    boundary: Boundary,
    description: String,
    /// Opposite corners of the box around a circle or an ellipse. Other shapes have none.
    box_corners: Vec<Point>,
    /// The command that makes this shape again, which saved files keep. A shape that was read from
    /// a file has none.
    pub definition: Option<String>,
}

impl Default for Shape {
    fn default() -> Self {
        Self {
            boundary: Boundary::Curve(HomogeneousForm::y_minus_x()),
            description: "y = x".into(),
            box_corners: Vec::new(),
            definition: Some("LINE y = x".into()),
        }
    }
}

impl Shape {
    fn new(boundary: Boundary, description: String) -> Self {
        Self { boundary, description, box_corners: Vec::new(), definition: None }
    }

    /// Makes the line or curve `equation = 0`, which must rearrange to y = f(x) or to x = c.
    pub fn line(equation: &Polynomial) -> Result<Self> {
        if equation.degree() == 0 {
            return Err(ShapeError::NoVariables);
        }
        let monomials_with_y: Vec<Monomial> = equation
            .terms()
            .map(|(monomial, _)| monomial)
            .filter(|monomial| monomial.y_power > 0)
            .collect();
        match monomials_with_y[..] {
            [Monomial::Y] => Self::curve(equation),
            [] if equation.degree() == 1 => Self::vertical_line(equation),
            _ => Err(ShapeError::NotAFunction),
        }
    }

    /// Makes the curve of an equation of the form ay + g(x) = 0.
    fn curve(equation: &Polynomial) -> Result<Self> {
        // Dividing by a gives y - f(x), which is positive above however the equation was written.
        let height_above = divided_by_coefficient_of(Monomial::Y, equation)?;
        let function = Polynomial::y().minus(height_above.clone())?;
        let form = HomogeneousForm::new(&height_above)?;
        Ok(Self::new(Boundary::Curve(form), format!("y = {function}")))
    }

    /// Makes the line of an equation of the form ax + b = 0.
    fn vertical_line(equation: &Polynomial) -> Result<Self> {
        // Dividing by -a gives c - x, which is positive to the left of the line x = c.
        let distance_left = divided_by_coefficient_of(Monomial::X, equation)?.negated();
        let position = Number::from(distance_left.coefficient(Monomial::ONE));
        let form = HomogeneousForm::new(&distance_left)?;
        Ok(Self::new(Boundary::Vertical(form), format!("x = {position}")))
    }

    /// Makes the straight line through two points.
    pub fn line_through(a: &Point, b: &Point) -> Result<Self> {
        // This is (y - a.y) run = (x - a.x) rise: point-slope form, with no division by the run.
        let run = Polynomial::constant(b.x.ratio() - a.x.ratio());
        let rise = Polynomial::constant(b.y.ratio() - a.y.ratio());
        let left = offset_from(Polynomial::y(), &a.y)?.times(&run)?;
        let right = offset_from(Polynomial::x(), &a.x)?.times(&rise)?;
        let equation = left.minus(right)?;
        if a == b {
            return Err(ShapeError::SamePoint);
        }
        Self::line(&equation)
    }

    /// Makes the rectangle with level sides that has `a` and `b` as opposite corners.
    pub fn rectangle(a: &Point, b: &Point) -> Result<Self> {
        let outline = vec![
            a.clone(),
            Point { x: b.x.clone(), y: a.y.clone() },
            b.clone(),
            Point { x: a.x.clone(), y: b.y.clone() },
        ];
        let polygon = Self::polygon(vec![vec![outline]])?;
        Ok(Self { description: format!("rectangle from {a} to {b}"), ..polygon })
    }

    /// Makes a polygon of one or more parts, each of which is an outline followed by its holes.
    pub fn polygon(parts: Vec<Vec<Ring>>) -> Result<Self> {
        let polygons = MultiPolygon::new(parts).ok_or(ShapeError::NoArea)?;
        let description = describe_polygons(&polygons);
        Ok(Self::new(Boundary::Polygons(Arc::new(polygons)), description))
    }

    /// Makes the region in which `positive_inside` is above zero.
    pub fn region(positive_inside: &Polynomial, description: String) -> Result<Self> {
        if positive_inside.degree() == 0 {
            return Err(ShapeError::NoVariables);
        }
        let form = HomogeneousForm::new(positive_inside)?;
        Ok(Self::new(Boundary::Region(form), description))
    }

    pub fn circle(centre: &Point, radius: &Number) -> Result<Self> {
        let ellipse = Self::ellipse(centre, radius, radius)?;
        let description = format!("circle with centre {centre} and radius {radius}");
        Ok(Self { description, ..ellipse })
    }

    /// Makes an ellipse with level axes.
    pub fn ellipse(centre: &Point, x_radius: &Number, y_radius: &Number) -> Result<Self> {
        let positive_inside = Polynomial::constant(RBig::ONE)
            .minus(ellipse_term(Polynomial::x(), &centre.x, x_radius)?)?
            .minus(ellipse_term(Polynomial::y(), &centre.y, y_radius)?)?;
        let description =
            format!("ellipse with centre {centre} and radii {x_radius} and {y_radius}");
        let region = Self::region(&positive_inside, description)?;

        let bottom_left = Point {
            x: Number::from(centre.x.ratio() - x_radius.ratio()),
            y: Number::from(centre.y.ratio() - y_radius.ratio()),
        };
        let top_right = Point {
            x: Number::from(centre.x.ratio() + x_radius.ratio()),
            y: Number::from(centre.y.ratio() + y_radius.ratio()),
        };
        Ok(Self { box_corners: vec![bottom_left, top_right], ..region })
    }

    /// Classifies a point, exactly.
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

    /// What this shape calls each of [`Side::ALL`].
    pub fn side_names(&self) -> [&'static str; 3] {
        match self.boundary {
            Boundary::Curve(_) => ["Above", "On", "Below"],
            Boundary::Vertical(_) => ["Left", "On", "Right"],
            Boundary::Region(_) | Boundary::Polygons(_) => ["Inside", "On", "Outside"],
        }
    }

    /// The shape's polygons, if that is what it is made of.
    pub(super) fn polygons(&self) -> Option<&MultiPolygon> {
        match &self.boundary {
            Boundary::Polygons(polygons) => Some(polygons),
            _ => None,
        }
    }

    /// The holes of a polygon that reach outside their outlines or into each other.
    pub fn misplaced_holes(&self) -> impl Iterator<Item = MisplacedHole<'_>> {
        self.polygons().into_iter().flat_map(MultiPolygon::misplaced_holes)
    }

    /// Returns the points that a picture must include to show the whole shape. There are none for
    /// a shape that is not known to be bounded.
    pub fn bounding_points(&self) -> impl Iterator<Item = &Point> + Clone {
        let vertices = self.polygons().into_iter().flat_map(MultiPolygon::vertices);
        vertices.chain(&self.box_corners)
    }

    /// The shape as an equation or in words, such as "polygon with 4 corners".
    pub fn description(&self) -> &str {
        &self.description
    }
}

/// Scales `equation` so that the coefficient of `monomial` becomes one.
fn divided_by_coefficient_of(monomial: Monomial, equation: &Polynomial) -> Result<Polynomial> {
    let coefficient = Polynomial::constant(equation.coefficient(monomial));
    Ok(equation.divided_by(&coefficient)?)
}

/// Returns `variable - origin`.
fn offset_from(variable: Polynomial, origin: &Number) -> Result<Polynomial> {
    Ok(variable.minus(Polynomial::constant(origin.ratio()))?)
}

/// Returns `((variable - centre) / radius)^2`, which is one axis's term in an ellipse's equation.
fn ellipse_term(variable: Polynomial, centre: &Number, radius: &Number) -> Result<Polynomial> {
    if !radius.is_positive() {
        return Err(ShapeError::Radius);
    }
    let radius = Polynomial::constant(radius.ratio());
    Ok(offset_from(variable, centre)?.divided_by(&radius)?.power(2)?)
}

/// Counts the corners, and the parts and holes where there is more than one plain outline.
fn describe_polygons(polygons: &MultiPolygon) -> String {
    let parts = polygons.parts().count();
    let rings = polygons.rings().count();
    let mut counts = vec![counted(polygons.vertices().count(), "corner")];
    if parts > 1 {
        counts.push(counted(parts, "part"));
    }
    if rings > parts {
        counts.push(counted(rings - parts, "hole"));
    }
    format!("polygon with {}", listed(counts, "and"))
}
