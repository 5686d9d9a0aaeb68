//! Keeps every job busy, by running inputs before their answers are needed.

use std::future::poll_fn;
use std::rc::Rc;
use std::task::Poll;

use futures_util::FutureExt;
use futures_util::future::LocalBoxFuture;
use yut_diagnose::Question;

use crate::judge::{Job, Machine, Run};

/// How many questions each job may run ahead of the one that is waited for.
const LOOKAHEAD: usize = 4;

type Running<'a, M> = LocalBoxFuture<'a, Result<Run, <M as Machine>::Error>>;

pub struct Runs<'a, M: Machine> {
    machine: &'a M,
    pub program: Rc<M::Program>,
    /// Each by its rolls. Dropping one that is running ends it.
    pub running: Vec<(Vec<u8>, Running<'a, M>)>,
    /// Those that have not been asked for yet.
    pub finished: Vec<(Vec<u8>, Run)>,
}

impl<'a, M: Machine> Runs<'a, M> {
    pub fn new(machine: &'a M, program: M::Program) -> Self {
        Self { machine, program: program.into(), running: Vec::new(), finished: Vec::new() }
    }

    /// The run of the first question, unless that needs a new run and `job` gives none.
    pub async fn next(
        &mut self,
        questions: &[Question],
        job: impl Fn(&[u8]) -> Option<Job>,
    ) -> Result<Option<Run>, M::Error> {
        let wanted = &questions[0].rolls;
        loop {
            if let Some(at) = self.finished.iter().position(|(rolls, _)| rolls == wanted) {
                return Ok(Some(self.finished.remove(at).1));
            }
            self.start_more(questions, &job);
            if !self.is_running(wanted) {
                return Ok(None);
            }
            let (at, run) = poll_fn(|context| {
                let polled = self.running.iter_mut().map(|(_, run)| run.poll_unpin(context));
                let ready = polled.enumerate().find(|(_, run)| run.is_ready());
                ready.map_or(Poll::Pending, |(at, run)| run.map(|run| (at, run)))
            })
            .await;
            self.finished.push((self.running.remove(at).0, run?));
        }
    }

    fn is_running(&self, wanted: &[u8]) -> bool {
        self.running.iter().any(|(rolls, _)| rolls == wanted)
    }

    fn start_more(&mut self, questions: &[Question], job: impl Fn(&[u8]) -> Option<Job>) {
        let jobs = self.machine.jobs();
        let questions = &questions[..questions.len().min(jobs.saturating_mul(LOOKAHEAD))];
        let is_stale = |rolls: &Vec<u8>| questions.iter().all(|question| question.rolls != *rolls);
        for (nth, Question { rolls, .. }) in questions.iter().enumerate() {
            if self.is_running(rolls) || self.finished.iter().any(|(known, _)| known == rolls) {
                continue;
            }
            let Some(job) = job(rolls) else { return };
            if self.running.len() >= jobs {
                match self.running.iter().rposition(|(rolls, _)| is_stale(rolls)) {
                    Some(stale) => drop(self.running.remove(stale)),
                    None if nth > 0 => return,
                    None => {}
                }
            }
            let (machine, program) = (self.machine, self.program.clone());
            let run = async move { machine.run(&program, job).await };
            self.running.push((rolls.clone(), run.boxed_local()));
        }
    }
}
