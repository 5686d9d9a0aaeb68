//! Picks few inputs that between them expose many mistaken games.
//!
//! Greedy set cover: each round searches for the input that exposes the most of
//! what is left, and in the first rounds the likeliest mistakes count the most.
//! Random search cannot find an input that is one in a million, so the rare
//! ones get *examples* from a comparison of whole tables. That comparison also
//! proves a game harmless. Where tables for all cost too much, a [`Pool`] is searched first.

use rayon::prelude::*;

use super::inputs::{Mix, Seed, spread};
use super::pool::Pool;
use crate::Mistake;
use crate::contrast::{Contrast, Solved};
use crate::mistake::{Believed, rarity};
use crate::truth::{Truth, Work};

/// About as many rounds as the standard game takes; the budget is spread over them.
const ROUNDS: Work = 170;
/// Rounds in which likelihood counts, since a slow program is asked little more.
const WEIGHED_ROUNDS: usize = 30;
/// The round that asks the highest roll throughout, on which the most pieces finish.
const FINISHING_ROUND: usize = 5;

/// The most targets that candidates are scored against, and the most inputs in a generation.
const MOST_SAMPLE: usize = 256;
const MOST_BREADTH: usize = 80;
/// Each round varies its best input this many times over.
const GENERATIONS: usize = 3;
/// Random search hands over to examples once a round exposes fewer targets than this.
const SLOW_ROUND: usize = 6;
/// Tables may take this many times the work of the search.
const TABLE_SHARE: Work = 4;
/// Tables are compared for the rarest slips only if this many are affordable.
const FEWEST_TABLES: Work = 150;
/// Rounds in a row that may expose nothing.
const IDLE_ROUNDS: usize = 12;

struct Target {
    mistakes: Vec<Mistake>,
    weight: u64,
    /// `None` until the pool has given some, or tables have been compared.
    examples: Option<Vec<Vec<u8>>>,
}

pub struct Cover<'a> {
    truth: &'a Truth,
    right: Believed,
    /// Heaviest first.
    left: Vec<Target>,
    mix: Mix,
    /// For the search, and for tables.
    work_left: Work,
    table_work_left: Work,
    /// The targets that candidates are scored against, and the solves that a generation may take.
    sample: usize,
    solves: usize,
}

impl<'a> Cover<'a> {
    /// Each target is some mistakes that are made together.
    pub fn new(truth: &'a Truth, targets: Vec<Vec<Mistake>>, work: Work) -> Self {
        let target = |mistakes: Vec<Mistake>| {
            let weight = (1 << 32) >> rarity::of_all(truth.game.board(), &mistakes);
            Target { mistakes, weight, examples: None }
        };
        let mut left: Vec<_> = targets.into_iter().map(target).collect();
        left.sort_by_key(|target| std::cmp::Reverse(target.weight));
        let solves = work / (3 * ROUNDS / 2 * GENERATIONS as Work * truth.work_per_input);
        let sample = (2 * solves.isqrt() as usize).clamp(8, MOST_SAMPLE);
        let (right, mix) = (truth.believing(&[]), Mix::new(&truth.game, Seed::Cover));
        Self {
            truth,
            right,
            left,
            mix,
            work_left: work,
            table_work_left: TABLE_SHARE * work,
            sample,
            solves: solves as usize,
        }
    }

    /// The inputs, and whether every target that they miss is proved harmless. Between rounds it
    /// tells `go_on` what share of the work is done, and gives up if that says so.
    pub fn run(mut self, mut go_on: impl FnMut(f32) -> bool) -> Option<(Vec<Vec<u8>>, bool)> {
        let (mut inputs, mut idle, mut is_slow) = (Vec::new(), 0, false);
        let (table_work, mut pool_work) = (self.table_work_left, Some(self.work_left / 2));
        let (work, targets) = (self.work_left as f32, self.left.len() as f32);
        while !self.left.is_empty() && idle < IDLE_ROUNDS {
            // The targets left fall off about geometrically.
            let covered = 1.0 - (self.left.len() as f32).ln() / targets.ln().max(1.0);
            if !go_on(covered.max(1.0 - self.work_left as f32 / work)) {
                return None;
            }
            let needs_examples = is_slow || self.work_left == 0;
            if let Some(work) = pool_work.take_if(|_| needs_examples) {
                self.search_pool(work);
            }
            if !inputs.is_empty() && self.find_examples(needs_examples, table_work) {
                continue;
            }
            if self.work_left == 0 && !self.has_examples() {
                break;
            }
            let game = &self.truth.game;
            let is_finishing = inputs.len() == FINISHING_ROUND;
            let rolls = match is_finishing {
                true => vec![game.die() as u8; game.turns()],
                false => self.best_candidate(inputs.len()),
            };
            let exposed = self.drop_exposed_by(&rolls);
            idle = if exposed == 0 { idle + 1 } else { 0 };
            is_slow |= exposed < SLOW_ROUND && !is_finishing;
            if (exposed > 0 || is_finishing) && !inputs.contains(&rolls) {
                inputs.push(rolls);
            }
        }
        Some((inputs, self.left.is_empty()))
    }

    /// For the heaviest targets, unless each can have a table.
    fn search_pool(&mut self, work: Work) {
        if self.truth.work_per_table(self.table_work_left / self.left.len() as Work).is_some() {
            return;
        }
        let pool = Pool::new(&self.right, &mut self.mix, work / self.truth.work_per_input);
        self.left.par_iter_mut().take(Pool::GAMES).for_each(|target| {
            let contrast = Contrast::new(&self.right, self.truth.believing(&target.mistakes));
            let found = Some(pool.examples(&contrast)).filter(|found| !found.is_empty());
            target.examples = target.examples.take().or(found);
        });
    }

    /// For a few misread rules, or for `any` targets, and drops the harmless. Says whether it did.
    fn find_examples(&mut self, any: bool, table_work: Work) -> bool {
        const AT_ONCE: usize = 2;
        let is_idle = any && !self.has_examples();
        let is_wanted = |target: &&mut Target| {
            target.examples.is_none() && (any || !target.mistakes.iter().any(|one| one.is_slip()))
        };
        let wanted: Vec<_> = self.left.iter_mut().filter(is_wanted).collect();
        // Before the search has slowed, only a small share is spent.
        let shares = wanted.len().max(1) as Work * if any { 1 } else { 4 * TABLE_SHARE };
        // Examples for all give the shortest list. Failing that, a few at a time expose many others too.
        let for_a_few = (table_work / FEWEST_TABLES).min(self.table_work_left / AT_ONCE as Work);
        let budget = (self.table_work_left / shares).max(if is_idle { for_a_few } else { 0 });
        let Some(work) = self.truth.work_per_table(budget) else { return false };
        let apart = wanted.len().div_ceil(AT_ONCE).max(1);
        let wanted: Vec<_> = wanted.into_iter().step_by(apart).collect();
        let count = wanted.len();
        self.table_work_left -= count as Work * work;
        wanted.into_par_iter().for_each(|target| {
            let errors = self.truth.errors_of(&self.truth.believing(&target.mistakes)).ok();
            if errors.as_ref().is_some_and(|errors| errors.count + errors.void == 0) {
                target.mistakes.clear();
            }
            target.examples = Some(errors.map(|errors| errors.examples).unwrap_or_default());
        });
        self.left.retain(|target| !target.mistakes.is_empty());
        count > 0
    }

    /// Examples and random inputs, then variations on the best so far.
    fn best_candidate(&mut self, round: usize) -> Vec<u8> {
        let is_weighed = round < WEIGHED_ROUNDS;
        let breadth = (self.solves / self.sample.min(self.left.len())).clamp(2, MOST_BREADTH);
        let examples = self.left.iter().flat_map(|target| target.examples.iter().flatten());
        let examples: Vec<_> = examples.collect();
        let mut candidates: Vec<_> =
            spread(&examples, 3 * breadth).map(|&rolls| rolls.clone()).collect();
        candidates.extend(self.mix.by_ref().take(breadth));

        let heavy = if is_weighed { self.left.len().min(self.sample) } else { 0 };
        let (heavy, light) = self.left.split_at(heavy);
        let stands_for = light.len().div_ceil(self.sample) as u64;
        let sampled = spread(light, self.sample).map(|target| (target, stands_for));
        let sample = heavy.iter().map(|target| (target, 1)).chain(sampled);
        let weight = |target: &Target| if is_weighed { target.weight } else { 1 };
        let sample: Vec<_> =
            sample.map(|(target, many)| (self.contrast(target), many * weight(target))).collect();

        let (mut best, mut solves) = ((0, Vec::new()), 0);
        for _ in 0..GENERATIONS * if is_weighed && breadth == MOST_BREADTH { 2 } else { 1 } {
            solves += candidates.len() * sample.len();
            let worth = |rolls: &[u8]| {
                let solved = Solved::new(&self.right, rolls);
                let exposed = sample.iter().filter(|(game, _)| game.is_exposed_by(&solved));
                exposed.map(|(_, weight)| weight).sum::<u64>()
            };
            let scored = candidates.into_par_iter().map(|rolls| (worth(&rolls), rolls));
            best = best.max(scored.max().unwrap_or_default());
            candidates = (0..breadth).map(|_| self.mix.vary(&best.1)).collect();
        }
        // With examples at hand, the search only shortens the list, and may not end it.
        if !self.has_examples() {
            self.work_left =
                self.work_left.saturating_sub(solves as Work * self.truth.work_per_input);
        }
        best.1
    }

    fn drop_exposed_by(&mut self, rolls: &[u8]) -> usize {
        let (before, solved) = (self.left.len(), Solved::new(&self.right, rolls));
        let left = std::mem::take(&mut self.left).into_par_iter();
        self.left = left.filter(|target| !self.contrast(target).is_exposed_by(&solved)).collect();
        before - self.left.len()
    }

    fn has_examples(&self) -> bool {
        self.left.iter().flat_map(|target| &target.examples).any(|inputs| !inputs.is_empty())
    }

    fn contrast(&self, target: &Target) -> Contrast {
        Contrast::new(&self.right, self.truth.believing(&target.mistakes))
    }
}
