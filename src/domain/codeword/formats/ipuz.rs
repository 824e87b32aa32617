//! A codeword as ipuz, where it is a crossword in which each square's number is its code.

use serde_json::{Value, json};

use crate::domain::codeword::code::Code;
use crate::domain::codeword::key::Key;
use crate::domain::codeword::puzzle::Codeword;
use crate::domain::crossword::ipuz::{IpuzKind, IpuzReader, IpuzWriter, malformed};
use crate::domain::crossword::{Cell, FormatError, LoadedPuzzle};
use crate::files::Located;

impl Codeword {
    pub fn from_ipuz(text: &str) -> Result<LoadedPuzzle<Self>, Located<FormatError>> {
        let mut reader = IpuzReader::new(text, IpuzKind::Codeword)?;
        let squares = reader.take_squares()?;

        let mut cells = squares.map(|_| None);
        let mut key = Key::default();
        let mut givens = Vec::new();
        for at in squares.positions() {
            let square = &squares[at];
            if square.cell == Cell::Block {
                continue;
            }
            let Some(code) = square.label.as_deref().and_then(Code::parse) else {
                return Err(malformed("a cell has no number from 1 to 26"));
            };
            cells[at] = Some(code);
            if let Some(letter) = square.given {
                givens.push((code, letter));
            }
            if let Some(letter) = square.cell.letter() {
                key = key
                    .extended(&[code], &[letter])
                    .ok_or_else(|| malformed("its numbers and letters do not match one to one"))?;
            }
        }

        let mut codeword = Self::new(cells, key);
        for (code, letter) in givens {
            codeword
                .give(code, letter)
                .map_err(|_| malformed("its givens contradict its solution"))?;
        }
        Ok(reader.finish(codeword))
    }

    /// Writes the puzzle, with its solution under `key` if there is one.
    pub fn to_ipuz(&self, key: Option<Key>) -> String {
        let squares = self.cells.map(|&cell| self.ipuz_square(cell));
        let mut writer = IpuzWriter::new(IpuzKind::Codeword, &squares);
        if let Some(key) = key {
            writer.set_solution(&self.decoded(&key));
        }
        writer.finish()
    }

    fn ipuz_square(&self, cell: Option<Code>) -> Value {
        let Some(code) = cell else { return json!("#") };
        match self.givens.letter_of(code) {
            Some(letter) => json!({ "cell": code.number(), "value": char::from(letter) }),
            None => json!(code.number()),
        }
    }
}
