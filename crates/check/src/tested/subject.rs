//! What the driver needs of a program on a machine, besides its answers.

use yut_diagnose::Verdict;
use yut_diagnose::survey::Quota;

use super::{Setting, Tested};
use crate::driver::{Next, Pieces, Subject};
use crate::judge::{Machine, Workarounds};
use crate::steer::ForcedCopy;
use crate::{Activity, NotSteered, Options, Outcome, Progress};

/// However slow a program is, its pass takes the four samples and as many other inputs.
const LEAST_RUNS: usize = 8;

impl<'a, M: Machine> Subject for Tested<'a, M> {
    type Error = M::Error;
    type Copy = ForcedCopy<'a, M>;

    fn workarounds(&self) -> &Workarounds {
        &self.workarounds
    }

    async fn force(&mut self, pieces: Pieces) -> Result<Self::Copy, NotSteered> {
        let Setting { machine, source, options, .. } = self.setting;
        let source = source.ok_or(NotSteered::NoSource)?;
        let copy = self.copy.as_ref().map_err(|reason| *reason)?;
        self.observer.progress(Progress::of(Activity::Surveying));
        let copy = match pieces {
            Pieces::StayInPlace => copy,
            Pieces::AreReordered => &copy.reordered(machine, source).await?,
        };
        let workarounds = self.workarounds.clone();
        let time = self.survey_budget.for_survey();
        ForcedCopy::find(machine, source, copy, workarounds, options.limits, time).await
    }

    fn quota(&self) -> Quota {
        if let Some(runs) = self.setting.options.runs {
            return Quota { trusted: runs, most: runs };
        }
        let trusted = self.budget.runs_for_a_pass().clamp(LEAST_RUNS, Options::RUNS);
        Quota { trusted, most: Options::RUNS }
    }

    fn rewind(&mut self) {
        for answered in self.answered.drain(..) {
            self.runs.keep(answered.rolls, answered.run);
        }
    }

    async fn work_around(&mut self, outcome: Outcome) -> Result<Next, M::Error> {
        match outcome {
            Outcome::NoAnswer(failed) => self.work_around_failed_run(failed).await,
            Outcome::Examined(Verdict::Failed(failure)) => self.work_around_count(failure).await,
            outcome => Ok(Next::Stop(outcome)),
        }
    }
}
