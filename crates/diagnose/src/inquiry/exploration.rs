//! Chooses further inputs while no guess fits, and says when to give up.

use super::guess::Guess;
use super::questions::Pool;
use crate::probe::inputs::{Mix, Seed};
use crate::questioner::{Purpose, Record};
use crate::truth::Truth;

/// The most runs after the first wrong answer while no guess fits.
const RUNS_WITHOUT_FIT: usize = 70;
/// The inquiry gives up sooner if the best guess explains under a quarter of the wrong answers.
const HOPELESS_RUNS: usize = 45;
const HOPELESS_ONE_IN: usize = 4;
/// It gives up sooner still on a program that prints the same for every input.
const CONSTANT_RUNS: usize = 10;
/// Fewer unexplained answers than this cannot tell one slip from another.
const FEW_UNEXPLAINED: usize = 5;
/// From this many answers on, the share that is unexplained decides what is asked.
const ENOUGH_ANSWERS: usize = 2 * FEW_UNEXPLAINED;
/// A round adds one input for this many answers, so that few runs are wasted once a guess could
/// be found.
const ANSWERS_PER_NEW_INPUT: usize = 3;
const LARGEST_ROUND: usize = 10;
/// A variation may have been asked already, so up to this many are drawn for each that is wanted.
const DRAWS_PER_VARIATION: usize = 4;

/// How many runs a program is worth after its first wrong answer, if `best` is the best guess.
pub fn most_runs(record: &Record, best: &Guess) -> usize {
    let unexplained = best.unexplained.len();
    let wrong = record.wrong().count();
    let explained = wrong.saturating_sub(unexplained);
    if record.is_constant() {
        CONSTANT_RUNS
    } else if unexplained > FEW_UNEXPLAINED && HOPELESS_ONE_IN * explained < wrong {
        HOPELESS_RUNS
    } else {
        RUNS_WITHOUT_FIT
    }
}

pub struct Exploration {
    mix: Mix,
}

pub struct Round {
    pub inputs: Vec<Vec<u8>>,
    pub purpose: Purpose,
}

impl Exploration {
    pub fn new(truth: &Truth) -> Self {
        Self { mix: Mix::new(&truth.game, Seed::Variations) }
    }

    pub fn next_round(&mut self, record: &Record, best: &Guess, pool: &Pool) -> Round {
        let answers = record.answers.len();
        let unexplained = best.unexplained.len();
        let count = (answers / ANSWERS_PER_NEW_INPUT).clamp(1, LARGEST_ROUND);
        if answers >= ENOUGH_ANSWERS && unexplained < FEW_UNEXPLAINED {
            let inputs = self.variations(record, &best.unexplained, count);
            return Round { inputs, purpose: Purpose::Variation };
        }
        // A probe shows many mistakes at once. If most answers are unexplained, inputs of low
        // rolls help more: their pieces reach fewer squares, so they show fewer.
        let mut inputs = Vec::new();
        if answers >= ENOUGH_ANSWERS && 2 * unexplained > answers {
            inputs.resize_with(count / 2, || self.mix.low());
        }
        inputs.extend(pool.fresh(record).take(count - inputs.len()).cloned());
        Round { inputs, purpose: Purpose::Unaimed }
    }

    /// A rare mistake shows again on inputs close to those on which it has shown.
    fn variations(&mut self, record: &Record, unexplained: &[usize], count: usize) -> Vec<Vec<u8>> {
        let originals = unexplained.iter().cycle().take(DRAWS_PER_VARIATION * count);
        let varied = originals.map(|&index| self.mix.vary(&record.answers[index].rolls));
        varied.filter(|rolls| record.is_fresh(rolls)).take(count).collect()
    }
}
