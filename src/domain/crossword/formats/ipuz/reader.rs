//! Reading the parts of an ipuz file that crosswords and codewords share.

use std::collections::BTreeSet;

use serde_json::{Map, Value};

use super::html::PlainText;
use super::kind::{ALPHABET_FIELD, IpuzKind, OWN_ORIGIN, loss_of_kind};
use super::square::{IpuzSquare, SquareNotation};
use super::value::{as_text, is_empty, items};
use crate::domain::crossword::formats::draft::check_file_size;
use crate::domain::crossword::formats::error::FormatError;
use crate::domain::crossword::formats::loss::{LoadedPuzzle, Loss, list_fields};
use crate::domain::words::Alphabet;
use crate::files::{IpuzJsonError, Located, parse_ipuz_json};
use crate::grid::{Grid, GridError};
use crate::limits;
use crate::text::abridged;

/// The fields that say how to read the rest, and hold nothing of the puzzle's own.
const STRUCTURAL_FIELDS: [&str; 7] =
    ["version", "kind", "dimensions", "origin", "block", "empty", "showenumerations"];

impl From<IpuzJsonError> for FormatError {
    fn from(error: IpuzJsonError) -> Self {
        match error {
            IpuzJsonError::TooManyValues => {
                Self::TooManyParts { most: limits::IPUZ_VALUES, parts: "values" }
            }
            IpuzJsonError::Malformed => Self::Json,
        }
    }
}

/// The error for a file that is valid JSON, but not a sound puzzle.
pub fn malformed(reason: &'static str) -> Located<FormatError> {
    Located::nowhere(FormatError::Unsound { format: "ipuz puzzle", reason })
}

/// Whether a solution has a value for each square and no more, or else has no values at all.
fn is_absent_or_same_shape(solution: &Value, squares: &Grid<IpuzSquare>) -> bool {
    let Value::Array(rows) = solution else { return false };
    let is_absent = rows.iter().all(|row| row.as_array().is_some_and(Vec::is_empty));
    let has_full_rows = rows.iter().all(|row| items(row).len() == squares.width());
    is_absent || (has_full_rows && rows.len() == squares.height())
}

/// A file being read. Fields are taken out as they are used, so that what is left can be reported.
pub struct IpuzReader {
    fields: Map<String, Value>,
    pub alphabet: Alphabet,
    folded_letter: Option<char>,
    pub losses: BTreeSet<Loss>,
}

impl IpuzReader {
    /// Parses a file, and checks that its puzzle is of the expected kind. A file from another
    /// program is read in the `usual` alphabet.
    pub fn new(
        text: &str,
        expected: IpuzKind,
        usual: &Alphabet,
    ) -> Result<Self, Located<FormatError>> {
        check_file_size(text)?;
        let fields = parse_ipuz_json(text)?;
        let mut reader =
            Self { fields, alphabet: usual.clone(), folded_letter: None, losses: BTreeSet::new() };
        reader.check_kind(expected)?;
        reader.take_alphabet()?;
        Ok(reader)
    }

    /// Whether Carrel wrote the file.
    pub(super) fn is_own_file(&self) -> bool {
        self.peek("origin") == OWN_ORIGIN
    }

    fn take_alphabet(&mut self) -> Result<(), Located<FormatError>> {
        match self.take(ALPHABET_FIELD) {
            Value::String(name) => {
                self.alphabet = name.parse::<Alphabet>().map_err(Located::nowhere)?;
                // It lists the same letters, for other programs.
                self.take("charset");
            }
            Value::Null if self.is_own_file() => self.alphabet = Alphabet::English,
            Value::Null => {}
            _ => return Err(malformed("its `carrel:alphabet` is not text")),
        }
        Ok(())
    }

    fn check_kind(&mut self, expected: IpuzKind) -> Result<(), Located<FormatError>> {
        let uris: Vec<&str> = items(self.peek("kind")).iter().filter_map(Value::as_str).collect();
        let Some(most_specific) = uris.last() else {
            return Err(malformed("it has no `kind`"));
        };
        if !expected.is_named_by(&uris) {
            return Err(Located::nowhere(FormatError::IpuzKind(abridged(most_specific))));
        }
        let loss = uris.into_iter().find_map(loss_of_kind);
        if let Some(loss) = loss {
            self.losses.insert(loss);
        }
        Ok(())
    }

    /// Looks at a field without taking it. A missing field is null.
    pub fn peek(&self, name: &str) -> &Value {
        self.fields.get(name).unwrap_or(&Value::Null)
    }

    /// Takes a field out. A missing field is null.
    pub fn take(&mut self, name: &str) -> Value {
        self.fields.remove(name).unwrap_or_default()
    }

    /// Takes out a field that holds HTML, as plain text.
    pub(super) fn take_text(&mut self, name: &str) -> String {
        let html = self.take(name);
        self.plain_text(&html)
    }

    /// Converts a value that holds HTML, and records the loss of any markup.
    pub(super) fn plain_text(&mut self, html: &Value) -> String {
        let plain = PlainText::from_html(&as_text(html).unwrap_or_default());
        if plain.had_markup {
            self.losses.insert(Loss::Markup);
        }
        plain.text
    }

    /// Takes out the grids `puzzle` and `solution`, and reads them together.
    pub fn take_squares(&mut self) -> Result<Grid<IpuzSquare>, Located<FormatError>> {
        let named_styles = self.take("styles");
        let alphabet = self.alphabet.clone();
        let notation = SquareNotation {
            alphabet: &alphabet,
            named_styles: &named_styles,
            block: as_text(self.peek("block")).unwrap_or_else(|| "#".into()),
            empty: as_text(self.peek("empty")).unwrap_or_else(|| "0".into()),
        };
        let puzzle = self.take("puzzle");
        let solution = self.take("solution");
        if !puzzle.is_array() || !items(&puzzle).iter().all(Value::is_array) {
            return Err(malformed("`puzzle` is not a list of rows"));
        }

        let mut squares = Grid::without_rows();
        for (row, printed_row) in items(&puzzle).iter().enumerate() {
            let mut squares_in_row = Vec::new();
            // One square too many is enough for the grid to refuse the row.
            let printed_squares = items(printed_row).iter().take(limits::GRID_SIDE + 1);
            for (column, printed) in printed_squares.enumerate() {
                let answer = &solution[row][column];
                squares_in_row.push(notation.read(printed, answer, &mut self.losses));
            }
            squares.push_row(squares_in_row).map_err(Located::nowhere)?;
        }
        self.check_size(&squares)?;
        self.folded_letter = squares.cells().iter().find_map(|square| square.folded_letter);
        if !is_empty(&solution) && !is_absent_or_same_shape(&solution, &squares) {
            self.losses.insert(Loss::SolutionShape);
        }
        Ok(squares)
    }

    fn check_size(&self, squares: &Grid<IpuzSquare>) -> Result<(), Located<FormatError>> {
        if squares.cells().is_empty() {
            return Err(Located::nowhere(GridError::Empty));
        }
        if self.dimension("height") != Some(squares.height())
            || self.dimension("width") != Some(squares.width())
        {
            return Err(malformed("`dimensions` is not the size of `puzzle`"));
        }
        Ok(())
    }

    fn dimension(&self, name: &str) -> Option<usize> {
        as_text(&self.peek("dimensions")[name])?.parse().ok()
    }

    /// Records the fields that nothing has taken, and pairs the puzzle with all that was lost.
    pub fn finish<P>(mut self, puzzle: P) -> LoadedPuzzle<P> {
        let dropped = self
            .fields
            .iter()
            .filter(|(name, value)| !STRUCTURAL_FIELDS.contains(&name.as_str()) && !is_empty(value))
            .map(|(name, _)| name.as_str());
        let names = list_fields(dropped);
        if !names.is_empty() {
            self.losses.insert(Loss::Fields(names));
        }
        LoadedPuzzle { puzzle, losses: self.losses, folded_letter: self.folded_letter }
    }
}
