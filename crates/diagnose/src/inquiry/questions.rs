//! Chooses the inputs that tell a guess from others.

use std::cmp::Reverse;

use rayon::prelude::*;

use super::guess::{Guess, without};
use super::questioner::Record;
use crate::contrast::{Contrast, Solved};
use crate::mistake::Believed;
use crate::probe::inputs::{Mix, Seed, spread};
use crate::truth::{Truth, Work};
use crate::{Mistake, Question};

/// The work of solving the random inputs of the pool once, and the most that there are.
const POOL_WORK: Work = 100_000;
const POOL_SIZE: Work = 400;
/// Uniform inputs for each of those.
const UNIFORM_PER_INPUT: usize = 4;
/// The most inputs that questions are chosen from.
const CANDIDATES: usize = 100;
/// The most work spent on comparing whole tables.
const TABLE_WORK: Work = 20_000_000;
/// Telling inputs sought for each doubt, beyond those that it needs, to choose from.
const SPARE: usize = 2;
/// Variations tried where neither the pool nor a table has a telling input.
const VARIATIONS: usize = 1500;

/// Another game that the program may be playing.
pub struct Doubt {
    pub mistakes: Vec<Mistake>,
    /// How many inputs are to tell it from the guess's.
    pub needed: usize,
    /// Whether the guess's answers to them must be wrong ones, as a confirmation's are.
    pub confirms: bool,
    pub effort: Effort,
    /// How much it counts, where one input cannot settle all.
    pub weight: usize,
}

/// How far to look for a telling input.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effort {
    /// Among the probes and the crowded games.
    Pool,
    /// Among many uniform inputs as well.
    Uniform,
    /// Among all inputs, if that is affordable.
    Tables,
}

impl Doubt {
    /// That the program lacks one mistake of the guess.
    pub fn confirming(guess: &Guess, mistake: Mistake, needed: usize) -> Self {
        let mistakes = without(&guess.mistakes, mistake);
        Self { mistakes, needed, confirms: true, effort: Effort::Tables, weight: 1 }
    }

    pub fn rival(rival: &Guess, effort: Effort) -> Self {
        Self { mistakes: rival.mistakes.clone(), needed: 1, confirms: false, effort, weight: 1 }
    }
}

pub struct Pool<'a> {
    truth: &'a Truth,
    /// The probes first, since they expose other mistakes on the way.
    inputs: Vec<Vec<u8>>,
    /// How many there are for [`Effort::Pool`].
    size: usize,
    has_uniform: bool,
    /// The mistakes of the last guess, and the inputs solved in its game.
    solved: (Vec<Mistake>, Vec<Solved>),
    table_work: Work,
}

impl<'a> Pool<'a> {
    pub fn new(truth: &'a Truth, probes: &[Vec<u8>]) -> Self {
        let size = (POOL_WORK / truth.work_per_input).clamp(10, POOL_SIZE) as usize;
        let mut inputs: Vec<_> = probes.iter().take(size).cloned().collect();
        for rolls in Mix::new(&truth.game, Seed::Pool).take(size) {
            if !inputs.contains(&rolls) {
                inputs.push(rolls);
            }
        }
        Self {
            truth,
            size: inputs.len(),
            has_uniform: false,
            inputs,
            solved: Default::default(),
            table_work: 0,
        }
    }

    /// Fresh inputs with no guess in mind.
    pub fn fresh(&self, record: &Record) -> impl Iterator<Item = &Vec<u8>> {
        self.inputs.iter().filter(|rolls| record.is_fresh(rolls))
    }

    /// Few questions that settle the doubts, most telling first, and for each doubt whether any does.
    pub fn settle(
        &mut self,
        guess: &Guess,
        doubts: &[Doubt],
        record: &Record,
        has_time: &dyn Fn() -> bool,
    ) -> (Vec<Question>, Vec<bool>) {
        let game = guess.game(self.truth);
        if self.solved.0 != guess.mistakes {
            self.solved = (guess.mistakes.clone(), Vec::new());
        }
        if doubts.iter().any(|doubt| doubt.effort == Effort::Uniform)
            && !std::mem::replace(&mut self.has_uniform, true)
        {
            let mut mix = Mix::new(&self.truth.game, Seed::Uniform);
            self.inputs.extend((0..UNIFORM_PER_INPUT * self.size * 2 / 3).map(|_| mix.uniform()));
        }
        self.solve_new(&game);
        let contrast = |doubt: &Doubt| Contrast::new(&game, self.truth.believing(&doubt.mistakes));
        let games: Vec<_> = doubts.iter().map(contrast).collect();
        let seek = |(doubt, other)| self.telling(doubt, other, record);
        let mut found: Vec<_> = doubts.par_iter().zip(&games).map(seek).collect();
        for ((doubt, other), found) in doubts.iter().zip(&games).zip(&mut found) {
            if found.is_empty() && doubt.effort == Effort::Tables && has_time() {
                self.widen(&game, doubt, other, record);
                *found = self.telling(doubt, other, record);
            }
        }

        let mut candidates = found.concat();
        candidates.sort_unstable();
        candidates.dedup();
        if candidates.len() > CANDIDATES {
            candidates = spread(&candidates, CANDIDATES).copied().collect();
        }
        let settled_by = |&input: &usize| {
            let tells =
                |&doubt: &usize| self.tells(&doubts[doubt], &games[doubt], &self.solved.1[input]);
            let open = (0..doubts.len()).filter(|&doubt| !found[doubt].is_empty());
            (input, open.filter(tells).collect::<Vec<_>>())
        };
        let mut candidates: Vec<_> = candidates.par_iter().map(settled_by).collect();
        let mut needed: Vec<_> = doubts.iter().map(|doubt| doubt.needed).collect();
        let mut questions = Vec::new();
        loop {
            let worth = |settled: &[usize]| {
                settled.iter().map(|&doubt| needed[doubt] * doubts[doubt].weight).sum::<usize>()
            };
            let best = candidates
                .iter_mut()
                .min_by_key(|(input, settled)| (Reverse(worth(settled)), *input));
            let Some((input, settled)) = best.filter(|(_, settled)| worth(settled) > 0) else {
                break;
            };
            settled.drain(..).for_each(|doubt| needed[doubt] = needed[doubt].saturating_sub(1));
            let Solved { rolls, best, .. } = &self.solved.1[*input];
            questions.push(Question { rolls: rolls.clone(), anticipated: Some(best.unwrap_or(0)) });
        }
        (questions, found.iter().map(|inputs| !inputs.is_empty()).collect())
    }

    fn solve_new(&mut self, game: &Believed) {
        let new = &self.inputs[self.solved.1.len()..];
        self.solved.1.par_extend(new.par_iter().map(|rolls| Solved::new(game, rolls)));
    }

    fn tells(&self, doubt: &Doubt, other: &Contrast, solved: &Solved) -> bool {
        let predicted = solved.best.unwrap_or(0);
        other.best(solved).unwrap_or(0) != predicted
            && !(doubt.confirms && self.truth.answer(&solved.rolls) == Some(predicted))
    }

    fn telling(&self, doubt: &Doubt, other: &Contrast, record: &Record) -> Vec<usize> {
        let reach = if doubt.effort == Effort::Pool { self.size } else { usize::MAX };
        let inputs = self.solved.1.iter().enumerate().take(reach);
        let telling = inputs.filter(|(_, solved)| {
            record.is_fresh(&solved.rolls) && self.tells(doubt, other, solved)
        });
        telling.map(|(input, _)| input).take(doubt.needed + SPARE).collect()
    }

    /// Adds inputs that random search would not find: from a comparison of whole tables or,
    /// failing that, close to those that told the games apart before.
    fn widen(&mut self, game: &Believed, doubt: &Doubt, other: &Contrast, record: &Record) {
        let work = self.truth.work_per_table(TABLE_WORK.saturating_sub(self.table_work) / 3);
        let comparable = work.filter(|_| game.reads_rightly());
        self.table_work += 3 * comparable.unwrap_or(0);
        let compared = comparable.and_then(|_| self.truth.examples(game, &other.believed));
        let found = compared.unwrap_or_else(|| {
            let tells = |rolls: &Vec<u8>| self.tells(doubt, other, &Solved::new(game, rolls));
            let told: Vec<_> = record
                .answers
                .iter()
                .map(|answer| &answer.rolls)
                .filter(|rolls| tells(rolls))
                .collect();
            let mut mix = Mix::new(&self.truth.game, Seed::Variations);
            let tries = VARIATIONS.min(5 * self.size);
            let near = told.iter().cycle().take(tries).map(|rolls| {
                let once = mix.vary(rolls);
                mix.vary(&once)
            });
            near.filter(tells).take(2 * doubt.needed + SPARE).collect()
        });
        for rolls in found {
            if !self.inputs.contains(&rolls) {
                self.inputs.push(rolls);
            }
        }
        self.solve_new(game);
    }
}
