//! What people read.
//!
//! Each command builds one typed [`Report`]. Serialised, it is the JSON; put into
//! a [`Language`], it is a [`Document`], which [`render`] draws as text or as a page.

mod board;
pub mod check;
pub mod diagnosis;
mod document;
pub mod lines;
mod play;
mod problem;
pub mod render;
mod stats;
mod story;
pub mod text;
pub mod words;

pub use board::BoardReport;
pub use document::{Align, Block, Change, CodeLine, Document, Report, Table, Tone};
pub use play::{PlayReport, Practice, ReplayReport};
pub use problem::{LessonReport, ProblemReport};
pub use stats::StatsReport;
pub use story::Plays;
pub use words::Words;
pub use yut_diagnose::internal::{Arrow, Mark};
pub use yut_diagnose::language::Language;
pub use yut_diagnose::{count, tr};
