//! Finds the habit behind a failure by experiments, and works around it from then on.

use std::cell::Cell;

use yut_diagnose::{Counterexample, Failure, Verdict};

use super::{Setting, Tested};
use crate::budget::{Budget, SLOWEST_FOR_SAMPLES};
use crate::driver::{Next, Subject};
use crate::judge::experiment::{Experiments, Finding, path_outside};
use crate::judge::{Cause, Ending, FailedRun, Habit, Machine, Run, Workarounds};
use crate::{Activity, Outcome, Progress, Usage};

/// One right answer may be a sample's, written into the source. Two prove that it gets its input.
const RIGHT_ANSWERS: usize = 2;

impl<M: Machine> Tested<'_, M> {
    pub(super) async fn work_around_failed_run(
        &mut self,
        mut failed: FailedRun,
    ) -> Result<Next, M::Error> {
        failed.path_outside = path_outside(self.setting.source, &failed.run);
        // Runs ahead would hold up the experiments, unless the output is all that is amiss.
        if !failed.run.succeeded() {
            self.runs.stop();
        }
        let right_answers = self.answered.iter().filter(|answered| answered.is_right).count();
        let is_fed = right_answers >= RIGHT_ANSWERS;
        match self.experiment(&failed, async |on| on.investigate(is_fed).await).await? {
            Finding::Habit { habits, workarounds, run } => {
                self.adopt(failed, habits, workarounds, run);
                return Ok(Next::AskAgain);
            }
            Finding::Listens => {
                self.listens = true;
                self.start_over(self.workarounds.clone(), failed.rolls, failed.run);
                return Ok(Next::AskAgain);
            }
            Finding::Refused(stderr) => {
                failed.cause = Cause::RefusedWrite;
                failed.run.stderr = stderr;
                failed.path_outside = None;
            }
            Finding::Cause(cause) => failed.cause = cause,
        }
        // The failed run itself counts.
        self.experiments += 1;
        Ok(Next::Stop(Outcome::of_run(failed)))
    }

    /// A program that takes a count of cases for a roll gives plain answers, nearly all wrong.
    pub(super) async fn work_around_count(&mut self, failure: Failure) -> Result<Next, M::Error> {
        let is_mostly_wrong = 2 * (failure.too_high + failure.too_low) > failure.answers.len();
        if failure.explanations.is_empty() && is_mostly_wrong {
            let Counterexample { rolls, expected, got, .. } = failure.counterexample.clone();
            let run = Run::new(Ending::Exited(0), &got.to_string());
            let failed = FailedRun {
                rolls,
                expected,
                run: Run { time: self.usage.time, ..run },
                cause: Cause::ExpectsCount,
                limits: self.setting.options.limits,
                path_outside: None,
            };
            let found = self.experiment(&failed, async |on| on.expects_count().await).await?;
            if let Some(Finding::Habit { habits, workarounds, run }) = found {
                self.adopt(failed, habits, workarounds, run);
                return Ok(Next::AskAgain);
            }
        }
        Ok(Next::Stop(Outcome::Examined(Verdict::Failed(failure))))
    }

    async fn experiment<T>(
        &mut self,
        failed: &FailedRun,
        make: impl AsyncFnOnce(&Experiments<M>) -> T,
    ) -> T {
        self.observer.progress(Progress::of(Activity::Habits));
        let Setting { machine, catalogue, source, options } = self.setting;
        let mut limits = options.limits;
        if failed.hangs(limits) {
            // A single play was seen to hang, so a habit is unlikely and not worth a long wait.
            limits.time = limits.time.min(SLOWEST_FOR_SAMPLES);
        }
        let experiments = Experiments {
            machine,
            program: self.runs.program(),
            source,
            game: catalogue.game(),
            workarounds: &self.workarounds,
            limits,
            failed,
            runs: Cell::new(0),
        };
        let found = make(&experiments).await;
        self.experiments += experiments.runs.get();
        found
    }

    /// `run` is that of the failed input with the new workarounds.
    fn adopt(&mut self, failed: FailedRun, habits: Vec<Habit>, workarounds: Workarounds, run: Run) {
        log::info!("habits: {habits:?}");
        let rolls = failed.rolls.clone();
        let cause = habits.iter().find_map(Habit::cause).unwrap_or(failed.cause);
        self.habits.add(habits, Outcome::of_run(FailedRun { cause, ..failed }));
        self.start_over(workarounds, rolls, run);
    }

    /// The runs so far are used again if the program is fed as before.
    fn start_over(&mut self, workarounds: Workarounds, rolls: Vec<u8>, run: Run) {
        let limits = self.setting.options.limits;
        self.rewind();
        self.stopped_on = None;
        if workarounds.job(&[], limits) != self.workarounds.job(&[], limits) {
            self.runs.forget();
            self.usage = Usage::default();
        }
        self.runs.keep(rolls, run);
        self.workarounds = workarounds;
        self.budget = Budget::new(self.setting.machine).with_run_time(self.usage.time);
    }
}
