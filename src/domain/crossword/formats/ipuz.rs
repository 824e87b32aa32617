//! The ipuz JSON format. Codewords are a kind of crossword there, and share [`Document`].

use std::collections::{BTreeSet, HashMap};

use serde_json::{Map, Value, json};

use super::{FormatError, Loaded, Loss, html};
use crate::domain::crossword::{About, Axis, Cell, Crossword, Entry};
use crate::domain::words::Letter;
use crate::files::Located;
use crate::grid::{Grid, GridError, Position};
use crate::text::{abridged, escape_markup, joined, trim};

pub const CROSSWORD: &str = "http://ipuz.org/crossword#1";
/// Parsed, JSON can take thirty times its own size.
const MOST_BYTES: usize = 16 << 20;
/// Fields that say how to read the rest, and hold nothing of the puzzle's own.
const STRUCTURAL: [&str; 7] =
    ["version", "kind", "dimensions", "origin", "block", "empty", "showenumerations"];

type Result<T> = std::result::Result<T, Located<FormatError>>;

pub fn is_ipuz(text: &str) -> bool {
    trim(text).starts_with('{') || trim(text).starts_with("ipuz(")
}

/// One square of the puzzle, with its solution.
#[derive(Debug, Clone)]
pub struct Square {
    pub cell: Cell,
    /// Its number, if it shows one.
    pub label: Option<String>,
    pub given: Option<Letter>,
}

/// A file being read. Fields are taken out as they are used, so that what is left can be reported.
pub struct Document {
    fields: Map<String, Value>,
    pub losses: BTreeSet<Loss>,
}

fn as_text(value: &Value) -> Option<String> {
    value.as_str().map(str::to_owned).or_else(|| value.as_number().map(ToString::to_string))
}

fn unsound<T>(why: &'static str) -> Result<T> {
    Err(Located::nowhere(FormatError::Ipuz(why)))
}

impl Document {
    pub fn parse(text: &str) -> Result<Self> {
        if text.len() > MOST_BYTES {
            return Err(Located::nowhere(FormatError::TooLarge));
        }
        let json =
            trim(text).strip_prefix("ipuz(").map_or(text, |call| call.trim_end_matches([')', ';']));
        let fields = serde_json::from_str(json).map_err(|error| {
            Located::at_line(text, json, error.line(), error.column(), FormatError::Json)
        })?;
        Ok(Self { fields, losses: BTreeSet::new() })
    }

    /// Checks that the puzzle is a crossword, and coded or not as expected.
    pub fn expect_kind(&self, is_coded: bool) -> Result<()> {
        let kinds: Vec<&str> = self
            .fields
            .get("kind")
            .and_then(Value::as_array)
            .into_iter()
            .flatten()
            .filter_map(Value::as_str)
            .collect();
        let has = |part: &str| kinds.iter().any(|kind| kind.contains(part));
        match kinds.last() {
            None => unsound("it has no `kind`"),
            Some(_) if has("ipuz/coded") == is_coded && (is_coded || has("ipuz.org/crossword")) => {
                Ok(())
            }
            Some(kind) => Err(Located::nowhere(FormatError::Kind(abridged(kind)))),
        }
    }

    pub fn squares(&mut self) -> Result<Grid<Square>> {
        let setting = |name: &str, default: &str| {
            self.fields.get(name).and_then(as_text).unwrap_or_else(|| default.into())
        };
        let (block, empty) = (setting("block", "#"), setting("empty", "0"));
        let (puzzle, solution) = (
            self.fields.remove("puzzle").unwrap_or_default(),
            self.fields.remove("solution").unwrap_or_default(),
        );
        let Some(rows) = puzzle
            .as_array()
            .and_then(|rows| rows.iter().map(Value::as_array).collect::<Option<Vec<_>>>())
        else {
            return unsound("`puzzle` is not a list of rows");
        };
        let mut squares = Grid::without_rows();
        for (row, cells) in rows.into_iter().enumerate() {
            let cells = cells.iter().enumerate().take(crate::limits::GRID_SIDE + 1);
            squares
                .push_row(
                    cells
                        .map(|(column, cell)| {
                            self.square(cell, &solution[row][column], &block, &empty)
                        })
                        .collect(),
                )
                .map_err(Located::nowhere)?;
        }
        let size = |name: &str| {
            self.fields
                .get("dimensions")
                .and_then(|dimensions| as_text(&dimensions[name])?.parse().ok())
        };
        match (size("height"), size("width")) {
            _ if squares.cells().is_empty() => Err(Located::nowhere(GridError::Empty)),
            size if size == (Some(squares.height()), Some(squares.width())) => Ok(squares),
            _ => unsound("`dimensions` is not the size of `puzzle`"),
        }
    }

    fn square(&mut self, cell: &Value, solution: &Value, block: &str, empty: &str) -> Square {
        let inner = |value: &Value, field: &str| {
            as_text(if value.is_object() { &value[field] } else { value })
                .filter(|text| !text.is_empty() && text != empty && text != "0")
        };
        let (label, answer, given) =
            (inner(cell, "cell"), inner(solution, "value"), inner(&cell["value"], ""));
        let is_void = cell.is_null() || cell.get("cell").is_some_and(Value::is_null);
        let style = &cell["style"];
        let is_marked =
            ["shapebg", "highlight", "color"].iter().any(|mark| style.get(mark).is_some());
        self.losses.extend((!style.is_null()).then_some(if is_marked {
            Loss::Circles
        } else {
            Loss::Styles
        }));
        self.losses.extend(style.get("barred").map(|_| Loss::Styles));
        self.losses.extend(is_void.then_some(Loss::Voids));
        if is_void || [&label, &answer].iter().any(|text| text.as_deref() == Some(block)) {
            return Square { cell: Cell::Block, label: None, given: None };
        }
        let first_letter = |text: &String| text.chars().next().and_then(Letter::from_accented);
        let (answer, letter) = (
            answer.as_ref().or(given.as_ref()),
            answer.as_ref().or(given.as_ref()).and_then(first_letter),
        );
        self.losses.extend(
            answer
                .filter(|answer| answer.chars().count() > 1 || letter.is_none())
                .map(|_| letter.map_or(Loss::Symbols, |_| Loss::Rebus)),
        );
        Square {
            cell: letter.map_or(Cell::Blank, Cell::Letter),
            label,
            given: given.as_ref().and_then(first_letter),
        }
    }

    fn plain(&mut self, html: &Value) -> String {
        let (text, has_markup) = html::to_plain(&as_text(html).unwrap_or_default());
        self.losses.extend(has_markup.then_some(Loss::Markup));
        text
    }

    fn take_text(&mut self, name: &str) -> String {
        let html = self.fields.remove(name).unwrap_or_default();
        self.plain(&html)
    }

    /// Notes the fields that nothing has taken, and pairs the puzzle with all that was lost.
    pub fn finish<P>(mut self, puzzle: P) -> Loaded<P> {
        let is_empty = |value: &Value| {
            value.is_null()
                || value == ""
                || value
                    .as_object()
                    .is_some_and(|fields| fields.values().all(|list| *list == json!([])))
        };
        let left = self
            .fields
            .iter()
            .filter(|(name, value)| !STRUCTURAL.contains(&name.as_str()) && !is_empty(value));
        let names = joined(left.take(20).map(|(name, _)| abridged(name)), ", ");
        self.losses.extend((!names.is_empty()).then_some(Loss::Fields(names)));
        Loaded { puzzle, losses: self.losses }
    }

    /// A whole file. `extra` holds the fields that depend on the kind.
    pub fn write(
        kinds: &[&str],
        puzzle: &Grid<Value>,
        solution: Option<&Grid<Cell>>,
        extra: Value,
    ) -> String {
        let rows = |grid: &Grid<Value>| json!(grid.rows().collect::<Vec<_>>());
        let mut document = json!({
            "version": "http://ipuz.org/v2",
            "kind": kinds,
            "origin": "Carrel",
            "dimensions": { "width": puzzle.width(), "height": puzzle.height() },
            "puzzle": rows(puzzle),
        });
        let answer = |cell: &Cell| if *cell == Cell::Blank { json!(0) } else { json!(cell.mark()) };
        solution
            .into_iter()
            .for_each(|solution| document["solution"] = rows(&solution.map(answer)));
        extra
            .as_object()
            .into_iter()
            .flatten()
            .filter(|(_, value)| *value != "")
            .for_each(|(name, value)| document[name] = value.clone());
        format!("{document}\n")
    }
}

impl Crossword {
    pub fn from_ipuz(text: &str) -> Result<Loaded> {
        let mut document = Document::parse(text)?;
        document.expect_kind(false)?;
        let squares = document.squares()?;
        let mut crossword = Self::new(squares.map(|square| square.cell));
        let [title, author, copyright, intro, notes] =
            ["title", "author", "copyright", "intro", "notes"].map(|name| document.take_text(name));
        let notes = if intro == notes || intro.is_empty() {
            notes
        } else {
            format!("{intro}\n{notes}").trim_end().to_owned()
        };
        crossword.about = About { title, author, copyright, notes };

        let entries = crossword.entries();
        document.losses.extend(
            squares.cells().iter().find_map(|square| square.given).map(|_| Loss::Prefilled),
        );
        document.losses.extend(
            entries
                .iter()
                .find(|entry| squares[entry.start].label != Some(entry.number.to_string()))
                .map(|_| Loss::Numbering),
        );
        let by_label: HashMap<_, _> = entries
            .iter()
            .filter_map(|entry| Some(((squares[entry.start].label.clone()?, entry.axis), *entry)))
            .collect();
        let mut strays = Vec::new();
        for (heading, clues) in document
            .fields
            .remove("clues")
            .as_ref()
            .and_then(Value::as_object)
            .into_iter()
            .flatten()
        {
            let axis = Axis::BOTH
                .into_iter()
                .find(|axis| heading.split(':').next() == Some(&axis.to_string()));
            for clue in clues.as_array().into_iter().flatten() {
                let (label, text) = match clue {
                    Value::Array(_) => (&clue[0], &clue[1]),
                    Value::Object(_) => (&clue["number"], &clue["clue"]),
                    _ => (&Value::Null, clue),
                };
                let text = document.plain(text)
                    + &as_text(&clue["enumeration"])
                        .map(|lengths| format!(" ({lengths})"))
                        .unwrap_or_default();
                let labelled = as_text(label).zip(axis).and_then(|key| by_label.get(&key).copied());
                match labelled
                    .or_else(|| covering(&entries, &clue["cells"]))
                    .filter(|entry| crossword.clue(entry).is_none())
                {
                    Some(entry) => crossword.set_clue(&entry, text),
                    None => strays.push(text),
                }
            }
        }
        crossword.keep_stray_clues(&strays, &mut document.losses);
        Ok(document.finish(crossword))
    }

    pub fn to_ipuz(&self) -> String {
        let entries = self.entries();
        let mut puzzle =
            self.cells.map(|&cell| if cell == Cell::Block { json!("#") } else { json!(0) });
        entries.iter().for_each(|entry| puzzle[entry.start] = json!(entry.number));
        let clues = |axis| {
            let running = entries.iter().filter(|entry| entry.axis == axis);
            running
                .map(|entry| {
                    json!([entry.number, escape_markup(self.clue(entry).unwrap_or_default())])
                })
                .collect::<Vec<_>>()
        };
        let About { title, author, copyright, notes } = &self.about;
        let [title, author, copyright, notes] =
            [title, author, copyright, notes].map(|text| escape_markup(text));
        let extra = json!({ "title": title, "author": author, "copyright": copyright, "notes": notes, "clues": { "Across": clues(Axis::Across), "Down": clues(Axis::Down) } });
        Document::write(&[CROSSWORD], &puzzle, Some(&self.cells), extra)
    }
}

/// The entry whose cells a clue lists, column first. Files count them from 1 or from 0.
fn covering(entries: &[Entry], cells: &Value) -> Option<Entry> {
    let cells = cells.as_array()?;
    [1, 0].into_iter().find_map(|base| {
        let index = |value: &Value| usize::try_from(value.as_u64()?.checked_sub(base)?).ok();
        let positions: Vec<Position> = cells
            .iter()
            .map(|cell| Some(Position::new(index(&cell[1])?, index(&cell[0])?)))
            .collect::<Option<_>>()?;
        entries.iter().find(|entry| entry.cells().eq(positions.iter().copied())).copied()
    })
}
