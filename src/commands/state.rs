//! Everything that commands work on, and the changes that can be taken back.

use std::mem::replace;

use crate::domain::board::Board;
use crate::domain::codeword::Codeword;
use crate::domain::crossword::Crossword;
use crate::domain::geometry::{Point, Shape};
use crate::domain::library::Catalogue;
use crate::domain::sudoku::Sudoku;
use crate::domain::words::WordList;
use crate::drawing::{Booklet, Sheet};

#[derive(Default)]
pub struct State {
    pub catalogue: Catalogue,
    pub sudoku: Option<Sudoku>,
    pub board: Option<Board>,
    pub crossword: Option<Crossword>,
    pub codeword: Option<Codeword>,
    /// Whether new blocks in a crossword are mirrored.
    pub symmetry: bool,
    pub words: WordList,
    pub booklet: Booklet,
    pub points: Vec<Point>,
    pub shape: Shape,
}

/// A change to a puzzle, the points or the shape.
pub enum Change {
    Sudoku(Option<Sudoku>),
    Board(Option<Board>),
    Crossword(Option<Crossword>),
    Codeword(Option<Codeword>),
    Symmetry(bool),
    Shape(Shape),
    /// Keeps the first `keep` points and adds `then`, so that adding never copies what is there.
    Points {
        keep: usize,
        then: Vec<Point>,
    },
    Both(Box<[Change; 2]>),
}

impl Change {
    /// Makes the change, and returns the one that takes it back.
    pub fn apply(self, state: &mut State) -> Self {
        match self {
            Self::Sudoku(new) => Self::Sudoku(replace(&mut state.sudoku, new)),
            Self::Board(new) => Self::Board(replace(&mut state.board, new)),
            Self::Crossword(new) => Self::Crossword(replace(&mut state.crossword, new)),
            Self::Codeword(new) => Self::Codeword(replace(&mut state.codeword, new)),
            Self::Symmetry(new) => Self::Symmetry(replace(&mut state.symmetry, new)),
            Self::Shape(new) => Self::Shape(replace(&mut state.shape, new)),
            Self::Points { keep: 0, then } => {
                Self::Points { keep: 0, then: replace(&mut state.points, then) }
            }
            Self::Points { keep, then } => {
                Self::Points { keep, then: state.points.splice(keep.., then).collect() }
            }
            Self::Both(changes) => {
                let [first, second] = changes.map(|change| change.apply(state));
                Self::Both(Box::new([second, first]))
            }
        }
    }

    /// What it changes, as users call it.
    pub fn subject(&self) -> &'static str {
        match self {
            Self::Sudoku(_) => "sudoku",
            Self::Board(_) => "board",
            Self::Crossword(_) | Self::Symmetry(_) => "crossword",
            Self::Codeword(_) => "codeword",
            Self::Shape(_) => "shape",
            Self::Points { .. } => "points",
            Self::Both(changes) => changes[0].subject().min(changes[1].subject()),
        }
    }

    /// Roughly the bytes that it holds, of the parts that can be large.
    pub fn weight(&self) -> usize {
        match self {
            Self::Points { then, .. } => size_of_val(then.as_slice()),
            Self::Shape(shape) => 8 * size_of::<Point>() * shape.landmarks().count(),
            Self::Crossword(Some(crossword)) => crossword.text_bytes(),
            Self::Both(changes) => changes.iter().map(Self::weight).sum(),
            _ => 0,
        }
    }
}

/// The four puzzles.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Sudoku,
    Board,
    Crossword,
    Codeword,
}

/// A change to the booklet.
pub enum BookletEdit {
    Title(String),
    Add(Box<Sheet>),
    Clear,
}

impl BookletEdit {
    pub fn apply(self, booklet: &mut Booklet) {
        match self {
            Self::Title(title) => booklet.title = title,
            Self::Add(sheet) => booklet.sheets.push(*sheet),
            Self::Clear => *booklet = Booklet::default(),
        }
    }
}
