//! Which statements run: jumps, guards and conditions.

pub mod conditions;
pub mod guards;
pub mod jumps;
pub mod walks;
