//! Gets past a program's habits. A habit may first show on any input, so this surrounds whatever
//! asks the questions, and lets that begin again after each habit.

use std::cell::Cell;

use yut_diagnose::{Counterexample, Failure};

use crate::judge::experiment::{Experiments, Finding, path_outside};
use crate::judge::{Cause, Ending, FailedRun, Habit, Machine, Run, Workarounds};
use crate::tested::{Fault, Setting, Tested};
use crate::{Activity, Outcome, Progress, Usage};

/// So many right answers prove that a program gets its input.
const RIGHT_ANSWERS: usize = 2;

impl<M: Machine> Tested<'_, M> {
    /// What `attempt` gives once no habit is in its way, or the run that failed for another reason.
    pub async fn past_habits<T>(
        &mut self,
        mut attempt: impl AsyncFnMut(&mut Self) -> Result<T, Fault<M::Error>>,
    ) -> Result<Result<T, FailedRun>, M::Error> {
        loop {
            let mut failed = match attempt(self).await {
                Ok(result) => return Ok(Ok(result)),
                Err(Fault::Program(failed)) => *failed,
                Err(Fault::Machine(error)) => return Err(error),
            };
            failed.path_outside = path_outside(self.setting.source, &failed.run);
            // Runs ahead would hold up the experiments, unless the output is all that is amiss.
            if !failed.run.succeeded() {
                self.runs.running.clear();
            }
            let is_fed =
                self.answered.iter().filter(|(.., is_right)| *is_right).count() >= RIGHT_ANSWERS;
            match self.experiment(&failed, async |on| on.investigate(is_fed).await).await? {
                Finding::Habit { habits, workarounds, run } => {
                    self.adopt(failed, habits, workarounds, run)
                }
                Finding::Listens => {
                    self.listens = true;
                    self.start_over(self.workarounds.clone(), failed.rolls, failed.run);
                }
                Finding::Refused(stderr) => {
                    self.experiments += 1;
                    let run = Run { stderr, ..failed.run };
                    return Ok(Err(FailedRun {
                        cause: Cause::RefusedWrite,
                        run,
                        path_outside: None,
                        ..failed
                    }));
                }
                Finding::Cause(cause) => {
                    self.experiments += 1;
                    return Ok(Err(FailedRun { cause, ..failed }));
                }
            }
        }
    }

    /// A program that takes a count of cases for a roll gives plain answers, nearly all of them
    /// wrong. If this one does, that is worked around from now on.
    pub async fn takes_count_for_roll(&mut self, failure: &Failure) -> Result<bool, M::Error> {
        let is_mostly_wrong = 2 * (failure.too_high + failure.too_low) > failure.answers.len();
        if !failure.explanations.is_empty() || !is_mostly_wrong {
            return Ok(false);
        }
        let Counterexample { rolls, expected, got, .. } = failure.counterexample.clone();
        let run = Run { time: self.usage.time, ..Run::new(Ending::Exited(0), &got.to_string()) };
        let (cause, limits) = (Cause::ExpectsCount, self.setting.options.limits);
        let failed = FailedRun { rolls, expected, run, cause, limits, path_outside: None };
        let found = self.experiment(&failed, async |on| on.expects_count().await).await?;
        let Some(Finding::Habit { habits, workarounds, run }) = found else { return Ok(false) };
        self.adopt(failed, habits, workarounds, run);
        Ok(true)
    }

    async fn experiment<T>(
        &mut self,
        failed: &FailedRun,
        make: impl AsyncFnOnce(&Experiments<M>) -> T,
    ) -> T {
        self.observer.progress(Progress::of(Activity::Habits));
        let Setting { machine, catalogue, source, options } = self.setting;
        let experiments = Experiments {
            machine,
            program: &self.runs.program,
            source,
            game: catalogue.game(),
            workarounds: &self.workarounds,
            limits: options.limits,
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
        let (rolls, cause) = (failed.rolls.clone(), habits.iter().find_map(Habit::cause));
        let rejection = FailedRun { cause: cause.unwrap_or(failed.cause), ..failed };
        self.habits.add(habits, Outcome::of_run(rejection));
        self.start_over(workarounds, rolls, run);
    }

    /// The runs so far are used again if the program is fed as before.
    fn start_over(&mut self, workarounds: Workarounds, rolls: Vec<u8>, run: Run) {
        let limits = self.setting.options.limits;
        self.keep_runs();
        if workarounds.job(&[], limits) != self.workarounds.job(&[], limits) {
            self.runs.running.clear();
            self.runs.finished.clear();
            self.usage = Usage::default();
        }
        self.runs.finished.push((rolls, run));
        (self.workarounds, self.reserve) = (workarounds, None);
    }
}
