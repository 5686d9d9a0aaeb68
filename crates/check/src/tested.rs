//! The untouched program, as something that answers questions.

use std::time::Duration;

use yut_diagnose::{Catalogue, Examinee, Failure, Question, Stage, Verdict};

use crate::judge::{Cause, Ending, FailedRun, Machine, Run, Workarounds};
use crate::runs::Runs;
use crate::source::Source;
use crate::{Activity, Checked, Habits, Observer, Options, Outcome, Progress, Usage};

/// The search for lines gets one part in so many of the time left at the first wrong answer,
/// provided that this is time for [`LINES_RUNS`] runs.
const LINES_SHARE: u32 = 3;
const LINES_RUNS: u32 = 8;

/// What stays the same throughout a check.
pub struct Setting<'a, M> {
    pub machine: &'a M,
    pub catalogue: &'a Catalogue,
    /// A command has none.
    pub source: Option<&'a Source>,
    pub options: &'a Options,
}

pub struct Tested<'a, M: Machine> {
    pub setting: Setting<'a, M>,
    pub observer: &'a mut dyn Observer,
    pub runs: Runs<'a, M>,
    pub habits: Habits,
    pub workarounds: Workarounds,
    pub usage: Usage,
    /// The runs that gave an answer with those workarounds, and whether it was right.
    pub answered: Vec<(Vec<u8>, Run, bool)>,
    /// All other runs that were used.
    pub experiments: usize,
    /// Whether its answers are known to depend on its input.
    pub listens: bool,
    /// The time that is kept for the search for lines.
    pub reserve: Option<Duration>,
    progress: Progress,
}

/// Why a question got no answer.
pub enum Fault<E> {
    Program(Box<FailedRun>),
    Machine(E),
}

impl<'a, M: Machine> Tested<'a, M> {
    pub fn new(
        setting: Setting<'a, M>,
        program: M::Program,
        habits: Habits,
        observer: &'a mut dyn Observer,
    ) -> Self {
        Self {
            runs: Runs::new(setting.machine, program),
            setting,
            observer,
            habits,
            workarounds: Workarounds::default(),
            usage: Usage::default(),
            answered: Vec::new(),
            experiments: 0,
            listens: false,
            reserve: None,
            progress: Progress::of(Activity::Searching),
        }
    }

    pub fn checked(&self, outcome: Outcome) -> Checked {
        Checked {
            habits: self.habits.clone(),
            answered: self
                .answered
                .iter()
                .map(|(rolls, _, is_right)| (rolls.clone(), *is_right))
                .collect(),
            runs: self.answered.len() + self.experiments,
            usage: self.usage,
            is_interrupted: self.setting.machine.is_stopped(),
            ..Checked::of(outcome)
        }
    }

    /// Lets the questions begin again, with no run made twice.
    pub fn keep_runs(&mut self) {
        self.runs.finished.extend(self.answered.drain(..).map(|(rolls, run, _)| (rolls, run)));
    }

    /// This ends the runs that are still going.
    pub fn into_parts(self) -> (Workarounds, &'a mut dyn Observer) {
        (self.workarounds, self.observer)
    }

    /// The run's answer, if it gave one to trust.
    fn read(&mut self, rolls: &[u8], mut run: Run) -> Result<i64, Box<FailedRun>> {
        let Setting { catalogue, options, .. } = self.setting;
        let expected = catalogue.game().score(rolls).expect("a question is a solved game");
        run.read_input |= !self.workarounds.files.is_empty();
        self.listens |= run.read_input;
        self.usage.add(&run);
        let cause = match self.workarounds.answer(&run) {
            Ok(answer) if self.listens || answer == i64::from(expected) => {
                log::debug!("run {rolls:?}: printed {answer}, expected {expected}");
                self.answered.push((rolls.into(), run, answer == i64::from(expected)));
                return Ok(answer);
            }
            Ok(_) => Cause::IgnoresStdin,
            Err(cause) => cause,
        };
        log::debug!("run {rolls:?}: {}", cause.id());
        let limits = options.limits;
        Err(FailedRun { rolls: rolls.into(), expected, run, cause, limits, path_outside: None }
            .into())
    }

    fn know(&mut self, failure: &Failure) {
        let Setting { machine, source, options, .. } = self.setting;
        let share = machine.time_left() / LINES_SHARE;
        let is_of_use =
            options.finds_lines && source.is_some() && self.usage.time * LINES_RUNS <= share;
        self.reserve = self.reserve.or(is_of_use.then_some(share));
        let checked = self.checked(Outcome::Examined(Verdict::Failed(failure.clone())));
        self.observer.interim(&checked);
    }

    /// The least time left at which a run may begin. `None` before the first answer, as one
    /// input is always run.
    fn least_time(&self) -> Option<Duration> {
        (!self.answered.is_empty()).then(|| self.reserve.unwrap_or_default())
    }
}

fn has_time(machine: &impl Machine, least: Option<Duration>) -> bool {
    !machine.is_stopped() && least.is_none_or(|least| machine.time_left() > least)
}

impl<M: Machine> Examinee for Tested<'_, M> {
    type Fault = Fault<M::Error>;

    async fn ask(&mut self, questions: &[Question]) -> Result<Vec<i64>, Self::Fault> {
        let Setting { machine, options, .. } = self.setting;
        let mut answers = Vec::new();
        for (nth, question) in questions.iter().enumerate() {
            let (least, workarounds) = (self.least_time(), &self.workarounds);
            let job = |rolls: &[u8]| {
                has_time(machine, least).then(|| workarounds.job(rolls, options.limits))
            };
            let run = self.runs.next(&questions[nth..], job).await.map_err(Fault::Machine)?;
            let Some(run) = run.filter(|run| run.ending != Ending::Stopped) else { break };
            let answer = self.read(&question.rolls, run).map_err(Fault::Program)?;
            answers.push(answer);
            self.progress.done = self.answered.len();
            self.observer.progress(self.progress);
            if question.is_surprised_by(answer) {
                break;
            }
        }
        Ok(answers)
    }

    fn has_time(&self) -> bool {
        has_time(self.setting.machine, self.least_time())
    }

    fn notice(&mut self, stage: Stage) {
        let (activity, total) = match stage {
            Stage::ChoosingInputs => (Activity::ChoosingInputs, None),
            Stage::Searching(inputs) => (Activity::Searching, Some(inputs)),
            Stage::Thinking => (Activity::Thinking, None),
            Stage::Narrowing => (Activity::Narrowing, None),
            Stage::CrossChecking => (Activity::CrossChecking, None),
            Stage::Known(failure) => return self.know(failure),
        };
        self.progress = Progress { activity, done: self.answered.len(), total };
        self.observer.progress(self.progress);
    }
}
