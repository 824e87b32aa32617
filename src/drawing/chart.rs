//! A plot with axes, ticks and a legend.

use super::Document;
use super::font::Font;
use super::page::{Anchor, Ink, Page, Place};
use crate::domain::geometry::{Plot, Side};

const SIZE: [f32; 2] = [440.0, 330.0];
const CORNER: Place = [84.0, 50.0];
pub const CHART_ASPECT: f64 = (SIZE[0] / SIZE[1]) as f64;
const FONT: Font = Font::regular(9.0);
/// Blue, green and vermilion, which stay distinct to colour-blind eyes. The shapes differ too.
const INKS: [Ink; 3] = [Ink([0, 114, 178]), Ink([0, 158, 115]), Ink([213, 94, 0])];
const MARKERS: [&[Place]; 3] = [
    &[[0.0, -1.1], [1.0, 0.7], [-1.0, 0.7]],
    &[[0.0, -1.2], [1.2, 0.0], [0.0, 1.2], [-1.2, 0.0]],
    &[[-0.75, -0.75], [0.75, -0.75], [0.75, 0.75], [-0.75, 0.75]],
];

fn marker(side: Side, [x, y]: Place, size: f32) -> Vec<Place> {
    MARKERS[side as usize]
        .iter()
        .map(|[across, down]| [x + size * across, y + size * down])
        .collect()
}

fn place([x, y]: [f64; 2]) -> Place {
    [CORNER[0] + SIZE[0] * x as f32, CORNER[1] + SIZE[1] * (1.0 - y as f32)]
}

pub fn chart(plot: &Plot) -> Document {
    let mut page = Page::new(CORNER[0] + SIZE[0] + 36.0, CORNER[1] + SIZE[1] + 66.0);
    let title = Font::bold(12.0);
    page.paragraph(
        [CORNER[0] + SIZE[0] / 2.0, 22.0],
        Anchor::Middle,
        title,
        Ink::BLACK,
        &title.wrap_to(&plot.title, SIZE[0], 1),
    );
    draw_axes(&mut page, plot);
    page.lines(plot.boundary.iter().map(|segment| segment.map(place)), 1.1, Ink::BLACK);
    let size = if plot.marks.len() > 300 { 2.0 } else { 3.8 };
    for (side, (name, count)) in Side::ALL.into_iter().zip(plot.legend) {
        let key = [CORNER[0] + 40.0 + 140.0 * f32::from(side as u8), CORNER[1] + SIZE[1] + 42.0];
        let marks = plot
            .marks
            .iter()
            .filter(|(_, own)| *own == side)
            .map(|&(at, _)| marker(side, place(at), size));
        page.shapes(marks.chain([marker(side, key, 3.8)]), INKS[side as usize]);
        page.label(
            [key[0] + 10.0, key[1] + 3.3],
            Anchor::Start,
            FONT,
            Ink::BLACK,
            &format!("{name} ({count})"),
        );
    }
    Document { title: plot.title.clone(), pages: vec![page] }
}

fn draw_axes(page: &mut Page, plot: &Plot) {
    let line = |axis: usize, share: f64| {
        [0.0, 1.0].map(|end| place(if axis == 0 { [share, end] } else { [end, share] }))
    };
    for (axis, scale) in plot.scales.into_iter().enumerate() {
        let has_long_labels = axis == 0 && scale.ticks(9).iter().any(|(_, label)| label.len() > 7);
        for (share, label) in scale.ticks(if has_long_labels { 4 } else { 9 }) {
            let [[x, y], _] = line(axis, share);
            page.lines([line(axis, share)], 0.5, if label == "0" { Ink::GREY } else { Ink::PALE });
            page.lines(
                [[[x, y], if axis == 0 { [x, y + 4.0] } else { [x - 4.0, y] }]],
                0.7,
                Ink::BLACK,
            );
            let (at, anchor) = if axis == 0 {
                ([x, y + 16.0], Anchor::Middle)
            } else {
                ([x - 7.0, y + 3.3], Anchor::End)
            };
            page.label(
                at,
                anchor,
                Font::regular(FONT.size.min(120.0 / label.len() as f32)),
                Ink::BLACK,
                &label.replace('-', "−"),
            );
        }
    }
    page.rule(CORNER, SIZE, [1, 1], 0.7);
    page.centred([CORNER[0] + SIZE[0] + 12.0, CORNER[1] + SIZE[1]], FONT, Ink::BLACK, "x");
    page.centred([CORNER[0], CORNER[1] - 10.0], FONT, Ink::BLACK, "y");
}
