//! Boards and their sums as text.

use super::{Board, BoardError, LARGEST_SUM, Side};
use crate::files::Located;
use crate::grid::{Grid, GridError, number_rows};
use crate::limits;
use crate::search::distinct::Value;
use crate::text::{abridged, data_lines, is_space, joined};

type Result<T> = std::result::Result<T, Located<BoardError>>;

/// The cells of a line. Where commas or semicolons part them, an empty one counts.
fn fields(line: &str) -> Box<dyn Iterator<Item = &str> + '_> {
    let bare = |field| str::trim_matches(field, |c| is_space(c) || c == '"');
    match line.contains([',', ';']) {
        true => Box::new(line.split([',', ';']).map(bare)),
        false => Box::new(crate::text::words(line).map(bare)),
    }
}

fn filled_fields(text: &str) -> impl Iterator<Item = &str> {
    data_lines(text).flat_map(fields).filter(|field| !field.is_empty())
}

fn cell(text: &str, field: &str) -> Result<Option<Value>> {
    match field.parse::<Value>() {
        _ if ["", "-", ".", "_", "–", "−", "null"].contains(&field) => Ok(None),
        Ok(value @ 1..=limits::BOARD_VALUE) => Ok(Some(value)),
        _ if field.bytes().all(|byte| byte.is_ascii_digit())
            && field.bytes().any(|byte| byte != b'0') =>
        {
            Err(Located::at(text, field, BoardError::ValueTooLarge))
        }
        _ => Err(Located::at(text, field, BoardError::BadCell(abridged(field)))),
    }
}

impl Board {
    /// Reads bare rows.
    pub fn from_rows(text: &str) -> Result<Self> {
        let mut cells = Grid::without_rows();
        for line in data_lines(text) {
            let row = fields(line)
                .take(limits::GRID_SIDE + 1)
                .map(|field| cell(text, field))
                .collect::<Result<_>>()?;
            cells.push_row(row).map_err(|error| Located::at(text, line, error))?;
        }
        if cells.height() == 0 {
            Err(Located::nowhere(GridError::Empty))
        } else {
            Ok(Self::new(cells))
        }
    }

    /// Reads a height and a width followed by the cells, or else bare rows.
    pub fn from_file(text: &str) -> Result<Self> {
        let mut numbers = filled_fields(text).map(|field| field.parse::<usize>().ok());
        let (Some(Some(height)), Some(Some(width))) = (numbers.next(), numbers.next()) else {
            return Self::from_rows(text);
        };
        let mut lines = data_lines(text);
        let first = lines.next().unwrap_or_default();
        let is_header = filled_fields(first).count() == 2
            && (width == 2
                || height.checked_mul(width) == Some(filled_fields(text).count() - 2)
                || lines.clone().any(|line| fields(line).count() != 2));
        let cells: Vec<&str> = match is_header {
            true => lines.flat_map(fields).take(limits::GRID_SIDE.pow(2) + 1).collect(),
            false => filled_fields(text).skip(2).take(limits::GRID_SIDE.pow(2) + 1).collect(),
        };
        let is_whole = height.checked_mul(width) == Some(cells.len()) && !cells.is_empty();
        if !is_header
            && (!is_whole
                || data_lines(text).nth(1).is_some()
                    && Self::from_rows(text).is_ok_and(|board| board.cells.width() > 1))
        {
            return Self::from_rows(text);
        }
        if height.max(width) > limits::GRID_SIDE {
            return Err(Located::at(text, first, GridError::TooLarge));
        }
        let values = cells.iter().map(|field| cell(text, field)).collect::<Result<Vec<_>>>()?;
        if !is_whole {
            return Err(Located::at(
                text,
                first,
                BoardError::CellCount { height, width, found: cells.len() },
            ));
        }
        Ok(Self::new(Grid::filled(height, width, ()).refilled(&values)))
    }

    /// Sets one side's sums from their count followed by the sums, or from the sums alone.
    pub fn read_sums(&mut self, side: Side, text: &str) -> Result<()> {
        let sum = |field: &str| {
            let sum = field.parse().ok().filter(|sum| (1..=LARGEST_SUM).contains(sum));
            sum.ok_or_else(|| Located::at(text, field, BoardError::BadSum(abridged(field))))
        };
        let mut sums = filled_fields(text)
            .take(limits::GRID_SIDE.pow(2))
            .map(sum)
            .collect::<Result<Vec<u32>>>()?;
        if sums.first().is_some_and(|&count| {
            [sums.len() - 1, self.line_count(side)].contains(&(count as usize))
        }) {
            sums.remove(0);
        }
        self.set_sums(side, sums).map_err(Located::nowhere)
    }

    /// The height and width, then the rows.
    pub fn to_file(&self) -> String {
        format!("{} {}\n{}", self.cells.height(), self.cells.width(), self.to_rows())
    }

    pub fn to_rows(&self) -> String {
        number_rows(&self.cells, self.largest_given())
    }

    /// The count, then the sums: a line each for rows, and on one line for columns.
    pub fn sums_to_file(&self, side: Side) -> Option<String> {
        let sums = self.sums(side)?;
        Some(format!(
            "{}\n{}\n",
            sums.len(),
            joined(sums, if side == Side::Rows { "\n" } else { " " })
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rows(text: &str) -> String {
        Board::from_file(text)
            .map_or_else(|located| located.error.to_string(), |board| board.to_rows())
    }

    #[test]
    fn a_size_is_told_from_a_row() {
        for text in [
            "2 3\n1 2 3\n4 - 6",
            "2 3 1 2 3 4 - 6",
            "2\n3\n1 2 3\n4 - 6",
            "1 2 3\n4 - 6",
            "2,3,\n1,2,3\n4,,6",
        ] {
            assert_eq!(rows(text), "1 2 3\n4 - 6\n", "{text}");
        }
        assert_eq!(rows("2 2\n1 2\n2 1"), "1 2\n2 1\n");
        assert_eq!(rows("2 3\n3 1"), "2 3\n3 1\n");
    }

    #[test]
    fn a_false_size_is_refused() {
        assert!(rows("2 3\n1 2 3\n4 -").ends_with("6 cells, but 5 follow"));
        assert!(rows("3 2\n1 2\n2 1").ends_with("6 cells, but 4 follow"));
        assert!(rows("99999999999 99999999999\n1 2 3").contains("limited to 100"));
    }
}
