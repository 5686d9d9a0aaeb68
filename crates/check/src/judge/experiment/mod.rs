//! Finds a program's habits by feeding it differently and watching what changes.
//!
//! Habits mix, and the logic behind them is often wrong too. So each experiment lifts one habit,
//! and judges by the shape of what the program does: a right answer is a shortcut, never a need.

mod file;
mod fixed_input;
mod games;
mod writing;

use std::cell::Cell;
use std::time::Duration;

use yut_game::Game;

use super::cause::Cause;
use super::habit::Habit;
use super::machine::Machine;
use super::run::{Ending, Job, Limits, Run};
use super::workarounds::{Position, Workarounds, only_number};
use crate::budget::{Budget, MOMENT};
use crate::source::Source;

pub(crate) use file::path_outside;
pub(crate) use fixed_input::without_fixed_input;

/// A run that gave no answer to trust.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FailedRun {
    pub rolls: Vec<u8>,
    pub expected: u32,
    pub run: Run,
    pub cause: Cause,
    pub limits: Limits,
    /// A path that the program may read, at which we may not put the input.
    pub path_outside: Option<String>,
}

impl FailedRun {
    /// Whether the fault may lie in a line of the search.
    pub fn is_fault_of_logic(&self) -> bool {
        matches!(self.cause, Cause::Crash | Cause::TimeOut | Cause::OutOfMemory)
    }

    /// Whether it hangs. Only such a run is stopped for good before the `full` limits of the check.
    pub(crate) fn hangs(&self, full: Limits) -> bool {
        self.run.ending == Ending::TimedOut && self.limits.time < full.time
    }

    /// The habit of printing more than the answer. It takes no experiment, as the output shows it.
    pub(crate) fn says_more(&self, old: &Workarounds) -> Option<Finding> {
        let position = Position::of_answer(&self.run, self.expected);
        let workarounds = Workarounds { position: Some(position), ..old.clone() };
        if old.answer(&self.run).is_ok() || workarounds.answer(&self.run).is_err() {
            return None;
        }
        let habits = Habit::in_output(&self.run, &workarounds);
        Some(Finding::Habit { habits, workarounds, run: self.run.clone() })
    }
}

/// What the experiments showed.
#[derive(Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "only one exists at a time")]
pub(crate) enum Finding {
    /// One step further: better workarounds, and the failed input's run with them.
    Habit { habits: Vec<Habit>, workarounds: Workarounds, run: Run },
    /// Its answers depend on its input, though the machine did not see it read.
    Listens,
    /// The failed run's cause, or a truer one.
    Cause(Cause),
    /// It was refused a write, as this line of its own or of ours says.
    Refused(String),
}

pub(crate) struct Experiments<'a, M: Machine> {
    pub machine: &'a M,
    pub program: &'a M::Program,
    /// A command has no source.
    pub source: Option<&'a Source>,
    pub game: &'a Game,
    pub workarounds: &'a Workarounds,
    pub limits: Limits,
    pub failed: &'a FailedRun,
    /// Counts the runs made.
    pub runs: Cell<usize>,
}

type Found<M> = Result<Option<Finding>, <M as Machine>::Error>;

impl<M: Machine> Experiments<'_, M> {
    /// `is_fed` says that earlier right answers prove that the program gets its input.
    pub async fn investigate(&self, is_fed: bool) -> Result<Finding, M::Error> {
        let FailedRun { ref run, cause, expected, .. } = *self.failed;
        let answer = Position::of_answer(run, expected).find(run);
        let is_right = answer.is_some_and(|(_, number)| number == i64::from(expected));
        if matches!(cause, Cause::Stopped | Cause::Unsupported | Cause::EndlessFile)
            || run.machine_fault().is_some()
        {
            return Ok(Finding::Cause(cause));
        }
        if let Some(finding) = self.refused_write().await? {
            return Ok(finding);
        }
        if !is_fed && !is_right {
            if let Some(finding) = self.reads_file().await? {
                return Ok(finding);
            }
            if let Some(finding) = self.writes_file().await? {
                return Ok(finding);
            }
            if let Some(finding) = self.ignores_input().await? {
                return Ok(finding);
            }
            if let Some(finding) = self.expects_count().await? {
                return Ok(finding);
            }
        }
        if let Some(finding) = self.exit_status() {
            return Ok(finding);
        }
        if !is_fed && let Some(finding) = self.reads_again().await? {
            return Ok(finding);
        }
        Ok(self.failed.says_more(self.workarounds).unwrap_or(Finding::Cause(cause)))
    }

    /// A C program whose `main` is `void` prints its answer, and then ends with any status.
    fn exit_status(&self) -> Option<Finding> {
        let run = &self.failed.run;
        let Ending::Exited(status @ 1..) = run.ending else { return None };
        let is_answer = only_number(run) == Some(self.failed.expected.into());
        if !is_answer || !run.stderr.is_empty() || self.workarounds.harmless_crash.is_some() {
            return None;
        }
        let workarounds =
            Workarounds { harmless_crash: run.crash_signature(), ..self.workarounds.clone() };
        Some(found(Habit::ExitStatus(status), workarounds, run))
    }

    /// After the deadline, it gives a run that shows nothing.
    async fn run(&self, job: Job) -> Result<Run, M::Error> {
        let is_cheap = self.failed.run.time < MOMENT && self.failed.run.ending != Ending::TimedOut;
        if !Budget::new(self.machine).has_time() && !is_cheap {
            return Ok(Run { read_input: false, ..Run::new(Ending::Stopped, "") });
        }
        self.runs.set(self.runs.get() + 1);
        self.machine.run(self.program, job).await
    }

    /// The limits for a run that should take about this long.
    fn within(&self, time: Duration) -> Limits {
        Limits { time: self.limits.time.min(time + MOMENT), ..self.limits }
    }

    /// A game with another answer than the failed input, and that answer.
    fn other_game(&self) -> Option<(Vec<u8>, u32)> {
        let reversed = self.failed.rolls.iter().rev().copied().collect();
        let streaks = (1..=self.game.die() as u8).map(|roll| vec![roll; self.game.turns()]);
        let mut solved = streaks.chain([reversed]).rev().filter_map(|rolls| {
            let answer = self.game.score(&rolls).ok()?;
            Some((rolls, answer))
        });
        solved.find(|&(_, answer)| answer != self.failed.expected)
    }
}

fn found(habit: Habit, workarounds: Workarounds, run: &Run) -> Finding {
    Finding::Habit { habits: vec![habit], workarounds, run: run.clone() }
}
