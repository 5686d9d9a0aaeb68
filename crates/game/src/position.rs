//! Where the pieces stand.

use std::ops::Deref;

use crate::board::SquareSet;
use crate::{Square, limits};

/// The square of each piece, by piece number from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Position {
    squares: [Square; limits::PIECES],
    pieces: u8,
}

impl Position {
    pub fn start(pieces: usize) -> Self {
        Self { squares: [Square::START; limits::PIECES], pieces: pieces as u8 }
    }

    #[must_use]
    #[inline]
    pub fn moved(mut self, piece: usize, to: Square) -> Self {
        self.squares[piece] = to;
        self
    }

    /// The set of squares with a piece on them.
    #[inline]
    pub fn occupied(&self) -> SquareSet {
        self.iter().copied().collect()
    }

    /// The same for all positions that differ only in which piece is which.
    pub fn key(&self) -> u64 {
        let mut squares = self.squares.map(|square| square.0);
        squares[..self.len()].sort_unstable();
        u64::from_le_bytes(squares)
    }
}

impl Deref for Position {
    type Target = [Square];

    #[inline]
    fn deref(&self) -> &[Square] {
        &self.squares[..self.pieces.into()]
    }
}
