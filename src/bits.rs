//! Iterating over the set bits of an unsigned integer.
//!
//! Everything is `inline(always)`, because the callers are inner loops, and one of them is
//! compiled with processor instructions that the rest of the program may not use.

/// The indices of the bits that are set in `word`, lowest first.
#[inline(always)]
pub fn set_bits<W: BitWord>(word: W) -> SetBits<W> {
    SetBits { remaining: word }
}

/// The iterator that [`set_bits`] returns.
#[derive(Debug, Clone)]
pub struct SetBits<W> {
    remaining: W,
}

impl<W: BitWord> Iterator for SetBits<W> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let index = self.remaining.lowest_set_bit()?;
        self.remaining = self.remaining.without_lowest_set_bit();
        Some(index)
    }
}

/// An unsigned integer that is used as a set of bits.
pub trait BitWord: Copy {
    /// The index of the lowest set bit, unless no bit is set.
    fn lowest_set_bit(self) -> Option<usize>;

    fn without_lowest_set_bit(self) -> Self;
}

macro_rules! impl_bit_word {
    ($integer:ty) => {
        impl BitWord for $integer {
            #[inline(always)]
            fn lowest_set_bit(self) -> Option<usize> {
                if self == 0 { None } else { Some(self.trailing_zeros() as usize) }
            }

            #[inline(always)]
            fn without_lowest_set_bit(self) -> Self {
                // Subtracting one clears the lowest set bit, and leaves those above it alone.
                self & self.wrapping_sub(1)
            }
        }
    };
}

impl_bit_word!(u32);
impl_bit_word!(u64);
impl_bit_word!(u128);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn set_bits_come_lowest_first() {
        assert_eq!(Vec::from_iter(set_bits(0b1010_0001_u32)), [0, 5, 7]);
    }

    #[test]
    fn zero_has_no_set_bits() {
        assert_eq!(set_bits(0_u64).next(), None);
    }

    #[test]
    fn the_top_bit_of_each_width_is_reached() {
        assert!(set_bits(u32::MAX).eq(0..32));
        assert!(set_bits(u64::MAX).eq(0..64));
        assert!(set_bits(u128::MAX).eq(0..128));
    }
}
