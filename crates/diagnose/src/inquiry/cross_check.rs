//! Looks for further mistakes behind a guess that has been named.
//!
//! An *extension* is a guess that adds to the named one, and fits as well.

use super::Context;
use super::guess::Guess;
use super::questions::{Doubt, Effort};
use crate::Question;
use crate::mistake::rarity;
use crate::probe::inputs::{Mix, Seed};
use crate::truth::{Truth, Work};

/// Probes are asked until there have been this many runs in all, and more for each mistake.
const BASE_RUNS: usize = 22;
const RUNS_PER_MISTAKE: usize = 10;
/// Then this many runs for each mistake are aimed at extensions.
const AIMED_RUNS: usize = 6;
/// An extension counts double for every so many bits by which it is likelier.
const BITS_PER_DOUBLING: rarity::Bits = 2;
/// The work that is spent on imitating a judge's random tests.
const JUDGE_WORK: Work = 400_000;
/// A slow game gets fewer of those tests, but never too few for a common mistake to fail one.
const FEWEST_JUDGE_TESTS: Work = 20;
const MOST_JUDGE_TESTS: Work = 400;

/// The round of questions that is due.
#[derive(Clone, Copy)]
pub enum CrossCheck {
    /// The simplest input that the guess gets wrong is asked, for the report.
    Counterexample,
    Probes,
    Extensions,
    Over,
}

impl CrossCheck {
    /// The questions of the next round, if there is one. `runs` have been made so far. Behind
    /// mistakes that a judge would miss, probes are asked up to `thorough_runs`.
    pub fn next(
        &mut self,
        guess: &Guess,
        context: Context,
        runs: usize,
        thorough_runs: usize,
    ) -> Option<Vec<Question>> {
        match self {
            Self::Counterexample => {
                *self = Self::Probes;
                Some(counterexample(context.truth, guess))
            }
            Self::Probes => {
                *self = Self::Extensions;
                let mut quota = BASE_RUNS + RUNS_PER_MISTAKE * guess.size();
                if passes_a_judge(context.truth, guess) {
                    quota = quota.max(thorough_runs);
                }
                Some(probes(guess, context, quota.saturating_sub(runs)))
            }
            Self::Extensions if runs < thorough_runs || guess.size() > 1 => {
                *self = Self::Over;
                Some(aimed_at_extensions(guess, context))
            }
            Self::Extensions | Self::Over => None,
        }
    }
}

fn counterexample(truth: &Truth, guess: &Guess) -> Vec<Question> {
    let game = guess.game(truth);
    let Some(error) = truth.first_error(&game) else { return Vec::new() };
    let predicted = game.prints(&error.rolls);
    vec![Question::predicting(error.rolls, predicted)]
}

fn probes(guess: &Guess, context: Context, count: usize) -> Vec<Question> {
    let game = guess.game(context.truth);
    let inputs = context.pool.fresh(context.record).take(count);
    inputs.map(|rolls| Question::predicting(rolls.clone(), game.prints(rolls))).collect()
}

fn aimed_at_extensions(guess: &Guess, context: Context) -> Vec<Question> {
    let Context { record, guesses, pool, has_time, .. } = context;
    guesses.find_extensions(guess, &record.answers, has_time);
    let extensions = guesses.fitting.iter().filter(|other| other.extends(guess));
    let doubts: Vec<_> = extensions.map(|extension| doubt(guess, extension)).collect();
    let mut questions = pool.settle(guess, &doubts, record, has_time).questions;
    questions.truncate(AIMED_RUNS * guess.size());
    questions
}

/// The likelier the added mistakes are, the more effort and weight an extension gets.
fn doubt(guess: &Guess, extension: &Guess) -> Doubt {
    let added = extension.rarity.saturating_sub(guess.rarity);
    let effort = if added <= rarity::BELIEF { Effort::Uniform } else { Effort::Pool };
    let doublings = rarity::PLAUSIBLE.saturating_sub(added) / BITS_PER_DOUBLING;
    Doubt { weight: 1 << doublings, ..Doubt::rival(extension, effort) }
}

/// Whether a program with these mistakes gets a judge's random tests right. If so, they are not
/// why it was rejected.
pub fn passes_a_judge(truth: &Truth, guess: &Guess) -> bool {
    let game = guess.game(truth);
    let mut mix = Mix::new(&truth.game, Seed::Uniform);
    let tests = (JUDGE_WORK / truth.work_per_input).clamp(FEWEST_JUDGE_TESTS, MOST_JUDGE_TESTS);
    (0..tests).map(|_| mix.uniform()).all(|rolls| game.best(&rolls) == truth.answer(&rolls))
}
