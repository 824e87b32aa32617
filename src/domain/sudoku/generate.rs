//! New puzzles, each with one solution and half-turn symmetry.

use rand::seq::SliceRandom;

use super::Sudoku;
use super::logic::Level;
use super::nine::{self, Digits};
use crate::grid::Position;
use crate::search::distinct::{self, Proof};
use crate::search::{Budget, Random, Stopped};

impl Sudoku {
    pub const GENERATED_SIDES: [usize; 4] = [4, 9, 16, 25];

    /// `level` applies to 9×9. Other sizes are made so that singles solve them.
    pub fn generate(
        side: usize,
        level: Level,
        random: &mut Random,
        budget: &Budget,
    ) -> Result<Self, Stopped> {
        if side == 9 {
            loop {
                budget.check()?;
                if let Some(sudoku) = attempt_nine(level, random, budget)? {
                    return Ok(sudoku);
                }
            }
        }
        let full =
            Self { cells: distinct::random_sudoku(side.isqrt(), random).map(|&value| Some(value)) };
        let pair = |position: Position| vec![position, full.cells.opposite(position)];
        let mut pairs: Vec<_> =
            full.cells.positions().take((side * side).div_ceil(2)).map(pair).collect();
        pairs.iter_mut().for_each(Vec::dedup);
        pairs.shuffle(random);
        Ok(Self { cells: full.problem().blank_while_unique(&pairs, Proof::Singles, budget)? })
    }
}

/// Blanks all that it can, then gives cells back until the puzzle is no harder than `level`.
fn attempt_nine(
    level: Level,
    random: &mut Random,
    budget: &Budget,
) -> Result<Option<Sudoku>, Stopped> {
    let Some(full) = nine::search(&random_diagonal(random), 1, budget)?.solution() else {
        return Ok(None);
    };
    let mut order: Vec<usize> = (0..=40).collect();
    order.shuffle(random);
    let mut puzzle = full;
    for &cell in &order {
        let mut fewer = puzzle;
        (fewer[cell], fewer[80 - cell]) = (0, 0);
        if nine::search(&fewer, 2, budget)?.count == 1 {
            puzzle = fewer;
        }
    }
    order.retain(|&cell| puzzle[cell] == 0);
    order.shuffle(random);
    for cell in order {
        let sudoku = Sudoku::from_digits(&puzzle);
        match sudoku.level_up_to(level.min(Level::Hard), budget)?.unwrap_or(Level::Expert) {
            found if found == level => return Ok(Some(sudoku)),
            found if found < level => break,
            _ => (puzzle[cell], puzzle[80 - cell]) = (full[cell], full[80 - cell]),
        }
    }
    Ok(None)
}

/// The three boxes on the diagonal share no line, so any filling of them can be completed.
fn random_diagonal(random: &mut Random) -> Digits {
    let mut grid = [0; 81];
    for corner in [0, 30, 60] {
        let mut digits = [1, 2, 3, 4, 5, 6, 7, 8, 9];
        digits.shuffle(random);
        digits
            .into_iter()
            .enumerate()
            .for_each(|(cell, digit)| grid[corner + cell / 3 * 9 + cell % 3] = digit);
    }
    grid
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::Seeds;

    #[test]
    fn puzzles_are_unique_symmetric_and_graded_as_asked() {
        let (budget, mut seeds) = (Budget::unlimited(), Seeds::new(3));
        let nines = [Level::Easy, Level::Medium, Level::Hard, Level::Expert]
            .repeat(5)
            .into_iter()
            .map(|level| (9, level));
        for (side, level) in nines.chain([4, 16, 25].map(|side| (side, Level::Medium))) {
            let sudoku = Sudoku::generate(side, level, &mut seeds.generator(), &budget).unwrap();
            let cells = sudoku.cells();
            assert_eq!(sudoku.count(2, &budget), Ok(1));
            assert!(
                cells
                    .positions()
                    .all(|at| cells[at].is_some() == cells[cells.opposite(at)].is_some())
            );
            let graded = sudoku.grade(&budget).unwrap().level();
            assert!(graded == level || (side != 9 && graded < level), "{side} {level:?}");
        }
    }
}
