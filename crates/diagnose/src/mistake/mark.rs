//! Where the board that a program believes in differs from the true one.

use yut_game::{Board, Square};

/// A `note` is drawn beside its square, so it is two or three words that say what is right.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Mark {
    /// The square is drawn with the believed score, and the right one beside it.
    Score {
        square: Square,
        believed: u32,
    },
    /// The believed arrow is drawn, unless the program lacks it, and the right one faintly.
    Arrow {
        from: Square,
        arrow: Arrow,
        believed: Option<Square>,
    },
    Square {
        square: Square,
        note: String,
    },
    /// A rule that holds on every square.
    Rule(String),
    /// Two squares that the program ties together.
    Link {
        square: Square,
        other: Square,
        note: String,
    },
}

impl Mark {
    pub fn arrow(from: Square, arrow: Arrow, believed: Option<Square>) -> Self {
        Self::Arrow { from, arrow, believed }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Arrow {
    Red,
    Blue,
    /// The whole move of this roll.
    Jump(u8),
}

impl Arrow {
    /// Where it really leads, if the board has it.
    pub fn target(self, board: &Board, from: Square) -> Option<Square> {
        match self {
            Self::Red => Some(board.next(from)),
            Self::Blue => board.blue(from),
            Self::Jump(roll) => Some(board.landing(from, roll)),
        }
    }
}
