//! Bugs of state, which are no game and so get no name.

pub mod copies;
mod effects;
pub mod order;
pub mod resets;
pub mod undo;
