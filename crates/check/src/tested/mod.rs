//! The untouched program on a machine, as something that answers questions.

mod habits;
mod runs;
mod subject;

use yut_diagnose::{Catalogue, Examinee, Question, Stage, Verdict};

use crate::budget::Budget;
use crate::driver::Fault;
use crate::judge::{Cause, Ending, FailedRun, Limits, Machine, Run, Workarounds};
use crate::source::Source;
use crate::steer::Instrumented;
use crate::{Activity, Checked, Habits, NotSteered, Observer, Options, Outcome, Progress};
use crate::{Surveyed, Usage};
use runs::Runs;

/// What stays the same throughout a check.
pub struct Setting<'a, M> {
    pub machine: &'a M,
    pub catalogue: &'a Catalogue,
    /// A command has no source.
    pub source: Option<&'a Source>,
    pub options: &'a Options,
}

pub struct Tested<'a, M: Machine> {
    setting: Setting<'a, M>,
    observer: &'a mut dyn Observer,
    progress: Progress,
    /// The time for whole runs, and that for scenes.
    budget: Budget<'a>,
    survey_budget: Budget<'a>,
    runs: Runs<'a, M>,
    copy: Result<Instrumented<M>, NotSteered>,
    habits: Habits,
    workarounds: Workarounds,
    /// The limits of a run for now.
    limits: Limits,
    usage: Usage,
    /// The runs that gave an answer with those workarounds.
    answered: Vec<Answered>,
    /// How many other runs were used.
    experiments: usize,
    /// Whether its answers are known to depend on its input.
    listens: bool,
    /// An input on which it was stopped for the first time. That is run again, however late it is.
    stopped_on: Option<Vec<u8>>,
}

struct Answered {
    rolls: Vec<u8>,
    run: Run,
    is_right: bool,
}

impl<'a, M: Machine> Tested<'a, M> {
    pub fn new(
        setting: Setting<'a, M>,
        program: M::Program,
        copy: Result<Instrumented<M>, NotSteered>,
        habits: Habits,
        observer: &'a mut dyn Observer,
    ) -> Self {
        Self {
            budget: Budget::new(setting.machine),
            survey_budget: Budget::new(setting.machine).leaving_time_for_runs(),
            runs: Runs::new(setting.machine, program),
            limits: setting.options.limits,
            setting,
            observer,
            progress: Progress::of(Activity::Searching),
            copy,
            habits,
            workarounds: Workarounds::default(),
            usage: Usage::default(),
            answered: Vec::new(),
            experiments: 0,
            listens: false,
            stopped_on: None,
        }
    }

    /// A learner knows the samples, and wonders what became of them if another input failed.
    pub async fn ask_samples(&mut self, outcome: &Outcome) {
        let has_failed = matches!(outcome, Outcome::Examined(Verdict::Failed(_)));
        if !has_failed || !self.budget.affords_samples() {
            return;
        }
        let mut samples = self.setting.catalogue.samples();
        samples.retain(|rolls| self.answered.iter().all(|answered| answered.rolls != *rolls));
        let questions: Vec<_> = samples.into_iter().map(Question::open).collect();
        // The verdict stands, whatever becomes of these runs.
        drop(self.ask(&questions).await);
    }

    pub fn checked(&self, outcome: Outcome, surveyed: Result<Surveyed, NotSteered>) -> Checked {
        let answered = self.answered.iter().map(|one| (one.rolls.clone(), one.is_right));
        Checked {
            habits: self.habits.clone(),
            surveyed,
            answered: answered.collect(),
            runs: self.answered.len() + self.experiments,
            usage: self.usage,
            is_interrupted: self.setting.machine.is_stopped(),
            ..Checked::of(outcome)
        }
    }

    /// Ends the runs that are still going, and gives what the search for lines needs.
    pub fn finish(self) -> (Workarounds, &'a mut dyn Observer) {
        (self.workarounds, self.observer)
    }

    /// One input is always run, however late it is.
    fn is_owed_a_run(&self) -> bool {
        self.answered.is_empty() || self.stopped_on.is_some()
    }

    /// The run's answer, if it gave one to trust.
    fn read(&mut self, rolls: &[u8], mut run: Run) -> Result<i64, Box<FailedRun>> {
        let Setting { catalogue, source, options, .. } = self.setting;
        let expected = catalogue.game().score(rolls).expect("a question is a solved game");
        run.read_input |= !self.workarounds.files.is_empty();
        self.listens |= run.read_input;
        self.usage.add(&run);
        self.budget = self.budget.with_run_time(self.usage.time);

        let answer = match self.workarounds.answer(&run) {
            Ok(answer) if !self.listens && answer != i64::from(expected) => {
                Err(Cause::IgnoresStdin)
            }
            answer => answer,
        };
        log::debug!("run {rolls:?}: {answer:?}, expected {expected}");
        let rolls = rolls.to_vec();
        let is_again = self.stopped_on.take_if(|stopped| *stopped == rolls).is_some();
        if run.ending == Ending::TimedOut && !is_again {
            self.stopped_on = Some(rolls.clone());
        }
        let answer = match answer {
            Ok(answer) => answer,
            Err(cause) => {
                let limits = self.limits;
                let failed = FailedRun { rolls, expected, run, cause, limits, path_outside: None };
                return Err(failed.into());
            }
        };
        let is_right = answer == i64::from(expected);
        if !is_right && options.finds_lines && source.is_some() {
            self.budget = self.budget.leaving_time_for_lines();
        }
        self.answered.push(Answered { rolls, run, is_right });
        Ok(answer)
    }
}

fn may_run(machine: &impl Machine, budget: Budget, is_owed: bool) -> bool {
    !machine.is_stopped() && (is_owed || budget.has_time())
}

impl<M: Machine> Examinee for Tested<'_, M> {
    type Fault = Fault<M::Error>;

    async fn ask(&mut self, questions: &[Question]) -> Result<Vec<i64>, Self::Fault> {
        let machine = self.setting.machine;
        let mut answers = Vec::new();
        for (index, question) in questions.iter().enumerate() {
            let is_owed = self.is_owed_a_run();
            let job = |rolls: &[u8]| {
                let may_run = may_run(machine, self.budget, is_owed);
                may_run.then(|| self.workarounds.job(rolls, self.limits))
            };
            let run = self.runs.next(&questions[index..], job).await.map_err(Fault::Machine)?;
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
        may_run(self.setting.machine, self.budget, self.is_owed_a_run())
    }

    /// Passes the news on to the observer. Nothing in the check depends on it.
    fn notice(&mut self, stage: Stage) {
        let (activity, total) = match stage {
            Stage::ChoosingInputs => (Activity::ChoosingInputs, None),
            Stage::Searching(inputs) => (Activity::Searching, Some(inputs)),
            Stage::Thinking => (Activity::Thinking, None),
            Stage::Narrowing => (Activity::Narrowing, None),
            Stage::CrossChecking => (Activity::CrossChecking, None),
            Stage::Known(failure) => {
                // A wrong answer stands, but any later run may refute a cause.
                let mut failure = failure.clone();
                failure.explanations.clear();
                failure.lead = None;
                let outcome = Outcome::Examined(Verdict::Failed(failure));
                let checked = self.checked(outcome, Err(NotSteered::NotTried));
                return self.observer.interim(&checked);
            }
        };
        self.progress = Progress { activity, done: self.answered.len(), total };
        self.observer.progress(self.progress);
    }
}
