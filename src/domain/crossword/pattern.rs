//! Random block patterns with half-turn symmetry, made by splitting long entries.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{Entry, entries};
use crate::grid::{Grid, Position};
use crate::search::Random;

const SHORTEST: usize = 3;
const TRIES: usize = 400;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tradition {
    /// A lattice in which about every other letter is crossed, and never two uncrossed in a row.
    British,
    /// Every letter is crossed.
    American,
}

/// A pattern whose entries average about `tenths / 10` letters. True is an open cell.
pub fn random(side: usize, tradition: Tradition, tenths: usize, random: &mut Random) -> Grid<bool> {
    let offset = usize::from(side >= 9 && random.random_ratio(1, 3));
    let is_lattice = |at: Position| (at.row + offset) % 2 == 1 && (at.column + offset) % 2 == 1;
    let mut open =
        Grid::from_fn(side, side, |at| tradition == Tradition::American || !is_lattice(at));
    // A lattice has room for chance. An open grid is fillable only if its blocks are well placed.
    let rivals: usize = if tradition == Tradition::British { 2 } else { 16 };
    for _ in 0..TRIES / rivals.isqrt() {
        let entries = Entry::all_in(&open);
        let is_too_long = |entry: &&Entry| entry.length > 13;
        if 10 * letters(&entries) <= tenths * entries.len()
            && entries.iter().filter(is_too_long).count() <= 2
        {
            break;
        }
        let mut split = || {
            let entry =
                (0..3).filter_map(|_| entries.choose(random)).max_by_key(|entry| entry.length)?;
            let at = entry.cells().nth(random.random_range(0..entry.length))?;
            // A block that adds no entry only eats into the grid, and setters use few. Small grids have no other kind.
            let may_cheat = side < 9 || random.random_ratio(1, 25);
            with_block(&open, at, tradition).filter(|(_, new)| {
                new.len() > entries.len() || (may_cheat && new.len() == entries.len())
            })
        };
        let cost = |(open, new): &(Grid<bool>, Vec<Entry>)| {
            let eased = awkwardness(&entries).saturating_sub(awkwardness(new));
            std::cmp::Reverse(
                eased / (letters(&entries) - letters(new)).max(1).pow(2).min(open.cells().len()),
            )
        };
        if let Some((better, _)) = (0..rivals).filter_map(|_| split()).min_by_key(cost) {
            open = better;
        }
    }
    open
}

fn letters(entries: &[Entry]) -> usize {
    entries.iter().map(|entry| entry.length).sum()
}

/// Long entries are hard to cross, and the shortest are dull.
fn awkwardness(entries: &[Entry]) -> usize {
    entries
        .iter()
        .map(|entry| 10 * entry.length.pow(2) + if entry.length == SHORTEST { 90 } else { 0 })
        .sum()
}

/// The pattern with a block and its partner, and any stubs they leave filled in, if it is still sound.
fn with_block(
    open: &Grid<bool>,
    at: Position,
    tradition: Tradition,
) -> Option<(Grid<bool>, Vec<Entry>)> {
    let (mut open, mut closing) = (open.clone(), vec![at]);
    for _ in 0..3 {
        for at in closing {
            let opposite = open.opposite(at);
            (open[at], open[opposite]) = (false, false);
        }
        let entries = Entry::all_in(&open);
        let mut crossings = open.map(|_| 0);
        entries
            .iter()
            .filter(|entry| entry.length >= SHORTEST)
            .flat_map(Entry::cells)
            .for_each(|at| crossings[at] += 1);
        let needed = if tradition == Tradition::American { 2 } else { 1 };
        closing = open.positions().filter(|&at| open[at] && crossings[at] < needed).collect();
        if closing.is_empty() {
            return is_sound(&open, &entries, &crossings, tradition).then_some((open, entries));
        }
    }
    None
}

fn is_sound(
    open: &Grid<bool>,
    entries: &[Entry],
    crossings: &Grid<usize>,
    tradition: Tradition,
) -> bool {
    let side = open.width();
    let is_well_crossed = |entry: &Entry| {
        let crossed: Vec<bool> = entry.cells().map(|at| crossings[at] == 2).collect();
        entry.length >= SHORTEST
            && !crossed.windows(2).any(|pair| pair == [false, false])
            && crossed.iter().filter(|&&is| is).count() >= 2
    };
    let (blocks, shortest) = (
        open.cells().iter().filter(|&&open| !open).count(),
        entries.iter().filter(|entry| entry.length == SHORTEST).count(),
    );
    let is_in_proportion = match tradition {
        Tradition::British => {
            7 * shortest <= entries.len() + 4 && 100 * blocks <= 34 * side * side + 400
        }
        Tradition::American => 100 * blocks <= 19 * side * side + 300,
    };
    let has_every_row = open.rows().all(|row| row.contains(&true))
        && (0..side).any(|row| open[Position::new(row, 0)]);
    is_in_proportion
        && has_every_row
        && entries.iter().all(is_well_crossed)
        && entries::parts(open).len() == 1
}
