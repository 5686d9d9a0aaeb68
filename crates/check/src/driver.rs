//! Judges a program's logic, whoever runs it.
//!
//! ```text
//! survey → confirm ───────────────→ outcome
//!    │        └ no cause ┐             │
//!    └ not steered ──────┴→ examine ───┤
//!  ↑                                   │
//!  └────── a habit is worked around ───┘
//! ```

use yut_diagnose::survey::{Findings, Quota, ScenePlayer, Survey};
use yut_diagnose::{Catalogue, Examinee, Question, Verdict};

use crate::judge::{Cause, FailedRun, Workarounds};
use crate::{NotSteered, Outcome, Surveyed};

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

pub struct Judged<C> {
    pub outcome: Outcome,
    pub surveyed: Result<Surveyed, NotSteered>,
    /// The search for lines goes on with this.
    pub steered: Option<Steered<C>>,
}

/// The `first` inputs are asked before any other.
pub async fn judge<S: Subject>(
    catalogue: &Catalogue,
    subject: &mut S,
    first: &[Vec<u8>],
) -> Result<Judged<S::Copy>, S::Error> {
    // The survey comes first, since it also works on a program whose whole runs are too slow.
    let steered = survey(catalogue, subject, Pieces::StayInPlace).await;
    let tried = vec![(subject.workarounds().clone(), Pieces::StayInPlace)];
    let mut driver = Driver { catalogue, subject, first, steered, tried };

    // A habit may first show on any input, and then the questions begin again.
    loop {
        let outcome = match driver.diagnose().await {
            Ok(Diagnosis::ByScenes(findings)) => return Ok(driver.with_findings(findings)),
            Ok(Diagnosis::ByAnswers(verdict)) => Outcome::Examined(verdict),
            Err(Fault::Program(failed)) => Outcome::NoAnswer(*failed),
            Err(Fault::Machine(error)) => return Err(error),
        };
        match driver.subject.work_around(outcome).await? {
            Next::AskAgain => continue,
            Next::Stop(outcome) => return Ok(driver.without_findings(outcome)),
        }
    }
}

async fn survey<S: Subject>(
    catalogue: &Catalogue,
    subject: &mut S,
    pieces: Pieces,
) -> Result<Steered<S::Copy>, NotSteered> {
    let mut copy = subject.force(pieces).await?;
    let survey = catalogue.survey(&mut copy).await?;
    Ok(Steered { copy, survey })
}

struct Driver<'a, S: Subject> {
    catalogue: &'a Catalogue,
    subject: &'a mut S,
    first: &'a [Vec<u8>],
    steered: Result<Steered<S::Copy>, NotSteered>,
    /// The ways in which a survey has been tried.
    tried: Vec<(Workarounds, Pieces)>,
}

enum Diagnosis {
    ByScenes(Findings),
    ByAnswers(Verdict),
}

impl<S: Subject> Driver<'_, S> {
    /// Goes once through the steps, unless a run gives no answer.
    async fn diagnose(&mut self) -> Result<Diagnosis, S::Fault> {
        if self.steered.as_ref().is_err_and(|reason| reason.is_worth_another_try()) {
            self.ask_one_input().await?;
            self.survey_again().await;
        }
        if let Ok(Steered { copy, survey }) = &mut self.steered {
            self.subject.rewind();
            let findings = self.catalogue.confirm(survey, copy, self.first, self.subject, S::quota);
            if let Some(findings) = findings.await? {
                return Ok(Diagnosis::ByScenes(findings));
            }
        }
        self.subject.rewind();
        let runs = self.subject.quota().most;
        let verdict = self.catalogue.examine_after(self.first, self.subject, runs).await?;
        Ok(Diagnosis::ByAnswers(verdict))
    }

    /// A habit may have kept the copy from playing, and one run shows most habits.
    async fn ask_one_input(&mut self) -> Result<(), S::Fault> {
        let inputs = self.first.iter().cloned().chain(self.catalogue.questions());
        let questions: Vec<_> = inputs.take(1).map(Question::open).collect();
        self.subject.rewind();
        self.subject.ask(&questions).await?;
        Ok(())
    }

    /// Tries the ways that are new with the present workarounds, until one steers the copy.
    async fn survey_again(&mut self) {
        for pieces in [Pieces::StayInPlace, Pieces::AreReordered] {
            let way = (self.subject.workarounds().clone(), pieces);
            if self.steered.is_ok() || self.tried.contains(&way) {
                continue;
            }
            self.tried.push(way);
            let steered = survey(self.catalogue, self.subject, pieces).await;
            // Few programs reorder their pieces, so a failure with that guess explains nothing.
            if steered.is_ok() || pieces == Pieces::StayInPlace {
                self.steered = steered;
            }
        }
    }

    fn with_findings(self, findings: Findings) -> Judged<S::Copy> {
        let Findings { verdict, is_trusted, flaws, leads, unexplained } = findings;
        self.judged(Outcome::Examined(verdict), |survey| Surveyed {
            scenes: survey.evidence.len(),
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
            leads: if tells_leads { survey.answered(&survey.leads) } else { Vec::new() },
            ..Surveyed::default()
        })
    }

    fn judged(self, outcome: Outcome, told: impl FnOnce(&Survey) -> Surveyed) -> Judged<S::Copy> {
        match self.steered {
            Ok(steered) => {
                Judged { outcome, surveyed: Ok(told(&steered.survey)), steered: Some(steered) }
            }
            Err(reason) => Judged { outcome, surveyed: Err(reason), steered: None },
        }
    }
}
