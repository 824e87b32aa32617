//! Pages as one SVG image, one under another. Text stays text, in the viewer's own fonts.

use super::Document;
use super::font::Weight;
use super::page::{Anchor, Ink, Item, Label, Place};
use crate::text::{escape_markup, joined};

pub fn write(document: &Document) -> String {
    let width = document.pages.iter().map(|page| page.width).fold(0.0, f32::max);
    let (mut body, mut height) = (String::new(), 0.0);
    for page in &document.pages {
        body += &format!(
            "<g transform=\"translate(0 {height:.0})\">\n{}</g>\n",
            page.items.iter().map(element).collect::<String>()
        );
        height += page.height;
    }
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width:.0}pt\" height=\"{height:.0}pt\" viewBox=\"0 0 {width:.0} {height:.0}\" \
         font-family=\"DejaVu Sans, Verdana, sans-serif\" stroke-linecap=\"square\">\n\
         <rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n{body}</svg>\n"
    )
}

fn colour(Ink([red, green, blue]): Ink) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn path(places: &[Place]) -> String {
    format!("M{}", joined(places.iter().map(|[x, y]| format!("{x:.2} {y:.2}")), "L"))
}

fn element(item: &Item) -> String {
    match item {
        Item::Lines { segments, thickness, ink } => {
            let data: String = segments.iter().map(|segment| path(segment)).collect();
            format!(
                "<path d=\"{data}\" fill=\"none\" stroke=\"{}\" stroke-width=\"{thickness:.2}\"/>\n",
                colour(*ink)
            )
        }
        Item::Shapes { outlines, ink } => {
            format!(
                "<path d=\"{}\" fill=\"{}\"/>\n",
                outlines.iter().map(|outline| path(outline) + "Z").collect::<String>(),
                colour(*ink)
            )
        }
        Item::Label(Label { at: [x, y], anchor, font, ink, text }) => {
            let anchor = match anchor {
                Anchor::Start => "",
                Anchor::Middle => " text-anchor=\"middle\"",
                Anchor::End => " text-anchor=\"end\"",
            };
            let weight = if font.weight == Weight::Bold { " font-weight=\"bold\"" } else { "" };
            format!(
                "<text x=\"{x:.2}\" y=\"{y:.2}\" font-size=\"{:.2}\" fill=\"{}\"{anchor}{weight}>{}</text>\n",
                font.size,
                colour(*ink),
                escape_markup(text)
            )
        }
    }
}
