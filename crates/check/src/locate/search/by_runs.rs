//! The search for a program whose scenes say nothing, which costs whole runs.
//!
//! A mutant is built cheaply and put through a quick test, which rejects nearly all at their first
//! run. One that gets through is given the proof. One that has mended some wrong answers is kept,
//! and the search goes on from it.

use futures_util::StreamExt;
use futures_util::future::Either;
use futures_util::stream::FuturesUnordered;

use super::mutant::{Mutant, Queue};
use super::proof::{LEAST_PROBES, Proof, prove};
use super::quick_test::Reply;
use super::tester::{Outcome, Ready, Tester};
use crate::judge::Machine;
use crate::locate::edits::{Edit, candidates};
use crate::locate::hints::Hints;
use crate::locate::{Case, Extent, Located};
use crate::outline::Outline;
use crate::{Activity, Observer, Progress};

/// Bugs that are mended together.
const MOST_EDITS: usize = 4;
/// The likeliest edits that are tried on top of one that is kept.
const FOLLOWING_EDITS: usize = 60;
/// Points for the edits on top of a mutant that failed only in the proof, and of one that merely helped.
const NEARLY_RIGHT_BONUS: i32 = 2;
const HELPFUL_BONUS: i32 = -2;
/// Drafts that are kept for merely helping.
const MOST_HELPFUL: usize = 4;

struct Search<'a, M: Machine> {
    tester: &'a Tester<'a, M>,
    /// What is tried on top of a mutant that is kept.
    following: Vec<Edit>,
    queue: Queue<'a>,
    /// The likeliest last, in these two.
    ready: Vec<Ready<M::Program>>,
    survivors: Vec<(Mutant, Vec<Reply>)>,
    helpful: usize,
    tried: usize,
}

/// The places of the likeliest edit that passes.
pub async fn mend<M: Machine>(
    machine: &M,
    case: &Case<'_>,
    outline: &Outline<'_>,
    hints: &Hints,
    observer: &mut dyn Observer,
) -> Result<Located, M::Error> {
    let tester = Tester::new(machine, case);
    let edits =
        candidates(outline, case.catalogue.game(), hints, &|| !machine.time_left().is_zero());
    let mut search = Search {
        tester: &tester,
        following: edits.iter().take(FOLLOWING_EDITS).cloned().collect(),
        queue: Queue::new(&case.source.text),
        ready: Vec::new(),
        survivors: Vec::new(),
        helpful: 0,
        tried: 0,
    };
    search.queue.extend(&Mutant::default(), 0, edits);

    while let Some((mutant, mut replies)) = search.next_survivor(observer).await? {
        match prove(machine, case, &mutant, None, observer).await? {
            Proof::Passed(passed) => return Ok(mutant.mend(case.source, passed)),
            Proof::Failed { rolls, answer } => {
                replies.extend(
                    tester.quick_test.borrow_mut().add(&rolls, false).map(|input| (input, answer)),
                );
                search.go_on_from(mutant, &replies, true);
            }
            Proof::Unfinished => {}
        }
    }

    let extent = match search.has_time() {
        true => Extent::Exhausted(search.tried),
        false => Extent::OutOfTime(search.tried),
    };
    Ok(Located { lines: Vec::new(), extent })
}

impl<M: Machine> Search<'_, M> {
    /// The likeliest mutant that gets through the quick test, once all likelier ones are rejected.
    async fn next_survivor(
        &mut self,
        observer: &mut dyn Observer,
    ) -> Result<Option<(Mutant, Vec<Reply>)>, M::Error> {
        let (tester, mut in_flight) = (self.tester, FuturesUnordered::new());
        loop {
            observer.progress(Progress::counted(
                Activity::TryingEdits,
                self.tried,
                self.queue.total(),
            ));
            while in_flight.len() < tester.machine.jobs() && self.has_time() {
                let bar = self.survivors.last().map(|(mutant, _)| mutant.priority);
                let is_next = |ready: &mut Ready<_>| {
                    Some(ready.mutant.priority) > bar.max(self.queue.top_priority())
                };
                in_flight.push(match self.ready.pop_if(is_next) {
                    Some(ready) => Either::Left(tester.sift(ready)),
                    None if self.queue.top_priority() <= bar => break,
                    None => Either::Right(tester.build(self.queue.take(tester.next_batch()))),
                });
            }
            match in_flight.next().await.transpose()? {
                Some(outcome) => self.absorb(outcome),
                None => return Ok(self.survivors.pop()),
            }
        }
    }

    /// Whether a mutant that is begun now could still be proved.
    fn has_time(&self) -> bool {
        let Tester { machine, case, .. } = self.tester;
        let proof = case.usage.time * LEAST_PROBES.div_ceil(machine.jobs()) as u32;
        machine.time_left() > proof
    }

    fn absorb(&mut self, outcome: Outcome<M::Program>) {
        match outcome {
            Outcome::Built { ready, unbuilt } => {
                for built in ready {
                    let place = self
                        .ready
                        .partition_point(|other| other.mutant.priority < built.mutant.priority);
                    self.ready.insert(place, built);
                }
                unbuilt.into_iter().for_each(|mutant| self.queue.put_back(mutant));
            }
            Outcome::Sifted(mutant, replies) => {
                self.tried += 1;
                if !self.tester.quick_test.borrow().are_right(&replies) {
                    return self.go_on_from(mutant, &replies, false);
                }
                if mutant.edits.len() > 1 {
                    self.queue.add_simpler(&mutant);
                }
                let place =
                    self.survivors.partition_point(|other| other.0.priority < mutant.priority);
                self.survivors.insert(place, (mutant, replies));
            }
        }
    }

    /// Tries further edits on top of a mutant that is wrong, if it has mended something.
    fn go_on_from(&mut self, mutant: Mutant, replies: &[Reply], passed_quick_test: bool) {
        let has_helped = passed_quick_test || self.tester.quick_test.borrow().mended(replies) > 0;
        if has_helped && self.helpful < MOST_HELPFUL && mutant.edits.len() < MOST_EDITS {
            self.helpful += 1;
            let bonus = if passed_quick_test { NEARLY_RIGHT_BONUS } else { HELPFUL_BONUS };
            self.queue.extend(&mutant, bonus, self.following.iter().cloned());
        }
    }
}
