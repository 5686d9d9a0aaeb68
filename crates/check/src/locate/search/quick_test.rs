//! A few inputs that reject nearly every edit, asked in the order that does so most cheaply.

use std::time::Duration;

use yut_game::Game;

use crate::judge::Limits;
use crate::locate::{Case, Symptom};

/// Inputs that the program failed, in the quick test from the start.
const WRONG_INPUTS: usize = 3;
/// An edit may take this many times the original's time and memory.
const SLACK: u32 = 4;
const LEAST_MEBIBYTES: u32 = 256;
const SLOW: Duration = Duration::from_secs(1);
/// Random plays from which the size of an input's search is estimated.
const SAMPLED_PLAYS: usize = 24;
const SAMPLE_SEED: u64 = 11;

/// An answer to one of the quick test's inputs, if the run gave any.
pub type Reply = (usize, Option<i64>);

pub struct QuickTest<'a> {
    case: &'a Case<'a>,
    inputs: Vec<Input>,
}

struct Input {
    rolls: Vec<u8>,
    right: i64,
    was_wrong: bool,
    /// What a plain search of this input takes at most, in the program's language.
    allowance: Duration,
    asked: u32,
    rejected: u32,
    answered: u32,
    /// By the runs that were answered.
    spent: Duration,
}

impl<'a> QuickTest<'a> {
    pub fn new(case: &'a Case<'a>) -> Self {
        let game = case.catalogue.game();
        let mut quick_test = Self { case, inputs: Vec::new() };
        match case.symptom {
            Symptom::NoAnswer(failed) => drop(quick_test.add(&failed.rolls, true)),
            Symptom::Wrong(failure) => {
                let mut answers: Vec<_> = failure.answers.iter().collect();
                answers.sort_by_cached_key(|answer| search_size(game, &answer.rolls) as u64);
                for answer in answers.iter().filter(|answer| answer.is_wrong()).take(WRONG_INPUTS) {
                    quick_test.add(&answer.rolls, true);
                }
                quick_test.add(&failure.counterexample.rolls, true);
            }
        }
        // Equal rolls block so many moves that these take a small part of the usual time.
        quick_test.add(&vec![1; game.turns()], false);
        quick_test
    }

    /// The input's index, once it is in the quick test.
    pub fn add(&mut self, rolls: &[u8], was_wrong: bool) -> Option<usize> {
        if let Some(index) = self.inputs.iter().position(|input| input.rolls == rolls) {
            return Some(index);
        }
        let game = self.case.catalogue.game();
        let syntax = self.case.source.language.syntax();
        self.inputs.push(Input {
            rolls: rolls.into(),
            right: game.score(rolls).ok()?.into(),
            was_wrong,
            allowance: syntax.start_time
                + syntax.move_time.mul_f64(search_size(game, rolls).min(1e9)),
            asked: 0,
            rejected: 0,
            answered: 0,
            spent: Duration::ZERO,
        });
        Some(self.inputs.len() - 1)
    }

    /// Of the inputs without a reply, the one that rejects the most edits for its time.
    pub fn next(&self, replies: &[Reply]) -> Option<usize> {
        // The proof goes on from here with all jobs, which a slow program cannot do without.
        let is_promising = self.mended(replies) > 0 && self.are_right(replies);
        if is_promising && self.case.usage.time > SLOW {
            return None;
        }
        let worth = |&index: &usize| {
            let input = &self.inputs[index];
            let prior = if input.was_wrong { 1.9 } else { 1.0 };
            let rejection = (f64::from(input.rejected) + prior) / f64::from(input.asked + 2);
            rejection / ((input.spent + input.allowance / 10) / (input.answered + 1)).as_secs_f64()
        };
        let open =
            (0..self.inputs.len()).filter(|&index| replies.iter().all(|reply| reply.0 != index));
        open.max_by(|one, other| worth(one).total_cmp(&worth(other)))
    }

    pub fn rolls(&self, index: usize) -> &[u8] {
        &self.inputs[index].rolls
    }

    /// Drawn from the original's runs. A bug may cut a search short, so a plain one always fits.
    pub fn limits(&self, index: usize) -> Limits {
        let (input, case) = (&self.inputs[index], self.case);
        let usual = (input.spent + case.usage.time) / (input.answered + 1);
        let mebibytes = if case.usage.mebibytes == 0 {
            u32::MAX
        } else {
            case.usage.mebibytes.saturating_mul(SLACK)
        };
        Limits {
            time: (input.allowance + usual * SLACK).min(case.options.limits.time),
            mebibytes: mebibytes.max(LEAST_MEBIBYTES).min(case.options.limits.mebibytes),
        }
    }

    /// Learns from the last of these replies, which took `time`.
    pub fn learn(&mut self, replies: &[Reply], time: Duration) {
        let is_rejected = !self.are_right(replies);
        let Some(&(index, answer)) = replies.last() else { return };
        let input = &mut self.inputs[index];
        input.asked += 1;
        input.rejected += u32::from(is_rejected);
        if answer.is_some() {
            input.answered += 1;
            input.spent += time;
        }
    }

    pub fn are_right(&self, replies: &[Reply]) -> bool {
        replies.iter().all(|&(index, answer)| answer == Some(self.inputs[index].right))
    }

    /// How many inputs that the original failed these replies get right.
    pub fn mended(&self, replies: &[Reply]) -> usize {
        let is_mended = |&&(index, answer): &&Reply| {
            self.inputs[index].was_wrong && answer == Some(self.inputs[index].right)
        };
        replies.iter().filter(is_mended).count()
    }
}

/// About how many moves a plain search tries, by Knuth's estimate from random plays.
fn search_size(game: &Game, rolls: &[u8]) -> f64 {
    let mut random = fastrand::Rng::with_seed(SAMPLE_SEED);
    let mut total = 0.0;
    for _ in 0..SAMPLED_PLAYS {
        let (mut position, mut plays) = (game.start(), 1.0);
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
