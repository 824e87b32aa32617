//! Jacobson and Matthews' random walk, which in the long run visits all Latin squares equally.
//!
//! A square is held as its incidence cube, which has a 1 at each row, column and symbol that occur
//! together and a 0 elsewhere, so that every line through the cube adds up to 1. A move adds and
//! subtracts 1 at alternate corners of a box within the cube, which keeps those totals. It may
//! leave a -1 at one corner. The cube is then called improper, and the next move starts there.

use std::array;
use std::ops::{Index, IndexMut};

use rand::RngExt;

use crate::grid::Grid;
use crate::search::Random;

/// The walk passes this many proper squares, and [`SQUARES_PER_ROW`] more for each row.
const FEWEST_SQUARES: usize = 100;
const SQUARES_PER_ROW: usize = 20;

/// A row, a column and a symbol. It is an array because the walk treats the three axes alike.
type CubePoint = [usize; 3];

/// Walks from the Latin square with these rows to a random one. Symbols count from 0.
pub fn shuffle(rows: &[Vec<usize>], random: &mut Random) -> Grid<usize> {
    let mut cube = IncidenceCube::of(rows);
    let mut squares_left = FEWEST_SQUARES + SQUARES_PER_ROW * cube.side;
    while squares_left > 0 {
        cube.make_random_move(random);
        if cube.negative.is_none() {
            squares_left -= 1;
        }
    }
    cube.to_square()
}

struct IncidenceCube {
    side: usize,
    entries: Vec<i8>,
    /// Where the -1 is, if the cube is improper.
    negative: Option<CubePoint>,
}

impl IncidenceCube {
    fn of(rows: &[Vec<usize>]) -> Self {
        let side = rows.len();
        let mut cube = Self { side, entries: vec![0; side.pow(3)], negative: None };
        for (row, symbols) in rows.iter().enumerate() {
            for (column, &symbol) in symbols.iter().enumerate() {
                cube[[row, column, symbol]] = 1;
            }
        }
        cube
    }

    /// The Latin square that a proper cube stands for.
    fn to_square(&self) -> Grid<usize> {
        Grid::from_fn(self.side, self.side, |cell| {
            (0..self.side).find(|&symbol| self[[cell.row, cell.column, symbol]] == 1).unwrap_or(0)
        })
    }

    fn make_random_move(&mut self, random: &mut Random) {
        let start = match self.negative {
            Some(negative) => negative,
            None => array::from_fn(|_| random.random_range(0..self.side)),
        };
        // No move starts from a 1. Staying put, instead of drawing again, keeps the walk from
        // falling into a cycle on tiny squares.
        if self[start] == 1 {
            return;
        }
        let opposite = array::from_fn(|axis| self.find_one_on_line(start, axis, random));
        self.alternate_corners(start, opposite);
        self.negative = (self[opposite] < 0).then_some(opposite);
    }

    /// The coordinate of a 1 on the line that runs through `start` along `axis`.
    ///
    /// A line through a -1 has two of them, and one is chosen at random. Any other line has one.
    fn find_one_on_line(&self, start: CubePoint, axis: usize, random: &mut Random) -> usize {
        let mut ones = (0..self.side).filter(|&coordinate| {
            let mut point = start;
            point[axis] = coordinate;
            self[point] == 1
        });
        let takes_last = self.negative.is_some() && random.random();
        let chosen = if takes_last { ones.next_back() } else { ones.next() };
        chosen.unwrap_or(0)
    }

    /// Adds 1 at `start`, and subtracts and adds in turn along the edges of the box from there to
    /// `opposite`.
    fn alternate_corners(&mut self, start: CubePoint, opposite: CubePoint) {
        // A corner has a bit for each axis, which is set if it lies on the far side of the box.
        for corner in 0..8_u32 {
            let point = array::from_fn(|axis| {
                let is_far = corner & (1 << axis) != 0;
                if is_far { opposite[axis] } else { start[axis] }
            });
            if corner.count_ones().is_multiple_of(2) {
                self[point] += 1;
            } else {
                self[point] -= 1;
            }
        }
    }

    fn index_of(&self, [row, column, symbol]: CubePoint) -> usize {
        (row * self.side + column) * self.side + symbol
    }
}

impl Index<CubePoint> for IncidenceCube {
    type Output = i8;

    fn index(&self, point: CubePoint) -> &i8 {
        &self.entries[self.index_of(point)]
    }
}

impl IndexMut<CubePoint> for IncidenceCube {
    fn index_mut(&mut self, point: CubePoint) -> &mut i8 {
        let index = self.index_of(point);
        &mut self.entries[index]
    }
}
