//! Multiplying an equation's parse tree out into a polynomial.

use unicode_normalization::UnicodeNormalization;

use crate::commands::{Result, malformed};
use crate::domain::geometry::{AlgebraError, Number, Polynomial};
use crate::limits;
use crate::syntax::{Locate, Node, Rule};

/// `left - right`.
pub fn difference(left: &Node, right: &Node) -> Result<Polynomial> {
    let mut reader = Reader { terms: 0 };
    reader.sum(left, 0)?.minus(reader.sum(right, 0)?).at(&right.span())
}

struct Reader {
    /// Terms met so far, at any depth.
    terms: usize,
}

impl Reader {
    fn sum(&mut self, node: &Node, depth: usize) -> Result<Polynomial> {
        if depth > limits::NESTING {
            return Err(malformed::too_deep().at(node.span()));
        }
        node.arguments().try_fold(Polynomial::default(), |sum, term| {
            self.terms += 1;
            if self.terms > limits::EQUATION_TERMS {
                return Err(AlgebraError::TooManyTerms).at(&term.span());
            }
            sum.plus(self.product(&term, depth)?).at(&term.span())
        })
    }

    /// A term, or the signed factor after a `/`.
    fn product(&mut self, node: &Node, depth: usize) -> Result<Polynomial> {
        node.arguments().try_fold(Polynomial::constant(1.into()), |product, part| {
            match part.rule() {
                Rule::minus => Ok(product.negated()),
                Rule::divided => product.over(&self.product(&part, depth)?).at(&part.span()),
                _ => product.times(&self.power(&part, depth)?).at(&part.span()),
            }
        })
    }

    fn power(&mut self, node: &Node, depth: usize) -> Result<Polynomial> {
        let mut parts = node.arguments();
        let base = parts.required()?;
        let value = match base.rule() {
            Rule::constant => {
                Polynomial::constant(Number::parse(base.raw()).at(&base.span())?.ratio())
            }
            Rule::variable if base.is("x") || base.is("𝑥") => Polynomial::x(),
            Rule::variable => Polynomial::y(),
            _ => self.sum(&base, depth + 1)?,
        };
        let Some(exponent) = parts.next() else { return Ok(value) };
        let digits: String = exponent.raw().nfkc().collect();
        digits
            .parse()
            .map_or(Err(AlgebraError::DegreeTooHigh), |power| value.power(power))
            .at(&exponent.span())
    }
}
