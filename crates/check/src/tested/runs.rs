//! Keeps every job busy, by running inputs before their answers are needed.

use std::future::poll_fn;
use std::rc::Rc;
use std::task::{Context, Poll};

use futures_util::FutureExt;
use futures_util::future::LocalBoxFuture;
use yut_diagnose::Question;

use crate::judge::{Ending, Job, Machine, Run};

/// How many questions each job may run ahead of the one that is waited for.
const LOOKAHEAD: usize = 4;

type Running<'a, M> = LocalBoxFuture<'a, Result<Run, <M as Machine>::Error>>;

pub struct Runs<'a, M: Machine> {
    machine: &'a M,
    program: Rc<M::Program>,
    /// The runs in flight, by their rolls. Dropping one ends it.
    running: Vec<(Vec<u8>, Running<'a, M>)>,
    /// The runs that have ended and have not been asked for yet.
    finished: Vec<(Vec<u8>, Run)>,
}

impl<'a, M: Machine> Runs<'a, M> {
    pub fn new(machine: &'a M, program: M::Program) -> Self {
        Self { machine, program: program.into(), running: Vec::new(), finished: Vec::new() }
    }

    pub fn program(&self) -> &M::Program {
        &self.program
    }

    /// The next question with these rolls gets this run.
    pub fn keep(&mut self, rolls: Vec<u8>, run: Run) {
        self.finished.push((rolls, run));
    }

    /// Ends the runs in flight.
    pub fn stop(&mut self) {
        self.running.clear();
    }

    /// Drops the runs that may have been given too little time.
    pub fn forget_unfinished(&mut self) {
        self.stop();
        self.finished.retain(|(_, run)| run.ending != Ending::TimedOut);
    }

    /// Drops every run, as the program is to be fed in another way.
    pub fn forget(&mut self) {
        self.stop();
        self.finished.clear();
    }

    /// The run of the first question, unless that needs a new run and `job` gives none.
    pub async fn next(
        &mut self,
        questions: &[Question],
        job: impl Fn(&[u8]) -> Option<Job>,
    ) -> Result<Option<Run>, M::Error> {
        let wanted = &questions[0].rolls;
        loop {
            if let Some(index) = self.finished.iter().position(|(rolls, _)| rolls == wanted) {
                let (_, run) = self.finished.remove(index);
                return Ok(Some(run));
            }
            self.start_more(questions, &job);
            if !self.is_running(wanted) {
                return Ok(None);
            }
            poll_fn(|context| self.finish_one(context)).await?;
        }
    }

    fn finish_one(&mut self, context: &mut Context) -> Poll<Result<(), M::Error>> {
        for index in 0..self.running.len() {
            if let Poll::Ready(run) = self.running[index].1.poll_unpin(context) {
                let (rolls, _) = self.running.remove(index);
                return Poll::Ready(run.map(|run| self.keep(rolls, run)));
            }
        }
        Poll::Pending
    }

    fn is_running(&self, wanted: &[u8]) -> bool {
        self.running.iter().any(|(rolls, _)| rolls == wanted)
    }

    fn start_more(&mut self, questions: &[Question], job: impl Fn(&[u8]) -> Option<Job>) {
        let machine = self.machine;
        let ahead = &questions[..questions.len().min(machine.jobs().saturating_mul(LOOKAHEAD))];
        let is_stale = |rolls: &Vec<u8>| ahead.iter().all(|question| question.rolls != *rolls);
        for (index, Question { rolls, .. }) in ahead.iter().enumerate() {
            if self.is_running(rolls) || self.finished.iter().any(|(known, _)| known == rolls) {
                continue;
            }
            let Some(job) = job(rolls) else { return };
            if self.running.len() >= machine.jobs() {
                // A run that nobody will ask for makes room. The first question starts in any case.
                match self.running.iter().rposition(|(rolls, _)| is_stale(rolls)) {
                    Some(stale) => drop(self.running.remove(stale)),
                    None if index > 0 => return,
                    None => {}
                }
            }
            let program = self.program.clone();
            let run = async move { machine.run(&program, job).await };
            self.running.push((rolls.clone(), run.boxed_local()));
        }
    }
}
