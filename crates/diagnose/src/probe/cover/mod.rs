//! Picks few inputs that between them expose many mistaken games.
//!
//! This is greedy set cover. Each round [searches](search) for the input that exposes the most of
//! the targets that are left. Random search cannot find an input that is one in a million, so once
//! it slows, the rare targets get [examples] for it to start from.

mod examples;
mod search;

use std::cmp::Reverse;

use rayon::prelude::*;

use super::Probes;
use super::inputs::{Mix, Seed};
use crate::Mistake;
use crate::contrast::{Contrast, Solved};
use crate::mistake::{Believed, rarity};
use crate::truth::{Truth, Work};
use examples::Tables;
use search::Effort;

/// The input at this index is the highest roll throughout, on which the most pieces finish.
const FINISHING_INPUT: usize = 5;
/// The search counts as slow once a round exposes fewer targets than this.
const SLOW_ROUND: usize = 6;
/// The cover ends after this many rounds in a row that expose nothing.
const MOST_IDLE_ROUNDS: usize = 12;
/// The weight of a target of rarity 0. Each bit of rarity halves it, so it is large enough to leave
/// the rarest slip a weight, and small enough that the sum of all weights fits 64 bits.
const FULL_WEIGHT: u64 = 1 << 32;

/// Some mistakes that are made together, and that an input is to expose.
struct Target {
    mistakes: Vec<Mistake>,
    /// How likely a program is to have them.
    weight: u64,
    /// Inputs that expose it. This is `None` until the pool gives some, or tables are compared.
    examples: Option<Vec<Vec<u8>>>,
    /// Whether tables have proved that it changes no answer.
    is_harmless: bool,
}

impl Target {
    fn new(truth: &Truth, mistakes: Vec<Mistake>) -> Self {
        let weight = FULL_WEIGHT >> rarity::of_all(truth.game.board(), &mistakes);
        Self { mistakes, weight, examples: None, is_harmless: false }
    }

    fn has_examples(&self) -> bool {
        self.examples.as_ref().is_some_and(|examples| !examples.is_empty())
    }

    fn contrast(&self, truth: &Truth, right: &Believed) -> Contrast {
        Contrast::new(right, truth.believing(&self.mistakes))
    }
}

pub struct Cover<'a> {
    truth: &'a Truth,
    right: Believed,
    /// The targets that no chosen input exposes yet, heaviest first.
    left: Vec<Target>,
    mix: Mix,
    /// The budget of the search. The pool and the tables have theirs on top of it.
    work: Work,
    work_left: Work,
    effort: Effort,
    tables: Tables,
}

impl<'a> Cover<'a> {
    /// Each target is some mistakes that are made together.
    pub fn new(truth: &'a Truth, targets: Vec<Vec<Mistake>>, work: Work) -> Self {
        let mut left: Vec<_> =
            targets.into_iter().map(|mistakes| Target::new(truth, mistakes)).collect();
        left.sort_by_key(|target| Reverse(target.weight));
        Self {
            truth,
            right: truth.believing(&[]),
            left,
            mix: Mix::new(&truth.game, Seed::Cover),
            work,
            work_left: work,
            effort: Effort::within(work, truth.work_per_input),
            tables: Tables::beside_search(work),
        }
    }

    /// Chooses the inputs. Between rounds it tells `go_on` what share of the work is done, and
    /// returns `None` if that says to stop.
    pub fn run(mut self, mut go_on: impl FnMut(f32) -> bool) -> Option<Probes> {
        let targets = self.left.len();
        let mut inputs = Vec::new();
        let mut idle_rounds = 0;
        let mut is_slow = false;
        let mut has_searched_pool = false;
        while !self.left.is_empty() && idle_rounds < MOST_IDLE_ROUNDS {
            if !go_on(self.share_done(targets)) {
                return None;
            }

            let needs_examples = is_slow || self.work_left == 0;
            if needs_examples && !has_searched_pool {
                self.search_pool();
                has_searched_pool = true;
            }
            if !inputs.is_empty() {
                let compared = self.compare_tables(needs_examples);
                if compared > 0 {
                    continue;
                }
            }
            if self.work_left == 0 && !self.has_examples() {
                break;
            }

            let is_finishing = inputs.len() == FINISHING_INPUT;
            let rolls =
                if is_finishing { self.highest_rolls() } else { self.best_input(inputs.len()) };
            let exposed = self.drop_exposed_by(&rolls);
            idle_rounds = if exposed == 0 { idle_rounds + 1 } else { 0 };
            if exposed < SLOW_ROUND && !is_finishing {
                is_slow = true;
            }
            if (exposed > 0 || is_finishing) && !inputs.contains(&rolls) {
                inputs.push(rolls);
            }
        }
        Some(Probes { inputs, complete: self.left.is_empty() })
    }

    /// Estimates the progress from 0 to 1, given how many targets there were at first.
    fn share_done(&self, targets: usize) -> f32 {
        // The targets that are left fall off about geometrically.
        let covered = 1.0 - (self.left.len() as f32).ln() / (targets as f32).ln().max(1.0);
        let spent = 1.0 - self.work_left as f32 / self.work as f32;
        covered.max(spent)
    }

    fn highest_rolls(&self) -> Vec<u8> {
        let game = &self.truth.game;
        vec![game.die() as u8; game.turns()]
    }

    /// Drops the targets that this input exposes, and says how many they were.
    fn drop_exposed_by(&mut self, rolls: &[u8]) -> usize {
        let solved = Solved::new(&self.right, rolls);
        let targets = std::mem::take(&mut self.left);
        let before = targets.len();
        self.left = targets
            .into_par_iter()
            .filter(|target| !target.contrast(self.truth, &self.right).is_exposed_by(&solved))
            .collect();
        before - self.left.len()
    }

    fn has_examples(&self) -> bool {
        self.left.iter().any(Target::has_examples)
    }
}
