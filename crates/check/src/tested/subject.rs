//! What the driver needs of a program on a machine, besides its answers.

use yut_diagnose::Verdict;
use yut_diagnose::survey::Quota;

use super::{Setting, Tested};
use crate::budget::SLOWEST_FOR_SAMPLES;
use crate::driver::{Next, Pieces, RunTime, Subject};
use crate::judge::{Machine, Workarounds};
use crate::outline::Outline;
use crate::steer::{Control, Dialect, ForcedCopy};
use crate::watch::{Program, hang};
use crate::{Activity, NotSteered, Options, Outcome, Progress};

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
        let trusted = self.budget.runs_for_a_pass().min(Options::RUNS);
        Quota { trusted, most: Options::RUNS }
    }

    fn will_watch(&self, copy: &Self::Copy) -> bool {
        let takes_notes = Dialect::of(copy.source.language).notes.is_some();
        let keeps_its_order = || {
            let outline = Outline::new(copy.source.language, &copy.source.text);
            outline.is_some_and(|outline| !outline.may_reorder_a_list())
        };
        let moves_as_told = copy.forcing.control != Control::SomePlay || keeps_its_order();
        takes_notes && self.setting.options.finds_lines && moves_as_told
    }

    fn allow(&mut self, time: RunTime) {
        let Setting { source, options, .. } = self.setting;
        let full = options.limits.time;
        let time = full.min(match (time, source) {
            (RunTime::Short, Some(_)) => SLOWEST_FOR_SAMPLES,
            (RunTime::OfTheJudge, Some(source)) => source.language.syntax().allowance.time,
            _ => full,
        });
        if time != self.limits.time {
            self.limits.time = time;
            self.runs.forget_unfinished();
        }
    }

    async fn hanging_input(&mut self, copy: Option<&Self::Copy>, is_slow: bool) -> Option<Vec<u8>> {
        let Setting { machine, catalogue, source, options } = self.setting;
        let game = catalogue.game();
        if !is_slow {
            return hang::among_traces(copy?);
        }
        if let Some(copy) = copy
            && let Some(rolls) = hang::among_many_moves(copy, game).await
        {
            return Some(rolls);
        }
        if self.copy.as_ref().is_err_and(|reason| *reason != NotSteered::NoSite) {
            return None;
        }
        let sample = catalogue.samples().swap_remove(0);
        let workarounds = &self.workarounds;
        let program = Program { machine, source: source?, workarounds, limits: options.limits };
        hang::in_first_plays(&program, game, &sample, copy.is_some()).await.map(|_| sample)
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
