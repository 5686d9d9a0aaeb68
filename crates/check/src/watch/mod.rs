//! Follows one play of the counterexample through the program, as a tutor would, and stops at the
//! first turn that goes wrong. That needs no model of what the program believes.
//!
//! ```text
//! source → points → a recording copy ─ plays scenes → notes → steps
//! plays to compare with → what a turn and the total are (turns), what right turns do (spectrum)
//! the watched play → its first wrong turn (departure, failure) → its lines (blame, origin)
//! ```
//!
//! Only `recorder`, `program`, `hang` and `own_play` run anything. Whoever else can have a copy with
//! the notes of `Points` play the `scenes` gets the same account from a `Study`.

mod blame;
mod contradiction;
mod departure;
mod failure;
pub(crate) mod hang;
mod lines;
mod origin;
mod own_play;
mod play;
mod points;
mod program;
mod recorder;
pub(crate) mod scenes;
mod spectrum;
mod squares;
mod steps;
mod study;
mod turns;
mod value;
mod watched;

pub(crate) use points::{Kind, Point, Points};
pub(crate) use program::Program;
pub(crate) use recorder::{Accounts, watch};
pub(crate) use study::Study;
pub(crate) use watched::Account;
pub use watched::{Sight, Tally, Watched};
