//! The ipuz format, which is JSON and is specified at <http://ipuz.org>.
//!
//! A codeword is a kind of crossword there, so [`IpuzReader`] and [`IpuzWriter`] handle what the
//! two have in common. `crossword` and `clues` add the clues and the other text.

mod clues;
mod crossword;
mod entry_finder;
mod html;
mod kind;
mod reader;
mod square;
mod value;
mod writer;

pub use kind::IpuzKind;
pub use reader::{IpuzReader, malformed};
pub use writer::IpuzWriter;
