//! Mistakes, the probes that expose them, and the way from wrong answers to their cause.
//!
//! Depend on `dice-yut`, which documents these items as `diagnose` and keeps them stable.

#![warn(missing_docs)]

mod catalogue;
mod clue;
mod comparison;
mod contrast;
mod examination;
mod examinee;
mod inquiry;
#[doc(hidden)]
pub mod language;
mod mistake;
mod prediction;
mod probe;
mod questioner;
mod simpler;
#[doc(hidden)]
pub mod survey;
mod truth;
mod verdict;

pub use catalogue::{Catalogue, Impact};
pub use clue::{Clue, Feature, Shortcoming};
pub use comparison::{Comparison, Departure};
pub use examinee::{Examinee, Program, Question, Stage};
pub use mistake::{Column, Kind, Mistake, Reach};
pub use probe::Probes;
pub use verdict::{Answer, Counterexample, Explanation, Failure, Pass, Verdict};

/// What the crates above this one need. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::clue::Figures;
    pub use crate::mistake::{Arrow, Mark, Topic, Typo, Value};
}
