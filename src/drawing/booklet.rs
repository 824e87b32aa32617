//! Puzzles laid out on pages, with their answers at the back.

use super::clues::{ClueList, Columns};
use super::figure::Figure;
use super::font::Font;
use super::page::{Anchor, Ink, Page};
use super::{Document, Medium};

/// About 19 mm, inside what any printer can reach.
const MARGIN: f32 = 54.0;
const GAP: f32 = 24.0;
const NOTE: Font = Font::regular(8.5);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Paper {
    A4,
    Letter,
}

/// One puzzle, ready to print.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Sheet {
    pub caption: String,
    /// Beside the caption: the difficulty, the range of values or the setter.
    pub remark: String,
    pub instructions: String,
    pub puzzle: Figure,
    pub answer: Option<Figure>,
    pub clues: Vec<ClueList>,
}

#[derive(Debug, Clone, Default)]
pub struct Booklet {
    pub title: String,
    pub sheets: Vec<Sheet>,
}

impl Booklet {
    pub fn lay_out(&self, paper: Paper) -> Document {
        let mut flow = Flow::new(paper);
        flow.heading(&self.title);
        for (number, sheet) in (1..).zip(&self.sheets) {
            let is_small = sheet.clues.is_empty()
                && sheet.puzzle.key.is_none()
                && sheet.puzzle.extent().iter().all(|&count| count <= 10);
            flow.sheet(
                sheet,
                &format!("{number}. {}", sheet.caption),
                &sheet.puzzle,
                if is_small { 2 } else { 1 },
            );
        }
        flow.turn_page();
        flow.heading("Answers");
        for (number, (sheet, answer)) in (1..)
            .zip(&self.sheets)
            .filter_map(|(number, sheet)| Some((number, (sheet, sheet.answer.as_ref()?))))
        {
            let across = [(10, 3), (21, 2)]
                .into_iter()
                .find(|&(most, _)| answer.extent().iter().all(|&count| count <= most));
            let width = flow.share(across.map_or(1, |(_, across)| across));
            let head =
                head(&format!("{number}. {}", sheet.caption), "", "", width, Font::bold(9.0));
            flow.place(stacked(
                head,
                answer
                    .draw(width, (13.0 * answer.extent()[1] as f32).max(flow.share(2)).min(width)),
            ));
        }
        for (number, page) in (1..).zip(&mut flow.pages) {
            page.centred(
                [page.width / 2.0, page.height - 0.65 * MARGIN],
                NOTE,
                Ink::GREY,
                &format!("{number}"),
            );
        }
        Document { title: self.title.clone(), pages: flow.pages }
    }
}

impl Sheet {
    /// The puzzle by itself, showing its answer if it has one. An image ends where its content does.
    pub fn lay_out(&self, medium: Medium) -> Document {
        let mut flow = Flow::new(Paper::A4);
        flow.sheet(self, &self.caption, self.answer.as_ref().unwrap_or(&self.puzzle), 1);
        let bottom = flow.bottom;
        flow.pages
            .last_mut()
            .filter(|_| medium == Medium::Svg)
            .into_iter()
            .for_each(|page| page.height = (bottom + MARGIN).ceil());
        Document { title: self.caption.clone(), pages: flow.pages }
    }
}

/// A caption with its remark, over the instructions.
fn head(caption: &str, remark: &str, instructions: &str, width: f32, font: Font) -> Page {
    let (mut page, remark) = (Page::new(width, 0.0), NOTE.wrap_to(remark, width / 2.5, 1));
    let taken = remark.first().map_or(0.0, |remark| NOTE.width(remark) + 8.0);
    page.paragraph([width, font.size - NOTE.size], Anchor::End, NOTE, Ink::BLACK, &remark);
    page.height = page.paragraph(
        [0.0, 0.0],
        Anchor::Start,
        font,
        Ink::BLACK,
        &font.wrap_to(caption, width - taken, 3),
    ) + 2.0;
    page.height += page.paragraph(
        [0.0, page.height],
        Anchor::Start,
        NOTE,
        Ink::GREY,
        &NOTE.wrap_to(instructions, width, 8),
    );
    page.height += if instructions.is_empty() { 2.0 } else { 8.0 };
    page
}

fn stacked(mut upper: Page, lower: Page) -> Page {
    let top = upper.height;
    upper.height += lower.height;
    upper.paste(lower, [0.0, top]);
    upper
}

/// Pages being filled from left to right and from top to bottom.
struct Flow {
    size: [f32; 2],
    pages: Vec<Page>,
    /// The current row: where its next piece would start, its top, and its bottom so far.
    left: f32,
    top: f32,
    bottom: f32,
    /// Whether the page holds more than a heading.
    is_used: bool,
}

impl Flow {
    fn new(paper: Paper) -> Self {
        let size = if paper == Paper::A4 { [595.28, 841.89] } else { [612.0, 792.0] };
        let mut flow =
            Self { size, pages: Vec::new(), left: 0.0, top: 0.0, bottom: 0.0, is_used: false };
        flow.turn_page();
        flow
    }

    /// The width of one of this many pieces side by side.
    fn share(&self, across: u8) -> f32 {
        (self.size[0] - 2.0 * MARGIN + GAP) / f32::from(across) - GAP
    }

    fn full_height(&self) -> f32 {
        self.size[1] - 2.0 * MARGIN
    }

    /// The height left for a new row.
    fn room(&self) -> f32 {
        self.size[1] - MARGIN - self.bottom - GAP
    }

    fn turn_page(&mut self) {
        self.pages.push(Page::new(self.size[0], self.size[1]));
        (self.left, self.bottom, self.is_used) = (f32::INFINITY, MARGIN - GAP, false);
    }

    fn place(&mut self, piece: Page) {
        let fits_beside = self.left + piece.width <= self.size[0] - MARGIN + 0.1
            && self.top + piece.height <= self.size[1] - MARGIN + 0.1;
        if !fits_beside {
            if piece.height > self.room() + 0.1 && self.is_used {
                self.turn_page();
            }
            (self.left, self.top) = (MARGIN, self.bottom + GAP);
        }
        let at = [self.left, self.top];
        (self.left, self.bottom, self.is_used) =
            (self.left + piece.width + GAP, self.bottom.max(self.top + piece.height), true);
        if let Some(page) = self.pages.last_mut() {
            page.paste(piece, at);
        }
    }

    fn heading(&mut self, text: &str) {
        let (font, width) = (Font::bold(22.0), self.share(1));
        let mut page = Page::new(width, 0.0);
        page.height = page.paragraph(
            [width / 2.0, 0.0],
            Anchor::Middle,
            font,
            Ink::BLACK,
            &font.wrap_to(text, width, 3),
        ) + 4.0;
        page.lines([[[0.0, page.height], [width, page.height]]], 1.0, Ink::BLACK);
        if !text.is_empty() {
            self.place(page);
            self.is_used = false;
        }
    }

    fn sheet(&mut self, sheet: &Sheet, caption: &str, figure: &Figure, across: u8) {
        let width = self.share(across);
        let (head, mut clues) = (
            head(caption, &sheet.remark, &sheet.instructions, width, Font::bold(12.0)),
            Columns::new(&sheet.clues, width),
        );
        let page_room = if self.is_used { self.full_height() } else { self.room() } - head.height;
        // A grid shrinks to keep its clues on the page, but never so far that it cannot be written in.
        let (least, roomy) =
            [19.0, 28.0].map(|cell| (cell * figure.extent()[1] as f32).min(page_room)).into();
        let most_height = match clues.height_within(page_room - least - 8.0) {
            _ if clues.is_done() => page_room,
            Some(needed) => (page_room - needed - 8.0).min(roomy),
            None => roomy,
        };
        let mut piece = stacked(head.clone(), figure.draw(width, most_height));
        if !clues.is_done() {
            piece.height += 8.0;
            let below = clues.take((page_room + head.height - piece.height).max(0.0));
            piece = stacked(piece, below);
        }
        self.place(piece);
        while !clues.is_done() {
            self.turn_page();
            self.place(clues.take(self.full_height()));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::drawing::Square;
    use crate::drawing::page::Item;
    use crate::grid::Grid;

    #[test]
    fn nothing_strays_into_the_margins_and_no_clue_is_lost() {
        let sheet = |(height, width, clues): (usize, usize, usize)| {
            let puzzle = Figure::from(Grid::filled(height, width, Square::default()));
            let list = ClueList {
                heading: "Across".into(),
                clues: (1..=clues)
                    .map(|number| (number, "word ".repeat(number) + &"w".repeat(number) + " ¶"))
                    .collect(),
            };
            Sheet {
                caption: "A long caption ".repeat(30),
                remark: "r".repeat(99),
                instructions: "Go. ".repeat(30),
                answer: Some(puzzle.clone()),
                puzzle,
                clues: vec![list; clues.min(1)],
            }
        };
        let sizes = [
            (100, 100, 0),
            (4, 4, 0),
            (9, 9, 0),
            (1, 100, 3),
            (100, 1, 1),
            (21, 21, 140),
            (5, 5, 10),
            (25, 25, 0),
        ];
        let booklet = Booklet { title: "Title ".repeat(99), sheets: sizes.map(sheet).into() };
        for Document { pages, .. } in [Paper::A4, Paper::Letter].map(|paper| booklet.lay_out(paper))
        {
            assert_eq!(
                pages
                    .iter()
                    .flat_map(Page::labels)
                    .filter(|label| label.text.contains('¶'))
                    .count(),
                154
            );
            for (page, item) in pages.iter().flat_map(|page| {
                page.items[..page.items.len() - 1].iter().map(move |item| (page, item))
            }) {
                let places = match item {
                    Item::Lines { segments, .. } => segments.concat(),
                    Item::Shapes { outlines, .. } => outlines.concat(),
                    Item::Label(label) => vec![
                        label.at,
                        [
                            label.at[0]
                                + f32::from(label.anchor == Anchor::Start)
                                    * label.font.width(&label.text),
                            label.at[1],
                        ],
                    ],
                };
                let is_within =
                    |value: f32, size: f32| (MARGIN - 0.5..=size - MARGIN + 0.5).contains(&value);
                assert!(
                    places
                        .iter()
                        .all(|&[x, y]| is_within(x, page.width) && is_within(y, page.height)),
                    "{item:?}"
                );
            }
        }
    }
}
