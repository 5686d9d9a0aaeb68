//! A machine for tests, whose programs are closures and whose clock is their time.

use std::cell::Cell;
use std::convert::Infallible;
use std::task::Poll;
use std::time::Duration;

use crate::judge::{Built, Job, Machine, Recipe, Run};
use crate::source::Source;

pub const SECOND: Duration = Duration::from_secs(1);

pub struct Fake<'a> {
    /// Boxed, or the whole check would be compiled again for each closure.
    program: Box<dyn Fn(&Job) -> Run + 'a>,
    pub jobs: usize,
    pub deadline: Duration,
    pub now: Cell<Duration>,
}

impl<'a> Fake<'a> {
    pub fn new(program: impl Fn(&Job) -> Run + 'a) -> Self {
        Self { program: Box::new(program), jobs: 2, deadline: 60 * SECOND, now: Cell::default() }
    }

    /// A check then ends at the first answer, which spares the search for a cause.
    pub fn without_time(self) -> Self {
        Self { deadline: Duration::ZERO, ..self }
    }
}

impl Machine for Fake<'_> {
    type Program = ();
    type Error = Infallible;

    async fn build(&self, _: &Source, _: Recipe) -> Result<Built<()>, Infallible> {
        Ok(Built::Program(()))
    }

    async fn run(&self, (): &(), job: Job) -> Result<Run, Infallible> {
        let run = (self.program)(&job);
        let end = self.now.get() + run.time;
        std::future::poll_fn(|context| {
            if self.now.get() >= end {
                return Poll::Ready(());
            }
            self.now.update(|now| now + SECOND / 100);
            context.waker().wake_by_ref();
            Poll::Pending
        })
        .await;
        Ok(run)
    }

    fn confines(&self) -> bool {
        true
    }

    fn jobs(&self) -> usize {
        self.jobs
    }

    fn time_left(&self) -> Duration {
        self.deadline.saturating_sub(self.now.get())
    }

    fn is_stopped(&self) -> bool {
        false
    }
}
