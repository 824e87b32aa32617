//! Sets of values as bits.

use std::ops::{BitAnd, BitOr, Sub};

use super::Value;

/// A set of values below `64 * WORDS`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Values<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Values<WORDS> {
    pub const EMPTY: Self = Self([0; WORDS]);

    pub fn only(value: Value) -> Self {
        let mut set = Self::EMPTY;
        set.0[usize::from(value / 64)] = 1 << (value % 64);
        set
    }

    /// The values from `low` to `high` that the set has room for.
    pub fn between(low: i64, high: i64) -> Self {
        let below = |end: i64| if end >= 64 { u64::MAX } else { (1 << end.max(0)) - 1 };
        Self(std::array::from_fn(|word| {
            let base = 64 * word as i64;
            below(high + 1 - base) & !below(low - base)
        }))
    }

    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    pub fn is_single(self) -> bool {
        match self.0[..] {
            [word] => word.is_power_of_two(),
            _ => self.len() == 1,
        }
    }

    /// The least value, or 0 if there is none.
    pub fn lowest(self) -> Value {
        let first = self.0.iter().enumerate().find(|(_, word)| **word != 0);
        first.map_or(0, |(index, word)| (64 * index as u32 + word.trailing_zeros()) as Value)
    }

    /// The greatest value, or 0 if there is none.
    pub fn highest(self) -> Value {
        let last = self.0.iter().enumerate().rfind(|(_, word)| **word != 0);
        last.map_or(0, |(index, word)| (64 * index as u32 + word.ilog2()) as Value)
    }
}

impl<const WORDS: usize> Iterator for Values<WORDS> {
    type Item = Value;

    fn next(&mut self) -> Option<Value> {
        (!self.is_empty()).then(|| {
            let value = self.lowest();
            *self = *self - Self::only(value);
            value
        })
    }
}

impl<const WORDS: usize> DoubleEndedIterator for Values<WORDS> {
    fn next_back(&mut self) -> Option<Value> {
        (!self.is_empty()).then(|| {
            let value = self.highest();
            *self = *self - Self::only(value);
            value
        })
    }
}

impl<const WORDS: usize> FromIterator<Value> for Values<WORDS> {
    fn from_iter<I: IntoIterator<Item = Value>>(values: I) -> Self {
        values.into_iter().fold(Self::EMPTY, |set, value| set | Self::only(value))
    }
}

impl<const WORDS: usize> BitAnd for Values<WORDS> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const WORDS: usize> BitOr for Values<WORDS> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl<const WORDS: usize> Sub for Values<WORDS> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }
}
