//! Runs a user's program on the inputs that the diagnosis asks for. This is no sandbox.

mod java;
mod launcher;
mod process;
mod toolchain;
mod trouble;

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use dice_yut::Game;
use dice_yut::diagnose::Program;
use indicatif::ProgressBar;

pub use launcher::{BUILD_LIMITS, Launcher};
pub use process::{Ending, Limits, OUTPUT_LIMIT, catch_interrupts};
pub use trouble::{Cause, Trouble};

use crate::Error;
use crate::output::text::joined;

pub enum Fault {
    /// The program's.
    Trouble(Box<Trouble>),
    /// Ours, or the system's.
    Error(Error),
}

impl<E: Into<Error>> From<E> for Fault {
    fn from(error: E) -> Self {
        Self::Error(error.into())
    }
}

/// A built program under test.
pub struct Subject<'a> {
    pub game: &'a Game,
    pub launcher: &'a Launcher,
    pub limits: Limits,
    pub jobs: usize,
    /// How long to look for a first wrong answer, from `started`.
    pub patience: Duration,
    pub started: Instant,
    pub progress: ProgressBar,
    /// Runs so far. Those that were begun beside a faulty one, and come after it, do not count.
    pub runs: AtomicUsize,
    pub slowest: Duration,
}

type Answer = Result<(i64, Duration), Fault>;

impl Program for Subject<'_> {
    type Fault = Fault;

    fn run(&mut self, inputs: &[Vec<u8>]) -> Result<Vec<i64>, Fault> {
        let mut answers = Vec::new();
        for answer in self.ask_all(inputs) {
            *self.runs.get_mut() += 1;
            let (answer, time) = answer?;
            self.slowest = self.slowest.max(time);
            answers.push(answer);
        }
        Ok(answers)
    }

    fn has_time(&self) -> bool {
        self.started.elapsed() < self.patience
    }
}

impl Subject<'_> {
    /// In the order of the inputs, at least up to the first fault.
    fn ask_all(&self, inputs: &[Vec<u8>]) -> Vec<Answer> {
        let next = AtomicUsize::new(0);
        let work = || {
            let mut answers = Vec::new();
            loop {
                let index = next.fetch_add(1, Relaxed);
                let Some(rolls) = inputs.get(index) else { return answers };
                let answer = self.ask(rolls, self.runs.load(Relaxed) + index == 0);
                if answer.is_err() {
                    next.store(inputs.len(), Relaxed);
                }
                answers.push((index, answer));
                self.progress.inc(1);
            }
        };
        let mut answers: Vec<_> = std::thread::scope(|scope| {
            let workers: Vec<_> =
                (0..self.jobs.min(inputs.len())).map(|_| scope.spawn(work)).collect();
            workers.into_iter().flat_map(|it| it.join().expect("a worker does not panic")).collect()
        });
        answers.sort_by_key(|&(index, _)| index);
        answers.into_iter().map(|(_, answer)| answer).collect()
    }

    fn ask(&self, rolls: &[u8], is_first: bool) -> Answer {
        let expected = self.game.score(rolls)?;
        let run = self.launcher.run(&line(rolls), self.limits)?;
        let source = self.launcher.source().map_or("", |source| &source.text);
        let mut answer = trouble::answer(&run, expected, source);
        let is_odd =
            answer != Ok(expected.into()) && run.read_input && run.ending != Ending::TimedOut;
        if is_first && is_odd && self.expects_count(rolls)? {
            answer = Err(Cause::ExpectsCount);
        }
        match answer {
            Ok(answer) => Ok((answer, run.time)),
            Err(cause) => Err(Fault::Trouble(
                Trouble { cause, input: Some((rolls.into(), expected)), run }.into(),
            )),
        }
    }

    /// Whether it answers one game with one line, and three with three, when a count comes first.
    /// The answers need not be right.
    fn expects_count(&self, rolls: &[u8]) -> Result<bool, Error> {
        for count in [3, 1] {
            self.runs.fetch_add(1, Relaxed);
            let run = self
                .launcher
                .run(&format!("{count}\n{}", line(rolls).repeat(count)), self.limits)?;
            let answers = run.stdout.lines().filter_map(|line| trouble::numbers(line).next_back());
            if !run.succeeded() || answers.count() != count {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// An input as the judge gives it.
pub fn line(rolls: &[u8]) -> String {
    joined(rolls, " ") + "\n"
}
