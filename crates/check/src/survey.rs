//! Judges the logic: by scenes if the program can be steered, and otherwise by whole answers.

use std::time::Duration;

use yut_diagnose::survey::{Runs, Survey};
use yut_diagnose::{Examinee, Question, Verdict};

use crate::judge::{Cause, Machine};
use crate::steer::{ForcedCopy, Instrumented};
use crate::tested::{Setting, Tested};
use crate::{Activity, Checked, Options, Outcome, Progress, Surveyed};

/// A program whose scenes are right is run until that has taken this long, but at least so often.
const PATIENCE: Duration = Duration::from_secs(4);
const LEAST_RUNS: usize = 8;
/// The samples say nothing new, so they are worth only a short wait.
const SAMPLE_TIME: Duration = Duration::from_secs(2);

pub struct Judged<'a, M: Machine> {
    pub outcome: Outcome,
    pub surveyed: Option<Surveyed>,
    pub steered: Option<(ForcedCopy<'a, M>, Survey)>,
}

impl<'a, M: Machine> Tested<'a, M> {
    pub async fn judge(
        &mut self,
        guarded: Option<Instrumented<M>>,
    ) -> Result<Judged<'a, M>, M::Error> {
        let Setting { catalogue, options, .. } = self.setting;
        let (mut steered, mut tried) = (None, Vec::new());
        // A habit may keep the copy from playing, so each new way to feed it is another chance.
        let outcome = loop {
            let untried = |tested: &Self| {
                let tries = [false, true].map(|reseats| (tested.workarounds.clone(), reseats));
                let next = tries.into_iter().find(|one| !tried.contains(one));
                guarded.as_ref().filter(|_| steered.is_none()).zip(next)
            };
            if let Some((guarded, (workarounds, reseats))) = untried(self) {
                tried.push((workarounds, reseats));
                steered = self.survey(guarded, reseats).await;
                let asked = match &steered {
                    Some((steering, survey)) => {
                        let confirm = async |tested: &mut Self| {
                            catalogue
                                .confirm(
                                    survey,
                                    steering,
                                    &options.first,
                                    tested,
                                    Self::runs_wanted,
                                )
                                .await
                        };
                        self.past_habits(confirm).await?
                    }
                    None => {
                        self.past_habits(async |tested: &mut Self| {
                            tested.ask_first().await.map(|()| None)
                        })
                        .await?
                    }
                };
                match asked {
                    Ok(findings) => {
                        if let Some((findings, (_, survey))) = findings.zip(steered.as_ref()) {
                            let (verdict, surveyed) = Surveyed::of(survey, findings);
                            let outcome = Outcome::Examined(verdict);
                            return Ok(Judged { outcome, surveyed: Some(surveyed), steered });
                        }
                        self.keep_runs();
                    }
                    Err(failed) => break Outcome::of_run(failed),
                }
                continue;
            }
            let runs = options.runs.unwrap_or(Options::RUNS);
            let examine = async |tested: &mut Self| match untried(tested) {
                Some(_) => Ok(None),
                None => catalogue.examine_after(&options.first, tested, runs).await.map(Some),
            };
            match self.past_habits(examine).await? {
                Ok(None) => {}
                Ok(Some(Verdict::Failed(failure)))
                    if self.takes_count_for_roll(&failure).await? => {}
                Ok(Some(verdict)) => break Outcome::Examined(verdict),
                Err(failed) => break Outcome::of_run(failed),
            }
        };
        // The scenes of a program that crashes show the crash, and not its rules.
        let is_slow = matches!(&outcome, Outcome::NoAnswer(failed) if matches!(failed.cause, Cause::TimeOut | Cause::OutOfMemory));
        let surveyed = steered.as_ref().map(|(_, survey)| Surveyed {
            scenes: survey.evidence.len(),
            leads: if is_slow || matches!(outcome, Outcome::Unfinished) {
                survey.answered(&survey.leads)
            } else {
                Vec::new()
            },
            ..Surveyed::default()
        });
        Ok(Judged { outcome, surveyed, steered })
    }

    async fn survey(
        &mut self,
        guarded: &Instrumented<M>,
        reseats: bool,
    ) -> Option<(ForcedCopy<'a, M>, Survey)> {
        let Setting { machine, catalogue, source, options } = self.setting;
        self.observer.progress(Progress::of(Activity::Surveying));
        let guarded = if reseats { &guarded.reseated(machine, source?).await? } else { guarded };
        let workarounds = self.workarounds.clone();
        let steering =
            ForcedCopy::find(machine, source?, guarded, workarounds, options.limits).await?;
        let survey = catalogue.survey(&steering, &|| !machine.time_left().is_zero()).await?;
        Some((steering, survey))
    }

    fn runs_wanted(&self) -> Runs {
        let affordable = PATIENCE.div_duration_f64(self.usage.time) as usize;
        let given = self.setting.options.runs;
        Runs {
            trusted: given.unwrap_or(affordable.clamp(LEAST_RUNS, Options::RUNS)),
            most: given.unwrap_or(Options::RUNS),
        }
    }

    /// The input with which an examination begins, which shows most habits.
    async fn ask_first(&mut self) -> Result<(), <Self as Examinee>::Fault> {
        let Setting { catalogue, options, .. } = self.setting;
        let first = options.first.iter().cloned().chain(catalogue.questions()).take(1);
        self.ask(&first.map(Question::open).collect::<Vec<_>>()).await.map(drop)
    }

    /// Asks the samples too, since a learner knows those and wonders what became of them.
    pub async fn finish(&mut self, outcome: Outcome) -> Checked {
        let is_new = |rolls: &Vec<u8>| self.answered.iter().all(|(asked, ..)| asked != rolls);
        let samples: Vec<_> = self
            .setting
            .catalogue
            .samples()
            .into_iter()
            .filter(is_new)
            .map(Question::open)
            .collect();
        if matches!(outcome, Outcome::Examined(Verdict::Failed(_)))
            && self.usage.time <= SAMPLE_TIME
        {
            // The verdict stands, whatever becomes of these runs.
            drop(self.ask(&samples).await);
        }
        self.checked(outcome)
    }
}
