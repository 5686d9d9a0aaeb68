//! Tries edits, likeliest first, until the edited program passes its [proof].

pub mod by_runs;
pub mod by_scenes;
mod mutant;
mod proof;
mod quick_test;
mod tester;
#[cfg(test)]
mod tests;

pub use proof::failed_inputs;
