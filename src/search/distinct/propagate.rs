//! The values still open to each cell, and what follows from them without guessing.

use super::values::Values;
use super::{Problem, Value};

/// The candidates so far allow no solution.
#[derive(Debug)]
pub struct Contradiction;

/// Candidates for every cell, with a trail by which to undo changes.
pub struct Candidates<'a, const WORDS: usize> {
    problem: &'a Problem,
    cells: Vec<Values<WORDS>>,
    groups_of: Vec<Vec<usize>>,
    trail: Vec<(usize, Values<WORDS>)>,
    /// Cells newly down to one value, which their peers have yet to lose.
    settled: Vec<usize>,
    /// Groups with a changed cell, and a flag each against listing one twice.
    stale: Vec<usize>,
    is_stale: Vec<bool>,
}

impl<'a, const WORDS: usize> Candidates<'a, WORDS> {
    /// The candidates that the givens leave.
    pub fn new(problem: &'a Problem) -> Result<Self, Contradiction> {
        let givens = problem.givens.cells();
        let every_value = Values::between(1, problem.max.into());
        let mut cells: Vec<_> =
            givens.iter().map(|given| given.map_or(every_value, Values::only)).collect();
        let mut groups_of = vec![Vec::new(); givens.len()];
        for (index, group) in problem.groups.iter().enumerate() {
            let used: Values<WORDS> = group.cells.iter().filter_map(|&cell| givens[cell]).collect();
            for &cell in &group.cells {
                groups_of[cell].push(index);
                if givens[cell].is_none() {
                    cells[cell] = cells[cell] - used;
                }
            }
        }
        if let Some((cell, value)) = problem.barred {
            cells[cell] = cells[cell] - Values::only(value);
        }
        if cells.iter().any(|cell| cell.is_empty()) {
            return Err(Contradiction);
        }
        let mut candidates = Self {
            problem,
            settled: (0..cells.len())
                .filter(|&cell| givens[cell].is_none() && cells[cell].is_single())
                .collect(),
            cells,
            groups_of,
            trail: Vec::new(),
            stale: (0..problem.groups.len()).collect(),
            is_stale: vec![true; problem.groups.len()],
        };
        candidates.propagate()?;
        candidates.trail.clear();
        Ok(candidates)
    }

    pub fn cells(&self) -> &[Values<WORDS>] {
        &self.cells
    }

    pub fn lists(&self) -> Vec<Vec<Value>> {
        self.cells.iter().map(|&values| values.collect()).collect()
    }

    /// A point to come back to with [`Candidates::undo`].
    pub fn mark(&self) -> usize {
        self.trail.len()
    }

    pub fn undo(&mut self, mark: usize) {
        self.trail.drain(mark..).rev().for_each(|(cell, values)| self.cells[cell] = values);
        self.settled.clear();
        self.stale.drain(..).for_each(|group| self.is_stale[group] = false);
    }

    /// Narrows a cell to `allowed` and draws the consequences.
    pub fn assume(&mut self, cell: usize, allowed: Values<WORDS>) -> Result<(), Contradiction> {
        self.narrow(cell, allowed)?;
        self.propagate()
    }

    fn narrow(&mut self, cell: usize, allowed: Values<WORDS>) -> Result<(), Contradiction> {
        let (before, after) = (self.cells[cell], self.cells[cell] & allowed);
        if after == before {
            return Ok(());
        }
        if after.is_empty() {
            return Err(Contradiction);
        }
        self.trail.push((cell, before));
        self.cells[cell] = after;
        if after.is_single() {
            self.settled.push(cell);
        }
        for &group in &self.groups_of[cell] {
            if !std::mem::replace(&mut self.is_stale[group], true) {
                self.stale.push(group);
            }
        }
        Ok(())
    }

    fn propagate(&mut self) -> Result<(), Contradiction> {
        loop {
            if let Some(cell) = self.settled.pop() {
                self.remove_from_peers(cell)?;
            } else if let Some(group) = self.stale.pop() {
                self.is_stale[group] = false;
                self.revise(group)?;
            } else {
                return Ok(());
            }
        }
    }

    fn remove_from_peers(&mut self, cell: usize) -> Result<(), Contradiction> {
        let (problem, value) = (self.problem, self.cells[cell]);
        for index in 0..self.groups_of[cell].len() {
            for &peer in &problem.groups[self.groups_of[cell][index]].cells {
                if !(self.cells[peer] & value).is_empty() && peer != cell {
                    self.narrow(peer, self.cells[peer] - value)?;
                }
            }
        }
        Ok(())
    }

    /// Applies a group's sum, and places each value that it needs and has one cell for.
    fn revise(&mut self, group: usize) -> Result<(), Contradiction> {
        let problem = self.problem;
        let group = &problem.groups[group];
        let (mut once, mut twice) = (Values::EMPTY, Values::EMPTY);
        for &cell in &group.cells {
            twice = twice | (once & self.cells[cell]);
            once = once | self.cells[cell];
        }
        let mut needed = match once.len().cmp(&group.cells.len()) {
            std::cmp::Ordering::Less => return Err(Contradiction),
            std::cmp::Ordering::Equal => once,
            std::cmp::Ordering::Greater => Values::EMPTY,
        };
        if let Some(sum) = problem.binding_sum(group) {
            needed = needed | self.apply_sum(&group.cells, sum.into())?;
        }
        let hidden = needed - twice;
        for &cell in &group.cells {
            let here = self.cells[cell] & hidden;
            if here.is_single() {
                self.narrow(cell, here)?;
            } else if !here.is_empty() {
                return Err(Contradiction);
            }
        }
        Ok(())
    }

    /// Removes values that would put `sum` out of reach, and returns those it cannot do without.
    fn apply_sum(&mut self, cells: &[usize], sum: i64) -> Result<Values<WORDS>, Contradiction> {
        let (mut rest, mut open, mut pool) = (sum, 0, Values::EMPTY);
        let (mut least_by_cell, mut most_by_cell) = (0, 0);
        for values in cells.iter().map(|&cell| self.cells[cell]) {
            least_by_cell += i64::from(values.lowest());
            most_by_cell += i64::from(values.highest());
            if values.is_single() {
                rest -= i64::from(values.lowest());
            } else {
                open += 1;
                pool = pool | values;
            }
        }
        if open == 0 {
            return if rest == 0 { Ok(Values::EMPTY) } else { Err(Contradiction) };
        }
        let (usable, needed) = choices(pool, open, rest).ok_or(Contradiction)?;
        for &cell in cells {
            let values = self.cells[cell];
            if !values.is_single() {
                let low = i64::from(values.highest()) - (most_by_cell - sum);
                let high = i64::from(values.lowest()) + (sum - least_by_cell);
                self.narrow(cell, usable & Values::between(low, high))?;
            }
        }
        Ok(needed)
    }
}

/// When `count` different values of `pool` must make `sum`: those that may be among them and
/// those that must. The first may be too many and the second too few, never the reverse.
fn choices<const WORDS: usize>(
    pool: Values<WORDS>,
    count: usize,
    sum: i64,
) -> Option<(Values<WORDS>, Values<WORDS>)> {
    let (smallest, largest): (Values<WORDS>, Values<WORDS>) =
        (pool.take(count).collect(), pool.rev().take(count).collect());
    let over = sum - smallest.map(i64::from).sum::<i64>();
    let under = largest.map(i64::from).sum::<i64>() - sum;
    if over < 0 || under < 0 || smallest.len() < count {
        return None;
    }
    let mut usable = pool
        & Values::between(
            i64::from(largest.lowest()) - under,
            i64::from(smallest.highest()) + over,
        );
    if count == 2 {
        let has_partner = |&value: &Value| {
            let partner = sum - i64::from(value);
            partner != i64::from(value) && !(pool & Values::between(partner, partner)).is_empty()
        };
        usable = usable.filter(has_partner).collect();
    }
    // Dropping one of the extreme values means taking the next one in.
    let (next_up, next_down) = ((pool - smallest).lowest(), (pool - largest).highest());
    let needed = (smallest & Values::between(0, i64::from(next_up) - over - 1))
        | (largest & Values::between(i64::from(next_down) + under + 1, i64::from(Value::MAX)));
    Some((usable, needed))
}
