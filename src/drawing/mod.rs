//! Puzzles and plots on paper: one model of a page, written as SVG or as PDF.

mod booklet;
mod chart;
mod clues;
mod figure;
mod font;
mod page;
mod pdf;
mod svg;

use std::collections::BTreeSet;

pub use booklet::{Booklet, Paper, Sheet};
pub use chart::{CHART_ASPECT, chart};
pub use clues::ClueList;
pub use figure::{Figure, Mark, Square};
use page::Page;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Medium {
    Svg,
    Pdf,
}

/// Finished pages.
pub struct Document {
    title: String,
    pages: Vec<Page>,
}

impl Document {
    pub fn write(&self, medium: Medium) -> Vec<u8> {
        match medium {
            Medium::Svg => svg::write(self).into(),
            Medium::Pdf => pdf::write(self),
        }
    }

    /// The characters that the fonts lack, each of which prints as �.
    pub fn missing_characters(&self) -> BTreeSet<char> {
        let labels = self.pages.iter().flat_map(Page::labels);
        labels.flat_map(|label| label.text.chars().filter(|&c| !label.font.weight.has(c))).collect()
    }
}
