//! The board, the rules, the moves, the solvers, and the table of all answers.
//!
//! Depend on `dice-yut`, which documents these items and keeps them stable.

#![warn(missing_docs)]

mod batch;
mod board;
mod error;
mod game;
pub mod limits;
mod method;
mod moves;
mod play;
mod position;
mod rules;
mod solve;
mod square;
mod table;

pub use batch::Batch;
pub use board::{Board, SquareSpec};
pub use error::{BoardFault, Error, Illegal};
pub use game::Game;
pub use method::Method;
pub use play::{Choice, Move, Play};
pub use square::Square;
pub use table::{Stats, Table};

/// What it takes to make and solve a mistaken game. Like the hidden methods of the types above,
/// it may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::board::{SquareData, SquareSet};
    pub use crate::moves::{Moves, Step};
    pub use crate::position::Position;
    pub use crate::rules::{EarlyEnd, Rules};
    pub use crate::solve::Solution;
    pub use crate::table::{Baseline, Differences};
}
