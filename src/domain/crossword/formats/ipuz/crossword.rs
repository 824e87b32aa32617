//! A crossword as ipuz: its grid, its clues, and the text about it.

use serde_json::{Value, json};

use super::clues::read_clues;
use super::entry_finder::EntryFinder;
use super::kind::IpuzKind;
use super::reader::IpuzReader;
use super::square::IpuzSquare;
use super::writer::IpuzWriter;
use crate::domain::crossword::axis::Axis;
use crate::domain::crossword::cell::Cell;
use crate::domain::crossword::entry::Entry;
use crate::domain::crossword::formats::error::FormatError;
use crate::domain::crossword::formats::loss::{LoadedPuzzle, Loss};
use crate::domain::crossword::puzzle::{About, Crossword};
use crate::files::Located;
use crate::grid::Grid;
use crate::text::escape_markup;

impl Crossword {
    pub fn from_ipuz(text: &str) -> Result<LoadedPuzzle, Located<FormatError>> {
        let mut reader = IpuzReader::new(text, IpuzKind::Crossword)?;
        let squares = reader.take_squares()?;
        let mut crossword = Self::new(squares.map(|square| square.cell));
        crossword.about = take_about(&mut reader);

        let entries = crossword.entries();
        if squares.cells().iter().any(|square| square.given.is_some()) {
            reader.losses.insert(Loss::Prefilled);
        }
        if !has_standard_numbering(&entries, &squares) {
            reader.losses.insert(Loss::Numbering);
        }

        read_clues(&mut reader, &EntryFinder::new(&entries, &squares), &mut crossword);
        Ok(reader.finish(crossword))
    }

    pub fn to_ipuz(&self) -> String {
        let entries = self.entries();
        let mut squares = self.cells.map(|&cell| match cell {
            Cell::Block => json!("#"),
            Cell::Blank | Cell::Letter(_) => json!(0),
        });
        for entry in &entries {
            squares[entry.start] = json!(entry.number);
        }
        let clues = json!({
            "Across": self.ipuz_clue_list(&entries, Axis::Across),
            "Down": self.ipuz_clue_list(&entries, Axis::Down),
        });

        let mut writer = IpuzWriter::new(IpuzKind::Crossword, &squares);
        writer.set_solution(&self.cells);
        writer.set_text("title", &self.about.title);
        writer.set_text("author", &self.about.author);
        writer.set_text("copyright", &self.about.copyright);
        writer.set_text("notes", &self.about.notes);
        writer.set("clues", clues);
        writer.finish()
    }

    /// A pair `[number, clue]` for each entry on one axis, whether it has a clue or not.
    fn ipuz_clue_list(&self, entries: &[Entry], axis: Axis) -> Vec<Value> {
        let pairs = entries.iter().filter(|entry| entry.axis == axis).map(|entry| {
            let clue = self.clue(entry).unwrap_or_default();
            json!([entry.number, escape_markup(clue)])
        });
        pairs.collect()
    }
}

fn take_about(reader: &mut IpuzReader) -> About {
    // Carrel has one place for both the introduction and the notes.
    let intro = reader.take_text("intro");
    let mut notes = reader.take_text("notes");
    if !intro.is_empty() && intro != notes {
        notes = format!("{intro}\n{notes}").trim_end().to_owned();
    }
    About {
        title: reader.take_text("title"),
        author: reader.take_text("author"),
        copyright: reader.take_text("copyright"),
        notes,
    }
}

fn has_standard_numbering(entries: &[Entry], squares: &Grid<IpuzSquare>) -> bool {
    entries.iter().all(|entry| squares[entry.start].label == Some(entry.number.to_string()))
}
