//! The state machine that decides what each line of a file is.

use std::collections::VecDeque;

use super::item::{ParsedPuzzle, StreamedPuzzle};
use super::line::{self, LONGEST_DAMAGED_ROW, LineShape, SHORTEST_DAMAGED_ROW};
use super::one_line;
use super::open_grid::OpenGrid;
use crate::domain::sudoku::puzzle::Sudoku;
use crate::domain::sudoku::read_error::ReadError;
use crate::domain::sudoku::{marks, nine};
use crate::files::Located;
use crate::text::trim;

/// Takes the lines of a file, and gives its puzzles.
///
/// Call [`SudokuStream::push`] with each line and [`SudokuStream::finish`] after the last.
#[derive(Debug, Default)]
pub struct SudokuStream {
    /// The puzzles that have been read, oldest first, for the caller to take.
    pub ready: VecDeque<StreamedPuzzle>,
    /// The grid whose rows are being gathered.
    open_grid: Option<OpenGrid>,
    /// Whether the last puzzle was on one line, so that a damaged line is likely another such.
    expects_one_line_puzzles: bool,
    /// Whether the lines are in a section of an .sdk file that does not hold the puzzle.
    is_in_skipped_section: bool,
}

/// What a line of cells is taken for when no grid is open.
enum FirstLine {
    Row {
        side: usize,
    },
    /// Some collections start with the number of their puzzles.
    PuzzleCount,
    DamagedPuzzle,
}

impl SudokuStream {
    /// Takes the next line of the file. Lines are numbered from 1.
    pub fn push(&mut self, line_number: usize, line: &str) {
        if self.open_grid.is_none()
            && !self.is_in_skipped_section
            && let Some(digits) = one_line::read_plain_nine(line)
        {
            let puzzle = ParsedPuzzle::Nine(digits);
            self.add_one_line_puzzle(StreamedPuzzle { line: line_number, puzzle });
            return;
        }

        let trimmed = trim(line);
        if line::is_section_heading(trimmed) {
            self.is_in_skipped_section = line::heads_section_to_skip(trimmed);
            self.finish();
            return;
        }

        let data = line::without_comment(line);
        if !self.is_ignored(data) {
            self.push_data(line_number, line, data);
            return;
        }
        // A blank line may part two bands of boxes, so it ends only a grid that is whole.
        if trimmed.is_empty() && self.open_grid.as_ref().is_some_and(OpenGrid::could_be_whole) {
            self.finish();
        }
    }

    /// Counts a line as a puzzle that cannot be read.
    pub fn refuse(&mut self, line_number: usize, line: &str, error: ReadError) {
        self.finish();
        self.ready.push_back(StreamedPuzzle::new(line_number, line, Err(Located::nowhere(error))));
    }

    /// Ends the grid being gathered, whole or not.
    pub fn finish(&mut self) {
        let Some(grid) = self.open_grid.take() else { return };
        if let Some(item) = grid.into_item() {
            self.expects_one_line_puzzles = false;
            self.ready.push_back(item);
        }
    }

    /// Whether a line, less its comment, is a gap, a sure border, or part of a skipped section.
    fn is_ignored(&self, data: &str) -> bool {
        // A spreadsheet writes a row of blanks as tabs alone.
        let is_row_of_tabs = self.open_grid.is_some() && data.contains("\t\t\t");
        let is_gap = trim(data).is_empty() && !is_row_of_tabs;
        self.is_in_skipped_section || is_gap || marks::is_border_line(data)
    }

    /// Takes a line that is a puzzle, a row, a border of dashes, or other text. `data` is the line
    /// without its comment.
    fn push_data(&mut self, line_number: usize, line: &str, data: &str) {
        let shape = LineShape::of(data);
        let width = shape.mark_count;
        if width == 0 {
            return;
        }
        // A row of a 16×16 may also read as a whole 4×4.
        if !self.continues_open_grid(width)
            && let Some(result) = one_line::read_puzzle(data, shape)
        {
            self.finish();
            self.add_one_line_puzzle(StreamedPuzzle::new(line_number, line, result));
            return;
        }
        if marks::is_dashes(data) && !self.could_be_row_width(width) {
            // The dashes are a border.
            return;
        }
        if shape.is_all_cells || line::is_mostly_cells(data) {
            self.push_row(line_number, data, width);
            return;
        }
        // Other text is a header, unless it stands where a one-line puzzle should.
        self.finish();
        if self.expects_one_line_puzzles && !line::is_label(trim(line)) {
            self.refuse(line_number, line, ReadError::Empty);
        }
    }

    fn continues_open_grid(&self, width: usize) -> bool {
        self.open_grid.as_ref().is_some_and(|grid| grid.has_certain_row() && grid.side() == width)
    }

    fn could_be_row_width(&self, width: usize) -> bool {
        match &self.open_grid {
            Some(grid) => grid.side() == width,
            None => Sudoku::is_valid_side(width),
        }
    }

    /// Adds a line of `width` cells to the open grid, or starts a grid with it.
    fn push_row(&mut self, line_number: usize, row: &str, width: usize) {
        // Dashes that opened a grid of another width were only a border.
        if let Some(grid) = &self.open_grid
            && !grid.has_certain_row()
            && grid.side() != width
        {
            self.open_grid = None;
        }

        let grid = match &mut self.open_grid {
            Some(grid) => grid,
            None => match self.classify_first_line(width) {
                FirstLine::Row { side } => self.open_grid.insert(OpenGrid::new(side, line_number)),
                FirstLine::PuzzleCount => return,
                FirstLine::DamagedPuzzle => {
                    self.add_one_line_puzzle(StreamedPuzzle::new(
                        line_number,
                        row,
                        Sudoku::read(row),
                    ));
                    return;
                }
            },
        };
        grid.push_row(line_number, row);
        if grid.is_over() {
            self.finish();
        }
    }

    fn classify_first_line(&self, width: usize) -> FirstLine {
        // Among one-line puzzles, 81 cells are a 9×9 and not a row of an 81×81.
        let is_another_nine = self.expects_one_line_puzzles && width == nine::CELL_COUNT;
        if Sudoku::is_valid_side(width) && !is_another_nine {
            return FirstLine::Row { side: width };
        }
        if self.expects_one_line_puzzles {
            return FirstLine::DamagedPuzzle;
        }
        match width {
            ..SHORTEST_DAMAGED_ROW => FirstLine::PuzzleCount,
            SHORTEST_DAMAGED_ROW..=LONGEST_DAMAGED_ROW => FirstLine::Row { side: 9 },
            _ => FirstLine::DamagedPuzzle,
        }
    }

    fn add_one_line_puzzle(&mut self, item: StreamedPuzzle) {
        self.expects_one_line_puzzles = true;
        self.ready.push_back(item);
    }
}
