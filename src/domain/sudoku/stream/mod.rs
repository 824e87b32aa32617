//! The puzzles of a file, a line at a time: whole on one line, or as rows under any headers.

mod line;

use std::collections::VecDeque;

use line::{is_mostly_cells, measure, plain_nine, whole_puzzle};

use super::marks;
use super::nine::Digits;
use super::{ReadError, Sudoku};
use crate::files::{Excerpt, Located};
use crate::text::{is_space, span_of, trim};

/// A puzzle as it was read. Most are 9×9, which need no allocation.
#[derive(Debug)]
pub enum Entry {
    Nine(Digits),
    Other(Sudoku),
    Invalid(Box<(ReadError, Excerpt)>),
}

#[derive(Debug)]
pub struct Item {
    /// The line on which it starts.
    pub line: usize,
    pub entry: Entry,
}

impl Entry {
    pub fn into_sudoku(self) -> Result<Sudoku, Box<(ReadError, Excerpt)>> {
        match self {
            Self::Nine(digits) => Ok(Sudoku::from_digits(&digits)),
            Self::Other(sudoku) => Ok(sudoku),
            Self::Invalid(fault) => Err(fault),
        }
    }

    fn of(line: usize, text: &str, read: Result<Sudoku, Located<ReadError>>) -> Self {
        match read {
            Ok(sudoku) => sudoku.digits().map_or(Self::Other(sudoku), Self::Nine),
            Err(Located { error, span }) => {
                let excerpt = Excerpt::of(text, span.unwrap_or_else(|| span_of(text, trim(text))));
                Self::Invalid(Box::new((
                    error,
                    Excerpt { line: line + excerpt.line - 1, ..excerpt },
                )))
            }
        }
    }
}

/// A grid whose rows are still coming.
#[derive(Debug)]
struct Rows {
    line: usize,
    side: usize,
    /// A line of text for each line of the file, so that errors can be placed.
    text: String,
    lines: usize,
    certain: usize,
    /// Unspaced runs of dashes as long as a row, which may be borders.
    doubtful: usize,
}

#[derive(Debug, Default)]
pub struct Stream {
    pub ready: VecDeque<Item>,
    rows: Option<Rows>,
    /// Whether the last puzzle was on one line, so that a damaged line is likely another such.
    is_one_a_line: bool,
    /// Inside the part of an .sdk file that holds a player's progress.
    is_skipping: bool,
}

impl Stream {
    pub fn push(&mut self, number: usize, line: &str) {
        if let Some(digits) = plain_nine(line).filter(|_| self.rows.is_none() && !self.is_skipping)
        {
            self.is_one_a_line = true;
            return self.ready.push_back(Item { line: number, entry: Entry::Nine(digits) });
        }
        let content = trim(line);
        if content.starts_with('[')
            && content.ends_with(']')
            && content.contains(char::is_lowercase)
        {
            self.is_skipping = ["[state]", "[pencilmarks]", "[solution]"]
                .contains(&content.to_lowercase().as_str());
            return self.finish();
        }
        let data = line.split(['#', '/']).next().unwrap_or_default();
        let is_empty_row = self.rows.is_some() && data.contains("\t\t\t");
        if self.is_skipping || (trim(data).is_empty() && !is_empty_row) || marks::is_rule(data) {
            // A blank line may part two bands, so it ends only a grid that is whole.
            if content.is_empty()
                && self.rows.as_ref().is_some_and(|rows| rows.certain + rows.doubtful == rows.side)
            {
                self.finish();
            }
            return;
        }
        let (width, is_all_cells) = measure(data);
        if width == 0 {
            return;
        }
        let fits_open_grid =
            self.rows.as_ref().is_some_and(|rows| rows.certain > 0 && rows.side == width);
        if let Some(read) = whole_puzzle(data, width, is_all_cells).filter(|_| !fits_open_grid) {
            self.finish();
            self.is_one_a_line = true;
            self.ready.push_back(Item { line: number, entry: Entry::of(number, line, read) });
        } else if marks::is_dashes(data)
            && width != self.rows.as_ref().map_or(width, |rows| rows.side)
            || marks::is_dashes(data) && !Sudoku::is_side(width)
        {
            // A border.
        } else if is_all_cells || is_mostly_cells(data) {
            self.push_row(number, data, width);
        } else {
            self.finish();
            let is_label = content.starts_with(char::is_alphabetic)
                && (content.ends_with(':')
                    || content.contains(|c: char| c.is_ascii_digit()) && content.len() < 40);
            if self.is_one_a_line && !is_label {
                self.refuse(number, line, ReadError::Empty);
            }
        }
    }

    /// Counts a line as a puzzle that cannot be read.
    pub fn refuse(&mut self, number: usize, line: &str, error: ReadError) {
        self.finish();
        self.ready.push_back(Item {
            line: number,
            entry: Entry::of(number, line, Err(Located::nowhere(error))),
        });
    }

    fn push_row(&mut self, number: usize, row: &str, width: usize) {
        let is_doubtful = marks::is_dashes(row) && !trim(row).contains(is_space);
        if self.rows.as_ref().is_some_and(|rows| rows.certain == 0 && rows.side != width) {
            self.rows = None;
        }
        let side = match &self.rows {
            Some(rows) => rows.side,
            None if Sudoku::is_side(width) && !(self.is_one_a_line && width == 81) => width,
            None if !self.is_one_a_line && (7..=11).contains(&width) => 9,
            // A count of the puzzles, as some collections start with.
            None if !self.is_one_a_line && width < 7 => return,
            None => {
                let entry = Entry::of(number, row, Sudoku::read(row));
                self.is_one_a_line = true;
                return self.ready.push_back(Item { line: number, entry });
            }
        };
        let rows = self.rows.get_or_insert(Rows {
            line: number,
            side,
            text: String::new(),
            lines: 0,
            certain: 0,
            doubtful: 0,
        });
        let gap = (number - rows.line - rows.lines).min(100);
        rows.text.extend(std::iter::repeat_n("\n", gap).chain([row, "\n"]));
        rows.lines = number - rows.line + 1;
        *(if is_doubtful { &mut rows.doubtful } else { &mut rows.certain }) += 1;
        if rows.certain == side || rows.certain + rows.doubtful > 2 * side {
            self.finish();
        }
    }

    /// Ends the grid being gathered, whole or not.
    pub fn finish(&mut self) {
        let Some(Rows { line, side, text, certain, doubtful, .. }) =
            self.rows.take().filter(|rows| rows.certain > 0 || rows.doubtful == rows.side)
        else {
            return;
        };
        let read = match certain {
            _ if certain + doubtful < side => {
                Err(Located::nowhere(ReadError::TooFewRows { rows: certain + doubtful, side }))
            }
            _ if certain + doubtful > side && !has_only_borders(&text, side) => {
                Err(Located::nowhere(ReadError::AmbiguousDashes))
            }
            _ => Sudoku::read(&text),
        };
        self.is_one_a_line = false;
        self.ready.push_back(Item { line, entry: Entry::of(line, &text, read) });
    }
}

/// Whether every unspaced line of dashes lies between bands, with a whole grid round them.
fn has_only_borders(text: &str, side: usize) -> bool {
    let mut rows = 0_usize;
    let are_between_bands = text.lines().filter(|line| !line.is_empty()).all(|line| {
        let is_border = marks::is_dashes(line) && !trim(line).contains(is_space);
        rows += usize::from(!is_border);
        !is_border || rows.is_multiple_of(side.isqrt())
    });
    are_between_bands && rows == side
}

impl Sudoku {
    /// The first puzzle of a file, and whether more follow it.
    pub fn read_first(text: &str) -> Result<(Self, bool), Located<ReadError>> {
        let mut stream = Stream::default();
        for (number, line) in (1..).zip(text.lines()) {
            stream.push(number, line);
            if stream.ready.len() > 1 {
                break;
            }
        }
        stream.finish();
        let has_more = stream.ready.len() > 1;
        if let Some(Item { entry: Entry::Invalid(fault), .. }) = stream.ready.get(1)
            && let ReadError::TooFewRows { rows, side } = fault.0
            && rows < side / 2
            && !matches!(stream.ready[0].entry, Entry::Invalid(_))
            && Self::read(text).is_err()
        {
            return Err(Located::nowhere(ReadError::TooManyRows { rows: side + rows, side }));
        }
        // Sixteen 4×4 puzzles have the shape of one 16×16, but not its lack of repeats.
        match (Self::read(text), stream.ready.pop_front().map(|item| item.entry.into_sudoku())) {
            (Ok(whole), Some(Ok(first)))
                if whole.obstacle().is_some() && first.side() < whole.side() =>
            {
                Ok((first, has_more))
            }
            (Ok(whole), _) => Ok((whole, false)),
            (Err(_), Some(Ok(first))) => Ok((first, has_more)),
            (Err(_), Some(Err(fault))) => {
                let (error, Excerpt { line, span, .. }) = *fault;
                let start = text.lines().nth(line - 1).map_or(0, |line| span_of(text, line).start);
                Err(Located { error, span: Some(start + span.start..start + span.end) })
            }
            (Err(_), None) => Err(Located::nowhere(ReadError::Empty)),
        }
    }
}

#[cfg(test)]
mod tests;
