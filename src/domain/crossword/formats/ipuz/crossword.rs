//! A crossword as ipuz: its grid, its clues, and the text about it.

use std::collections::HashMap;

use serde_json::{Value, json};

use super::kind::IpuzKind;
use super::reader::IpuzReader;
use super::square::IpuzSquare;
use super::value::{as_text, items};
use super::writer::IpuzWriter;
use crate::domain::crossword::axis::Axis;
use crate::domain::crossword::cell::Cell;
use crate::domain::crossword::entry::Entry;
use crate::domain::crossword::formats::error::FormatError;
use crate::domain::crossword::formats::loss::{LoadedPuzzle, Loss, move_clues_to_notes};
use crate::domain::crossword::puzzle::{About, Crossword};
use crate::files::Located;
use crate::grid::{Grid, Position};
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

        let finder = EntryFinder::new(&entries, &squares);
        let mut stray_clues = Vec::new();
        for clue in take_clues(&mut reader, &finder) {
            match clue.entry {
                Some(entry) if crossword.clue(&entry).is_none() => {
                    crossword.set_clue(&entry, clue.text);
                }
                _ => stray_clues.push(clue.text),
            }
        }
        move_clues_to_notes(&stray_clues, &mut crossword.about.notes, &mut reader.losses);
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

/// A clue from a file, and its entry if the grid has the one that it names.
struct IpuzClue {
    entry: Option<Entry>,
    text: String,
}

fn take_clues(reader: &mut IpuzReader, finder: &EntryFinder) -> Vec<IpuzClue> {
    let Value::Object(lists) = reader.take("clues") else { return Vec::new() };
    let mut clues = Vec::new();
    for (heading, list) in &lists {
        let axis = axis_of_heading(heading);
        for clue in items(list) {
            clues.push(read_clue(clue, axis, reader, finder));
        }
    }
    clues
}

/// A heading is a direction, and perhaps a colon and a name to show, as in `Across:Horizontal`.
fn axis_of_heading(heading: &str) -> Option<Axis> {
    let direction = heading.split(':').next()?;
    Axis::BOTH.into_iter().find(|axis| axis.title() == direction)
}

/// Reads a clue in any of its three forms: a pair `[number, text]`, an object, or bare text.
fn read_clue(
    clue: &Value,
    axis: Option<Axis>,
    reader: &mut IpuzReader,
    finder: &EntryFinder,
) -> IpuzClue {
    let (label, html) = match clue {
        Value::Array(_) => (&clue[0], &clue[1]),
        Value::Object(_) => (&clue["number"], &clue["clue"]),
        _ => (&Value::Null, clue),
    };
    let mut text = reader.plain_text(html);
    if let Some(word_lengths) = as_text(&clue["enumeration"]) {
        text += &format!(" ({word_lengths})");
    }
    let entry = finder.by_label(label, axis).or_else(|| finder.by_cells(&clue["cells"]));
    IpuzClue { entry, text }
}

/// Finds the entry that a clue names, by the file's own numbering or by a list of cells.
struct EntryFinder<'a> {
    entries: &'a [Entry],
    labelled: HashMap<(String, Axis), Entry>,
}

impl<'a> EntryFinder<'a> {
    fn new(entries: &'a [Entry], squares: &Grid<IpuzSquare>) -> Self {
        let mut labelled = HashMap::new();
        for &entry in entries {
            if let Some(label) = &squares[entry.start].label {
                labelled.insert((label.clone(), entry.axis), entry);
            }
        }
        Self { entries, labelled }
    }

    fn by_label(&self, label: &Value, axis: Option<Axis>) -> Option<Entry> {
        self.labelled.get(&(as_text(label)?, axis?)).copied()
    }

    /// Some programs count rows and columns from 1 and others from 0, so both are tried.
    fn by_cells(&self, cells: &Value) -> Option<Entry> {
        let cells = cells.as_array()?;
        self.by_cells_counted_from(1, cells).or_else(|| self.by_cells_counted_from(0, cells))
    }

    fn by_cells_counted_from(&self, origin: u64, cells: &[Value]) -> Option<Entry> {
        let positions: Vec<Position> =
            cells.iter().map(|cell| read_position(cell, origin)).collect::<Option<_>>()?;
        self.entries.iter().find(|entry| entry.cells().eq(positions.iter().copied())).copied()
    }
}

/// Reads a pair `[column, row]` in which both are counted from `origin`.
fn read_position(pair: &Value, origin: u64) -> Option<Position> {
    let column = pair[0].as_u64()?.checked_sub(origin)?;
    let row = pair[1].as_u64()?.checked_sub(origin)?;
    Some(Position::new(row.try_into().ok()?, column.try_into().ok()?))
}
