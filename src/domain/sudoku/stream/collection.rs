//! The puzzles of a file, in every form that Carrel reads.
//!
//! Most lines go straight to the plain reader. Three forms must first be gathered whole: a puzzle
//! under its rules, a JSON object, and rows that may be a grid of a side such as 6.

use super::item::StreamedPuzzle;
use super::json_object::JsonObject;
use super::other_side_trial::{self, PlainReading};
use super::reader::PlainStream;
use super::ruled_puzzle::RuledPuzzle;
use crate::domain::sudoku::puzzle::Sudoku;
use crate::domain::sudoku::read_error::{ReadError, ReadResult};
use crate::domain::sudoku::rows::{GridRows, marks_of_row};
use crate::domain::sudoku::{ipuz, marks, rules_text};
use crate::files::starts_as_ipuz;

/// Among one-line puzzles, a line with more cells than this is a damaged one, and not a row.
const WIDEST_ROW_AMONG_ONE_LINE_PUZZLES: usize = 12;

/// Takes the lines of a file, and gives its puzzles.
///
/// Call [`SudokuStream::push`] with each line and [`SudokuStream::finish`] after the last.
#[derive(Debug, Default)]
pub struct SudokuStream {
    pub(super) plain: PlainStream,
    /// The lines that are being gathered, with the number of the first.
    held: Option<(usize, HeldLines)>,
    /// Whether the last lines to be read were a puzzle that was gathered here.
    follows_held_puzzle: bool,
    /// The number of the last line that was a rule out of place.
    last_misplaced_rule: Option<usize>,
}

#[derive(Debug)]
enum HeldLines {
    Ruled(RuledPuzzle),
    Json(JsonObject),
    Rows(GridRows),
}

impl HeldLines {
    /// Takes the next line, or returns false if it belongs to something else.
    fn push(&mut self, line: &str) -> bool {
        match self {
            Self::Ruled(puzzle) => puzzle.push(line),
            Self::Json(object) => object.push(line),
            Self::Rows(rows) if is_whole(rows) && marks::only_field(line).is_empty() => false,
            Self::Rows(rows) => rows.push(line),
        }
    }

    fn is_over(&self) -> bool {
        match self {
            Self::Ruled(puzzle) => puzzle.is_over(),
            Self::Json(object) => object.is_closed(),
            Self::Rows(rows) => {
                let side = rows.likeliest_side();
                let most_rows = side + rows.leading_empty_rows();
                !Sudoku::is_other_side(side) || rows.row_count(side) >= most_rows
            }
        }
    }

    fn text(&self) -> &str {
        match self {
            Self::Ruled(puzzle) => &puzzle.text,
            Self::Json(object) => &object.text,
            Self::Rows(rows) => rows.text(),
        }
    }
}

/// Whether the rows are enough for a grid, if any empty ones at the top are its own.
fn is_whole(rows: &GridRows) -> bool {
    let side = rows.likeliest_side();
    rows.has_cells() && rows.row_count(side) >= side
}

fn has_width_of_other_side(line: &str) -> bool {
    Sudoku::is_other_side(marks_of_row(marks::without_comment(line)).len())
}

impl SudokuStream {
    /// Takes the next line of the file. Lines are numbered from 1.
    pub fn push(&mut self, line_number: usize, line: &str) {
        if !self.add_to_held_lines(line) && !self.plain.push_if_plain_nine(line_number, line) {
            self.push_other_line(line_number, line);
        }
    }

    /// The oldest puzzle that has been read and not yet taken.
    pub fn next_puzzle(&mut self) -> Option<StreamedPuzzle> {
        self.plain.ready.pop_front()
    }

    /// Says that no more lines may come until the puzzles so far are answered.
    pub fn pause(&mut self) {
        if let Some((_, HeldLines::Rows(rows))) = &self.held
            && (is_whole(rows) || PlainReading::of(rows.text()).has_puzzle)
        {
            self.release_held_lines();
        }
        self.plain.pause();
    }

    /// Counts a line as a puzzle that cannot be read.
    pub fn refuse(&mut self, line_number: usize, line: &str, error: ReadError) {
        self.release_held_lines();
        self.plain.refuse(line_number, line, error);
    }

    /// Ends the puzzle being gathered, whole or not.
    pub fn finish(&mut self) {
        self.release_held_lines();
        self.plain.finish();
    }

    /// Returns whether the line was taken.
    fn add_to_held_lines(&mut self, line: &str) -> bool {
        let Some((_, held)) = &mut self.held else { return false };
        let is_taken = held.push(line);
        if !is_taken || held.is_over() {
            self.release_held_lines();
        }
        is_taken
    }

    fn push_other_line(&mut self, line_number: usize, line: &str) {
        if rules_text::is_surely_rule(line) {
            // A killer's many cages are one mistake.
            if self.last_misplaced_rule != Some(line_number - 1) {
                self.plain.refuse(line_number, line, ReadError::MisplacedRule);
            }
            self.last_misplaced_rule = Some(line_number);
            return;
        }
        let Some(held) = self.start_holding(line) else {
            self.plain.push(line_number, line);
            return;
        };
        let is_over = held.is_over();
        self.held = Some((line_number, held));
        if is_over {
            self.release_held_lines();
        }
    }

    fn start_holding(&self, line: &str) -> Option<HeldLines> {
        let mut held = if rules_text::is_rules_heading(line) {
            HeldLines::Ruled(RuledPuzzle::default())
        } else if starts_as_ipuz(line) {
            HeldLines::Json(JsonObject::default())
        } else if self.plain.is_between_puzzles() && has_width_of_other_side(line) {
            HeldLines::Rows(GridRows::default())
        } else {
            return None;
        };
        if !held.push(line) {
            return None;
        }
        if let HeldLines::Rows(rows) = &held {
            let side = rows.likeliest_side();
            let is_damaged_line =
                self.plain.expects_one_line_puzzles && side > WIDEST_ROW_AMONG_ONE_LINE_PUZZLES;
            if is_damaged_line || !Sudoku::is_other_side(side) {
                return None;
            }
        }
        Some(held)
    }

    /// Yields the held lines as a puzzle, or else hands them to the plain reader.
    fn release_held_lines(&mut self) {
        let Some((first_line, held)) = self.held.take() else { return };
        let result = self.read(&held);
        self.follows_held_puzzle = result.is_some();
        if let Some(result) = result {
            self.plain.add_puzzle_of_rows(StreamedPuzzle::new(first_line, held.text(), result));
            return;
        }
        for (line_number, line) in (first_line..).zip(held.text().lines()) {
            self.plain.push(line_number, line);
        }
    }

    fn read(&self, held: &HeldLines) -> Option<ReadResult<Sudoku>> {
        match held {
            HeldLines::Ruled(puzzle) => Some(puzzle.read()),
            HeldLines::Json(object) => {
                ipuz::is_ipuz(&object.text).then(|| ipuz::read(&object.text))
            }
            HeldLines::Rows(rows) => other_side_trial::judge(rows, self.follows_held_puzzle),
        }
    }
}
