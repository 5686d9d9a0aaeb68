//! Positions with their pieces taken as interchangeable.

use crate::board::SquareSet;
use crate::{Square, limits};

/// A position as one byte for each piece's square, lowest in the lowest byte.
/// Unused bytes are 127, the highest square there can be.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Sorted(u64);

/// One in each byte.
const ONES: u64 = u64::MAX / 255;
const _: () = assert!(limits::SQUARES <= 128 && limits::PIECES <= 8);

impl Sorted {
    pub fn new(squares: &[Square]) -> Self {
        squares.iter().fold(Self(127 * ONES), |position, &square| position.with(square))
    }

    pub fn square(self, piece: usize) -> Square {
        Square((self.0 >> (8 * piece)) as u8)
    }

    pub fn without(self, piece: usize) -> Self {
        let below = (1 << (8 * piece)) - 1;
        Self((self.0 & below) | ((self.0 >> 8 | 127 << 56) & !below))
    }

    /// Inserts a square where it belongs. There must be an unused byte.
    pub fn with(self, square: Square) -> Self {
        let repeated = u64::from(square.0) * ONES;
        // A byte keeps its borrowed top bit exactly when it is at least the square.
        let at_least = (((self.0 | (128 * ONES)) - repeated) >> 7 & ONES) * 255;
        let above = at_least << 8;
        Self((self.0 & !at_least) | (repeated & at_least & !above) | (self.0 << 8 & above))
    }

    pub fn occupied(self, pieces: usize) -> SquareSet {
        (0..pieces).map(|piece| self.square(piece)).collect()
    }
}
