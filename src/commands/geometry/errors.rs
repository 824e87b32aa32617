use crate::domain::geometry::table::TableError;
use crate::domain::geometry::{AlgebraError, NumberError, OutlineError, PlotError, ShapeError};
use crate::syntax::{Diagnostic, Explain};
use crate::text::joined;

pub const ACCEPTED: &str = "LINE takes a straight line such as `2x + 3y = 6` or a curve such as `y = x^2 - 1`; \
    SHAPE takes a polynomial inequality such as `x^2 + y^2 <= 25`";

impl Explain for NumberError {
    fn explain(&self) -> Diagnostic {
        match self {
            Self::Malformed(_) => self.coded("points::bad_number").with_help(
                "a number looks like 12, -1.5, 1e-3 or 1/3, with no units or grouping of thousands",
            ),
            Self::TooManyDigits | Self::ExponentTooLarge => self.coded("limit::number"),
            Self::DivisionByZero => self.coded("points::division_by_zero"),
        }
    }
}

impl Explain for AlgebraError {
    fn explain(&self) -> Diagnostic {
        match self {
            Self::DegreeTooHigh
            | Self::TooManyTerms
            | Self::CoefficientTooLong
            | Self::TooMuchWork => self.coded("limit::equation"),
            Self::DivisionByZero => self.coded("points::division_by_zero"),
            Self::DivisionByVariable => self.coded("shape::unsupported").with_help(ACCEPTED),
        }
    }
}

impl Explain for ShapeError {
    fn explain(&self) -> Diagnostic {
        match self {
            Self::Algebra(error) => error.explain(),
            Self::NoVariables => self.coded("shape::degenerate").with_help(ACCEPTED),
            Self::NotAFunction => self.coded("shape::unsupported").with_help(ACCEPTED),
            Self::Radius | Self::SamePoint | Self::NoArea => self.coded("shape::degenerate"),
        }
    }
}

impl Explain for TableError {
    fn explain(&self) -> Diagnostic {
        match self {
            Self::Line(error) => error.explain(),
            Self::Number(error) => error.explain(),
            Self::NoPoints => self.coded("points::no_points").with_help("give a point a line, with x and y parted by spaces, a tab, a comma or a semicolon"),
            Self::AmbiguousColumns(_) => self.coded("points::columns").with_help("add `COLUMNS x y` after the path, with two headers or column numbers"),
            Self::NoSuchColumn { known, .. } => self.coded("points::columns").with_help(format!("its columns are: {}", joined(known, ", "))),
            Self::AmbiguousMark { .. } => self
                .coded("points::decimal_mark")
                .with_help("save the file without grouping of thousands, and with decimal points, or with decimal commas and semicolons between the fields"),
            Self::Misaligned { .. } | Self::SeveralPoints | Self::OpenQuote => self
                .coded("points::bad_row")
                .with_help("give one point a line, and put quotes round any field that holds the delimiter, a decimal comma included"),
            Self::NewerFormat => self.coded("file::newer_format").with_help("open them with a newer Carrel"),
        }
    }
}

impl Explain for OutlineError {
    fn explain(&self) -> Diagnostic {
        match self {
            Self::Number(error) => error.explain(),
            Self::TooManyVertices => self.coded("limit::file"),
            _ => self.coded("file::malformed").with_help(
                "SHAPE LOAD reads GeoJSON, or WKT such as `POLYGON ((0 0, 4 0, 0 3, 0 0))`",
            ),
        }
    }
}

impl Explain for PlotError {
    fn explain(&self) -> Diagnostic {
        match self {
            Self::TooLarge => self.coded("limit::number"),
            Self::Stopped(stopped) => stopped.explain(),
        }
    }
}
