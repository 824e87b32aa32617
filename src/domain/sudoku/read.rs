//! One puzzle from text, however its cells are laid out.

use super::Sudoku;
use super::marks::{self, Alphabet};
use crate::files::Located;
use crate::grid::Grid;
use crate::text::{abridged, is_space, trim};

/// More text than any puzzle needs, even with a border round every cell.
const MOST_BYTES: usize = 400_000;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    #[error("there is no Sudoku here")]
    Empty,
    #[error(
        "a Sudoku has 16, 81, 256, 625 or more cells (its side is a square, up to 100), but this has {0}"
    )]
    WrongCount(usize),
    #[error("this is far more text than the largest Sudoku, 100×100, can need")]
    TooLong,
    #[error("this row has {found} cells, but the grid's side is {side}")]
    WrongRow { found: usize, side: usize },
    #[error("this grid ends after {rows} of its {side} rows")]
    TooFewRows { rows: usize, side: usize },
    #[error("this grid has {rows} rows, but its side is {side}")]
    TooManyRows { rows: usize, side: usize },
    #[error("the lines of dashes in this grid could be borders or rows of blanks")]
    AmbiguousDashes,
    #[error("{mark} is out of range for a {side}×{side} Sudoku")]
    OutOfRange { mark: String, side: usize },
    #[error("`{0}` is neither a value nor a blank")]
    BadMark(String),
}

type Result<T> = std::result::Result<T, Located<ReadError>>;

/// A line with its cells.
struct Row<'a> {
    line: &'a str,
    marks: Vec<&'a str>,
}

impl Sudoku {
    /// Reads text that holds one puzzle and nothing else but borders and comments.
    pub fn read(text: &str) -> Result<Self> {
        if text.len() > MOST_BYTES {
            return Err(Located::nowhere(ReadError::TooLong));
        }
        let is_data = |line: &&str| {
            !trim(line).is_empty() && !trim(line).starts_with('#') && !marks::is_rule(line)
        };
        let split = |line| Row { line, marks: marks::pieces(line) };
        let is_empty_row = |line: &&str| line.len() >= 3 && line.bytes().all(|byte| byte == b'\t');
        let spaced: Vec<Row> = text
            .lines()
            .filter(|line| is_data(line) || is_empty_row(line))
            .map(split)
            .filter(|row| !row.marks.is_empty())
            .collect();
        let joined: Vec<Row> = spaced.iter().map(Row::run_together).collect();

        let mut readings = Vec::new();
        if are_separate(&spaced) {
            readings.extend(with_and_without_dashes(&spaced));
        }
        if are_run_together(&spaced) {
            readings.extend(with_and_without_dashes(&joined));
        }
        let count = |rows: &[&Row]| rows.iter().map(|row| row.marks.len()).sum::<usize>();
        let is_square = |rows: &&Vec<&Row>| {
            Self::is_side(rows.len()) && rows.iter().all(|row| row.marks.len() == rows.len())
        };
        // As many lines as the side are rows, so a long one may not make up for a short one.
        let is_wrapped =
            |rows: &&Vec<&Row>| Self::side_for(count(rows)).is_some_and(|side| side != rows.len());
        match readings.iter().find(is_square).or_else(|| readings.iter().find(is_wrapped)) {
            Some(rows) => Self::from_marks(
                text,
                &rows.iter().flat_map(|row| row.marks.iter().copied()).collect::<Vec<_>>(),
            ),
            None => Err(explain_shape(text, if is_spaced(&spaced) { &spaced } else { &joined })),
        }
    }

    /// `marks` are slices of `text`, and are as many as some Sudoku has cells.
    fn from_marks(text: &str, marks: &[&str]) -> Result<Self> {
        let side = marks.len().isqrt();
        let alphabet = Alphabet::of(marks, side);
        let value = |mark: &&str| match alphabet.value(mark, side) {
            Some(Some(value)) if usize::from(value) > side => {
                Err(Located::at(text, mark, ReadError::OutOfRange { mark: abridged(mark), side }))
            }
            Some(value) => Ok(value),
            None => Err(Located::at(text, mark, ReadError::BadMark(abridged(mark)))),
        };
        let values = marks.iter().map(value).collect::<Result<Vec<_>>>()?;
        Ok(Self { cells: Grid::filled(side, side, ()).refilled(&values) })
    }

    /// The cells on one line, with `.` for a blank: run together for 9×9, and otherwise spaced.
    pub fn to_line(&self) -> String {
        let cells = self
            .cells
            .cells()
            .iter()
            .map(|cell| cell.map_or(".".into(), |value| value.to_string()));
        crate::text::joined(cells, if self.side() == 9 { "" } else { " " })
    }

    /// The rows as they are saved: right-aligned numbers, with `-` for a blank.
    pub fn to_text(&self) -> String {
        crate::grid::number_rows(&self.cells, self.largest_value())
    }
}

impl<'a> Row<'a> {
    fn run_together(&self) -> Row<'a> {
        Row {
            line: self.line,
            marks: self.marks.iter().flat_map(|piece| marks::characters(piece)).collect(),
        }
    }
}

fn data_pieces<'a>(rows: &'a [Row]) -> impl Iterator<Item = &'a str> {
    rows.iter().filter(|row| !marks::is_dashes(row.line)).flat_map(|row| row.marks.iter().copied())
}

/// Whether each piece could be one cell. Sixteen rows of sixteen digits are not a 4×4.
fn are_separate(rows: &[Row]) -> bool {
    let pieces = data_pieces(rows);
    pieces.map(|piece| piece.chars().count()).min().is_none_or(|shortest| shortest <= 3)
}

/// Whether the pieces are whole boxes or lines. Among single cells, `12` is twelve and not two cells.
fn are_run_together(rows: &[Row]) -> bool {
    !is_spaced(rows) || data_pieces(rows).next().is_none()
}

fn is_spaced(rows: &[Row]) -> bool {
    let is_spaced = |row: &&Row| {
        row.marks.len() > 1 && row.marks.iter().any(|piece| piece.chars().count() <= 1)
    };
    let is_data = |row: &&Row| !marks::is_dashes(row.line);
    rows.iter().filter(is_data).any(|row| is_spaced(&row))
        || (!rows.iter().any(|row| is_data(&row)) && rows.iter().any(|row| is_spaced(&row)))
}

/// The rows with every line of dashes, with only those as long as a row, and with none.
fn with_and_without_dashes<'a, 'b>(rows: &'a [Row<'b>]) -> [Vec<&'a Row<'b>>; 4] {
    let is_data = |row: &Row| !marks::is_dashes(row.line);
    let width =
        rows.iter().filter(|row| is_data(row)).map(|row| row.marks.len()).max().unwrap_or(0);
    let keeping =
        |keep: &dyn Fn(&Row) -> bool| rows.iter().filter(|row| is_data(row) || keep(row)).collect();
    let is_spread = |row: &Row| row.marks.len() == width && trim(row.line).contains(is_space);
    [
        keeping(&|_| true),
        keeping(&|row| row.marks.len() == width),
        keeping(&is_spread),
        keeping(&|_| false),
    ]
}

/// Why rows make no Sudoku: a stray mark, one row of the wrong length, or else the count.
fn explain_shape(text: &str, rows: &[Row]) -> Located<ReadError> {
    let all = rows.iter().flat_map(|row| &row.marks);
    if let Some(mark) = all.clone().find(|mark| Alphabet::FromOne.value(mark, 16).is_none()) {
        return Located::at(text, mark, ReadError::BadMark(abridged(mark)));
    }
    let data: Vec<&Row> = rows.iter().filter(|row| !marks::is_dashes(row.line)).collect();
    for rows in [rows.iter().collect(), data] {
        let side = rows.len();
        let odd: Vec<&&Row> = rows.iter().filter(|row| row.marks.len() != side).collect();
        if let Some(row) = odd.first().filter(|_| Sudoku::is_side(side) && odd.len() <= side / 2) {
            return Located::at(
                text,
                trim(row.line),
                ReadError::WrongRow { found: row.marks.len(), side },
            );
        }
    }
    Located::nowhere(match all.count() {
        0 => ReadError::Empty,
        count => ReadError::WrongCount(count),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> String {
        Sudoku::read(text)
            .map_or_else(|located| located.error.to_string(), |sudoku| sudoku.to_text())
    }

    #[test]
    fn layouts_of_one_puzzle_agree() {
        let expected = "4 - 1 -\n- - - -\n2 - - 1\n- 1 - -\n";
        for text in [
            expected,
            "4.1.....2..1.1..",
            "4010\n0000\n2001\n0100",
            "4,,1,\n,,,\n2,,,1\n,1,,",
            "4.0,,1.0,,\n,,,,\n2.0,,,1.0,\n,1.0,,,",
            "4\t\t1\t\n\t\t\t\n2\t\t\t1\n\t1\t\t",
            "4, x, 1, x, *, *, _, _, 2, 0, 0, 1, ., 1, ., .,",
            "4-1-\n----\n2--1\n-1--",
            "4.|1.\n..|..\n-----\n2.|.1\n.1|..",
            "+-----+-----+\n| 4 - | 1 - |\n| - - | - - |\n|-----------|\n| 2 - | - 1 |\n| - 1 | - - |\n+-----+-----+",
            "# wrapped\n4 - 1 - - - - - 2 - - 1 - 1\n- -",
        ] {
            assert_eq!(read(text), expected, "{text}");
        }
    }

    #[test]
    fn the_alphabets_of_sixteen_agree() {
        let first_row = |row: &str, blank: &str| {
            read(&format!("{row}{}", blank.repeat(240))).lines().next().unwrap().to_owned()
        };
        let expected = " 1  2  3  4  5  6  7  8  9 10 11 12 13 14  - 16";
        assert_eq!(first_row("0123456789ABCD.F", "."), expected);
        assert_eq!(first_row("123456789ABCDE0G", "0"), expected);
        assert_eq!(first_row("abcdefghijklmn.p", "."), expected);
    }

    #[test]
    fn saved_grids_read_back() {
        for side in [4, 9, 16, 81, 100] {
            let mut sudoku = Sudoku::empty(side);
            assert_eq!(Sudoku::read(&sudoku.to_text()), Ok(sudoku.clone()));
            assert!(sudoku.set(crate::grid::Position::new(1, 2), Some(3)));
            assert_eq!(Sudoku::read(&sudoku.to_text()), Ok(sudoku));
        }
    }

    #[test]
    fn slips_are_named() {
        assert_eq!(
            read("4 - 1\n- 2 - - -\n2 - - 1\n- 1 - -"),
            "this row has 3 cells, but the grid's side is 4"
        );
        assert_eq!(read("4.1.....2..1.7.."), "7 is out of range for a 4×4 Sudoku");
        assert_eq!(read("4.1.....2..1.?.."), "`?` is neither a value nor a blank");
        assert!(read("4 - 1 - - 2 - - 2 - - 1 - 10 -").ends_with("but this has 15"));
    }
}
