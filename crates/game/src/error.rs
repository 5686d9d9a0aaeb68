//! Everything that the library can refuse.

use crate::{Method, Square, limits};

/// Why a request was refused. Turns and pieces count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// There is not one roll for each turn.
    #[error("{found} rolls for {expected} turns")]
    RollCount {
        /// Rolls given.
        found: usize,
        /// Turns in the game.
        expected: usize,
    },
    /// A roll is not on the die.
    #[error("roll {turn} is not from 1 to {die}")]
    Roll {
        /// The turn of that roll.
        turn: usize,
        /// Sides of the die.
        die: usize,
    },
    /// A play breaks the rules.
    #[error("piece {piece} cannot move on turn {turn}: {reason}")]
    IllegalMove {
        /// The first turn that does.
        turn: usize,
        /// The piece chosen on that turn.
        piece: u8,
        /// The rule that it breaks.
        reason: Illegal,
    },
    /// A setting of the game is zero or over its [limit](limits).
    #[error("{name} must be from 1 to {max}")]
    Setting {
        /// `"pieces"`, `"die"` or `"turns"`.
        name: &'static str,
        /// The highest value allowed.
        max: usize,
    },
    /// A board is malformed.
    #[error("square {square:?} {fault}")]
    Board {
        /// The name of the square at fault.
        square: String,
        /// What is wrong with it.
        fault: BoardFault,
    },
    /// The game is too long for this method; [`Method::Dp`] is made for it.
    #[error("the game is too long for {0:?}; use Dp")]
    TooLongFor(Method),
    /// The game has more than [`limits::INPUTS`] inputs.
    #[error("the game has over {} inputs", limits::INPUTS)]
    TooManyInputs,
    /// The work would take more than [`limits::MEMORY`].
    #[error("the work needs over {} MiB", limits::MEMORY >> 20)]
    TooMuchMemory,
    /// The game takes too long to solve for its mistakes to be studied.
    #[error("the game is too slow to solve for each mistake")]
    TooSlow,
}

/// Why a piece cannot be moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Illegal {
    /// The game has no piece with that number.
    #[error("there is no such piece")]
    NoSuchPiece,
    /// The piece has finished.
    #[error("it has finished")]
    Finished,
    /// The move would end on an occupied square.
    #[error("piece {by} is in the way")]
    Blocked {
        /// Where the move would end.
        square: Square,
        /// The piece in the way.
        by: u8,
    },
    /// Every roll has been used.
    #[error("no roll is left")]
    NoRollLeft,
    /// The move does not exist. Only a mistaken game forbids a move in this way.
    #[error("the move is not allowed")]
    Forbidden,
}

/// What is wrong with one square of a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardFault {
    /// The square, `start`, is required.
    #[error("is required")]
    Missing,
    /// The name is empty or already in use; `finish` always is.
    #[error("needs a name of its own")]
    NameTaken,
    /// The square is past [`limits::SQUARES`].
    #[error("is past the limit of {} squares", limits::SQUARES)]
    TooMany,
    /// The score is over [`limits::SCORE`], or is not zero on `start`.
    #[error("must score at most {}, and 0 if it is start", limits::SCORE)]
    Score,
    /// An arrow leads to this name, which is no square.
    #[error("leads to {0:?}, which is no square")]
    UnknownTarget(String),
    /// The arrow to this name closes a cycle.
    #[error("leads back to {0:?}")]
    Cycle(String),
    /// No arrows lead here from `start`.
    #[error("cannot be reached from start")]
    Unreachable,
}
