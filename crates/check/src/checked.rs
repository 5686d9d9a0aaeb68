//! What a check finds.

use std::time::Duration;

use yut_diagnose::Verdict;
use yut_diagnose::survey::Flaw;

use crate::NotSteered;
use crate::judge::{Ending, FailedRun, Habit, Run};
use crate::locate::Located;

#[derive(Clone, Debug)]
pub struct Checked {
    pub habits: Habits,
    /// How the logic behind those habits came out.
    pub outcome: Outcome,
    pub surveyed: Result<Surveyed, NotSteered>,
    pub located: Located,
    /// Each input that it answered, and whether rightly.
    pub answered: Vec<(Vec<u8>, bool)>,
    /// Runs of the untouched program whose outcome was used.
    pub runs: usize,
    pub usage: Usage,
    pub is_interrupted: bool,
}

#[derive(Clone, Debug)]
pub enum Outcome {
    /// The check was stopped before any answer.
    Unfinished,
    /// The machine lacks the thing named.
    Unsupported(String),
    /// The machine failed, as this says. It may be out of space or memory.
    MachineFailed(String),
    /// The compiler met one of our limits.
    CompilerStopped,
    /// The compiler refused the source in this run.
    DoesNotCompile(Run),
    NoAnswer(FailedRun),
    Examined(Verdict),
}

/// What its scenes showed.
#[derive(Clone, Debug, Default)]
pub struct Surveyed {
    pub scenes: usize,
    /// Whether each of them went as the rules say.
    pub are_all_right: bool,
    /// Whether they show all its rules, so that a pass needs few runs.
    pub is_trusted: bool,
    /// The flaws that the untouched program bore out.
    pub flaws: Vec<Flaw>,
    /// The flaws on which it gave no answer in time.
    pub leads: Vec<Flaw>,
    /// Wrong answers that the flaws do not account for.
    pub unexplained: usize,
}

/// The habits that were worked around.
#[derive(Clone, Debug, Default)]
pub struct Habits {
    pub all: Vec<Habit>,
    /// What the judge would say. It stops at the first habit.
    pub rejection: Option<Outcome>,
}

/// The most that any one run took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Usage {
    pub time: Duration,
    /// 0 if unknown.
    pub mebibytes: u32,
}

impl Checked {
    /// A result that has no run of ours behind it.
    pub fn of(outcome: Outcome) -> Self {
        let runs = match &outcome {
            Outcome::Examined(Verdict::Passed(pass)) => pass.inputs,
            Outcome::Examined(Verdict::Failed(failure)) => failure.answers.len(),
            _ => 0,
        };
        Self {
            habits: Habits::default(),
            outcome,
            surveyed: Err(NotSteered::NotTried),
            located: Located::default(),
            answered: Vec::new(),
            runs,
            usage: Usage::default(),
            is_interrupted: false,
        }
    }
}

impl Outcome {
    pub(crate) fn of_build(compiler: Run) -> Self {
        match (&compiler.ending, compiler.machine_fault()) {
            (Ending::Stopped, _) => Self::Unfinished,
            (_, Some(fault)) => Self::MachineFailed(fault),
            (Ending::Exited(_), _) => Self::DoesNotCompile(compiler),
            (Ending::Killed(signal), _) => Self::MachineFailed(signal.clone()),
            _ => Self::CompilerStopped,
        }
    }

    pub(crate) fn of_run(failed: FailedRun) -> Self {
        if let Some(fault) = failed.run.machine_fault() {
            return Self::MachineFailed(fault);
        }
        match failed.run.ending {
            Ending::Stopped => Self::Unfinished,
            Ending::Lacks(thing) => Self::Unsupported(thing),
            _ => Self::NoAnswer(failed),
        }
    }
}

impl Habits {
    pub(crate) fn add(&mut self, habits: Vec<Habit>, rejection: Outcome) {
        self.all.extend(habits);
        self.rejection.get_or_insert(rejection);
    }
}

impl Usage {
    pub(crate) fn add(&mut self, run: &Run) {
        self.time = self.time.max(run.time);
        self.mebibytes = self.mebibytes.max(run.mebibytes);
    }
}
