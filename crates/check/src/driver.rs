//! Judges a program's logic, whoever runs it.
//!
//! ```text
//! samples → survey → confirm ───────────────→ outcome
//!              │        └ no cause ┐             │
//!              └ not steered ──────┴→ examine ───┤
//!  ↑                                             │
//!  └────── a habit is worked around ─────────────┘
//! ```

use yut_diagnose::survey::{Findings, Quota, ScenePlayer, Survey};
use yut_diagnose::{Catalogue, Examinee, Question, Verdict};

use crate::judge::{Cause, Ending, FailedRun, Workarounds};
use crate::{NotSteered, Options, Outcome, Surveyed};

/// A program that can be asked inputs, and whose copy may be forced to play scenes.
pub trait Subject: Examinee<Fault = Fault<<Self as Subject>::Error>> {
    /// A fault of whatever runs the program.
    type Error;
    type Copy: ScenePlayer<Error = NotSteered>;

    /// How the program is fed, and how its answer is read, so far.
    fn workarounds(&self) -> &Workarounds;

    /// Finds a way to force a copy of the program to a play.
    async fn force(&mut self, pieces: Pieces) -> Result<Self::Copy, NotSteered>;

    fn quota(&self) -> Quota;

    /// Whether a play of this copy is to be watched if an answer is wrong.
    fn will_watch(&self, _copy: &Self::Copy) -> bool {
        false
    }

    /// Sets how long a run may take from now on.
    fn allow(&mut self, _time: RunTime) {}

    /// The rolls of a play that the copy does not come to the end of. `is_slow` says that the
    /// program was stopped on a sample.
    async fn hanging_input(
        &mut self,
        _copy: Option<&Self::Copy>,
        _is_slow: bool,
    ) -> Option<Vec<u8>> {
        None
    }

    /// Lets the questions begin again. What has been answered is not run a second time.
    fn rewind(&mut self);

    /// Looks for a habit behind a run that gave no answer, or behind wrong answers with no cause.
    async fn work_around(&mut self, outcome: Outcome) -> Result<Next, Self::Error>;
}

/// Why a question got no answer.
pub enum Fault<E> {
    Program(Box<FailedRun>),
    Machine(E),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RunTime {
    /// Most programs need no more, and the others are better surveyed first.
    Short,
    /// What the judge allows is enough for a program that is known to hang.
    OfTheJudge,
    Full,
}

/// What the program is taken to do with its list of pieces.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pieces {
    StayInPlace,
    AreReordered,
}

#[expect(clippy::large_enum_variant, reason = "only one exists at a time")]
pub enum Next {
    /// A habit has been worked around.
    AskAgain,
    Stop(Outcome),
}

/// A copy that plays scenes, and what they showed.
pub struct Steered<C> {
    pub copy: C,
    pub survey: Survey,
}

/// How far a copy of the program could be made to play what it is told.
#[expect(clippy::large_enum_variant, reason = "only one exists at a time")]
pub enum Hold<C> {
    None(NotSteered),
    /// It makes single plays, and there is no survey of them for this reason.
    Held(C, NotSteered),
    Steered(Steered<C>),
}

impl<C> Hold<C> {
    pub fn copy(&self) -> Option<&C> {
        match self {
            Self::None(_) => None,
            Self::Held(copy, _) | Self::Steered(Steered { copy, .. }) => Some(copy),
        }
    }

    fn survey(&self) -> Result<&Survey, NotSteered> {
        match self {
            Self::None(reason) | Self::Held(_, reason) => Err(*reason),
            Self::Steered(steered) => Ok(&steered.survey),
        }
    }
}

pub struct Judged<C> {
    pub outcome: Outcome,
    pub surveyed: Result<Surveyed, NotSteered>,
    /// The search for lines goes on with this.
    pub hold: Hold<C>,
}

/// The `first` inputs are asked before any other.
pub async fn judge<S: Subject>(
    catalogue: &Catalogue,
    subject: &mut S,
    first: &[Vec<u8>],
) -> Result<Judged<S::Copy>, S::Error> {
    let hold = Hold::None(NotSteered::NotTried);
    let mut driver = Driver { catalogue, subject, first, hold, forced_with: None };

    // A habit may first show on any input, and then the questions begin again.
    loop {
        let outcome = match driver.diagnose().await {
            Ok(Diagnosis::ByScenes(findings)) => return Ok(driver.with_findings(findings)),
            Ok(Diagnosis::ByAnswers(verdict)) => Outcome::Examined(verdict),
            Err(Fault::Program(failed)) => Outcome::NoAnswer(*failed),
            Err(Fault::Machine(error)) => return Err(error),
        };
        if let Next::Stop(outcome) = driver.subject.work_around(outcome).await? {
            // A play that crashes is to be watched too.
            if matches!(&outcome, Outcome::NoAnswer(failed) if failed.is_fault_of_logic()) {
                driver.force().await;
            }
            return Ok(driver.without_findings(outcome));
        }
    }
}

struct Driver<'a, S: Subject> {
    catalogue: &'a Catalogue,
    subject: &'a mut S,
    first: &'a [Vec<u8>],
    hold: Hold<S::Copy>,
    /// How the program was fed when its copy was last forced.
    forced_with: Option<Workarounds>,
}

enum Diagnosis {
    ByScenes(Findings),
    ByAnswers(Verdict),
}

impl<S: Subject> Driver<'_, S> {
    /// Goes once through the steps, unless a run gives no answer.
    async fn diagnose(&mut self) -> Result<Diagnosis, S::Fault> {
        let (mut answered, is_slow) = match self.ask_samples(RunTime::Short).await {
            Err(Fault::Program(failed)) if failed.run.ending == Ending::TimedOut => {
                (Vec::new(), true)
            }
            asked => (asked?, false),
        };
        if self.force().await {
            if is_slow {
                self.ask_hanging_input(is_slow).await?;
            }
            self.survey().await;
            self.ask_hanging_input(false).await?;
        }
        if is_slow {
            answered = self.ask_samples(RunTime::Full).await?;
        }
        answered.retain(|rolls| !self.first.contains(rolls));
        let first = [self.first, &answered].concat();

        self.subject.allow(RunTime::Full);
        if let Hold::Steered(Steered { copy, survey }) = &mut self.hold {
            self.subject.rewind();
            let findings = self.catalogue.confirm(survey, copy, &first, self.subject, S::quota);
            if let Some(findings) = findings.await? {
                return Ok(Diagnosis::ByScenes(findings));
            }
        }
        self.subject.rewind();
        let runs = self.subject.quota().most;
        // A play that is watched tells more than a guess from whole answers, and much sooner.
        let verdict = if self.hold.copy().is_some_and(|copy| self.subject.will_watch(copy)) {
            self.catalogue.test_after(&first, self.subject, runs).await?
        } else {
            self.catalogue.examine_after(&first, self.subject, runs).await?
        };
        Ok(Diagnosis::ByAnswers(verdict))
    }

    /// Asks the `first` inputs and the samples until an answer is wrong, and gives those answered.
    async fn ask_samples(&mut self, time: RunTime) -> Result<Vec<Vec<u8>>, S::Fault> {
        let mut samples = self.catalogue.samples();
        // A user who allows few runs gets more from the probes. One of those shows most habits.
        if self.subject.quota().most < Options::RUNS {
            samples.clear();
            samples.extend(self.catalogue.questions().take(1));
        }
        let inputs = [self.first, &samples].concat();
        self.subject.rewind();
        self.subject.allow(time);
        self.catalogue.ask_until_wrong(inputs, self.subject).await
    }

    /// A program that hangs would use up its whole time limit, which is longer than the judge's.
    async fn ask_hanging_input(&mut self, is_slow: bool) -> Result<(), S::Fault> {
        if let Some(rolls) = self.subject.hanging_input(self.hold.copy(), is_slow).await {
            self.subject.allow(RunTime::OfTheJudge);
            self.subject.ask(&[Question::open(rolls)]).await?;
        }
        Ok(())
    }

    /// Holds a copy to single plays, unless that has been tried with the program fed as it is now.
    /// Says whether it tried.
    async fn force(&mut self) -> bool {
        let workarounds = Some(self.subject.workarounds().clone());
        if self.forced_with == workarounds {
            return false;
        }
        self.forced_with = workarounds;
        self.hold = match self.subject.force(Pieces::StayInPlace).await {
            Ok(copy) => Hold::Held(copy, NotSteered::NotTried),
            Err(reason) => Hold::None(reason),
        };
        true
    }

    async fn survey(&mut self) {
        let hold = std::mem::replace(&mut self.hold, Hold::None(NotSteered::NotTried));
        self.hold = match hold {
            Hold::Held(mut copy, _) => match self.catalogue.survey(&mut copy).await {
                Ok(survey) => Hold::Steered(Steered { copy, survey }),
                Err(failure) => Hold::Held(copy, failure.into()),
            },
            other => other,
        };
        if !self.hold.survey().is_err_and(NotSteered::is_worth_another_try) {
            return;
        }
        let Ok(mut copy) = self.subject.force(Pieces::AreReordered).await else { return };
        match self.catalogue.survey(&mut copy).await.map_err(NotSteered::from) {
            Ok(survey) => self.hold = Hold::Steered(Steered { copy, survey }),
            // Unlike the first copy, this one moves the pieces that it is told, so it can be watched.
            Err(NotSteered::NoGameFits)
                if self.hold.survey().err() == Some(NotSteered::NoSiteSteers) =>
            {
                self.hold = Hold::Held(copy, NotSteered::NoGameFits);
            }
            // Few programs reorder their pieces, so a failure with that guess explains nothing.
            Err(_) => {}
        }
    }

    fn with_findings(self, findings: Findings) -> Judged<S::Copy> {
        let Findings { verdict, is_trusted, flaws, leads, unexplained } = findings;
        self.judged(Outcome::Examined(verdict), |survey| Surveyed {
            scenes: survey.evidence.len(),
            are_all_right: survey.are_all_right(),
            is_trusted,
            flaws,
            leads: survey.answered(&leads),
            unexplained,
        })
    }

    fn without_findings(self, outcome: Outcome) -> Judged<S::Copy> {
        // The scenes of a slow program show its rules. Those of one that crashes show the crash.
        let tells_leads = match &outcome {
            Outcome::NoAnswer(run) => matches!(run.cause, Cause::TimeOut | Cause::OutOfMemory),
            Outcome::Unfinished => true,
            _ => false,
        };
        self.judged(outcome, |survey| Surveyed {
            scenes: survey.evidence.len(),
            are_all_right: survey.are_all_right(),
            leads: if tells_leads { survey.answered(&survey.leads) } else { Vec::new() },
            ..Surveyed::default()
        })
    }

    fn judged(self, outcome: Outcome, told: impl FnOnce(&Survey) -> Surveyed) -> Judged<S::Copy> {
        Judged { outcome, surveyed: self.hold.survey().map(told), hold: self.hold }
    }
}
