//! Points against lines and shapes, in exact arithmetic.

mod form;
mod number;
mod polynomial;
pub mod saved;
mod shape;
pub mod table;

use std::fmt;

pub use number::{Number, NumberError};
pub use polynomial::{AlgebraError, Polynomial};
pub use shape::{Shape, ShapeError, Side};

#[derive(Debug, Clone, PartialEq)]
pub struct Point {
    pub x: Number,
    pub y: Number,
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}

#[cfg(test)]
mod tests;
