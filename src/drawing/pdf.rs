//! Pages as a vector PDF with subset fonts. It holds no date or random id, so it is repeatable.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, LineCapStyle, SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};
use subsetter::GlyphRemapper;

use super::Document;
use super::font::{Font, Weight};
use super::page::{Anchor, Ink, Item, Label, Page};

const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

/// The glyphs of one font that the pages use.
#[derive(Default)]
struct Subset {
    remapper: GlyphRemapper,
    /// By new number: the character and its width.
    glyphs: BTreeMap<u16, (char, f32)>,
}

fn resource_name(weight: Weight) -> Name<'static> {
    Name(if weight == Weight::Bold { b"B" } else { b"R" })
}

fn compressed(bytes: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec_zlib(bytes, 6)
}

pub fn write(document: &Document) -> Vec<u8> {
    let (mut pdf, mut next) = (Pdf::new(), Ref::new(1));
    let [catalogue, tree, info, regular, bold] = [(); 5].map(|()| next.bump());
    let (mut subsets, mut pages) = ([Subset::default(), Subset::default()], Vec::new());
    for page in &document.pages {
        let [id, content] = [(); 2].map(|()| next.bump());
        pdf.stream(content, &compressed(&draw(page, &mut subsets))).filter(Filter::FlateDecode);
        let mut writer = pdf.page(id);
        writer
            .parent(tree)
            .media_box(Rect::new(0.0, 0.0, page.width, page.height))
            .contents(content);
        writer
            .resources()
            .fonts()
            .pairs(Weight::ALL.map(resource_name).into_iter().zip([regular, bold]));
        pages.push(id);
    }
    for ((weight, id), subset) in Weight::ALL.into_iter().zip([regular, bold]).zip(&subsets) {
        embed(&mut pdf, id, &mut next, weight, subset);
    }
    pdf.catalog(catalogue).pages(tree);
    pdf.pages(tree).count(pages.len() as i32).kids(pages);
    pdf.document_info(info).title(TextStr(&document.title)).creator(TextStr("Carrel"));
    pdf.finish()
}

fn draw(page: &Page, subsets: &mut [Subset; 2]) -> Vec<u8> {
    let mut content = Content::new();
    content
        .transform([1.0, 0.0, 0.0, -1.0, 0.0, page.height])
        .set_line_cap(LineCapStyle::ProjectingSquareCap);
    let shares = |ink: &Ink| ink.0.map(|level| f32::from(level) / 255.0);
    for item in &page.items {
        match item {
            Item::Lines { segments, thickness, ink } if !segments.is_empty() => {
                let [red, green, blue] = shares(ink);
                content.set_stroke_rgb(red, green, blue).set_line_width(*thickness);
                segments.iter().for_each(|[from, to]| {
                    _ = content.move_to(from[0], from[1]).line_to(to[0], to[1])
                });
                content.stroke();
            }
            Item::Shapes { outlines, ink } if !outlines.is_empty() => {
                let [red, green, blue] = shares(ink);
                content.set_fill_rgb(red, green, blue);
                for (index, &[x, y]) in
                    outlines.iter().flat_map(|outline| outline.iter().enumerate())
                {
                    if index == 0 {
                        content.move_to(x, y)
                    } else {
                        content.line_to(x, y)
                    };
                }
                content.fill_nonzero();
            }
            Item::Label(Label { at: [x, y], anchor, font, ink, text }) => {
                let Subset { remapper, glyphs } = &mut subsets[font.weight as usize];
                let mut encode = |c: char| {
                    let (glyph, width) = font.weight.glyph(c);
                    let number = remapper.remap(glyph);
                    glyphs
                        .entry(number)
                        .or_insert((if font.weight.has(c) { c } else { '\u{FFFD}' }, width));
                    number.to_be_bytes()
                };
                let bytes: Vec<u8> = text.chars().flat_map(&mut encode).collect();
                let back = match anchor {
                    Anchor::Start => 0.0,
                    Anchor::Middle => font.width(text) / 2.0,
                    Anchor::End => font.width(text),
                };
                let [red, green, blue] = shares(ink);
                content
                    .set_fill_rgb(red, green, blue)
                    .begin_text()
                    .set_font(resource_name(font.weight), font.size);
                content
                    .set_text_matrix([1.0, 0.0, 0.0, -1.0, x - back, *y])
                    .show(Str(&bytes))
                    .end_text();
            }
            Item::Lines { .. } | Item::Shapes { .. } => {}
        }
    }
    content.finish().to_vec()
}

fn embed(
    pdf: &mut Pdf,
    id: Ref,
    next: &mut Ref,
    weight: Weight,
    Subset { remapper, glyphs }: &Subset,
) {
    let [descendant, descriptor, to_unicode, file] = [(); 4].map(|()| next.bump());
    let data = subsetter::subset(weight.file(), 0, remapper).unwrap_or_default();
    // The six capitals before a subset's name must differ between subsets, or merged PDFs mix them up.
    let hash =
        data.iter().fold(0_u32, |hash, &byte| hash.wrapping_mul(31).wrapping_add(byte.into()));
    let tag: String =
        (0..6).map(|place| char::from(b'A' + (hash / 26_u32.pow(place) % 26) as u8)).collect();
    let name = format!("{tag}+DejaVuSans{}", if weight == Weight::Bold { "-Bold" } else { "" });
    let name = Name(name.as_bytes());

    pdf.type0_font(id)
        .base_font(name)
        .encoding_predefined(Name(b"Identity-H"))
        .descendant_font(descendant)
        .to_unicode(to_unicode);
    let mut font = pdf.cid_font(descendant);
    font.subtype(CidFontType::Type2)
        .base_font(name)
        .system_info(IDENTITY)
        .font_descriptor(descriptor)
        .cid_to_gid_map_predefined(Name(b"Identity"));
    font.widths().consecutive(1, glyphs.values().map(|(_, width)| 1000.0 * width));
    font.finish();

    let mut metrics = pdf.font_descriptor(descriptor);
    metrics
        .name(name)
        .flags(FontFlags::SYMBOLIC)
        .italic_angle(0.0)
        .cap_height(1000.0 * Font::CAP_HEIGHT)
        .stem_v(90.0)
        .font_file2(file);
    if let Some(face) = weight.face() {
        let (scaled, bounds) = (
            |units: i16| 1000.0 * f32::from(units) / f32::from(face.units_per_em()),
            face.global_bounding_box(),
        );
        metrics.bbox(Rect::new(
            scaled(bounds.x_min),
            scaled(bounds.y_min),
            scaled(bounds.x_max),
            scaled(bounds.y_max),
        ));
        metrics.ascent(scaled(face.ascender())).descent(scaled(face.descender()));
    }
    metrics.finish();

    let mut map = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
    glyphs.iter().for_each(|(&number, &(c, _))| map.pair(number, c));
    pdf.cmap(to_unicode, &map.finish());
    pdf.stream(file, &compressed(&data))
        .filter(Filter::FlateDecode)
        .pair(Name(b"Length1"), data.len() as i32);
}
