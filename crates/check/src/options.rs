//! What a front end gives a check: its settings, and an observer of its progress.

use crate::Checked;
use crate::judge::Limits;
use crate::source::SourceLanguage;

#[derive(Clone, Debug)]
pub struct Options {
    /// Inputs to try while no answer is wrong. Without it they are [`RUNS`](Self::RUNS), or fewer
    /// for a slow program whose scenes are right.
    pub runs: Option<usize>,
    /// Inputs that are asked before any other.
    pub first: Vec<Vec<u8>>,
    /// The limits of one run.
    pub limits: Limits,
    /// Whether to search for the faulty line.
    pub finds_lines: bool,
}

impl Options {
    /// So many inputs hold all the probes and samples, and leave most for random games.
    pub const RUNS: usize = 500;

    pub fn usual(language: SourceLanguage) -> Self {
        let syntax = language.syntax();
        let limits = Limits { time: syntax.timeout, mebibytes: 2 * syntax.allowance.mebibytes };
        Self { runs: None, first: Vec::new(), limits, finds_lines: true }
    }
}

/// Hears how a check is going.
pub trait Observer {
    fn progress(&mut self, _progress: Progress) {}

    /// What is known so far: at the first wrong answer, and whenever that changes. It has a cause
    /// only once no further run can take that back.
    fn interim(&mut self, _checked: &Checked) {}
}

impl Observer for () {}

#[derive(Clone, Copy, Debug)]
pub struct Progress {
    pub activity: Activity,
    pub done: usize,
    /// `None` if the end is not in sight.
    pub total: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Building,
    Habits,
    Surveying,
    ChoosingInputs,
    Searching,
    Thinking,
    Narrowing,
    CrossChecking,
    Watching,
    Sanitizing,
    TryingEdits,
    ProvingEdit,
}

impl Progress {
    pub(crate) fn of(activity: Activity) -> Self {
        Self { activity, done: 0, total: None }
    }

    pub(crate) fn counted(activity: Activity, done: usize, total: usize) -> Self {
        Self { activity, done, total: Some(total) }
    }
}
