//! Puzzles and plots on paper: one model of a page, written as SVG or as PDF.
//!
//! A [`PrintedPuzzle`], a [`Booklet`] or a [`chart()`] is laid out into a [`Document`], whose pages
//! hold only lines, filled shapes and labels. The two writers know nothing of puzzles.

mod booklet;
mod chart;
mod clues;
mod document;
mod figure;
mod figure_layout;
mod flow;
mod font;
mod page;
mod pdf;
mod printed_puzzle;
mod svg;

pub use booklet::Booklet;
pub use chart::{CHART_ASPECT, chart};
pub use clues::{ClueList, NumberedClue};
pub use document::{Document, Medium};
pub use figure::{CellMark, Figure, FigureCell};
pub use flow::Paper;
pub use printed_puzzle::PrintedPuzzle;

#[cfg(test)]
mod tests;
