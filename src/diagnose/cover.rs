//! Picks few inputs that between them expose many mistaken games.
//!
//! Greedy set cover: each round searches for the input that exposes the most of
//! what is left. Random search cannot find an input that is one in a million,
//! so the rare ones get *witnesses* from a comparison of whole tables. That
//! comparison also proves a game harmless.

use rayon::prelude::*;

use super::Catalogue;
use super::inputs::{Mix, spread};
use crate::Game;

/// Candidates are scored against this many of the targets left.
const SAMPLE: usize = 256;
/// About as many rounds as the standard game takes; the budget is spread over them.
const ROUNDS: u64 = 150;
/// Random search hands over to witnesses once a round exposes fewer targets than this.
const SLOW_ROUND: usize = 6;

pub struct Target<T> {
    pub edit: T,
    /// Urgent targets count for more than all the others together.
    pub urgent: bool,
    witnesses: Vec<Vec<u8>>,
}

impl<T> Target<T> {
    pub fn new(edit: T, urgent: bool) -> Self {
        Self { edit, urgent, witnesses: Vec::new() }
    }
}

pub struct Cover<'a, T> {
    catalogue: &'a Catalogue,
    game_of: &'a (dyn Fn(&T) -> Game + Sync),
    left: Vec<Target<T>>,
    mix: Mix,
    work_left: u64,
    /// Random inputs tried in each generation of a round.
    breadth: usize,
}

impl<'a, T: Send + Sync> Cover<'a, T> {
    pub fn new(
        catalogue: &'a Catalogue,
        targets: Vec<Target<T>>,
        game_of: &'a (dyn Fn(&T) -> Game + Sync),
        seed: u64,
        work: u64,
    ) -> Self {
        let sample = targets.len().clamp(1, SAMPLE) as u64;
        let breadth = (work / (6 * ROUNDS * sample * catalogue.work_per_input)).clamp(2, 100);
        let mix = Mix::new(&catalogue.game, seed);
        Self { catalogue, game_of, left: targets, mix, work_left: work, breadth: breadth as usize }
    }

    /// The inputs, and whether every target that they miss is proved harmless.
    pub fn run(mut self) -> (Vec<Vec<u8>>, bool) {
        let mut inputs = Vec::new();
        self.find_witnesses(|target| target.urgent);
        let (mut witnessed, mut idle) = (false, 0);
        while !self.left.is_empty() && self.work_left > 0 && idle < 20 {
            let (rolls, before) = (self.best_candidate(), self.left.len());
            self.drop_exposed_by(&rolls);
            let exposed = before - self.left.len();
            idle = if exposed == 0 { idle + 1 } else { 0 };
            if exposed > 0 {
                inputs.push(rolls);
            }
            if exposed < SLOW_ROUND && !witnessed && !self.left.iter().any(|it| it.urgent) {
                witnessed = self.find_witnesses(|_| true);
            }
        }
        (inputs, self.left.is_empty())
    }

    /// Also drops the harmless. Does nothing, and says so, if it would pass the budget.
    fn find_witnesses(&mut self, wanted: fn(&Target<T>) -> bool) -> bool {
        let count = self.left.iter().filter(|target| wanted(target)).count() as u64;
        match self.catalogue.work_per_table() {
            Some(work) if count * work < self.work_left => self.work_left -= count * work,
            _ => return false,
        }
        let with_witnesses = |mut target: Target<T>| {
            if wanted(&target)
                && let Ok(errors) = self.catalogue.errors_of(&(self.game_of)(&target.edit))
            {
                target.witnesses = errors.examples;
                return (errors.count > 0).then_some(target);
            }
            Some(target)
        };
        self.left =
            std::mem::take(&mut self.left).into_par_iter().filter_map(with_witnesses).collect();
        true
    }

    /// Three generations: witnesses and random inputs, then variations on the best so far.
    fn best_candidate(&mut self) -> Vec<u8> {
        let witnesses: Vec<_> = self.left.iter().flat_map(|target| &target.witnesses).collect();
        let mut candidates: Vec<_> =
            spread(&witnesses, 3 * self.breadth).map(|&it| it.clone()).collect();
        candidates.extend(self.mix.by_ref().take(self.breadth));

        let urgent = self.left.partition_point(|target| target.urgent);
        let sample = self.left[..urgent].iter().chain(spread(&self.left[urgent..], SAMPLE));
        let weight = |target: &Target<T>| if target.urgent { SAMPLE + 1 } else { 1 };
        let games: Vec<_> = sample.map(|it| ((self.game_of)(&it.edit), weight(it))).collect();
        let worth = |rolls: &Vec<u8>| {
            let right = self.catalogue.game.predict(rolls)?;
            let exposed = games.iter().filter(|(game, _)| game.contradicts(rolls, right));
            Some(exposed.map(|(_, weight)| weight).sum::<usize>())
        };

        let (mut best, mut solved) = ((None, Vec::new()), 0);
        for _ in 0..3 {
            solved += candidates.len() * games.len();
            let scored = candidates.into_par_iter().map(|rolls| (worth(&rolls), rolls));
            best = best.max(scored.max().unwrap_or_default());
            candidates = (0..self.breadth).map(|_| self.mix.vary(&best.1)).collect();
        }
        self.spend(solved);
        best.1
    }

    fn drop_exposed_by(&mut self, rolls: &[u8]) {
        self.spend(self.left.len());
        if let Some(right) = self.catalogue.game.predict(rolls) {
            let hidden =
                |target: &Target<T>| !(self.game_of)(&target.edit).contradicts(rolls, right);
            self.left = std::mem::take(&mut self.left).into_par_iter().filter(hidden).collect();
        }
    }

    fn spend(&mut self, inputs: usize) {
        self.work_left =
            self.work_left.saturating_sub(inputs as u64 * self.catalogue.work_per_input);
    }
}
