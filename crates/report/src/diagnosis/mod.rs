//! Mistakes and findings, as people read them.

mod catalogue;
mod clue;
mod failure;
mod flaw;
mod mistake;
mod pass;
mod why;

pub use catalogue::CatalogueReport;
pub use failure::{FailureReport, Told, may_have_more_bugs};
pub use flaw::FlawReport;
pub use mistake::MistakeReport;
pub use pass::PassReport;
pub use why::WhyReport;
