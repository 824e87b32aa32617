//! The drawing model. Lengths are in points, from the top left corner.

use unicode_normalization::UnicodeNormalization;

use super::font::Font;
use crate::text::printable;

pub type Place = [f32; 2];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Ink(pub [u8; 3]);

impl Ink {
    pub const BLACK: Self = Self([0; 3]);
    pub const GREY: Self = Self([95; 3]);
    pub const PALE: Self = Self([225; 3]);
}

/// Which part of a label is at its place.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

#[derive(Debug, Clone)]
pub struct Label {
    /// On the baseline.
    pub at: Place,
    pub anchor: Anchor,
    pub font: Font,
    pub ink: Ink,
    pub text: String,
}

#[derive(Debug, Clone)]
pub enum Item {
    Lines { segments: Vec<[Place; 2]>, thickness: f32, ink: Ink },
    Shapes { outlines: Vec<Vec<Place>>, ink: Ink },
    Label(Label),
}

#[derive(Debug, Clone, Default)]
pub struct Page {
    pub width: f32,
    pub height: f32,
    pub items: Vec<Item>,
}

impl Page {
    pub fn new(width: f32, height: f32) -> Self {
        Self { width, height, items: Vec::new() }
    }

    pub fn lines(
        &mut self,
        segments: impl IntoIterator<Item = [Place; 2]>,
        thickness: f32,
        ink: Ink,
    ) {
        self.items.push(Item::Lines { segments: segments.into_iter().collect(), thickness, ink });
    }

    pub fn shapes(&mut self, outlines: impl IntoIterator<Item = Vec<Place>>, ink: Ink) {
        self.items.push(Item::Shapes { outlines: outlines.into_iter().collect(), ink });
    }

    /// Rules a box of `columns` by `rows` cells.
    pub fn rule(
        &mut self,
        [left, top]: Place,
        [across, down]: [f32; 2],
        [columns, rows]: [usize; 2],
        thickness: f32,
    ) {
        let (right, bottom) = (left + across * columns as f32, top + down * rows as f32);
        let uprights = (0..=columns)
            .map(|column| left + across * column as f32)
            .map(|x| [[x, top], [x, bottom]]);
        let levels = (0..=rows).map(|row| top + down * row as f32).map(|y| [[left, y], [right, y]]);
        self.lines(uprights.chain(levels), thickness, Ink::BLACK);
    }

    pub fn label(&mut self, at: Place, anchor: Anchor, font: Font, ink: Ink, text: &str) {
        let text = text
            .nfc()
            .map(|c| if matches!(c, '\u{FFFE}' | '\u{FFFF}') { '\u{FFFD}' } else { printable(c) })
            .collect();
        self.items.push(Item::Label(Label { at, anchor, font, ink, text }));
    }

    /// A label whose capitals are centred on a place.
    pub fn centred(&mut self, [x, y]: Place, font: Font, ink: Ink, text: &str) {
        self.label([x, y + Font::CAP_HEIGHT * font.size / 2.0], Anchor::Middle, font, ink, text);
    }

    /// Lines of text from the top down. Returns their height.
    pub fn paragraph(
        &mut self,
        [x, top]: Place,
        anchor: Anchor,
        font: Font,
        ink: Ink,
        lines: &[String],
    ) -> f32 {
        for (index, line) in lines.iter().enumerate() {
            self.label(
                [x, top + font.size + font.leading() * index as f32],
                anchor,
                font,
                ink,
                line,
            );
        }
        font.leading() * lines.len() as f32
    }

    /// Copies another page onto this one.
    pub fn paste(&mut self, other: Self, [x, y]: Place) {
        for mut item in other.items {
            let shift = |place: &mut Place| *place = [place[0] + x, place[1] + y];
            match &mut item {
                Item::Lines { segments, .. } => segments.iter_mut().flatten().for_each(shift),
                Item::Shapes { outlines, .. } => outlines.iter_mut().flatten().for_each(shift),
                Item::Label(label) => shift(&mut label.at),
            }
            self.items.push(item);
        }
    }

    pub fn labels(&self) -> impl Iterator<Item = &Label> {
        self.items
            .iter()
            .filter_map(|item| if let Item::Label(label) = item { Some(label) } else { None })
    }
}

pub fn square([x, y]: Place, side: f32) -> Vec<Place> {
    vec![[x, y], [x + side, y], [x + side, y + side], [x, y + side]]
}
