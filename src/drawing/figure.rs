//! A puzzle's grid, with its sums or its key.

use std::fmt;

use super::font::Font;
use super::page::{Anchor, Ink, Page, Place, square};
use crate::grid::{Grid, Position};

/// The largest cell worth drawing.
const WIDEST_CELL: f32 = 40.0;
/// A codeword's strips, in their own cells: a gap, two rows of numbers, a gap and the alphabet.
const KEY_HEIGHT: f32 = 3.7;
const WIDEST_KEY_CELL: f32 = 30.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Number(u16),
    Letter(char),
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Letter(letter) => letter.fmt(f),
        }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Square {
    pub is_block: bool,
    /// A clue's number or a code, in the corner.
    pub number: Option<u16>,
    pub mark: Option<Mark>,
    pub is_given: bool,
}

/// How any of the four puzzles looks, on paper or on screen.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Figure {
    pub squares: Grid<Square>,
    pub box_side: Option<usize>,
    pub row_sums: Option<Vec<u32>>,
    pub column_sums: Option<Vec<u32>>,
    /// The letters known for codes 1 to 26, for the strips that solvers tick off.
    pub key: Option<[Option<char>; 26]>,
}

impl From<Grid<Square>> for Figure {
    fn from(squares: Grid<Square>) -> Self {
        Self { squares, box_side: None, row_sums: None, column_sums: None, key: None }
    }
}

impl Figure {
    /// `values` in a grid, standing out where `givens` has them too.
    pub fn of_numbers(givens: &Grid<Option<u16>>, values: &Grid<Option<u16>>) -> Self {
        let square = |at: Position| Square {
            mark: values[at].map(Mark::Number),
            is_given: givens[at].is_some(),
            ..Square::default()
        };
        Grid::from_fn(givens.height(), givens.width(), square).into()
    }

    /// Columns and rows, the sums included.
    pub(super) fn extent(&self) -> [usize; 2] {
        [
            self.squares.width() + usize::from(self.row_sums.is_some()),
            self.squares.height() + usize::from(self.column_sums.is_some()),
        ]
    }

    /// As large as fits, centred on a page of this width.
    pub(super) fn draw(&self, width: f32, most_height: f32) -> Page {
        let ([columns, rows], key_cell) =
            (self.extent().map(|count| count as f32), (width / 13.0).min(WIDEST_KEY_CELL));
        let key_height = if self.key.is_some() { KEY_HEIGHT * key_cell } else { 0.0 };
        let cell = (width / columns).min((most_height - key_height) / rows).min(WIDEST_CELL);
        let mut page = Page::new(width, rows * cell + key_height);
        let left = (width - columns * cell) / 2.0;
        self.draw_grid(&mut page, left, cell);
        self.draw_sums(&mut page, left, cell);
        self.key.iter().for_each(|key| {
            draw_key(
                &mut page,
                key,
                [(width - 13.0 * key_cell) / 2.0, rows * cell + 0.6 * key_cell],
                key_cell,
            )
        });
        page
    }

    fn draw_grid(&self, page: &mut Page, left: f32, cell: f32) {
        let (squares, size) = (&self.squares, [self.squares.width(), self.squares.height()]);
        let corner = |at: Position| [left + at.column as f32 * cell, at.row as f32 * cell];
        let shaded = |test: fn(&Square) -> bool| {
            squares
                .positions()
                .filter(move |&at| test(&squares[at]))
                .map(|at| square(corner(at), cell))
        };
        page.shapes(shaded(|square| square.is_block), Ink::BLACK);
        page.shapes(
            shaded(|square| square.is_given && matches!(square.mark, Some(Mark::Letter(_)))),
            Ink::PALE,
        );
        let (thin, thick) = ((cell / 50.0).clamp(0.2, 0.5), (cell / 14.0).clamp(0.5, 1.8));
        page.rule([left, 0.0], [cell; 2], size, thin);
        let boxes = self.box_side.map_or([1, 1], |side| [side; 2]);
        page.rule(
            [left, 0.0],
            [0, 1].map(|axis| cell * (size[axis] / boxes[axis]) as f32),
            boxes,
            thick,
        );

        let longest = squares
            .cells()
            .iter()
            .filter_map(|square| Some(square.mark?.to_string().len()))
            .max()
            .unwrap_or(1);
        squares
            .positions()
            .for_each(|at| draw_square(page, &squares[at], corner(at), cell, longest));
    }

    fn draw_sums(&self, page: &mut Page, left: f32, cell: f32) {
        let centre = |row: usize, column: usize| {
            [left + (column as f32 + 0.5) * cell, (row as f32 + 0.5) * cell]
        };
        let rows = self
            .row_sums
            .iter()
            .flatten()
            .enumerate()
            .map(|(row, sum)| (centre(row, self.squares.width()), sum.to_string()));
        let columns = self
            .column_sums
            .iter()
            .flatten()
            .enumerate()
            .map(|(column, sum)| (centre(self.squares.height(), column), sum.to_string()));
        let sums: Vec<(Place, String)> = rows.chain(columns).collect();
        let longest = sums.iter().map(|(_, sum)| sum.len()).max().unwrap_or(1);
        sums.iter().for_each(|(at, sum)| {
            page.centred(
                *at,
                Font::regular(cell * (1.25 / longest as f32).min(0.42)),
                Ink::BLACK,
                sum,
            )
        });
    }
}

/// `longest` is the most characters that any square of the grid holds.
fn draw_square(page: &mut Page, square: &Square, [x, y]: Place, cell: f32, longest: usize) {
    if let Some(number) = square.number {
        let font = Font::regular((0.29 * cell).min(8.5));
        page.label(
            [x + 0.07 * cell, y + 0.07 * cell + Font::CAP_HEIGHT * font.size],
            Anchor::Start,
            font,
            Ink::BLACK,
            &number.to_string(),
        );
    }
    if let Some(mark) = square.mark {
        let (size, drop) = if square.number.is_some() {
            (0.52, 0.62)
        } else {
            ((1.02 / longest as f32).min(0.6), 0.5)
        };
        let font =
            if square.is_given { Font::bold(size * cell) } else { Font::regular(size * cell) };
        page.centred([x + 0.5 * cell, y + drop * cell], font, Ink::BLACK, &mark.to_string());
    }
}

fn draw_key(page: &mut Page, key: &[Option<char>; 26], [left, top]: Place, cell: f32) {
    page.rule([left, top], [cell; 2], [13, 2], 0.5);
    for (index, letter) in key.iter().enumerate() {
        let square = Square {
            number: Some(index as u16 + 1),
            mark: letter.map(Mark::Letter),
            is_given: true,
            is_block: false,
        };
        draw_square(
            page,
            &square,
            [left + (index % 13) as f32 * cell, top + (index / 13) as f32 * cell],
            cell,
            1,
        );
    }
    for (index, letter) in ('A'..='Z').enumerate() {
        let [x, y] = [left + (index as f32 + 0.5) * cell / 2.0, top + 2.65 * cell];
        page.centred([x, y], Font::regular(0.36 * cell), Ink::BLACK, &letter.to_string());
        let stroke = [[x - 0.18 * cell, y + 0.2 * cell], [x + 0.18 * cell, y - 0.2 * cell]];
        page.lines(key.contains(&Some(letter)).then_some(stroke), 0.8, Ink::BLACK);
    }
}
