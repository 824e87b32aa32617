//! Reasons for "no solution" that a person can see at a glance.

use super::{Group, Problem, Unit, Value};
use crate::grid::Position;

/// A plain reason why a grid has no solution.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Obstacle {
    #[error("There are two {value}s in {unit}.")]
    Repeat { value: Value, unit: Unit },
    #[error("The {value} in {position} is above the maximum, {max}.")]
    AboveMax { value: Value, position: Position, max: Value },
    #[error("The {cells} cells of {unit} cannot all differ with values up to {max}.")]
    TooFewValues { cells: usize, unit: Unit, max: Value },
    #[error("The sum of {unit} must be {sum}, but it cannot be less than {least}.")]
    SumTooSmall { unit: Unit, sum: u32, least: u32 },
    #[error("The sum of {unit} must be {sum}, but it cannot be more than {most}.")]
    SumTooLarge { unit: Unit, sum: u32, most: u32 },
    #[error("The row sums add up to {rows}, but the column sums to {columns}.")]
    TotalsDiffer { rows: u64, columns: u64 },
    #[error("No value fits in {0}.")]
    NothingFits(Position),
}

impl Problem {
    /// A plain reason why there is no solution. There may be no solution and no such reason.
    pub fn obstacle(&self) -> Option<Obstacle> {
        self.value_above_max()
            .or_else(|| self.groups.iter().find_map(|group| self.group_obstacle(group)))
            .or_else(|| self.differing_totals())
            .or_else(|| self.blank_without_a_value())
    }

    fn givens_in(&self, group: &Group) -> impl Iterator<Item = Value> {
        group.cells.iter().filter_map(|&cell| self.givens.cells()[cell])
    }

    fn value_above_max(&self) -> Option<Obstacle> {
        self.givens.positions().find_map(|position| {
            let value = self.givens[position].filter(|&value| value > self.max)?;
            Some(Obstacle::AboveMax { value, position, max: self.max })
        })
    }

    fn group_obstacle(&self, group: &Group) -> Option<Obstacle> {
        let (unit, max) = (group.unit, self.max);
        let mut used = vec![false; usize::from(max) + 1];
        let mut givens = self.givens_in(group);
        if let Some(value) =
            givens.find(|&value| std::mem::replace(&mut used[usize::from(value)], true))
        {
            return Some(Obstacle::Repeat { value, unit });
        }
        if group.cells.len() > usize::from(max) {
            return Some(Obstacle::TooFewValues { cells: group.cells.len(), unit, max });
        }
        let sum = group.sum?;
        let given: u32 = self.givens_in(group).map(u32::from).sum();
        let blanks = group.cells.len() - self.givens_in(group).count();
        let unused = (1..=max).filter(|&value| !used[usize::from(value)]).map(u32::from);
        let least = given + unused.clone().take(blanks).sum::<u32>();
        let most = given + unused.rev().take(blanks).sum::<u32>();
        if sum < least {
            return Some(Obstacle::SumTooSmall { unit, sum, least });
        }
        (sum > most).then_some(Obstacle::SumTooLarge { unit, sum, most })
    }

    fn differing_totals(&self) -> Option<Obstacle> {
        let total =
            |lines: &[Group]| lines.iter().map(|line| line.sum.map(u64::from)).sum::<Option<u64>>();
        let (rows, rest) = self.groups.split_at(self.givens.height());
        let (rows, columns) = (total(rows)?, total(&rest[..self.givens.width()])?);
        (rows != columns).then_some(Obstacle::TotalsDiffer { rows, columns })
    }

    fn blank_without_a_value(&self) -> Option<Obstacle> {
        type Set = super::values::Values<16>;
        let mut seen = vec![Set::EMPTY; self.givens.cells().len()];
        for group in &self.groups {
            let givens: Set = self.givens_in(group).collect();
            group.cells.iter().for_each(|&cell| seen[cell] = seen[cell] | givens);
        }
        let every_value = Set::between(1, self.max.into());
        let is_stuck =
            |&cell: &usize| self.givens.cells()[cell].is_none() && seen[cell] == every_value;
        (0..seen.len())
            .find(is_stuck)
            .map(|cell| Obstacle::NothingFits(self.givens.position_of(cell)))
    }
}
