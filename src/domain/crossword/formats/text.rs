//! A crossword as bare rows.

use crate::domain::crossword::{Cell, Crossword, CrosswordError};
use crate::domain::words::Letter;
use crate::files::Located;
use crate::grid::{Grid, GridError};
use crate::limits;
use crate::text::{is_space, trim};

impl Cell {
    pub fn from_mark(mark: char) -> Option<Self> {
        match mark {
            '.' | '_' => Some(Self::Blank),
            '#' | '*' | '■' | '█' => Some(Self::Block),
            _ => Letter::from_accented(mark).map(Self::Letter),
        }
    }

    pub fn mark(self) -> char {
        match self {
            Self::Blank => '.',
            Self::Block => '#',
            Self::Letter(letter) => letter.into(),
        }
    }
}

impl Crossword {
    /// Reads rows whose cells are run together, spaced, or parted as a spreadsheet parts them.
    pub fn from_rows(text: &str) -> Result<Self, Located<CrosswordError>> {
        let mut cells = Grid::without_rows();
        for line in text.lines().map(trim).filter(|line| !line.is_empty()) {
            let is_accent = |c: char| unicode_normalization::char::is_combining_mark(c);
            let marks = line
                .char_indices()
                .filter(|&(_, c)| !is_space(c) && !is_accent(c) && !matches!(c, ',' | ';' | '"'));
            let cell = |(at, mark): (usize, char)| {
                Cell::from_mark(mark).ok_or_else(|| {
                    Located::at(
                        text,
                        &line[at..at + mark.len_utf8()],
                        CrosswordError::BadCell(mark.into()),
                    )
                })
            };
            // A spreadsheet saves a blank as an empty field.
            let blank_if_empty = |field: &str| {
                field
                    .trim_matches('"')
                    .trim()
                    .parse()
                    .map_or(field.is_empty().then_some(Cell::Blank), Cell::from_mark)
            };
            let fields = line
                .split([',', ';'])
                .map(blank_if_empty)
                .take(limits::GRID_SIDE + 1)
                .collect::<Option<Vec<_>>>();
            let row = marks.take(limits::GRID_SIDE + 1).map(cell).collect::<Result<Vec<_>, _>>()?;
            let row = fields.unwrap_or(row);
            if !row.is_empty() {
                cells.push_row(row).map_err(|error| Located::at(text, line, error))?;
            }
        }
        if cells.height() == 0 {
            Err(Located::nowhere(GridError::Empty))
        } else {
            Ok(Self::new(cells))
        }
    }

    pub fn rows(&self) -> Vec<String> {
        self.cells.rows().map(|row| row.iter().map(|cell| cell.mark()).collect()).collect()
    }

    pub fn to_text(&self) -> String {
        self.rows().join("\n") + "\n"
    }
}
