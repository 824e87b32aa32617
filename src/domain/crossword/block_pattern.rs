//! Random patterns of blocks, with half-turn symmetry.
//!
//! A pattern starts as a bare lattice or an empty grid. A randomised greedy search then splits its
//! long entries with pairs of blocks, until the entries are short enough to be filled.

use std::cmp::Reverse;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::connectivity::connected_parts;
use super::entry::Entry;
use crate::grid::{Grid, Position};
use crate::search::Random;

/// The length of the shortest entry that a pattern may have.
const SHORTEST_ENTRY: usize = 3;
/// Few words are longer than this, so a finished pattern has few entries that are.
const LONGEST_ORDINARY_ENTRY: usize = 13;
const MOST_VERY_LONG_ENTRIES: usize = 2;
/// A grid is small if its side is less than this.
const SMALL_SIDE: usize = 9;

/// The most rounds of splitting, if each were to compare just one split.
const MOST_ROUNDS: usize = 400;
/// The entry to split is the longest of this many, drawn at random.
const TOURNAMENT_SIZE: usize = 3;
/// A new block may strand cells, and blocking those may strand more. This many passes of blocking,
/// the first included, must put an end to it.
const MOST_BLOCKING_PASSES: usize = 3;

/// The style of a grid.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tradition {
    /// A lattice in which about every other letter is crossed, and never two uncrossed in a row.
    British,
    /// Every letter is crossed.
    American,
}

/// A square pattern in which `true` is an open cell. It aims for entries whose mean length is at
/// most `mean_length_in_tenths`, so that 65 asks for six and a half letters.
pub fn random_block_pattern(
    side: usize,
    tradition: Tradition,
    mean_length_in_tenths: usize,
    random: &mut Random,
) -> Grid<bool> {
    // A lattice has room for chance. An open grid is fillable only if its blocks are well placed.
    let splits_compared: usize = match tradition {
        Tradition::British => 2,
        Tradition::American => 16,
    };
    let mut pattern = BlockPattern::unsplit(side, tradition, random);
    for _ in 0..MOST_ROUNDS / splits_compared.isqrt() {
        if pattern.has_short_enough_entries(mean_length_in_tenths) {
            break;
        }
        let splits = (0..splits_compared).filter_map(|_| pattern.random_split(random));
        // Of splits with equal gains, this takes the first.
        let best = splits.min_by_key(|split| Reverse(pattern.gain_from(split)));
        if let Some(best) = best {
            pattern = best;
        }
    }
    pattern.open
}

struct BlockPattern {
    tradition: Tradition,
    open: Grid<bool>,
    /// The entries that `open` has.
    entries: Vec<Entry>,
}

impl BlockPattern {
    fn new(open: Grid<bool>, tradition: Tradition) -> Self {
        Self { tradition, entries: Entry::all_in(&open), open }
    }

    /// The pattern before any splits, in which every entry runs from edge to edge.
    fn unsplit(side: usize, tradition: Tradition, random: &mut Random) -> Self {
        // A lattice's blocks are where odd rows meet odd columns, or sometimes even ones.
        let has_blocks_on_the_edge = side >= SMALL_SIDE && random.random_ratio(1, 3);
        let block_parity = if has_blocks_on_the_edge { 0 } else { 1 };
        let open = Grid::from_fn(side, side, |at| match tradition {
            Tradition::British => at.row % 2 != block_parity || at.column % 2 != block_parity,
            Tradition::American => true,
        });
        Self::new(open, tradition)
    }

    fn has_short_enough_entries(&self, mean_length_in_tenths: usize) -> bool {
        let very_long = self.entries.iter().filter(|entry| entry.length > LONGEST_ORDINARY_ENTRY);
        10 * self.total_length() <= mean_length_in_tenths * self.entries.len()
            && very_long.count() <= MOST_VERY_LONG_ENTRIES
    }

    /// The sum of the entries' lengths, in which a crossed cell counts twice.
    fn total_length(&self) -> usize {
        self.entries.iter().map(|entry| entry.length).sum()
    }

    /// This pattern with a block somewhere in a long entry, if that turns out to be acceptable.
    fn random_split(&self, random: &mut Random) -> Option<Self> {
        let drawn = (0..TOURNAMENT_SIZE).filter_map(|_| self.entries.choose(random));
        let entry = drawn.max_by_key(|entry| entry.length)?;
        let place = random.random_range(0..entry.length);
        let position = entry.cells().nth(place)?;

        // A "cheater" is a block that adds no entry. It only eats into the grid, and setters use
        // few, but a small grid has room for no other kind.
        let allows_cheater = self.open.width() < SMALL_SIDE || random.random_ratio(1, 25);

        let split = self.with_block(position)?;
        let adds_entries = split.entries.len() > self.entries.len();
        let is_cheater = split.entries.len() == self.entries.len();
        (adds_entries || (is_cheater && allows_cheater)).then_some(split)
    }

    /// How much awkwardness a split removes, for the square of the letters that it costs.
    fn gain_from(&self, split: &Self) -> usize {
        let awkwardness_removed = self.awkwardness().saturating_sub(split.awkwardness());
        let letters_lost = self.total_length() - split.total_length();
        let cost = letters_lost.max(1).pow(2).min(self.open.cells().len());
        awkwardness_removed / cost
    }

    /// A penalty for long entries, which are hard to cross, and for the shortest, which are dull.
    fn awkwardness(&self) -> usize {
        let penalties = self.entries.iter().map(|entry| {
            let difficulty = 10 * entry.length.pow(2);
            let dullness = if entry.length == SHORTEST_ENTRY { 90 } else { 0 };
            difficulty + dullness
        });
        penalties.sum()
    }

    /// This pattern with another block and its symmetric partner, and with blocks in the cells
    /// that those strand. Returns `None` if the result breaks the tradition's rules.
    fn with_block(&self, position: Position) -> Option<Self> {
        let mut open = self.open.clone();
        let mut new_blocks = vec![position];
        for _ in 0..MOST_BLOCKING_PASSES {
            for at in new_blocks {
                let opposite = open.opposite(at);
                open[at] = false;
                open[opposite] = false;
            }
            let pattern = Self::new(open, self.tradition);
            let coverage = pattern.coverage();
            new_blocks = pattern.stranded_cells(&coverage);
            if new_blocks.is_empty() {
                return pattern.follows_the_rules(&coverage).then_some(pattern);
            }
            open = pattern.open;
        }
        None
    }

    /// For each cell, the number of entries through it that are long enough to be allowed.
    fn coverage(&self) -> Grid<usize> {
        let mut coverage = self.open.map(|_| 0);
        for entry in self.entries.iter().filter(|entry| entry.length >= SHORTEST_ENTRY) {
            for at in entry.cells() {
                coverage[at] += 1;
            }
        }
        coverage
    }

    /// The open cells that are in fewer entries than the tradition demands.
    fn stranded_cells(&self, coverage: &Grid<usize>) -> Vec<Position> {
        let demanded = match self.tradition {
            Tradition::British => 1,
            Tradition::American => 2,
        };
        self.open.positions().filter(|&at| self.open[at] && coverage[at] < demanded).collect()
    }

    fn follows_the_rules(&self, coverage: &Grid<usize>) -> bool {
        self.has_few_enough_blocks()
            && self.has_few_enough_shortest_entries()
            && self.reaches_every_edge()
            && self.entries.iter().all(|entry| is_well_crossed(entry, coverage))
            && connected_parts(&self.open).len() == 1
    }

    /// Blocks may take a share of the cells, and a few more so that small grids are possible.
    fn has_few_enough_blocks(&self) -> bool {
        let cells = self.open.cells();
        let most_blocks = match self.tradition {
            Tradition::British => cells.len() * 34 / 100 + 4,
            Tradition::American => cells.len() * 19 / 100 + 3,
        };
        cells.iter().filter(|&&is_open| !is_open).count() <= most_blocks
    }

    /// In a lattice, about one entry in seven may be of the shortest length.
    fn has_few_enough_shortest_entries(&self) -> bool {
        let shortest = self.entries.iter().filter(|entry| entry.length == SHORTEST_ENTRY);
        match self.tradition {
            Tradition::British => shortest.count() <= (self.entries.len() + 4) / 7,
            Tradition::American => true,
        }
    }

    /// Whether every row and the first column have an open cell. By symmetry, the last column then
    /// has one too.
    fn reaches_every_edge(&self) -> bool {
        self.open.rows().all(|row| row.contains(&true)) && self.open.rows().any(|row| row[0])
    }
}

/// Whether an entry is long enough, is crossed at least twice, and never has two uncrossed cells
/// in a row.
fn is_well_crossed(entry: &Entry, coverage: &Grid<usize>) -> bool {
    let crossed: Vec<bool> = entry.cells().map(|at| coverage[at] == 2).collect();
    let crossing_count = crossed.iter().filter(|&&is_crossed| is_crossed).count();
    let has_uncrossed_pair = crossed.windows(2).any(|pair| pair == [false, false]);
    entry.length >= SHORTEST_ENTRY && crossing_count >= 2 && !has_uncrossed_pair
}
