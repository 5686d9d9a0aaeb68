//! One round of the cover: a search for the input that exposes the most targets.
//!
//! The first generation of candidates is examples and random inputs. Each later one is variations
//! on the best so far. To solve every target for each would take too long, so candidates are
//! scored against a sample.

use rayon::prelude::*;

use super::Cover;
use crate::contrast::{Contrast, Solved};
use crate::probe::inputs::spread;
use crate::truth::Work;

/// The budget is spread over this many rounds: half as many again as the 170 or so that the
/// standard game takes.
const BUDGETED_ROUNDS: Work = 255;
/// The likeliest targets count the most in this many rounds, since a slow program is asked little
/// more. After that, all targets count alike.
const WEIGHED_ROUNDS: usize = 30;
/// The generations of one round. A weighed round that can afford full generations has twice as many.
const GENERATIONS: usize = 3;

/// The bounds on the size of the sample, whatever the budget.
const FEWEST_SAMPLED: usize = 8;
const MOST_SAMPLED: usize = 256;
/// The bounds on the random inputs or variations in one generation, whatever the budget.
const FEWEST_CANDIDATES: usize = 2;
const MOST_CANDIDATES: usize = 80;
/// The first generation has up to this many examples for each random input.
const EXAMPLES_PER_RANDOM: usize = 3;

/// How large a generation can afford to be. It solves each sampled target for each candidate.
pub struct Effort {
    solves_per_generation: usize,
    sample_size: usize,
}

impl Effort {
    pub fn within(work: Work, work_per_input: Work) -> Self {
        let solves = work / (BUDGETED_ROUNDS * GENERATIONS as Work * work_per_input);
        // Within the bounds, this gives four sampled targets for each candidate.
        let sample_size = 2 * solves.isqrt() as usize;
        Self {
            solves_per_generation: solves as usize,
            sample_size: sample_size.clamp(FEWEST_SAMPLED, MOST_SAMPLED),
        }
    }

    /// The candidates of a generation, when so many targets are left.
    fn candidates(&self, targets: usize) -> usize {
        let sampled = self.sample_size.min(targets);
        (self.solves_per_generation / sampled).clamp(FEWEST_CANDIDATES, MOST_CANDIDATES)
    }
}

/// A target in the sample.
struct Sampled {
    game: Contrast,
    /// What an input earns by exposing it, also for the targets that it stands for.
    worth: u64,
}

/// The greater of two is worth more. The rolls break a tie, so that threads cannot change the result.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Scored {
    worth: u64,
    rolls: Vec<u8>,
}

impl Cover<'_> {
    /// The best input that the search finds in this round, counted from 0.
    pub(super) fn best_input(&mut self, round: usize) -> Vec<u8> {
        let is_weighed = round < WEIGHED_ROUNDS;
        let count = self.effort.candidates(self.left.len());
        let generations =
            if is_weighed && count == MOST_CANDIDATES { 2 * GENERATIONS } else { GENERATIONS };
        let sample = self.sample(is_weighed);

        let mut candidates = self.first_generation(count);
        let mut best = Scored::default();
        let mut solves = 0;
        for _ in 0..generations {
            solves += candidates.len() * sample.len();
            let scored = candidates.into_par_iter().map(|rolls| self.score(rolls, &sample));
            best = best.max(scored.max().unwrap_or_default());
            candidates = (0..count).map(|_| self.mix.vary(&best.rolls)).collect();
        }

        // A round with examples is not charged, so that the budget cannot end the cover while
        // inputs are known that would expose more.
        if !self.has_examples() {
            let spent = solves as Work * self.truth.work_per_input;
            self.work_left = self.work_left.saturating_sub(spent);
        }
        best.rolls
    }

    /// Some examples, and `count` random inputs.
    fn first_generation(&mut self, count: usize) -> Vec<Vec<u8>> {
        let examples: Vec<_> =
            self.left.iter().filter_map(|target| target.examples.as_ref()).flatten().collect();
        let mut candidates = Vec::new();
        for &example in spread(&examples, EXAMPLES_PER_RANDOM * count) {
            candidates.push(example.clone());
        }
        candidates.extend(self.mix.by_ref().take(count));
        candidates
    }

    /// Evenly spaced targets, each of which stands for those around it. A weighed round has the
    /// heaviest targets as well, which stand only for themselves.
    fn sample(&self, is_weighed: bool) -> Vec<Sampled> {
        let size = self.effort.sample_size;
        let heavy_count = if is_weighed { self.left.len().min(size) } else { 0 };
        let (heavy, rest) = self.left.split_at(heavy_count);

        let mut sample = Vec::new();
        for target in heavy {
            let game = target.contrast(self.truth, &self.right);
            sample.push(Sampled { game, worth: target.weight });
        }
        let stands_for = rest.len().div_ceil(size) as u64;
        for target in spread(rest, size) {
            let game = target.contrast(self.truth, &self.right);
            let weight = if is_weighed { target.weight } else { 1 };
            sample.push(Sampled { game, worth: stands_for * weight });
        }
        sample
    }

    fn score(&self, rolls: Vec<u8>, sample: &[Sampled]) -> Scored {
        let solved = Solved::new(&self.right, &rolls);
        let exposed = sample.iter().filter(|target| target.game.is_exposed_by(&solved));
        let worth = exposed.map(|target| target.worth).sum();
        Scored { worth, rolls }
    }
}
