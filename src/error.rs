//! Everything that the library can refuse.

use std::fmt;

use crate::{Method, Square, limits};

/// Why a request was refused. Turns and pieces count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// There is not one roll for each turn.
    RollCount {
        /// Rolls given.
        found: usize,
        /// Turns in the game.
        expected: usize,
    },
    /// A roll is not on the die.
    Roll {
        /// The turn of that roll.
        turn: usize,
        /// Sides of the die.
        die: usize,
    },
    /// A play breaks the rules.
    IllegalMove {
        /// The first turn that does.
        turn: usize,
        /// The piece chosen on that turn.
        piece: u8,
        /// The rule that it breaks.
        reason: Illegal,
    },
    /// A setting of the game is zero or over its [limit](limits).
    Setting {
        /// `"pieces"`, `"die"` or `"turns"`.
        name: &'static str,
        /// The highest value allowed.
        max: usize,
    },
    /// A board is malformed.
    Board {
        /// The name of the square at fault.
        square: String,
        /// What is wrong with it.
        fault: BoardFault,
    },
    /// The game is too long for this method; [`Method::Dp`] is made for it.
    TooLongFor(Method),
    /// The game has more than [`limits::INPUTS`] inputs.
    TooManyInputs,
    /// The work would take more than [`limits::MEMORY`].
    TooMuchMemory,
    /// The game takes too long to solve for its mistakes to be studied.
    TooSlow,
}

/// Why a piece cannot be moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Illegal {
    /// The game has no piece with that number.
    NoSuchPiece,
    /// The piece has finished.
    Finished,
    /// The move would end on an occupied square.
    Blocked {
        /// Where the move would end.
        square: Square,
        /// The piece in the way.
        by: u8,
    },
    /// Every roll has been used.
    NoRollLeft,
}

/// What is wrong with one square of a board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BoardFault {
    /// The square, `start`, is required.
    Missing,
    /// The name is empty or already in use; `finish` always is.
    NameTaken,
    /// The square is past [`limits::SQUARES`].
    TooMany,
    /// The score is over [`limits::SCORE`], or is not zero on `start`.
    Score,
    /// An arrow leads to this name, which is no square.
    UnknownTarget(String),
    /// The arrow to this name closes a cycle.
    Cycle(String),
    /// No arrows lead here from `start`.
    Unreachable,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::RollCount { found, expected } => write!(f, "{found} rolls for {expected} turns"),
            Self::Roll { turn, die } => write!(f, "roll {turn} is not from 1 to {die}"),
            Self::IllegalMove { turn, piece, reason } => {
                write!(f, "piece {piece} cannot move on turn {turn}: {reason}")
            }
            Self::Setting { name, max } => write!(f, "{name} must be from 1 to {max}"),
            Self::Board { square, fault } => write!(f, "square {square:?} {fault}"),
            Self::TooLongFor(method) => write!(f, "the game is too long for {method:?}; use Dp"),
            Self::TooManyInputs => write!(f, "the game has over {} inputs", limits::INPUTS),
            Self::TooSlow => f.write_str("the game is too slow to solve for each mistake"),
            Self::TooMuchMemory => write!(f, "the work needs over {} MiB", limits::MEMORY >> 20),
        }
    }
}

impl fmt::Display for Illegal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoSuchPiece => f.write_str("there is no such piece"),
            Self::Finished => f.write_str("it has finished"),
            Self::Blocked { by, .. } => write!(f, "piece {by} is in the way"),
            Self::NoRollLeft => f.write_str("no roll is left"),
        }
    }
}

impl fmt::Display for BoardFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Missing => f.write_str("is required"),
            Self::NameTaken => f.write_str("needs a name of its own"),
            Self::TooMany => write!(f, "is past the limit of {} squares", limits::SQUARES),
            Self::Score => write!(f, "must score at most {}, and 0 if it is start", limits::SCORE),
            Self::UnknownTarget(target) => write!(f, "leads to {target:?}, which is no square"),
            Self::Cycle(target) => write!(f, "leads back to {target:?}"),
            Self::Unreachable => f.write_str("cannot be reached from start"),
        }
    }
}

impl std::error::Error for Error {}
