//! A square, by its number on a board.

/// A square of a [`Board`](crate::Board), meaningful only on the board that it came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Square(#[doc(hidden)] pub u8);

impl Square {
    /// Where every piece begins.
    pub const START: Self = Self(0);
    /// Where every route ends.
    pub const FINISH: Self = Self(1);

    #[doc(hidden)]
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }
}
