//! Multiplying an equation's parse tree out into a polynomial, by recursive descent.

use unicode_normalization::UnicodeNormalization;

use super::arguments::number_in;
use crate::domain::geometry::{AlgebraError, Polynomial};
use crate::limits;
use crate::syntax::{Locate, Node, Result, Rule, too_deep};

/// `left - right`.
pub fn difference(left: &Node, right: &Node) -> Result<Polynomial> {
    let mut expander = Expander { terms: 0 };
    let left_side = expander.sum(left, 0)?;
    let right_side = expander.sum(right, 0)?;
    left_side.minus(right_side).at(&right.span())
}

/// Each method takes the `depth` of parentheses around its node.
struct Expander {
    /// Terms met so far, at any depth.
    terms: usize,
}

impl Expander {
    fn sum(&mut self, node: &Node, depth: usize) -> Result<Polynomial> {
        if depth > limits::NESTING {
            return Err(too_deep().at(node.span()));
        }
        let mut sum = Polynomial::default();
        for term in node.arguments() {
            self.terms += 1;
            if self.terms > limits::EQUATION_TERMS {
                return Err(AlgebraError::TooManyTerms).at(&term.span());
            }
            sum = sum.plus(self.product(&term, depth)?).at(&term.span())?;
        }
        Ok(sum)
    }

    /// A term, or the signed factor after a `/`.
    fn product(&mut self, node: &Node, depth: usize) -> Result<Polynomial> {
        let mut product = Polynomial::constant(1.into());
        for part in node.arguments() {
            product = match part.rule() {
                Rule::minus => product.negated(),
                Rule::divided => {
                    product.divided_by(&self.product(&part, depth)?).at(&part.span())?
                }
                _ => product.times(&self.power(&part, depth)?).at(&part.span())?,
            };
        }
        Ok(product)
    }

    /// A factor, with or without an exponent.
    fn power(&mut self, node: &Node, depth: usize) -> Result<Polynomial> {
        let mut parts = node.arguments();
        let factor = parts.required()?;
        let base = match factor.rule() {
            Rule::constant => Polynomial::constant(number_in(&factor)?.ratio()),
            Rule::variable if factor.is("x") || factor.is("𝑥") => Polynomial::x(),
            Rule::variable => Polynomial::y(),
            _ => self.sum(&factor, depth + 1)?,
        };
        let Some(exponent) = parts.next() else { return Ok(base) };
        // Compatibility normalisation turns superscripts into plain digits.
        let digits: String = exponent.raw().nfkc().collect();
        let Ok(power) = digits.parse() else {
            return Err(AlgebraError::DegreeTooHigh).at(&exponent.span());
        };
        base.power(power).at(&exponent.span())
    }
}
