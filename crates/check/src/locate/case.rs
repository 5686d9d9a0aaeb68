//! What the check knows of a program that failed.

use std::time::Duration;

use yut_diagnose::survey::Flaw;
use yut_diagnose::{Catalogue, Failure, Verdict};

use crate::budget::Budget;
use crate::judge::{FailedRun, Job, Limits, Machine, Recipe, Run, Workarounds};
use crate::source::Source;
use crate::{Checked, Options, Outcome};

#[derive(Clone, Copy, Debug)]
pub struct Case<'a> {
    pub source: &'a Source,
    pub workarounds: &'a Workarounds,
    pub catalogue: &'a Catalogue,
    /// How the check built the program. An edit is proved on the same build.
    pub recipe: Recipe,
    pub options: &'a Options,
    /// The result so far, which lacks the lines.
    pub checked: &'a Checked,
    pub symptom: Symptom<'a>,
}

#[derive(Clone, Copy, Debug)]
pub enum Symptom<'a> {
    Wrong(&'a Failure),
    /// It crashed or met a limit.
    NoAnswer(&'a FailedRun),
}

impl<'a> Symptom<'a> {
    /// `None` unless a line of the program's logic may be at fault.
    pub fn of(outcome: &'a Outcome) -> Option<Self> {
        match outcome {
            Outcome::Examined(Verdict::Failed(failure)) => Some(Self::Wrong(failure)),
            Outcome::NoAnswer(failed) if failed.is_fault_of_logic() => Some(Self::NoAnswer(failed)),
            _ => None,
        }
    }
}

impl<'a> Case<'a> {
    /// What its scenes showed, and its answers bore out.
    pub fn flaws(&self) -> &'a [Flaw] {
        self.checked.surveyed.as_ref().map_or(&[], |surveyed| &surveyed.flaws)
    }

    pub fn budget<'m>(&self, machine: &'m impl Machine) -> Budget<'m> {
        // A run that hangs says nothing of how long a mend takes.
        let run_time = if self.hangs() { Duration::ZERO } else { self.checked.usage.time };
        Budget::new(machine).with_run_time(run_time)
    }

    /// The most that a run of a mutant may take.
    pub fn limits(&self) -> Limits {
        match self.symptom {
            Symptom::NoAnswer(failed) if self.hangs() => failed.limits,
            _ => self.options.limits,
        }
    }

    fn hangs(&self) -> bool {
        matches!(self.symptom, Symptom::NoAnswer(failed) if failed.hangs(self.options.limits))
    }

    /// The job that feeds these rolls to the program, or to a mutant of it.
    pub fn job(&self, rolls: &[u8]) -> Job {
        self.workarounds.job(rolls, self.options.limits)
    }

    pub fn is_right(&self, rolls: &[u8], run: &Run) -> bool {
        let expected = self.catalogue.game().score(rolls).ok().map(i64::from);
        self.workarounds.answer(run).ok() == expected
    }

    /// The counterexample, then the other inputs that it failed.
    pub fn failed_inputs(&self) -> Vec<Vec<u8>> {
        let failure = match self.symptom {
            Symptom::NoAnswer(failed) => return vec![failed.rolls.clone()],
            Symptom::Wrong(failure) => failure,
        };
        let mut inputs = vec![failure.counterexample.rolls.clone()];
        for answer in &failure.answers {
            if answer.is_wrong() && answer.rolls != inputs[0] {
                inputs.push(answer.rolls.clone());
            }
        }
        inputs
    }
}
