//! The arithmetic that a sweep needs, on one word or on a word from each of several puzzles.

use std::ops::{BitAnd, BitOr};

/// `LANES` 32-bit words, worked on together.
pub trait Word<const LANES: usize>: Copy + BitAnd<Output = Self> + BitOr<Output = Self> {
    fn splat(value: u32) -> Self;
    fn load(lanes: &[u32; LANES]) -> Self;
    fn store(self, lanes: &mut [u32; LANES]);
    /// The bits that are not in `other`.
    fn without(self, other: Self) -> Self;
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    fn times(self, factor: u32) -> Self;
    fn up<const BITS: i32>(self) -> Self;
    fn down<const BITS: i32>(self) -> Self;
    /// A bit for each lane, set where the word is zero.
    fn zero_lanes(self) -> u32;
    fn least(self, other: Self) -> Self;
}

impl Word<1> for u32 {
    fn splat(value: u32) -> Self {
        value
    }

    fn load(lanes: &[u32; 1]) -> Self {
        lanes[0]
    }

    fn store(self, lanes: &mut [u32; 1]) {
        lanes[0] = self;
    }

    fn without(self, other: Self) -> Self {
        self & !other
    }

    fn plus(self, other: Self) -> Self {
        self.wrapping_add(other)
    }

    fn minus(self, other: Self) -> Self {
        self.wrapping_sub(other)
    }

    fn times(self, factor: u32) -> Self {
        self.wrapping_mul(factor)
    }

    fn up<const BITS: i32>(self) -> Self {
        self << BITS
    }

    fn down<const BITS: i32>(self) -> Self {
        self >> BITS
    }

    fn zero_lanes(self) -> u32 {
        u32::from(self == 0)
    }

    fn least(self, other: Self) -> Self {
        self.min(other)
    }
}
