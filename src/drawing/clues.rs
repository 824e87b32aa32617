//! Setting a crossword's clues in columns, over as many panels as they need.

use std::collections::VecDeque;

use super::font::Font;
use super::page::{Anchor, Coordinates, LabelStyle, Page};

const CLUE_FONT: Font = Font::regular(8.5);
const CLUE_STYLE: LabelStyle = LabelStyle::new(CLUE_FONT);
const NUMBER_STYLE: LabelStyle =
    LabelStyle::new(Font::bold(CLUE_FONT.size)).with_anchor(Anchor::End);
const HEADING_STYLE: LabelStyle = LabelStyle::new(Font::bold(10.0));

/// The space between columns.
const GUTTER: f32 = 14.0;
/// The space at the left of a column in which the clues' numbers hang.
const INDENT: f32 = 22.0;
const GAP_AFTER_NUMBER: f32 = 4.0;
const GAP_BELOW_CLUE: f32 = 2.0;
/// The height that a heading takes, with the space above and below it.
const HEADING_HEIGHT: f32 = 22.0;
const GAP_BELOW_HEADING: f32 = 5.0;

/// With more clues than this there are three columns.
const MAX_CLUES_IN_TWO_COLUMNS: usize = 36;
/// Two lists that together take less height than this get a column each, however uneven they are.
const SHORT_LISTS_HEIGHT: f32 = 420.0;
/// A clue of more lines than this may be split between columns.
const MAX_LINES_KEPT_TOGETHER: usize = 8;

/// The clues that run one way, such as those across.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ClueList {
    pub heading: String,
    pub clues: Vec<NumberedClue>,
}

/// A clue, and the number that its entry has in the grid.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct NumberedClue {
    pub number: usize,
    pub text: String,
}

/// Lines that stay together in one column: a clue, or part of a very long one.
struct ClueBlock {
    /// A list's heading belongs to its first block, so it is never left at the foot of a column.
    heading: Option<String>,
    /// Only a clue's first block has its number.
    number: Option<usize>,
    /// There is at least one line, which is empty if the clue is.
    lines: Vec<String>,
}

impl ClueBlock {
    fn text_height(&self) -> f32 {
        CLUE_FONT.line_height() * self.lines.len() as f32
    }

    fn height(&self) -> f32 {
        let heading_height = if self.heading.is_some() { HEADING_HEIGHT } else { 0.0 };
        self.text_height() + GAP_BELOW_CLUE + heading_height
    }

    fn draw(&self, panel: &mut Page, left: f32, top: f32) {
        let text_top = top + self.height() - GAP_BELOW_CLUE - self.text_height();
        let text_corner = Coordinates::new(left + INDENT, text_top);
        if let Some(heading) = &self.heading {
            let baseline = Coordinates::new(left, text_top - GAP_BELOW_HEADING);
            panel.draw_label(baseline, HEADING_STYLE, heading);
        }
        if let Some(number) = self.number {
            let top_right = text_corner.offset(-GAP_AFTER_NUMBER, 0.0);
            panel.draw_paragraph(top_right, NUMBER_STYLE, &[number.to_string()]);
        }
        panel.draw_paragraph(text_corner, CLUE_STYLE, &self.lines);
    }
}

/// The clues that have yet to be drawn, already wrapped to the width of a column.
pub struct ClueColumns {
    blocks: VecDeque<ClueBlock>,
    column_count: usize,
    /// The width of all the columns and the gutters between them.
    width: f32,
}

impl ClueColumns {
    pub fn new(lists: &[ClueList], width: f32) -> Self {
        let clue_count: usize = lists.iter().map(|list| list.clues.len()).sum();
        let column_count = if clue_count <= MAX_CLUES_IN_TWO_COLUMNS { 2 } else { 3 };
        let mut columns = Self { blocks: VecDeque::new(), column_count, width };
        for list in lists {
            columns.push_list(list);
        }
        columns
    }

    fn push_list(&mut self, list: &ClueList) {
        let mut heading = Some(list.heading.clone());
        for clue in &list.clues {
            let mut number = Some(clue.number);
            let mut lines = CLUE_FONT.wrap(&clue.text, self.column_width() - INDENT);
            if lines.is_empty() {
                lines.push(String::new());
            }
            for lines in lines.chunks(MAX_LINES_KEPT_TOGETHER) {
                self.blocks.push_back(ClueBlock {
                    heading: heading.take(),
                    number: number.take(),
                    lines: lines.to_vec(),
                });
            }
        }
    }

    fn column_width(&self) -> f32 {
        (self.width + GUTTER) / self.column_count as f32 - GUTTER
    }

    pub fn is_empty(&self) -> bool {
        self.blocks.is_empty()
    }

    /// The least height, in whole points up to `max_height`, in which the remaining clues all fit.
    pub fn height_needed(&self, max_height: f32) -> Option<f32> {
        let mut heights = (0..=max_height as u16).map(f32::from);
        heights.find(|&height| {
            let blocks_that_fit: usize = self.blocks_per_column(height).iter().sum();
            blocks_that_fit == self.blocks.len()
        })
    }

    /// Removes as many clues as fit in `max_height`, and draws them on a panel.
    pub fn take_panel(&mut self, max_height: f32) -> Page {
        // Using the least height that holds every clue is what evens out the last columns.
        let height = self.height_needed(max_height).unwrap_or(max_height);
        let column_pitch = self.column_width() + GUTTER;
        let mut panel = Page::new(self.width, height);
        for (column, block_count) in self.blocks_per_column(height).into_iter().enumerate() {
            let left = column as f32 * column_pitch;
            let mut top = 0.0;
            for block in self.blocks.drain(..block_count) {
                block.draw(&mut panel, left, top);
                top += block.height();
            }
        }
        panel
    }

    /// How many blocks go in each column, from left to right, if columns are this tall.
    fn blocks_per_column(&self, height: f32) -> Vec<usize> {
        let Some(second_list) = self.start_of_second_short_list() else {
            return self.fill_columns_in_turn(height);
        };
        let first_height = total_height(self.blocks.range(..second_list));
        let second_height = total_height(self.blocks.range(second_list..));
        if first_height <= height && second_height <= height {
            vec![second_list, self.blocks.len() - second_list]
        } else {
            // Short lists are not broken up. They wait for a panel that is tall enough.
            Vec::new()
        }
    }

    /// The index of the second list's first block, if the lists should have a column each.
    fn start_of_second_short_list(&self) -> Option<usize> {
        if self.column_count != 2 || total_height(self.blocks.iter()) >= SHORT_LISTS_HEIGHT {
            return None;
        }
        (1..self.blocks.len()).find(|&index| self.blocks[index].heading.is_some())
    }

    /// How many blocks go in each column if each takes all that it can before the next is begun.
    fn fill_columns_in_turn(&self, height: f32) -> Vec<usize> {
        let mut blocks = self.blocks.iter().peekable();
        let mut block_counts = vec![0; self.column_count];
        for block_count in &mut block_counts {
            let mut used = 0.0;
            while let Some(block) = blocks.next_if(|block| used + block.height() <= height) {
                used += block.height();
                *block_count += 1;
            }
        }
        block_counts
    }
}

fn total_height<'a>(blocks: impl Iterator<Item = &'a ClueBlock>) -> f32 {
    blocks.map(ClueBlock::height).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    const WIDTH: f32 = 480.0;

    fn list(heading: &str, clue_count: usize) -> ClueList {
        let clues =
            (1..=clue_count).map(|number| NumberedClue { number, text: format!("{heading} clue") });
        ClueList { heading: heading.to_owned(), clues: clues.collect() }
    }

    /// The number of one-line clues in each column of a panel.
    fn clues_per_column(panel: &Page) -> Vec<usize> {
        let clues = panel.labels().filter(|label| label.style == CLUE_STYLE);
        let left_edges: Vec<f32> = clues.map(|label| label.at.x).collect();
        left_edges.chunk_by(|one, next| one == next).map(<[f32]>::len).collect()
    }

    #[test]
    fn short_lists_have_a_column_each_or_wait_for_room() {
        let mut columns = ClueColumns::new(&[list("Across", 9), list("Down", 2)], WIDTH);
        assert_eq!(columns.take_panel(100.0).labels().count(), 0);
        assert_eq!(clues_per_column(&columns.take_panel(600.0)), [9, 2]);
        assert!(columns.is_empty());
    }

    #[test]
    fn many_clues_are_balanced_over_three_columns() {
        let mut columns = ClueColumns::new(&[list("Across", 58)], WIDTH);
        // The heading takes the room of nearly two clues.
        assert_eq!(clues_per_column(&columns.take_panel(600.0)), [18, 20, 20]);
    }

    #[test]
    fn a_heading_stays_in_the_column_of_its_first_clue() {
        for max_height in (40..300).step_by(7) {
            let mut columns = ClueColumns::new(&[list("Across", 20), list("Down", 20)], WIDTH);
            let mut heading_count = 0;
            while !columns.is_empty() {
                let panel = columns.take_panel(max_height as f32);
                let labels: Vec<_> = panel.labels().collect();
                for (index, heading) in labels.iter().enumerate() {
                    if heading.style == HEADING_STYLE {
                        let first_number = labels[index + 1];
                        assert_eq!(first_number.text, "1");
                        assert!(first_number.at.x < heading.at.x + INDENT);
                        heading_count += 1;
                    }
                }
            }
            assert_eq!(heading_count, 2);
        }
    }

    #[test]
    fn an_empty_clue_keeps_its_number() {
        let list = ClueList {
            heading: "Across".to_owned(),
            clues: vec![NumberedClue { number: 7, text: String::new() }],
        };
        let panel = ClueColumns::new(&[list], WIDTH).take_panel(600.0);
        assert!(panel.labels().any(|label| label.text == "7"));
    }
}
