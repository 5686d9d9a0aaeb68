//! Sets of squares.

use std::ops::{BitOr, BitOrAssign, Sub};

use super::Square;
use crate::limits;

const _: () = assert!(limits::SQUARES <= u128::BITS as usize);

/// One bit for each square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[doc(hidden)]
pub struct SquareSet(u128);

impl SquareSet {
    pub const EMPTY: Self = Self(0);

    #[inline(always)]
    pub fn of(square: Square) -> Self {
        // A look-up is quicker than a 128-bit shift.
        static BITS: [u128; 256] = {
            let (mut bits, mut index) = ([0; 256], 0);
            while index < limits::SQUARES {
                bits[index] = 1 << index;
                index += 1;
            }
            bits
        };
        Self(BITS[square.index()])
    }

    #[inline(always)]
    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    #[inline(always)]
    pub fn contains(self, square: Square) -> bool {
        self.meets(Self::of(square))
    }

    /// Its bits, 64 squares to a word. One word is all that most boards need.
    #[inline(always)]
    pub fn words<const WORDS: usize>(self) -> [u64; WORDS] {
        std::array::from_fn(|word| (self.0 >> (64 * word)) as u64)
    }

    pub fn iter(mut self) -> impl Iterator<Item = Square> + Clone {
        std::iter::from_fn(move || {
            let lowest = (self.0 != 0).then(|| Square(self.0.trailing_zeros() as u8));
            self.0 &= self.0.wrapping_sub(1);
            lowest
        })
    }
}

impl BitOr for SquareSet {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for SquareSet {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl Sub for SquareSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<Square> for SquareSet {
    #[inline(always)]
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares.into_iter().fold(Self::EMPTY, |set, square| set | Self::of(square))
    }
}
