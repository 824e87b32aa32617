//! Codewords as text and as ipuz.

use serde_json::json;

use super::{Code, Codeword, CodewordError, Key};
use crate::domain::crossword::ipuz::{self, Document};
use crate::domain::crossword::{Cell, FormatError, Loaded};
use crate::domain::words::Letter;
use crate::files::Located;
use crate::grid::{Grid, GridError};
use crate::limits;
use crate::text::{abridged, is_space, joined, trim};

const CODED: &str = "http://crosswordnexus.com/ipuz/coded#1";

fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c| is_space(c) || matches!(c, ',' | ';' | '"')).filter(|field| !field.is_empty())
}

impl Codeword {
    /// A code, or none for a block.
    pub fn read_cell(field: &str) -> Result<Option<Code>, CodewordError> {
        match field {
            "#" | "##" | "*" | "**" | "0" | "00" => Ok(None),
            _ => {
                Code::parse(field).map(Some).ok_or_else(|| CodewordError::BadCell(abridged(field)))
            }
        }
    }

    /// Reads rows of codes, and any `Given:` and `Key:` lines.
    pub fn from_text(text: &str) -> Result<Self, Located<CodewordError>> {
        let (mut cells, mut givens, mut key) = (Grid::without_rows(), Vec::new(), Key::default());
        let pair = |field: &str| {
            let pair = field.split_once('=').and_then(|(code, letter)| {
                Code::parse(code).zip(letter.parse().ok().and_then(Letter::from_accented))
            });
            pair.ok_or_else(|| CodewordError::BadPair(abridged(field)))
        };
        for line in text.lines().map(trim).filter(|line| fields(line).next().is_some()) {
            let blame = |field| move |error| Located::<CodewordError>::at(text, field, error);
            match line
                .trim_start_matches('"')
                .split_once(':')
                .map(|(label, pairs)| (label.to_lowercase(), pairs))
            {
                Some((label, pairs)) if label == "given" || label == "givens" => {
                    givens.extend(fields(pairs).take(100))
                }
                Some((label, pairs)) if label == "key" => {
                    fields(pairs).try_for_each(|field| {
                        pair(field)
                            .and_then(|(code, letter)| key.assign(code, letter))
                            .map_err(blame(field))
                    })?;
                }
                _ => {
                    let row = fields(line)
                        .take(limits::GRID_SIDE + 1)
                        .map(|field| Self::read_cell(field).map_err(blame(field)));
                    cells
                        .push_row(row.collect::<Result<_, _>>()?)
                        .map_err(|error| Located::at(text, line, error))?;
                }
            }
        }
        if cells.height() == 0 {
            return Err(Located::nowhere(GridError::Empty));
        }
        let mut codeword = Self::keyed(cells, key);
        for field in givens {
            pair(field)
                .and_then(|(code, letter)| codeword.give(code, letter))
                .map_err(|error| Located::at(text, field, error))?;
        }
        Ok(codeword)
    }

    /// A key that leaves some codes out is only so many givens.
    fn keyed(cells: Grid<Option<Code>>, key: Key) -> Self {
        let is_whole = cells.cells().iter().flatten().all(|&code| key.letter_of(code).is_some());
        Self {
            cells,
            givens: if is_whole { Key::default() } else { key },
            key: is_whole.then_some(key),
        }
    }

    pub fn to_text(&self, key: Option<Key>) -> String {
        let cell = |cell: &Option<Code>| cell.map_or(" #".into(), |code| format!("{code:>2}"));
        let rows = self.cells.rows().map(|row| joined(row.iter().map(cell), " "));
        joined(
            rows.chain([format!("Given: {}", self.givens).trim_end().to_owned()])
                .chain(key.map(|key| format!("Key: {key}"))),
            "\n",
        ) + "\n"
    }

    pub fn from_ipuz(text: &str) -> Result<Loaded<Self>, Located<FormatError>> {
        let unsound = |why| Located::nowhere(FormatError::Ipuz(why));
        let mut document = Document::parse(text)?;
        document.expect_kind(true)?;
        let squares = document.squares()?;
        let (mut cells, mut key, mut givens) = (squares.map(|_| None), Key::default(), Vec::new());
        for at in squares.positions().filter(|&at| squares[at].cell != Cell::Block) {
            let code = squares[at]
                .label
                .as_deref()
                .and_then(Code::parse)
                .ok_or_else(|| unsound("a cell has no number from 1 to 26"))?;
            cells[at] = Some(code);
            givens.extend(squares[at].given.map(|letter| (code, letter)));
            if let Some(letter) = squares[at].cell.letter() {
                key = key
                    .extended(&[code], &[letter])
                    .ok_or_else(|| unsound("its numbers and letters do not match one to one"))?;
            }
        }
        let mut codeword = Self::keyed(cells, key);
        givens
            .into_iter()
            .try_for_each(|(code, letter)| codeword.give(code, letter))
            .map_err(|_| unsound("its givens contradict its solution"))?;
        Ok(document.finish(codeword))
    }

    pub fn to_ipuz(&self, key: Option<Key>) -> String {
        let puzzle = self.cells.map(|cell| {
            match cell.map(|code| (code.number(), self.givens.letter_of(code))) {
                None => json!("#"),
                Some((number, None)) => json!(number),
                Some((number, Some(letter))) => {
                    json!({ "cell": number, "value": char::from(letter) })
                }
            }
        });
        Document::write(
            &[ipuz::CROSSWORD, CODED],
            &puzzle,
            key.map(|key| self.decoded(&key)).as_ref(),
            json!({}),
        )
    }
}
