//! CaDiCaL, with a budget and the usual counting constraints.

use std::ops::Not;

use super::budget::{Budget, Stopped};
use crate::limits;

/// Above this many literals, pairwise "at most one" clauses cost more than they help.
const MOST_PAIRWISE: usize = 32;

/// A variable or its negation.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Literal(i32);

impl Literal {
    /// Constants fold away as clauses are added, so encodings need no special cases.
    pub const TRUE: Self = Self(i32::MAX);
    pub const FALSE: Self = Self(-i32::MAX);
}

impl Not for Literal {
    type Output = Self;

    fn not(self) -> Self {
        Self(-self.0)
    }
}

impl cadical::Callbacks for Budget {
    fn terminate(&mut self) -> bool {
        self.check().is_err()
    }
}

/// A formula that grows clause by clause and can be solved at any point.
pub struct Formula {
    solver: cadical::Solver<Budget>,
    budget: Budget,
    variables: i32,
    /// Literals added so far, with each variable charged as several.
    size: usize,
}

impl Formula {
    pub fn new(budget: &Budget) -> Self {
        let mut solver = cadical::Solver::with_config("sat").unwrap_or_default();
        solver.set_callbacks(Some(budget.clone()));
        Self { solver, budget: budget.clone(), variables: 0, size: 0 }
    }

    pub fn variable(&mut self) -> Literal {
        self.variables += 1;
        self.size += 8;
        Literal(self.variables)
    }

    /// Fails once the formula has outgrown memory or time. Encoders call it as they go.
    pub fn check(&self) -> Result<(), Stopped> {
        if self.size > limits::SEARCH_LITERALS {
            Err(Stopped::TooLarge)
        } else {
            self.budget.check()
        }
    }

    /// At least one of the literals holds.
    pub fn clause(&mut self, literals: &[Literal]) {
        if !literals.contains(&Literal::TRUE) {
            self.size += literals.len();
            let open = literals.iter().filter(|&&literal| literal != Literal::FALSE);
            self.solver.add_clause(open.map(|literal| literal.0));
        }
    }

    pub fn at_most_one(&mut self, literals: &[Literal]) {
        if literals.len() <= MOST_PAIRWISE {
            for (index, &first) in literals.iter().enumerate() {
                literals[..index].iter().for_each(|&second| self.clause(&[!first, !second]));
            }
            return;
        }
        // Laid out in a square, two true literals would need two rows or two columns.
        let side = literals.len().isqrt() + 1;
        let [rows, columns] =
            [(); 2].map(|()| (0..side).map(|_| self.variable()).collect::<Vec<_>>());
        for (index, &literal) in literals.iter().enumerate() {
            self.clause(&[!literal, rows[index / side]]);
            self.clause(&[!literal, columns[index % side]]);
        }
        self.at_most_one(&rows);
        self.at_most_one(&columns);
    }

    /// A literal that holds just when one of these does.
    pub fn any(&mut self, literals: &[Literal]) -> Literal {
        match *literals {
            [] => Literal::FALSE,
            [only] => only,
            _ => {
                let any = self.variable();
                literals.iter().for_each(|&literal| self.clause(&[!literal, any]));
                self.clause(&[literals, &[!any]].concat());
                any
            }
        }
    }

    /// As many of `left` hold as of `right`.
    pub fn equally_many(&mut self, left: &[Literal], right: &[Literal]) {
        let (left, right) = (self.tally(left), self.tally(right));
        for count in 1..=left.len().max(right.len()) {
            let (left, right) = (at_least(&left, count), at_least(&right, count));
            self.clause(&[!left, right]);
            self.clause(&[left, !right]);
        }
    }

    /// The literals sorted, true ones first: a count in unary.
    fn tally(&mut self, literals: &[Literal]) -> Vec<Literal> {
        if literals.len() < 2 {
            return literals.to_vec();
        }
        let (left, right) = literals.split_at(literals.len() / 2);
        let (left, right) = (self.tally(left), self.tally(right));
        let total: Vec<_> = literals.iter().map(|_| self.variable()).collect();
        for a in 0..=left.len() {
            for b in 0..=right.len() {
                self.clause(&[!at_least(&left, a), !at_least(&right, b), at_least(&total, a + b)]);
                let more = [at_least(&left, a + 1), at_least(&right, b + 1)];
                self.clause(&[more[0], more[1], !at_least(&total, a + b + 1)]);
            }
        }
        total
    }

    /// Whether the formula can be satisfied.
    pub fn solve(&mut self) -> Result<bool, Stopped> {
        self.budget.check()?;
        self.solver.solve().ok_or_else(|| self.budget.check().err().unwrap_or(Stopped::Cancelled))
    }

    /// A literal's value in the solution just found.
    pub fn holds(&self, literal: Literal) -> bool {
        match literal {
            Literal::TRUE => true,
            Literal::FALSE => false,
            _ => self.solver.value(literal.0) == Some(true),
        }
    }
}

fn at_least(tally: &[Literal], count: usize) -> Literal {
    match count {
        0 => Literal::TRUE,
        _ => tally.get(count - 1).copied().unwrap_or(Literal::FALSE),
    }
}
