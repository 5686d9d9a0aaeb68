//! Entries of a program's tables that differ from the board.

mod entries;
pub mod lengths;
pub mod moves;
mod numbering;
pub mod routes;
pub mod typos;
