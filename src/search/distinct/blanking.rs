//! Making a puzzle from a full grid, by blanking cells while its solution stays the only one.

use super::propagate::Candidates;
use super::{Problem, Value};
use crate::grid::{Grid, Position};
use crate::search::{Budget, Stopped};

/// How to tell that a solution is still the only one. Each gives the same answer on every machine.
#[derive(Debug, Clone, Copy)]
pub enum Proof {
    /// By search, so that no given is left that could go.
    Search,
    /// By singles alone, so that a person can finish even a large grid.
    Singles,
}

impl Problem {
    /// Tries blanking each set of cells in turn, and returns the givens that are left.
    pub fn blank_while_unique(
        mut self,
        sets: &[Vec<Position>],
        proof: Proof,
        budget: &Budget,
    ) -> Result<Grid<Option<Value>>, Stopped> {
        for set in sets {
            budget.check()?;
            let before = self.givens.clone();
            for &position in set {
                let value = self.givens[position].take();
                if !self.is_forced(position, value, proof, budget)? {
                    self.givens = before;
                    break;
                }
            }
        }
        Ok(self.givens)
    }

    /// Any new solution must differ at the cell just blanked, so that is all there is to look for.
    fn is_forced(
        &mut self,
        position: Position,
        value: Option<Value>,
        proof: Proof,
        budget: &Budget,
    ) -> Result<bool, Stopped> {
        let cell = self.givens.index_of(position);
        if let Proof::Singles = proof {
            return Ok(Candidates::<2>::new(self)
                .is_ok_and(|candidates| candidates.cells()[cell].is_single()));
        }
        self.barred = value.map(|value| (cell, value));
        let other = self.search_candidates(1, budget);
        self.barred = None;
        Ok(other?.count == 0)
    }
}
