//! What a mistake suggests about the source of the program that has it.

use yut_game::Square;

/// A part of a solution that a mistake points to, and that an edit touches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Topic {
    /// Any test for finish.
    Finish,
    /// The guard that keeps a finished piece from being chosen.
    FinishedPiece,
    /// The exception that lets pieces share finish.
    FinishBlocks,
    /// What happens after a move has proved illegal.
    Leaving,
    Collision,
    Shortcut,
    Steps,
    Table,
    /// Undoing and copying, whose faults are no game.
    State,
    /// The end of an array.
    Length,
}

/// A wrong value that a slip leads one to expect in a source.
#[derive(Clone, Copy, Debug)]
#[doc(hidden)]
pub enum Typo {
    Score {
        square: Square,
        score: u32,
    },
    Move {
        from: Square,
        wrong: Square,
        right: Square,
    },
    /// The square and the next are the wrong way round.
    Order {
        square: Square,
    },
}
