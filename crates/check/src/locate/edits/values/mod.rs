//! One token or expression for another.

pub mod masks;
pub mod names;
pub mod numbers;
pub mod operators;
pub mod terms;
