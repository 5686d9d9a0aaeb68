//! Entries of a program's tables that differ from the board.

mod entries;
pub mod moves;
mod numbering;
pub mod route_ends;
pub mod routes;
pub mod typos;
