//! Numbers exactly as they were typed.

use std::fmt;

use dashu_base::{Signed, UnsignedAbs};
use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;

use crate::limits;
use crate::text::abridged;

/// The most digits, and decimal places, that a machine decimal holds.
pub const MACHINE_DIGITS: usize = 18;

pub const POWERS_OF_TEN: [i64; MACHINE_DIGITS + 1] = {
    let mut powers = [1; MACHINE_DIGITS + 1];
    let mut exponent = 1;
    while exponent <= MACHINE_DIGITS {
        powers[exponent] = 10 * powers[exponent - 1];
        exponent += 1;
    }
    powers
};

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum NumberError {
    #[error("`{0}` is not a number")]
    Malformed(String),
    #[error("a number is limited to {} significant digits", limits::NUMBER_DIGITS)]
    TooManyDigits,
    #[error("a number's exponent is limited to ±{}", limits::NUMBER_EXPONENT)]
    ExponentTooLarge,
    #[error("this divides by zero")]
    DivisionByZero,
}

/// A rational number. Most that people type fit the first form, which needs no allocation.
#[derive(Debug, Clone)]
pub enum Number {
    /// `units / 10^places`.
    Decimal {
        units: i64,
        places: u8,
    },
    Ratio(Box<RBig>),
}

/// How much of a number to accept.
#[derive(Clone, Copy)]
struct Allowance {
    digits: usize,
    exponent: i64,
}

impl Number {
    /// Reads `12`, `-1.5`, `1e-3` or `1/3`.
    pub fn parse(text: &str) -> Result<Self, NumberError> {
        Self::parse_within(
            text,
            Allowance { digits: limits::NUMBER_DIGITS, exponent: limits::NUMBER_EXPONENT },
        )
    }

    /// Reads a number that Carrel wrote. The quotient of two typed numbers can be longer than either.
    pub(super) fn parse_saved(text: &str) -> Result<Self, NumberError> {
        Self::parse_within(
            text,
            Allowance {
                digits: limits::COEFFICIENT_DIGITS,
                exponent: limits::COEFFICIENT_DIGITS as i64,
            },
        )
    }

    fn parse_within(text: &str, allowance: Allowance) -> Result<Self, NumberError> {
        let part = |part| {
            Self::parse_decimal(part, allowance)
                .unwrap_or_else(|| Err(NumberError::Malformed(abridged(text))))
        };
        let Some((top, bottom)) = text.split_once('/') else { return part(text) };
        let (top, bottom) = (part(top)?.ratio(), part(bottom)?.ratio());
        if bottom.is_zero() { Err(NumberError::DivisionByZero) } else { Ok((top / bottom).into()) }
    }

    /// None if the text does not have the shape of a decimal.
    fn parse_decimal(text: &str, allowance: Allowance) -> Option<Result<Self, NumberError>> {
        let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
        let (is_negative, text) = split_sign(text);
        let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        let (is_tiny, exponent) = split_sign(exponent);
        if whole.len() + fraction.len() == 0
            || exponent.is_empty()
            || ![whole, fraction, exponent].into_iter().all(is_digits)
        {
            return None;
        }
        let all = [whole, fraction].concat();
        let digits = all.trim_matches('0');
        if digits.len() > allowance.digits {
            return Some(Err(NumberError::TooManyDigits));
        }
        let Some(typed) = exponent.parse::<i64>().ok().filter(|&typed| typed <= allowance.exponent)
        else {
            return Some(Err(NumberError::ExponentTooLarge));
        };
        if digits.is_empty() {
            return Some(Ok(Self::Decimal { units: 0, places: 0 }));
        }
        let zeros = all.len() - all.trim_end_matches('0').len();
        let shift = if is_tiny { -typed } else { typed } + zeros as i64 - fraction.len() as i64;
        if shift.abs() > allowance.exponent + allowance.digits as i64 {
            return Some(Err(NumberError::ExponentTooLarge));
        }
        let (up, places, sign) =
            (shift.max(0) as usize, (-shift).max(0) as usize, if is_negative { -1 } else { 1 });
        Some(Ok(if digits.len() + up <= MACHINE_DIGITS && places <= MACHINE_DIGITS {
            Self::Decimal {
                units: sign * digits.parse::<i64>().ok()? * POWERS_OF_TEN[up],
                places: places as u8,
            }
        } else {
            RBig::from_parts(sign * digits.parse::<IBig>().ok()? * ten_to(up), ten_to(places))
                .into()
        }))
    }

    pub fn ratio(&self) -> RBig {
        let (top, bottom) = self.fraction();
        RBig::from_parts(top, bottom)
    }

    /// A numerator and a denominator, not always in lowest terms.
    pub(super) fn fraction(&self) -> (IBig, UBig) {
        match self {
            Self::Decimal { units, places } => {
                ((*units).into(), POWERS_OF_TEN[usize::from(*places)].unsigned_abs().into())
            }
            Self::Ratio(ratio) => (ratio.numerator().clone(), ratio.denominator().clone()),
        }
    }

    /// Within a few parts in 10^16, or infinite.
    pub(super) fn approximate(&self) -> f64 {
        match self {
            Self::Decimal { units, places } => {
                *units as f64 / POWERS_OF_TEN[usize::from(*places)] as f64
            }
            Self::Ratio(ratio) => ratio.to_f64().value(),
        }
    }

    pub(super) fn near(value: f64) -> Self {
        Self::parse(&format!("{value:.14e}")).unwrap_or(Self::Decimal { units: 0, places: 0 })
    }

    pub fn is_positive(&self) -> bool {
        self.fraction().0.is_positive()
    }
}

fn split_sign(text: &str) -> (bool, &str) {
    text.strip_prefix(['-', '−', '–'])
        .map_or((false, text.strip_prefix('+').unwrap_or(text)), |rest| (true, rest))
}

fn ten_to(exponent: usize) -> UBig {
    UBig::from(10_u8).pow(exponent)
}

impl From<RBig> for Number {
    fn from(ratio: RBig) -> Self {
        Self::Ratio(Box::new(ratio))
    }
}

impl PartialEq for Number {
    fn eq(&self, other: &Self) -> bool {
        self.ratio() == other.ratio()
    }
}

/// An exact decimal if the number has one, and otherwise a fraction.
impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (is_negative, digits, places) = match self {
            Self::Decimal { units, places } => {
                (*units < 0, units.unsigned_abs().to_string(), usize::from(*places))
            }
            Self::Ratio(ratio) => {
                let (top, bottom) = (ratio.numerator(), ratio.denominator());
                let twos = bottom.trailing_zeros().unwrap_or(0);
                let mut rest = bottom >> twos;
                let fives = rest.remove(&UBig::from(5_u8)).unwrap_or(0);
                if !rest.is_one() {
                    return write!(f, "{top}/{bottom}");
                }
                let places = twos.max(fives);
                (
                    top.is_negative(),
                    (top.unsigned_abs() * ten_to(places) / bottom).to_string(),
                    places,
                )
            }
        };
        let digits = format!("{digits:0>width$}", width = places + 1);
        let (whole, fraction) = digits.split_at(digits.len() - places);
        let fraction = fraction.trim_end_matches('0');
        write!(
            f,
            "{}{whole}{}{fraction}",
            if is_negative { "-" } else { "" },
            if fraction.is_empty() { "" } else { "." }
        )
    }
}
