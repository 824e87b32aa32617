//! DejaVu Sans, which is embedded in the program and in its PDFs, and how text fits in it.

use std::sync::LazyLock;

use ttf_parser::{Face, GlyphId};

use crate::text::{printable, words};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Weight {
    Regular,
    Bold,
}

impl Weight {
    pub const ALL: [Self; 2] = [Self::Regular, Self::Bold];

    pub fn file(self) -> &'static [u8] {
        if self == Self::Bold { dejavu::sans::bold() } else { dejavu::sans::regular() }
    }

    pub fn face(self) -> Option<&'static Face<'static>> {
        static FACES: LazyLock<[Option<Face>; 2]> =
            LazyLock::new(|| Weight::ALL.map(|weight| Face::parse(weight.file(), 0).ok()));
        FACES[self as usize].as_ref()
    }

    pub fn has(self, c: char) -> bool {
        self.face().is_some_and(|face| face.glyph_index(c).is_some())
    }

    /// A character's glyph, and its width as a share of the font's size.
    pub fn glyph(self, c: char) -> (u16, f32) {
        let Some(face) = self.face() else { return (0, 0.0) };
        let glyph =
            face.glyph_index(c).or_else(|| face.glyph_index('\u{FFFD}')).unwrap_or(GlyphId(0));
        (
            glyph.0,
            f32::from(face.glyph_hor_advance(glyph).unwrap_or(0)) / f32::from(face.units_per_em()),
        )
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Font {
    pub weight: Weight,
    /// In points.
    pub size: f32,
}

impl Font {
    /// The height of a capital or a digit, as a share of the size.
    pub const CAP_HEIGHT: f32 = 0.73;

    pub const fn regular(size: f32) -> Self {
        Self { weight: Weight::Regular, size }
    }

    pub const fn bold(size: f32) -> Self {
        Self { weight: Weight::Bold, size }
    }

    pub fn leading(self) -> f32 {
        1.3 * self.size
    }

    pub fn width(self, text: &str) -> f32 {
        self.size * text.chars().map(|c| self.weight.glyph(printable(c)).1).sum::<f32>()
    }

    /// Lines no wider than `room`. A word that is wider is broken.
    pub fn wrap(self, text: &str, room: f32) -> Vec<String> {
        let (mut lines, mut used) = (Vec::<String>::new(), f32::INFINITY);
        for word in words(text) {
            let fits = used + self.width(" ") + self.width(word) <= room;
            used = if fits { used } else { f32::INFINITY };
            for c in fits.then_some(' ').into_iter().chain(word.chars()) {
                let width = self.width(c.encode_utf8(&mut [0; 4]));
                match lines.last_mut().filter(|_| used + width <= room + 0.01) {
                    Some(line) => line.push(c),
                    None => {
                        lines.push(c.into());
                        used = 0.0;
                    }
                }
                used += width;
            }
        }
        lines
    }

    /// At most `most` lines, ending in … if the text needs more.
    pub fn wrap_to(self, text: &str, room: f32, most: usize) -> Vec<String> {
        let mut lines = self.wrap(text, room);
        if lines.len() > most {
            lines = self.wrap(text, room - self.width("…"));
            lines.truncate(most);
            lines.last_mut().into_iter().for_each(|line| line.push('…'));
        }
        lines
    }
}
