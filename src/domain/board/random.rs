//! Random boards.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::{Board, BoardError, Side};
use crate::grid::{Grid, Position};
use crate::search::distinct::{Proof, Value};
use crate::search::{Budget, Random, Stopped};

impl Board {
    /// A full board of random values up to `max`, with its sums.
    pub fn random(
        height: usize,
        width: usize,
        max: Value,
        random: &mut Random,
    ) -> Result<Self, BoardError> {
        let side = height.max(width);
        if usize::from(max) < side {
            return Err(BoardError::MaxTooSmall { side });
        }
        let rows = latin_rectangle(height, max.into(), random);
        Ok(Self::full(&Grid::from_fn(height, width, |at| rows[at.row][at.column]), max))
    }

    /// A full board that is a well-mixed Latin square.
    pub fn latin(side: usize, random: &mut Random) -> Self {
        Self::full(&mix(&latin_rectangle(side, side, random), random), side as Value)
    }

    /// Blanks exactly `count` cells of a full board.
    pub fn with_blanks(mut self, count: usize, random: &mut Random) -> Result<Self, BoardError> {
        let mut positions: Vec<Position> = self.cells.positions().collect();
        positions.shuffle(random);
        let chosen =
            positions.get(..count).ok_or(BoardError::TooManyBlanks { cells: positions.len() })?;
        chosen.iter().for_each(|&position| self.cells[position] = None);
        Ok(self)
    }

    /// Blanks cells of a full board, in a random order, for as long as it has just one solution.
    pub fn with_unique_blanks(self, random: &mut Random, budget: &Budget) -> Result<Self, Stopped> {
        let mut cells: Vec<Vec<Position>> =
            self.cells.positions().map(|position| vec![position]).collect();
        cells.shuffle(random);
        let problem = self.problem_up_to(self.max.unwrap_or(self.largest_given()));
        Ok(Self { cells: problem.blank_while_unique(&cells, Proof::Search, budget)?, ..self })
    }

    /// `symbols` count from 0.
    fn full(symbols: &Grid<usize>, max: Value) -> Self {
        let board = Self::new(symbols.map(|&symbol| Some(symbol as Value + 1)));
        let sums = |side| {
            Some(
                (0..board.line_count(side))
                    .map(|line| board.line(side, line).flatten().map(u32::from).sum())
                    .collect(),
            )
        };
        Self {
            row_sums: sums(Side::Rows),
            column_sums: sums(Side::Columns),
            max: Some(max),
            ..board
        }
    }
}

/// Rows that each hold all of `0..order`, with no column repeating. By Hall's theorem another such
/// row always exists, so matching symbols to columns never has to backtrack into earlier rows.
fn latin_rectangle(height: usize, order: usize, random: &mut Random) -> Vec<Vec<usize>> {
    let mut free: Vec<Vec<usize>> = vec![(0..order).collect(); order];
    free.iter_mut().for_each(|symbols| symbols.shuffle(random));
    let mut columns: Vec<usize> = (0..order).collect();
    let mut next_row = |_| {
        let mut holder = vec![None; order];
        columns.shuffle(random);
        for &column in &columns {
            claim(column, &free, &mut holder, &mut vec![false; order]);
        }
        let mut row = vec![0; order];
        for (symbol, column) in holder.into_iter().flatten().enumerate() {
            row[column] = symbol;
            free[column].retain(|&other| other != symbol);
        }
        row
    };
    (0..height).map(&mut next_row).collect()
}

/// Finds `column` a symbol, if need be by moving other columns to different ones.
fn claim(
    column: usize,
    free: &[Vec<usize>],
    holder: &mut [Option<usize>],
    tried: &mut [bool],
) -> bool {
    let unheld = free[column].iter().find(|&&symbol| holder[symbol].is_none());
    let symbol = unheld.or_else(|| {
        free[column].iter().find(|&&symbol| {
            !std::mem::replace(&mut tried[symbol], true)
                && holder[symbol].is_some_and(|other| claim(other, free, holder, tried))
        })
    });
    symbol.map(|&symbol| holder[symbol] = Some(column)).is_some()
}

/// Jacobson and Matthews' random walk, which in the long run visits all Latin squares equally.
///
/// The square is a cube of zeros and ones by row, column and symbol. A move adds and subtracts one at
/// the corners of a box in it, and may leave a -1 for the next move to mend.
fn mix(rows: &[Vec<usize>], random: &mut Random) -> Grid<usize> {
    let side = rows.len();
    let index = |[row, column, symbol]: [usize; 3]| (row * side + column) * side + symbol;
    let mut cube = vec![0_i8; side.pow(3)];
    Grid::filled(side, side, ())
        .positions()
        .for_each(|at| cube[index([at.row, at.column, rows[at.row][at.column]])] = 1);

    let mut flaw = None;
    let mut squares_left = 20 * side + 100;
    while squares_left > 0 {
        let from: [usize; 3] =
            flaw.unwrap_or_else(|| [(); 3].map(|()| random.random_range(0..side)));
        // Staying put now and then keeps the walk from falling into a cycle on tiny squares.
        if cube[index(from)] < 1 {
            let to = [0, 1, 2].map(|axis| {
                let is_one = |&along: &usize| {
                    cube[index(std::array::from_fn(|a| if a == axis { along } else { from[a] }))]
                        == 1
                };
                let found = if flaw.is_some() && random.random() {
                    (0..side).rfind(is_one)
                } else {
                    (0..side).find(is_one)
                };
                found.unwrap_or(0)
            });
            for corner in 0..8_u32 {
                let at = std::array::from_fn(|axis| {
                    if corner >> axis & 1 == 1 { to[axis] } else { from[axis] }
                });
                cube[index(at)] += if corner.count_ones() % 2 == 0 { 1 } else { -1 };
            }
            flaw = Some(to).filter(|&to| cube[index(to)] < 0);
        }
        squares_left -= usize::from(flaw.is_none());
    }
    Grid::from_fn(side, side, |at| {
        (0..side).find(|&symbol| cube[index([at.row, at.column, symbol])] == 1).unwrap_or(0)
    })
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::search::Seeds;

    #[test]
    fn random_boards_obey_their_own_rules() {
        let mut random = Seeds::new(1).generator();
        for (height, width, max) in [(1, 1, 1), (6, 5, 9), (9, 4, 9), (30, 31, 31), (3, 3, 1000)] {
            for board in [
                Board::random(height, width, max, &mut random).unwrap(),
                Board::latin(height, &mut random),
            ] {
                assert_eq!(board.problem().unwrap().obstacle(), None);
                let blanked = board.with_blanks(height, &mut random).unwrap();
                assert_eq!(
                    blanked.cells.cells().iter().filter(|cell| cell.is_none()).count(),
                    height
                );
            }
        }
    }

    #[test]
    fn generated_boards_are_unique_and_have_no_spare_given() {
        let (mut random, budget) = (Seeds::new(1).generator(), Budget::unlimited());
        let count = |board: &Board| board.problem().unwrap().count(2, &budget).unwrap();
        for (height, width, max) in [(1, 1, 5), (4, 4, 4), (3, 5, 9), (5, 5, 7)] {
            let board = Board::random(height, width, max, &mut random)
                .unwrap()
                .with_unique_blanks(&mut random, &budget)
                .unwrap();
            assert_eq!(count(&board), 1);
            for given in board.cells.positions().filter(|&at| board.cells[at].is_some()) {
                let mut fewer = board.clone();
                fewer.cells[given] = None;
                assert_eq!(count(&fewer), 2);
            }
        }
    }

    #[test]
    fn latin_squares_come_evenly_from_all_576() {
        let mut random = Seeds::new(1).generator();
        let mut seen: HashMap<Board, f64> = HashMap::new();
        (0..5760).for_each(|_| *seen.entry(Board::latin(4, &mut random)).or_default() += 1.0);
        let chi_squared: f64 = seen.values().map(|count| (count - 10.0).powi(2) / 10.0).sum();
        assert!(
            seen.len() >= 574 && chi_squared < 700.0,
            "{} squares, chi-squared {chi_squared}",
            seen.len()
        );
    }
}
