//! What the check knows of a program that failed.

use yut_diagnose::survey::Flaw;
use yut_diagnose::{Catalogue, Failure};

use crate::judge::{FailedRun, Recipe, Workarounds};
use crate::source::Source;
use crate::{Options, Usage};

#[derive(Clone, Copy, Debug)]
pub struct Case<'a> {
    pub source: &'a Source,
    pub workarounds: &'a Workarounds,
    pub catalogue: &'a Catalogue,
    /// How the check built the program. An edit is proved on the same build.
    pub recipe: Recipe,
    pub options: &'a Options,
    pub usage: Usage,
    pub symptom: Symptom<'a>,
    /// What its scenes showed, and its answers bore out.
    pub flaws: &'a [Flaw],
}

#[derive(Clone, Copy, Debug)]
pub enum Symptom<'a> {
    Wrong(&'a Failure),
    /// It crashed or met a limit.
    NoAnswer(&'a FailedRun),
}
