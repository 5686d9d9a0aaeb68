//! An exact solver for Dice Yut Nori (BOJ 17825), and the logic that tells why
//! another solver is wrong.
//!
//! Four *pieces* stand on the start *square*. On each of ten *turns* the player
//! *moves* one piece by that turn's *roll* and scores the square where it
//! stops. Where the pieces stand is a *position*; the moves of all turns are a
//! *play*; the board with its pieces, die and turns is a *game*.
//!
//! ```
//! use dice_yut::{Game, Table};
//!
//! let game = Game::standard();
//! let rolls = [5, 1, 2, 3, 4, 5, 5, 3, 2, 4];
//!
//! let best = game.solve(&rolls)?;
//! assert_eq!(best.score(), 214);
//! assert_eq!(game.board().name(best.moves()[0].to), "outer-10");
//!
//! let mine = game.replay(&rolls, &[1, 1, 1, 1, 2, 2, 3, 3, 3, 3])?;
//! assert!(mine.score() < best.score());
//!
//! // Every input at once, then one look-up for each.
//! let table = Table::new(&game)?;
//! assert_eq!(table.score(&rolls)?, 214);
//! # Ok::<(), dice_yut::Error>(())
//! ```
//!
//! The library does no I/O. Depend on it with `default-features = false` to
//! leave out the command-line tool.

pub mod diagnose;

#[doc(inline)]
pub use yut_game::{
    Batch, Board, BoardFault, Choice, Error, Game, Illegal, Method, Move, Play, Square, SquareSpec,
    Stats, Table, limits,
};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
