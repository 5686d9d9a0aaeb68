//! A few inputs that reject nearly every mutant, asked in the order that does so most cheaply.

use std::time::Duration;

use yut_game::Game;

use crate::budget::Budget;
use crate::judge::{Job, Limits, Run};
use crate::locate::{Case, Symptom};

/// The test begins with so many of the cheapest inputs that the program failed.
const WRONG_INPUTS: usize = 3;
/// A mutant may take this many times the original's memory, and at least what a runtime needs.
const MEMORY_SLACK: u32 = 4;
const LEAST_MEBIBYTES: u32 = 256;
/// An input counts as having been asked twice at the start. It then rejected one mutant, or nearly
/// both if the original failed it.
const PRIOR_RUNS: f64 = 2.0;
const PRIOR_REJECTIONS: f64 = 1.0;
const PRIOR_REJECTIONS_IF_FAILED: f64 = 1.9;
/// An input's allowance is generous, so a run is expected to take this part of it.
const USUAL_PART: u32 = 10;
/// The size of an input's search is estimated from so many random plays.
const SAMPLED_PLAYS: usize = 24;
const SAMPLE_SEED: u64 = 11;
/// A huge board's estimate is cut to this, so that its time still fits a `Duration`.
const LARGEST_SEARCH: f64 = 1e9;

/// How a mutant answered one of the inputs.
#[derive(Clone, Copy)]
pub struct Reply {
    input: usize,
    is_right: bool,
}

pub struct QuickTest<'a> {
    case: &'a Case<'a>,
    budget: Budget<'a>,
    inputs: Vec<Input>,
}

struct Input {
    rolls: Vec<u8>,
    was_wrong: bool,
    /// What a plain search of this input takes at most, in the program's language.
    allowance: Duration,
    asked: u32,
    rejected: u32,
    answered: u32,
    /// The time of the runs that gave an answer.
    spent: Duration,
}

impl Input {
    fn rejections_per_second(&self) -> f64 {
        let prior = if self.was_wrong { PRIOR_REJECTIONS_IF_FAILED } else { PRIOR_REJECTIONS };
        let chance = (f64::from(self.rejected) + prior) / (f64::from(self.asked) + PRIOR_RUNS);
        let time = (self.spent + self.allowance / USUAL_PART) / (self.answered + 1);
        chance / time.as_secs_f64()
    }
}

impl<'a> QuickTest<'a> {
    pub fn new(case: &'a Case<'a>, budget: Budget<'a>) -> Self {
        let game = case.catalogue.game();
        let mut test = Self { case, budget, inputs: Vec::new() };
        match case.symptom {
            Symptom::NoAnswer(failed) => test.add(&failed.rolls, true),
            Symptom::Wrong(failure) => {
                let mut wrong: Vec<_> =
                    failure.answers.iter().filter(|one| one.is_wrong()).collect();
                wrong.sort_by_cached_key(|answer| search_size(game, &answer.rolls) as u64);
                for answer in wrong.iter().take(WRONG_INPUTS) {
                    test.add(&answer.rolls, true);
                }
                test.add(&failure.counterexample.rolls, true);
            }
        }
        // Equal rolls block so many moves that these take a small part of the usual time.
        test.add(&vec![1; game.turns()], false);
        test
    }

    pub fn add(&mut self, rolls: &[u8], was_wrong: bool) {
        let game = self.case.catalogue.game();
        if self.inputs.iter().any(|input| input.rolls == rolls) || game.score(rolls).is_err() {
            return;
        }
        let syntax = self.case.source.language.syntax();
        let moves = search_size(game, rolls).min(LARGEST_SEARCH);
        self.inputs.push(Input {
            rolls: rolls.into(),
            was_wrong,
            allowance: syntax.start_time + syntax.move_time.mul_f64(moves),
            asked: 0,
            rejected: 0,
            answered: 0,
            spent: Duration::ZERO,
        });
    }

    /// The index of the input to ask after these replies, unless they already decide.
    pub fn next(&self, replies: &[Reply]) -> Option<usize> {
        if !self.are_right(replies) {
            return None;
        }
        // The proof goes on from here with all jobs, which a slow program cannot do without.
        if self.mends_any(replies) && self.budget.is_slow() {
            return None;
        }
        let is_open = |index: &usize| replies.iter().all(|reply| reply.input != *index);
        let worth = |index: &usize| self.inputs[*index].rejections_per_second();
        let open = (0..self.inputs.len()).filter(is_open);
        open.max_by(|one, other| worth(one).total_cmp(&worth(other)))
    }

    /// A bug may cut the original's search short, so a plain search always fits the limits.
    pub fn job(&self, index: usize) -> Job {
        let input = &self.inputs[index];
        let most = self.case.limits();
        let time = input.allowance + self.budget.time_for_a_mutant(input.spent, input.answered);
        let mebibytes = match self.case.checked.usage.mebibytes {
            0 => most.mebibytes,
            used => used.saturating_mul(MEMORY_SLACK).max(LEAST_MEBIBYTES).min(most.mebibytes),
        };
        self.case.workarounds.job(&input.rolls, Limits { time: time.min(most.time), mebibytes })
    }

    /// Judges a mutant's run of an input, and notes what that input is worth.
    pub fn learn(&mut self, index: usize, run: &Run) -> Reply {
        let input = &mut self.inputs[index];
        let is_right = self.case.is_right(&input.rolls, run);
        input.asked += 1;
        input.rejected += u32::from(!is_right);
        if self.case.workarounds.answer(run).is_ok() {
            input.answered += 1;
            input.spent += run.time;
        }
        Reply { input: index, is_right }
    }

    pub fn are_right(&self, replies: &[Reply]) -> bool {
        replies.iter().all(|reply| reply.is_right)
    }

    /// Whether a reply is right for an input that the original failed.
    fn mends_any(&self, replies: &[Reply]) -> bool {
        replies.iter().any(|reply| reply.is_right && self.inputs[reply.input].was_wrong)
    }
}

/// About how many moves a plain search tries, by Knuth's estimate from random plays.
fn search_size(game: &Game, rolls: &[u8]) -> f64 {
    let mut random = fastrand::Rng::with_seed(SAMPLE_SEED);
    let mut total = 0.0;
    for _ in 0..SAMPLED_PLAYS {
        let mut position = game.start();
        let mut plays = 1.0;
        for &roll in rolls {
            let legal: Vec<_> = game.moves.legal(position, roll).collect();
            plays *= legal.len() as f64;
            total += plays;
            let Some((piece, step)) = random.choice(legal) else { break };
            position = position.moved(piece, step.to);
        }
    }
    total / SAMPLED_PLAYS as f64
}
