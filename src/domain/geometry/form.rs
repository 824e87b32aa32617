//! The sign of a polynomial at a point: in machine integers when they are enough, and never rounded.

use std::cmp::Ordering;

use dashu_base::{BitTest, Gcd};
use dashu_int::{IBig, UBig};

use super::number::POWERS_OF_TEN;
use super::polynomial::Powers;
use super::{AlgebraError, Number, Point, Polynomial};
use crate::limits;

/// A polynomial scaled to whole coefficients, which keeps its signs.
///
/// A point is put over one denominator as (X/D, Y/D), and each term is padded with powers of D to
/// the full degree, so that no division is ever needed.
#[derive(Debug, Clone)]
pub struct Form {
    degree: u32,
    terms: Vec<(Powers, IBig)>,
    machine: Machine,
}

#[derive(Debug, Clone)]
enum Machine {
    /// The coefficients of x, y and 1, small enough that no sum of their products can overflow.
    Linear([i64; 3]),
    General(Vec<(Powers, i128)>),
    TooLarge,
}

impl Form {
    pub fn new(polynomial: &Polynomial) -> Result<Self, AlgebraError> {
        let mut scale = UBig::ONE;
        for (_, coefficient) in polynomial.terms() {
            scale = coefficient.denominator() / (&scale).gcd(coefficient.denominator()) * scale;
            if scale.bit_len() > 4 * limits::COEFFICIENT_DIGITS {
                return Err(AlgebraError::CoefficientTooLong);
            }
        }
        let whole = |(powers, coefficient): (Powers, &dashu_ratio::RBig)| {
            (powers, coefficient.numerator() * (&scale / coefficient.denominator()))
        };
        let terms: Vec<(Powers, IBig)> = polynomial.terms().map(whole).collect();
        let small: Option<Vec<(Powers, i128)>> =
            terms.iter().map(|(powers, whole)| Some((*powers, whole.try_into().ok()?))).collect();
        let machine = match small {
            Some(terms)
                if polynomial.degree() <= 1
                    && terms.iter().all(|(_, whole)| whole.unsigned_abs() < 1 << 62) =>
            {
                Machine::Linear([(1, 0), (0, 1), (0, 0)].map(|wanted| {
                    terms.iter().find(|term| term.0 == wanted).map_or(0, |term| term.1 as i64)
                }))
            }
            Some(terms) => Machine::General(terms),
            None => Machine::TooLarge,
        };
        Ok(Self { degree: polynomial.degree(), terms, machine })
    }

    /// y - x.
    pub fn diagonal() -> Self {
        Self {
            degree: 1,
            terms: vec![((1, 0), IBig::NEG_ONE), ((0, 1), IBig::ONE)],
            machine: Machine::Linear([-1, 1, 0]),
        }
    }

    #[inline]
    pub fn sign_at(&self, point: &Point) -> Ordering {
        self.machine_sign_at(point).unwrap_or_else(|| self.big_sign_at(point))
    }

    #[inline]
    fn machine_sign_at(&self, point: &Point) -> Option<Ordering> {
        let (
            Number::Decimal { units: x, places: x_places },
            Number::Decimal { units: y, places: y_places },
        ) = (&point.x, &point.y)
        else {
            return None;
        };
        let places = *x_places.max(y_places);
        let ten_to = |exponent: u8| POWERS_OF_TEN.get(usize::from(exponent)).copied();
        let (x, y, scale) = (
            x.checked_mul(ten_to(places - x_places)?)?,
            y.checked_mul(ten_to(places - y_places)?)?,
            ten_to(places)?,
        );
        let [x, y, scale] = [x, y, scale].map(i128::from);
        let value = match &self.machine {
            Machine::Linear([a, b, c]) => {
                i128::from(*a) * x + i128::from(*b) * y + i128::from(*c) * scale
            }
            Machine::General(terms) => {
                terms.iter().try_fold(0_i128, |sum, &((i, j), coefficient)| {
                    let factors = [
                        x.checked_pow(i)?,
                        y.checked_pow(j)?,
                        scale.checked_pow(self.degree - i - j)?,
                    ];
                    sum.checked_add(factors.into_iter().try_fold(coefficient, i128::checked_mul)?)
                })?
            }
            Machine::TooLarge => return None,
        };
        Some(value.cmp(&0))
    }

    fn big_sign_at(&self, point: &Point) -> Ordering {
        let ((x, x_scale), (y, y_scale)) = (point.x.fraction(), point.y.fraction());
        let [xs, ys, scales] =
            [x * &y_scale, y * &x_scale, IBig::from(x_scale * y_scale)].map(|base| {
                let mut powers = vec![IBig::ONE];
                (0..self.degree as usize)
                    .for_each(|exponent| powers.push(&powers[exponent] * &base));
                powers
            });
        let term = |&((i, j), ref coefficient): &(Powers, IBig)| {
            coefficient
                * &xs[i as usize]
                * &ys[j as usize]
                * &scales[(self.degree - i - j) as usize]
        };
        self.terms.iter().map(term).sum::<IBig>().cmp(&IBig::ZERO)
    }
}
