//! An XML document as a tree. Names lose their prefixes, as programs differ over the namespaces.

use std::ops::Range;

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use crate::domain::crossword::formats::error::FormatError;
use crate::files::Located;
use crate::limits;
use crate::text::{collapse_spaces, decode_entities, trim};

/// A puzzle needs about eight levels. The limit keeps the tree safe to drop by recursion.
const MOST_LEVELS: usize = 64;
/// The elements that part words, and so leave a space behind.
const BREAKING_ELEMENTS: [&str; 4] = ["br", "div", "li", "p"];

pub fn malformed(reason: &'static str) -> FormatError {
    FormatError::Unsound { format: ".jpz file", reason }
}

#[derive(Default)]
pub struct XmlElement {
    pub name: String,
    pub attributes: Vec<(String, String)>,
    pub children: Vec<Self>,
    /// Where the text inside it is, in [`XmlDocument::text`].
    text: Range<usize>,
    /// Where its start tag is in the file.
    tag: Range<usize>,
}

impl XmlElement {
    /// An attribute's value, which is empty if there is none.
    pub fn attribute(&self, name: &str) -> &str {
        let found = self.attributes.iter().find(|(own, _)| own == name);
        found.map_or("", |(_, value)| trim(value))
    }

    pub fn children_named(&self, name: &'static str) -> impl Iterator<Item = &Self> {
        self.children.iter().filter(move |child| child.name == name)
    }

    pub fn child(&self, name: &'static str) -> Option<&Self> {
        self.children_named(name).next()
    }

    /// Whether it has elements inside that change how its text looks.
    pub fn has_markup(&self) -> bool {
        self.children.iter().any(|child| child.name != "span" || child.has_markup())
    }

    fn parts_words(&self) -> bool {
        BREAKING_ELEMENTS.contains(&self.name.as_str())
    }

    /// An error that points at the start tag.
    pub fn blame(&self, error: impl Into<FormatError>) -> Located<FormatError> {
        Located { error: error.into(), span: Some(self.tag.clone()) }
    }
}

pub struct XmlDocument {
    pub root: XmlElement,
    /// All the text that is not in a tag, end to end.
    text: String,
}

impl XmlDocument {
    pub fn parse(file: &str) -> Result<Self, Located<FormatError>> {
        let mut reader = Reader::from_str(file);
        reader.config_mut().expand_empty_elements = true;
        reader.config_mut().allow_dangling_amp = true;
        let mut open: Vec<XmlElement> = Vec::new();
        let mut text = String::new();
        let mut element_count = 0;
        loop {
            let start = reader.buffer_position() as usize;
            let event = reader.read_event();
            let end = (reader.buffer_position() as usize).min(file.len());
            let span = file.floor_char_boundary(start.min(end))..file.ceil_char_boundary(end);
            let blame = |error| Located { error, span: Some(span.clone()) };
            let bad_xml = || blame(malformed("its XML is broken here"));
            match event.map_err(|_| bad_xml())? {
                Event::Start(tag) => {
                    element_count += 1;
                    if element_count > limits::PUZZLE_FILE_PARTS {
                        let most = limits::PUZZLE_FILE_PARTS;
                        let error = FormatError::TooManyParts { most, parts: "elements" };
                        return Err(Located::nowhere(error));
                    }
                    if open.len() == MOST_LEVELS {
                        let parts = "levels of elements";
                        return Err(blame(FormatError::TooManyParts { most: MOST_LEVELS, parts }));
                    }
                    let mut element = read_start_tag(&tag).ok_or_else(bad_xml)?;
                    if element.parts_words() {
                        text.push(' ');
                    }
                    element.text.start = text.len();
                    element.tag = span;
                    open.push(element);
                }
                Event::End(_) => {
                    let mut element = open.pop().ok_or_else(bad_xml)?;
                    element.text.end = text.len();
                    if element.parts_words() {
                        text.push(' ');
                    }
                    match open.last_mut() {
                        Some(parent) => parent.children.push(element),
                        None => return Ok(Self { root: element, text }),
                    }
                }
                Event::Text(part) => text += &part.xml10_content(),
                Event::CData(part) => text += &part.xml10_content(),
                // Files use HTML's entities without declaring them.
                Event::GeneralRef(name) => {
                    text += &decode_entities(&format!("&{};", name.xml10_content()));
                }
                Event::Eof => return Err(Located::nowhere(malformed("it is cut short"))),
                _ => {}
            }
        }
    }

    /// The text inside an element, on one line.
    pub fn text_of(&self, element: &XmlElement) -> String {
        trim(&collapse_spaces(&self.text[element.text.clone()])).to_owned()
    }
}

fn read_start_tag(tag: &BytesStart) -> Option<XmlElement> {
    const MOST_ATTRIBUTES: usize = 64;
    let mut element =
        XmlElement { name: tag.local_name().as_ref().to_owned(), ..XmlElement::default() };
    for attribute in tag.attributes() {
        let attribute = attribute.ok()?;
        if element.attributes.len() == MOST_ATTRIBUTES {
            return None;
        }
        let name = attribute.key.local_name().as_ref().to_owned();
        element.attributes.push((name, decode_entities(&attribute.value).into_owned()));
    }
    Some(element)
}
