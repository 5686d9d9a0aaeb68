//! How large a game may be. A later release may raise these, never lower them.

/// Squares on a board, start and finish included.
pub const SQUARES: usize = 128;
/// Pieces in a game.
pub const PIECES: usize = 8;
/// Sides of the die.
pub const DIE: usize = 20;
/// Turns in a game.
pub const TURNS: usize = 1000;
/// The number on one square. Times [`TURNS`], it fits 32 bits with room to spare.
pub const SCORE: u32 = 10_000;
/// Bytes that one solver, [`Table`](crate::Table) or [`Stats`](crate::Stats) may work in.
pub const MEMORY: usize = 256 << 20;
/// Inputs that a [`Table`](crate::Table) or [`Stats`](crate::Stats) may cover.
pub const INPUTS: u64 = 1 << 28;
