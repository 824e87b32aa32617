//! The puzzles of a file, a line at a time: whole on one line, or as rows under any headers.

use std::collections::VecDeque;

use super::marks::{self, Alphabet};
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

/// A line that starts with 81 digits and dots, as nearly all large collections do.
fn plain_nine(line: &str) -> Option<Digits> {
    let (cells, rest) = line.as_bytes().split_first_chunk::<81>()?;
    let is_plain =
        cells.iter().fold(true, |plain, byte| plain & (byte.is_ascii_digit() | (*byte == b'.')));
    let digits = cells.map(|byte| byte.saturating_sub(b'0'));
    // Followed by more, a full grid may be a solution that stands before its puzzle.
    (is_plain && rest.first().is_none_or(|next| b" \t:,;".contains(next) && digits.contains(&0)))
        .then_some(digits)
}

/// How many cells a line has if it has only cells, and whether it has.
fn measure(line: &str) -> (usize, bool) {
    let pieces = marks::pieces(line);
    let is_spaced = pieces.len() > 1 && pieces.iter().any(|piece| piece.chars().count() <= 1)
        || pieces.len() >= 16;
    let cells: Vec<&str> =
        if is_spaced { pieces } else { pieces.into_iter().flat_map(marks::characters).collect() };
    let side = Sudoku::side_for(cells.len()).filter(|&side| side > 9).unwrap_or(cells.len());
    let has_mixed_case = line.contains(|c: char| c.is_ascii_lowercase() && c != 'x')
        && line.contains(|c: char| c.is_ascii_uppercase());
    let alphabet = Alphabet::of(&cells, side);
    let is_cell = |cell: &&str| {
        alphabet.value(cell, side).is_some_and(|value| {
            !cell.starts_with(char::is_alphabetic) || usize::from(value.unwrap_or(0)) <= side
        })
    };
    let is_wordy = !Sudoku::is_side(side)
        && !line.contains(|c: char| c.is_ascii_digit() || matches!(c, '.' | '-'));
    (cells.len(), !has_mixed_case && !is_wordy && cells.iter().all(is_cell))
}

fn is_mostly_cells(line: &str) -> bool {
    let marks = || line.chars().filter(|&c| !is_space(c) && c != '|');
    let cells =
        marks().filter(|c| c.is_ascii_digit() || matches!(c, '.' | '-' | '_' | '*')).count();
    cells >= 7 && 4 * cells >= 3 * marks().count()
}

/// Whether text has a run of about a 9×9's length with a puzzle's worth of digits, as no header does.
fn is_long_run(text: &str) -> bool {
    text.split(|c| is_space(c) || matches!(c, ',' | ';' | ':')).any(|run| {
        (70..=92).contains(&run.len()) && run.bytes().filter(u8::is_ascii_digit).count() >= 17
    })
}

/// The puzzle that a line holds, by itself or as one of its columns.
fn whole_puzzle(
    line: &str,
    width: usize,
    is_all_cells: bool,
) -> Option<Result<Sudoku, Located<ReadError>>> {
    let read = |part: &str| {
        let offset = span_of(line, part).start;
        Sudoku::read(part).map_err(|Located { error, span }| Located {
            error,
            span: span.map(|span| offset + span.start..offset + span.end),
        })
    };
    if is_all_cells && Sudoku::side_for(width).is_some() && !marks::is_dashes(line) {
        // Sixteen cells that are no 4×4 are a row of a 16×16.
        return Some(read(line)).filter(|read| {
            read.is_ok() || !Sudoku::is_side(width) || width == 81 && !trim(line).contains(is_space)
        });
    }
    let is_grid = |field: &&str| {
        (Sudoku::side_for(field.len()).is_some() || is_long_run(field)) && !marks::is_dashes(field)
    };
    let fields =
        line.split(|c| is_space(c) || matches!(c, ',' | ';' | ':' | '|' | '"')).filter(is_grid);
    // A solution beside a puzzle never stands in for it, even if the puzzle is damaged.
    let is_full = |read: &Result<Sudoku, _>| {
        read.as_ref().is_ok_and(|sudoku| !sudoku.cells().cells().contains(&None))
    };
    let candidates = fields.map(|field| (field.len(), read(field))).filter(|(length, read)| {
        read.is_ok() || (*length > 16 && is_mostly_cells(line) || is_long_run(line))
    });
    candidates
        .min_by_key(|(length, read)| (*length <= 16, is_full(read), read.is_err()))
        .map(|(_, read)| read)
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
mod tests {
    use super::*;

    const LINE: &str =
        "1.......2.........3.......4.5.6.7.8..........9...8...1.2.....3....4.5...6.......7";

    fn read(text: &str) -> Vec<String> {
        let mut stream = Stream::default();
        (1..).zip(text.lines()).for_each(|(number, line)| stream.push(number, line));
        stream.finish();
        let show = |item: Item| {
            item.entry.into_sudoku().map_or_else(
                |fault| format!("line {}: {}", fault.1.line, fault.0),
                |sudoku| sudoku.to_line(),
            )
        };
        stream.ready.into_iter().map(show).collect()
    }

    fn rows(convert: impl Fn(usize, &str) -> String) -> String {
        (0..9).map(|row| convert(row, &LINE[9 * row..9 * row + 9]) + "\n").collect()
    }

    #[test]
    fn collections_in_every_form_agree() {
        let (zeros, full) = (LINE.replace('.', "0"), "1".repeat(81));
        let boxed = rows(|row, cells| {
            format!(
                "{}|{}|{}{}",
                &cells[..3],
                &cells[3..6],
                &cells[6..],
                if row % 3 == 2 { "\n-----------" } else { "" }
            )
        });
        let spaced = |cells: &str| crate::text::joined(cells.replace('.', "-").chars(), " ");
        for (header, each) in [
            ("# made up\n2\n", format!("{LINE} # rated 3\n")),
            ("", format!("00ab12cd34ef {zeros}  7.2\n")),
            ("id,solution,puzzle\n", format!("7,{full},\"{zeros}\"\n")),
            ("", format!("Puzzle 1:\n{}\n", spaced(LINE))),
            ("", format!("Grid 01\n{}", rows(|_, cells| cells.replace('.', "0")))),
            ("", boxed),
            ("", rows(|_, cells| spaced(cells))),
            ("", rows(|_, cells| cells.replace('.', "-")) + "\n"),
            ("#Aanon\n", format!("[Puzzle]\n{0}[State]\n{0}", rows(|_, cells| cells.into()))),
        ] {
            assert_eq!(read(&format!("{header}{each}{each}")), [LINE, LINE], "{each}");
        }
    }

    #[test]
    fn each_bad_puzzle_takes_one_place_and_the_rest_go_on() {
        let found = read(&format!("{}\n{LINE}\nnonsense\n{}?\n{LINE}", &LINE[1..], &LINE[1..]));
        assert!(
            found[0].ends_with("this has 80")
                && found[2].starts_with("line 3")
                && found[3].starts_with("line 4: `?`"),
            "{found:?}"
        );
        assert_eq!((found.len(), &*found[1], &*found[4]), (5, LINE, LINE));
        let found = read(
            &(rows(|row, cells| cells[usize::from(row == 2)..].into())
                + &rows(|_, cells| cells.into())),
        );
        assert_eq!(found, ["line 3: this row has 8 cells, but the grid's side is 9", LINE]);
    }

    #[test]
    fn damage_is_never_passed_over() {
        let full = "1".repeat(81);
        let found =
            read(&format!("{}\n{},{full}\n,\n{LINE},{full}", LINE.replace('.', "?"), &LINE[1..]));
        assert!(
            found.len() == 3
                && found[0].starts_with("line 1")
                && found[1].starts_with("line 2")
                && found[2] == LINE,
            "{found:?}"
        );
        let extra = Sudoku::read_first(&format!("123456789\n{}", rows(|_, cells| cells.into())));
        assert_eq!(extra.unwrap_err().error, ReadError::TooManyRows { rows: 10, side: 9 });
    }

    #[test]
    fn dashes_that_could_be_rows_or_borders_are_refused() {
        let dashed = rows(|_, cells| cells.replace('.', "-"));
        assert!(read(&dashed.repeat(2))[0].contains("borders or rows of blanks"));
    }

    #[test]
    fn one_sixteen_by_sixteen_is_told_from_sixteen_small_puzzles() {
        let first = |text: &str| {
            Sudoku::read_first(text).map(|(sudoku, has_more)| (sudoku.side(), has_more))
        };
        assert_eq!(first(&"4.1..2..2..1.1..\n".repeat(16)), Ok((4, true)));
        assert_eq!(
            first(&format!("1...............\n{}", "................\n".repeat(15))),
            Ok((16, false))
        );
    }
}
