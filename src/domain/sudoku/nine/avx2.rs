//! Eight puzzles at once, on x86 processors that have AVX2. Its portable twin is `u32`.

#![allow(unsafe_code, reason = "vector intrinsics, reached only after run-time detection")]

use std::arch::x86_64::*;
use std::ops::{BitAnd, BitOr};

use super::word::Word;
use super::{Digits, Finding, lanes};
use crate::search::{Budget, Stopped};

/// None if this processor lacks the instructions.
pub fn search_all(
    puzzles: &[Digits],
    limit: u64,
    budget: &Budget,
) -> Option<Vec<Result<Finding, Stopped>>> {
    let is_supported = is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("popcnt");
    // SAFETY: the processor has just reported every feature that the function is compiled for.
    is_supported.then(|| unsafe { search_with_avx2(puzzles, limit, budget) })
}

#[target_feature(enable = "avx2,bmi1,popcnt")]
fn search_with_avx2(
    puzzles: &[Digits],
    limit: u64,
    budget: &Budget,
) -> Vec<Result<Finding, Stopped>> {
    lanes::search_all::<Vector, 8>(puzzles, limit, budget)
}

/// Private to this file, and named only in `search_with_avx2`.
#[derive(Clone, Copy)]
struct Vector(__m256i);

macro_rules! with_avx2 {
    ($intrinsic:expr) => {
        // SAFETY: a `Vector`'s methods run only under `search_with_avx2`, so AVX2 is present. The
        // only pointers passed come from references to 32 bytes, and need no alignment.
        unsafe { $intrinsic }
    };
}

impl BitAnd for Vector {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(with_avx2!(_mm256_and_si256(self.0, other.0)))
    }
}

impl BitOr for Vector {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(with_avx2!(_mm256_or_si256(self.0, other.0)))
    }
}

impl Word<8> for Vector {
    #[inline(always)]
    fn splat(value: u32) -> Self {
        Self(with_avx2!(_mm256_set1_epi32(value.cast_signed())))
    }

    #[inline(always)]
    fn load(lanes: &[u32; 8]) -> Self {
        Self(with_avx2!(_mm256_loadu_si256(lanes.as_ptr().cast())))
    }

    #[inline(always)]
    fn store(self, lanes: &mut [u32; 8]) {
        with_avx2!(_mm256_storeu_si256(lanes.as_mut_ptr().cast(), self.0));
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(with_avx2!(_mm256_andnot_si256(other.0, self.0)))
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(with_avx2!(_mm256_add_epi32(self.0, other.0)))
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        Self(with_avx2!(_mm256_sub_epi32(self.0, other.0)))
    }

    #[inline(always)]
    fn times(self, factor: u32) -> Self {
        Self(with_avx2!(_mm256_mullo_epi32(self.0, Self::splat(factor).0)))
    }

    #[inline(always)]
    fn up<const BITS: i32>(self) -> Self {
        Self(with_avx2!(_mm256_slli_epi32::<BITS>(self.0)))
    }

    #[inline(always)]
    fn down<const BITS: i32>(self) -> Self {
        Self(with_avx2!(_mm256_srli_epi32::<BITS>(self.0)))
    }

    #[inline(always)]
    fn zero_lanes(self) -> u32 {
        with_avx2!(_mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpeq_epi32(
            self.0,
            _mm256_setzero_si256()
        ))))
        .cast_unsigned()
    }

    #[inline(always)]
    fn least(self, other: Self) -> Self {
        Self(with_avx2!(_mm256_min_epu32(self.0, other.0)))
    }
}
