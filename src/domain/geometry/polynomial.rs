//! Polynomials in x and y with rational coefficients, within the limits.

use std::collections::BTreeMap;
use std::fmt;

use dashu_base::{Abs, BitTest, Signed, UnsignedAbs};
use dashu_ratio::RBig;

use super::Number;
use crate::limits;

/// Roughly the machine-word products that one equation may take: well under a second.
const MOST_WORK: u64 = 400_000_000;
/// Bits in a number of `COEFFICIENT_DIGITS` digits, rounded up.
const COEFFICIENT_BITS: usize = limits::COEFFICIENT_DIGITS * 3322 / 1000;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum AlgebraError {
    #[error("an equation's degree is limited to {}", limits::EQUATION_DEGREE)]
    DegreeTooHigh,
    #[error("an equation is limited to {} terms", limits::EQUATION_TERMS)]
    TooManyTerms,
    #[error("a coefficient is limited to {} digits", limits::COEFFICIENT_DIGITS)]
    CoefficientTooLong,
    #[error("multiplying this equation out takes more than the limit on work")]
    TooMuchWork,
    #[error("this divides by zero")]
    DivisionByZero,
    #[error("this divides by x or y, so it is not a polynomial")]
    DivisionByVariable,
}

type Result<T> = std::result::Result<T, AlgebraError>;

/// The powers of x and of y in one term.
pub type Powers = (u32, u32);

#[derive(Debug, Clone, Default)]
pub struct Polynomial {
    /// No coefficient is zero.
    terms: BTreeMap<Powers, RBig>,
    /// What it has cost to work out, so that a long product cannot run on for minutes.
    work: u64,
}

impl Polynomial {
    pub fn constant(value: RBig) -> Self {
        Self::term((0, 0), value)
    }

    pub fn x() -> Self {
        Self::term((1, 0), RBig::ONE)
    }

    pub fn y() -> Self {
        Self::term((0, 1), RBig::ONE)
    }

    fn term(powers: Powers, coefficient: RBig) -> Self {
        Self {
            terms: [(powers, coefficient)]
                .into_iter()
                .filter(|(_, coefficient)| !coefficient.is_zero())
                .collect(),
            work: 0,
        }
    }

    pub(super) fn terms(&self) -> impl DoubleEndedIterator<Item = (Powers, &RBig)> + Clone {
        self.terms.iter().map(|(&powers, coefficient)| (powers, coefficient))
    }

    pub(super) fn coefficient(&self, powers: Powers) -> RBig {
        self.terms.get(&powers).cloned().unwrap_or_default()
    }

    pub fn degree(&self) -> u32 {
        self.terms.keys().map(|(x, y)| x + y).max().unwrap_or(0)
    }

    pub fn negated(mut self) -> Self {
        self.work += self.terms.len() as u64;
        self.terms.values_mut().for_each(|coefficient| *coefficient = -std::mem::take(coefficient));
        self
    }

    pub fn plus(mut self, other: Self) -> Result<Self> {
        self.work += other.work;
        other
            .terms
            .into_iter()
            .try_for_each(|(powers, coefficient)| self.add_term(powers, coefficient))?;
        Ok(self)
    }

    pub fn minus(self, other: Self) -> Result<Self> {
        self.plus(other.negated())
    }

    pub fn times(&self, other: &Self) -> Result<Self> {
        self.product(other, self.work + other.work)
    }

    pub fn over(&self, divisor: &Self) -> Result<Self> {
        match divisor.coefficient((0, 0)) {
            _ if divisor.degree() > 0 => Err(AlgebraError::DivisionByVariable),
            value if value.is_zero() => Err(AlgebraError::DivisionByZero),
            value => self.product(&Self::constant(RBig::ONE / value), self.work + divisor.work),
        }
    }

    pub fn power(&self, exponent: u64) -> Result<Self> {
        if u64::from(self.degree()).saturating_mul(exponent) > limits::EQUATION_DEGREE.into() {
            return Err(AlgebraError::DegreeTooHigh);
        }
        let mut result = Self { work: self.work, ..Self::constant(RBig::ONE) };
        for bit in (0..u64::BITS - exponent.leading_zeros()).rev() {
            result = result.product(&result, result.work)?;
            if exponent >> bit & 1 == 1 {
                result = result.product(self, result.work)?;
            }
        }
        Ok(result)
    }

    fn product(&self, other: &Self, work: u64) -> Result<Self> {
        if self.degree() + other.degree() > limits::EQUATION_DEGREE {
            return Err(AlgebraError::DegreeTooHigh);
        }
        let mut product = Self { work, ..Self::default() };
        for ((ax, ay), a) in self.terms() {
            for ((bx, by), b) in other.terms() {
                product.add_term((ax + bx, ay + by), a * b)?;
            }
        }
        Ok(product)
    }

    fn add_term(&mut self, powers: Powers, coefficient: RBig) -> Result<()> {
        let sum = self.terms.remove(&powers).unwrap_or_default() + coefficient;
        let bits = sum.numerator().unsigned_abs().bit_len().max(sum.denominator().bit_len());
        self.work += (bits as u64 / 32 + 12).pow(2);
        if bits > COEFFICIENT_BITS {
            return Err(AlgebraError::CoefficientTooLong);
        }
        self.terms.extend((!sum.is_zero()).then_some((powers, sum)));
        if self.work > MOST_WORK { Err(AlgebraError::TooMuchWork) } else { Ok(()) }
    }
}

/// Highest powers first, in a form that reads back the same.
impl fmt::Display for Polynomial {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.terms.is_empty() {
            return f.write_str("0");
        }
        for (index, ((x, y), coefficient)) in self.terms().rev().enumerate() {
            let power = |name: &str, power| match power {
                0 => String::new(),
                1 => name.to_owned(),
                _ => format!("{name}^{power}"),
            };
            let variables = power("x", x) + &power("y", y);
            let size = Number::from(coefficient.clone().abs()).to_string();
            let (top, bottom) = size.split_at(size.find('/').unwrap_or(size.len()));
            let top = if top == "1" && !variables.is_empty() { "" } else { top };
            let sign = [["", "-"], [" + ", " - "]][usize::from(index > 0)]
                [usize::from(coefficient.is_negative())];
            write!(f, "{sign}{top}{variables}{bottom}")?;
        }
        Ok(())
    }
}
