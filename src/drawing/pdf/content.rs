//! A page's items as PDF drawing operators.

use pdf_writer::types::LineCapStyle;
use pdf_writer::{Content, Str};

use super::fonts::FontSubsets;
use crate::drawing::page::{Colour, Label, LineSegment, Outline, Page, PageItem};

/// The operators that draw `page`. The glyphs that they use are added to `fonts`.
pub fn content_stream(page: &Page, fonts: &mut FontSubsets) -> Vec<u8> {
    let mut content = Content::new();
    // A PDF measures upwards from the bottom of the page, and the drawing model does the opposite.
    content.transform(flip_vertically_at(0.0, page.height));
    content.set_line_cap(LineCapStyle::ProjectingSquareCap);
    for item in &page.items {
        match item {
            PageItem::Lines { segments, thickness, colour } => {
                stroke_lines(&mut content, segments, *thickness, *colour);
            }
            PageItem::FilledShapes { outlines, colour } => {
                fill_shapes(&mut content, outlines, *colour);
            }
            PageItem::Label(label) => show_label(&mut content, label, fonts),
        }
    }
    content.finish().to_vec()
}

/// The matrix that moves the origin to (`x`, `y`) and reverses the y axis.
fn flip_vertically_at(x: f32, y: f32) -> [f32; 6] {
    [1.0, 0.0, 0.0, -1.0, x, y]
}

fn stroke_lines(content: &mut Content, segments: &[LineSegment], thickness: f32, colour: Colour) {
    // It is an error in a PDF to paint an empty path.
    if segments.is_empty() {
        return;
    }
    content.set_stroke_rgb(intensity(colour.red), intensity(colour.green), intensity(colour.blue));
    content.set_line_width(thickness);
    for LineSegment { from, to } in segments {
        content.move_to(from.x, from.y);
        content.line_to(to.x, to.y);
    }
    content.stroke();
}

fn fill_shapes(content: &mut Content, outlines: &[Outline], colour: Colour) {
    if outlines.is_empty() {
        return;
    }
    set_fill_colour(content, colour);
    for outline in outlines {
        let Some((first, others)) = outline.split_first() else { continue };
        content.move_to(first.x, first.y);
        for corner in others {
            content.line_to(corner.x, corner.y);
        }
    }
    // Filling closes each outline.
    content.fill_nonzero();
}

fn show_label(content: &mut Content, label: &Label, fonts: &mut FontSubsets) {
    let font = label.style.font;
    let subset = fonts.subset_mut(font.weight);
    let encoded_text = subset.encode(&label.text);
    set_fill_colour(content, label.style.colour);
    content.begin_text();
    content.set_font(subset.resource_name(), font.size);
    // The whole page is flipped, so text is flipped again to stand upright.
    content.set_text_matrix(flip_vertically_at(label.left(), label.at.y));
    content.show(Str(&encoded_text));
    content.end_text();
}

fn set_fill_colour(content: &mut Content, colour: Colour) {
    content.set_fill_rgb(intensity(colour.red), intensity(colour.green), intensity(colour.blue));
}

/// One channel of a colour, from 0 to 1.
fn intensity(channel: u8) -> f32 {
    f32::from(channel) / 255.0
}
