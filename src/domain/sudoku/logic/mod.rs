//! Solving as people do, a named step at a time, always by the simplest technique that works.
//!
//! The terms are the usual ones. A *house* is a row, a column or a box. Two cells *see* each other
//! if they share a house. A *candidate* is a value that a cell could still hold.
//!
//! Each family of techniques has a file, whose functions look at the [`pencil_marks`] and return
//! the first [`LogicStep`] that they find. [`reasoning`] applies such steps one after another.

mod chains;
mod fish;
mod intersections;
mod locked_sets;
mod pencil_marks;
mod reasoning;
mod rectangles;
mod singles;
mod step;
mod subsets;
mod technique;
mod wings;

pub use reasoning::{LogicError, Reasoning, ReasoningEnd};
pub use step::LogicStep;
pub use technique::Level;
