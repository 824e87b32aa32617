//! Clues in columns.

use std::collections::VecDeque;

use super::font::Font;
use super::page::{Anchor, Ink, Page};

const FONT: Font = Font::regular(8.5);
const GUTTER: f32 = 14.0;
const INDENT: f32 = 22.0;
/// Clues that take less height than this in all are not balanced between columns.
const SHORT: f32 = 420.0;
/// A clue this long may be split between columns.
const KEPT_TOGETHER: usize = 8;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ClueList {
    pub heading: String,
    pub clues: Vec<(usize, String)>,
}

/// Lines that stay in one column: a clue, under its list's heading if it is the first.
struct Block {
    heading: Option<String>,
    number: Option<usize>,
    lines: Vec<String>,
}

impl Block {
    fn height(&self) -> f32 {
        FONT.leading() * self.lines.len().max(1) as f32
            + 2.0
            + if self.heading.is_some() { 22.0 } else { 0.0 }
    }
}

/// The clues that have yet to be placed.
pub struct Columns {
    blocks: VecDeque<Block>,
    count: usize,
    width: f32,
}

impl Columns {
    pub fn new(lists: &[ClueList], width: f32) -> Self {
        let count =
            if lists.iter().map(|list| list.clues.len()).sum::<usize>() > 36 { 3 } else { 2 };
        let mut columns = Self { blocks: VecDeque::new(), count, width };
        for list in lists {
            let mut heading = Some(list.heading.clone());
            for (number, clue) in &list.clues {
                let mut lines = FONT.wrap(clue, columns.column_width() - INDENT);
                lines.resize(lines.len().max(1), String::new());
                for (index, lines) in lines.chunks(KEPT_TOGETHER).enumerate() {
                    columns.blocks.push_back(Block {
                        heading: heading.take(),
                        number: (index == 0).then_some(*number),
                        lines: lines.to_vec(),
                    });
                }
            }
        }
        columns
    }

    fn column_width(&self) -> f32 {
        (self.width + GUTTER) / self.count as f32 - GUTTER
    }

    pub fn is_done(&self) -> bool {
        self.blocks.is_empty()
    }

    /// How many blocks go in each column of this height.
    fn split(&self, height: f32) -> Vec<usize> {
        // A few clues read best with each list in a column of its own.
        let second_list = self
            .blocks
            .iter()
            .skip(1)
            .position(|block| block.heading.is_some())
            .map(|index| index + 1);
        if let Some(second) = second_list.filter(|_| {
            self.count == 2 && self.blocks.iter().map(Block::height).sum::<f32>() < SHORT
        }) {
            let fits = [0..second, second..self.blocks.len()]
                .map(|list| self.blocks.range(list).map(Block::height).sum::<f32>() <= height);
            return if fits == [true; 2] {
                vec![second, self.blocks.len() - second]
            } else {
                Vec::new()
            };
        }
        let mut blocks = self.blocks.iter().peekable();
        let mut fill = |_| {
            let mut used = 0.0;
            std::iter::from_fn(|| {
                blocks
                    .next_if(|block| used + block.height() <= height)
                    .map(|block| used += block.height())
            })
            .count()
        };
        (0..self.count).map(&mut fill).collect()
    }

    /// The least height, up to `most`, in which the rest would fit.
    pub fn height_within(&self, most: f32) -> Option<f32> {
        (0..=most as u16)
            .map(f32::from)
            .find(|&height| self.split(height).iter().sum::<usize>() == self.blocks.len())
    }

    /// Sets as many as fit in `most_height`, in even columns if that is all of them.
    pub fn take(&mut self, most_height: f32) -> Page {
        let height = self.height_within(most_height).unwrap_or(most_height);
        let (mut page, stride) = (Page::new(self.width, height), self.column_width() + GUTTER);
        for (column, count) in self.split(height).into_iter().enumerate() {
            let (left, mut top) = (column as f32 * stride, 0.0);
            for block in self.blocks.drain(..count) {
                let first_line =
                    top + block.height() - 2.0 - FONT.leading() * block.lines.len() as f32;
                block.heading.iter().for_each(|heading| {
                    page.label(
                        [left, first_line - 5.0],
                        Anchor::Start,
                        Font::bold(10.0),
                        Ink::BLACK,
                        heading,
                    )
                });
                let number = Vec::from_iter(block.number.map(|number| number.to_string()));
                page.paragraph(
                    [left + INDENT - 4.0, first_line],
                    Anchor::End,
                    Font::bold(FONT.size),
                    Ink::BLACK,
                    &number,
                );
                page.paragraph(
                    [left + INDENT, first_line],
                    Anchor::Start,
                    FONT,
                    Ink::BLACK,
                    &block.lines,
                );
                top += block.height();
            }
        }
        page
    }
}
