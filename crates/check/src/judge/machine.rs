//! The seam between judging, which is pure, and whatever builds and runs programs.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::run::{Job, Run};
use crate::source::Source;

/// A way to build a source. Every machine knows `AsJudge`; it may lack the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Recipe {
    AsJudge,
    /// With the [stand-ins](super::stand_ins) for what only Visual Studio has, or in any Java.
    WithStandIns,
    /// A cheap build of an edited copy, with the stand-ins.
    Draft,
    /// With the address and undefined-behaviour sanitizers, and the stand-ins.
    Sanitized,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Built<P> {
    Program(P),
    /// The compiler's run.
    Failed(Run),
    /// The machine lacks the thing named, which is no fault of the source.
    Lacks(String),
}

/// Builds and runs one user's program, and its edited copies.
#[expect(async_fn_in_trait, reason = "the browser's futures are not Send")]
pub trait Machine {
    type Program;
    /// A fault of the machine, never of the program.
    type Error;

    async fn build(
        &self,
        source: &Source,
        recipe: Recipe,
    ) -> Result<Built<Self::Program>, Self::Error>;

    /// Several runs may be in flight. Dropping the future ends its run.
    async fn run(&self, program: &Self::Program, job: Job) -> Result<Run, Self::Error>;

    /// Whether a program that it builds is unable to change anything outside its own folder.
    fn confines(&self) -> bool;

    /// How many runs are worth having in flight.
    fn jobs(&self) -> usize;

    /// Until the deadline of the whole check; zero once stopped. Runs in flight outlive the deadline.
    fn time_left(&self) -> Duration;

    /// Whether the user has pressed Ctrl-C or Stop. Runs and builds then end as `Stopped`.
    fn is_stopped(&self) -> bool;
}
