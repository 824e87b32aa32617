//! Points against lines and shapes, in exact arithmetic.

mod form;
mod number;
mod outlines;
mod plot;
mod polygon;
mod polynomial;
pub mod saved;
mod shape;
pub mod table;

use std::fmt;

pub use number::{Number, NumberError};
pub use outlines::{OutlineError, Outlines};
pub use plot::{Plot, PlotError};
pub use polynomial::{AlgebraError, Polynomial};
pub use shape::{Shape, ShapeError, Side};

#[derive(Debug, Clone, PartialEq)]
pub struct Point {
    pub x: Number,
    pub y: Number,
}

impl Point {
    fn approximate(&self) -> [f64; 2] {
        [self.x.approximate(), self.y.approximate()]
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}

#[cfg(test)]
mod tests;
