//! A codeword as text: rows of codes, then any givens and key.
//!
//! ```text
//!  1  2  3
//!  4  #  #
//! Given: 1=C
//! Key: 1=C 2=A 3=T 4=O
//! ```

use crate::domain::codeword::code::Code;
use crate::domain::codeword::error::CodewordError;
use crate::domain::codeword::key::Key;
use crate::domain::codeword::puzzle::Codeword;
use crate::domain::words::Letter;
use crate::files::Located;
use crate::grid::{Grid, GridError};
use crate::limits;
use crate::text::{abridged, is_space, joined, trim};

/// The most pairs that are read from one `Given:` line.
const MOST_GIVENS_ON_A_LINE: usize = 100;

/// The three kinds of line. Each holds its text after any label.
enum CodewordLine<'a> {
    Row(&'a str),
    Givens(&'a str),
    Key(&'a str),
}

impl<'a> CodewordLine<'a> {
    fn classify(line: &'a str) -> Self {
        // A spreadsheet may have put the label in quotes.
        let Some((label, pairs)) = line.trim_start_matches('"').split_once(':') else {
            return Self::Row(line);
        };
        match label.to_lowercase().as_str() {
            "given" | "givens" => Self::Givens(pairs),
            "key" => Self::Key(pairs),
            _ => Self::Row(line),
        }
    }
}

impl Codeword {
    /// Reads one cell: a code, or `None` for a block.
    pub fn read_cell(field: &str) -> Result<Option<Code>, CodewordError> {
        if matches!(field, "#" | "##" | "*" | "**" | "0" | "00") {
            return Ok(None);
        }
        match Code::parse(field) {
            Some(code) => Ok(Some(code)),
            None => Err(CodewordError::BadCell(abridged(field))),
        }
    }

    /// Reads rows of codes, and any `Given:` and `Key:` lines, in any order.
    pub fn from_text(text: &str) -> Result<Self, Located<CodewordError>> {
        let mut cells = Grid::without_rows();
        let mut key = Key::default();
        let mut given_fields = Vec::new();
        for line in text.lines().map(trim).filter(|line| fields(line).next().is_some()) {
            match CodewordLine::classify(line) {
                CodewordLine::Row(codes) => {
                    let row = read_row(text, codes)?;
                    cells.push_row(row).map_err(|error| Located::at(text, line, error))?;
                }
                CodewordLine::Givens(pairs) => {
                    given_fields.extend(fields(pairs).take(MOST_GIVENS_ON_A_LINE));
                }
                CodewordLine::Key(pairs) => {
                    for field in fields(pairs) {
                        let (code, letter) = read_pair(text, field)?;
                        key.assign(code, letter)
                            .map_err(|error| Located::at(text, field, error))?;
                    }
                }
            }
        }
        if cells.height() == 0 {
            return Err(Located::nowhere(GridError::Empty));
        }

        // The givens wait until here because they are checked against the whole key.
        let mut codeword = Self::new(cells, key);
        for field in given_fields {
            let (code, letter) = read_pair(text, field)?;
            codeword.give(code, letter).map_err(|error| Located::at(text, field, error))?;
        }
        Ok(codeword)
    }

    /// Writes the rows and the givens, and `key` if there is one.
    pub fn to_text(&self, key: Option<Key>) -> String {
        let mut lines: Vec<String> = self.cells.rows().map(write_row).collect();
        let givens = format!("Given: {}", self.givens);
        lines.push(givens.trim_end().to_owned());
        if let Some(key) = key {
            lines.push(format!("Key: {key}"));
        }
        lines.join("\n") + "\n"
    }
}

/// Splits a line at spaces, and at the punctuation that a spreadsheet would add.
fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c| is_space(c) || matches!(c, ',' | ';' | '"')).filter(|field| !field.is_empty())
}

/// Reads the cells in `line`, which is a slice of `text`.
fn read_row(text: &str, line: &str) -> Result<Vec<Option<Code>>, Located<CodewordError>> {
    fields(line)
        // One cell too many is enough for the grid to refuse the row.
        .take(limits::GRID_SIDE + 1)
        .map(|field| Codeword::read_cell(field).map_err(|error| Located::at(text, field, error)))
        .collect()
}

/// Reads a pair such as `19=F` from `field`, which is a slice of `text`.
fn read_pair(text: &str, field: &str) -> Result<(Code, Letter), Located<CodewordError>> {
    if let Some((number, character)) = field.split_once('=')
        && let Some(code) = Code::parse(number)
        && let Ok(character) = character.parse()
        && let Some(letter) = Letter::from_accented(character)
    {
        return Ok((code, letter));
    }
    Err(Located::at(text, field, CodewordError::BadPair(abridged(field))))
}

fn write_row(row: &[Option<Code>]) -> String {
    let cells = row.iter().map(|cell| match cell {
        Some(code) => format!("{code:>2}"),
        None => " #".to_owned(),
    });
    joined(cells, " ")
}
