//! Chooses the inputs that tell a guess from others.

use std::cmp::Reverse;

use rayon::prelude::*;

use super::guess::{Guess, without};
use crate::contrast::{Contrast, Solved};
use crate::mistake::Believed;
use crate::prediction::is_telling;
use crate::probe::inputs::{Mix, Seed, spread};
use crate::questioner::Record;
use crate::truth::{Truth, Work};
use crate::{Mistake, Question};

/// The pool has as many random inputs as this much work solves, within the bounds below, and at
/// most as many probes.
const POOL_WORK: Work = 100_000;
const FEWEST_RANDOM_INPUTS: Work = 10;
const MOST_RANDOM_INPUTS: Work = 400;
/// [`Effort::Uniform`] adds this many uniform inputs for every three of the pool.
const UNIFORM_PER_THREE: usize = 8;
/// The most inputs that questions are chosen from.
const MOST_CANDIDATES: usize = 100;
/// The most work spent on comparing whole tables.
const TABLE_WORK: Work = 20_000_000;
/// Comparing two mistaken games is charged as this many comparisons with the true game, whose
/// table is already there.
const TABLES_PER_COMPARISON: Work = 3;
/// This many telling inputs are sought beyond those that a doubt needs, to have a choice.
const SPARE: usize = 2;
/// Where tables cannot be compared, this many variations are tried for each input of the pool,
/// up to the limit. So a slow game, whose pool is small, gets fewer.
const VARIATIONS_PER_INPUT: usize = 5;
const MOST_VARIATIONS: usize = 1500;
/// This many telling variations are kept for each input that a doubt needs.
const VARIATIONS_PER_NEEDED: usize = 2;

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
    /// The doubt whether the program has this mistake of the guess.
    pub fn confirming(guess: &Guess, mistake: Mistake, needed: usize) -> Self {
        let mistakes = without(&guess.mistakes, mistake);
        Self { mistakes, needed, confirms: true, effort: Effort::Tables, weight: 1 }
    }

    /// The doubt whether the program plays the rival's game instead.
    pub fn rival(rival: &Guess, effort: Effort) -> Self {
        Self { mistakes: rival.mistakes.clone(), needed: 1, confirms: false, effort, weight: 1 }
    }
}

pub struct Settlement {
    /// Few questions that settle the doubts, most telling first.
    pub questions: Vec<Question>,
    /// For each doubt, whether any fresh input was found that bears on it.
    pub can_settle: Vec<bool>,
}

/// A doubt, while inputs are sought for it.
struct Pending<'a> {
    doubt: &'a Doubt,
    /// Its game, held against the guess's.
    contrast: Contrast,
    /// The fresh inputs that tell the two apart, as indices into the pool.
    telling: Vec<usize>,
}

/// An input that may become a question.
struct Candidate {
    /// Its index in the pool.
    input: usize,
    /// The doubts that it bears on, by index.
    settles: Vec<usize>,
}

/// The inputs that questions are chosen from.
pub struct Pool<'a> {
    truth: &'a Truth,
    /// The probes come first, since they expose other mistakes on the way.
    inputs: Vec<Vec<u8>>,
    /// How many inputs it began with. [`Effort::Pool`] looks no further.
    first_size: usize,
    has_uniform: bool,
    /// The inputs, solved in the game of the last guess, whose mistakes are `solved_for`.
    solved: Vec<Solved>,
    solved_for: Vec<Mistake>,
    table_work: Work,
}

impl<'a> Pool<'a> {
    pub fn new(truth: &'a Truth, probes: &[Vec<u8>]) -> Self {
        let affordable = POOL_WORK / truth.work_per_input;
        let count = affordable.clamp(FEWEST_RANDOM_INPUTS, MOST_RANDOM_INPUTS) as usize;
        let mut pool = Self {
            truth,
            inputs: probes.iter().take(count).cloned().collect(),
            first_size: 0,
            has_uniform: false,
            solved: Vec::new(),
            solved_for: Vec::new(),
            table_work: 0,
        };
        pool.add(Mix::new(&truth.game, Seed::Pool).take(count));
        pool.first_size = pool.inputs.len();
        pool
    }

    /// Fresh inputs with no guess in mind.
    pub fn fresh(&self, record: &Record) -> impl Iterator<Item = &Vec<u8>> {
        self.inputs.iter().filter(|rolls| record.is_fresh(rolls))
    }

    pub fn settle(
        &mut self,
        guess: &Guess,
        doubts: &[Doubt],
        record: &Record,
        has_time: &dyn Fn() -> bool,
    ) -> Settlement {
        let game = guess.game(self.truth);
        if self.solved_for != guess.mistakes {
            self.solved_for = guess.mistakes.clone();
            self.solved.clear();
        }
        if !self.has_uniform && doubts.iter().any(|doubt| doubt.effort == Effort::Uniform) {
            self.add_uniform();
        }
        self.solve_new(&game);

        let mut pending: Vec<_> =
            doubts.par_iter().map(|doubt| self.begin(&game, doubt, record)).collect();
        for one in &mut pending {
            if one.telling.is_empty() && one.doubt.effort == Effort::Tables && has_time() {
                self.widen(&game, one, record);
                one.telling = self.telling(one, record);
            }
        }

        let chosen = choose(self.candidates(&pending), doubts);
        Settlement {
            questions: chosen.into_iter().map(|input| self.question(input)).collect(),
            can_settle: pending.iter().map(|one| !one.telling.is_empty()).collect(),
        }
    }

    fn add(&mut self, inputs: impl IntoIterator<Item = Vec<u8>>) {
        for rolls in inputs {
            if !self.inputs.contains(&rolls) {
                self.inputs.push(rolls);
            }
        }
    }

    fn add_uniform(&mut self) {
        let mut mix = Mix::new(&self.truth.game, Seed::Uniform);
        for _ in 0..UNIFORM_PER_THREE * self.first_size / 3 {
            self.inputs.push(mix.uniform());
        }
        self.has_uniform = true;
    }

    fn solve_new(&mut self, game: &Believed) {
        let new = &self.inputs[self.solved.len()..];
        self.solved.par_extend(new.par_iter().map(|rolls| Solved::new(game, rolls)));
    }

    fn question(&self, input: usize) -> Question {
        let solved = &self.solved[input];
        Question::predicting(solved.rolls.clone(), solved.best.unwrap_or(0))
    }

    fn begin<'d>(&self, game: &Believed, doubt: &'d Doubt, record: &Record) -> Pending<'d> {
        let contrast = Contrast::new(game, self.truth.believing(&doubt.mistakes));
        let mut pending = Pending { doubt, contrast, telling: Vec::new() };
        pending.telling = self.telling(&pending, record);
        pending
    }

    /// Whether an input, solved in the guess's game, bears on a doubt.
    fn tells(&self, pending: &Pending, solved: &Solved) -> bool {
        let predicted = solved.best.unwrap_or(0);
        let otherwise = pending.contrast.best(solved).unwrap_or(0);
        if pending.doubt.confirms {
            is_telling(self.truth, &solved.rolls, predicted, otherwise)
        } else {
            predicted != otherwise
        }
    }

    fn telling(&self, pending: &Pending, record: &Record) -> Vec<usize> {
        let end = match pending.doubt.effort {
            Effort::Pool => self.first_size,
            Effort::Uniform | Effort::Tables => self.solved.len(),
        };
        let fresh = (0..end).filter(|&input| record.is_fresh(&self.inputs[input]));
        let telling = fresh.filter(|&input| self.tells(pending, &self.solved[input]));
        telling.take(pending.doubt.needed + SPARE).collect()
    }

    /// The inputs that were found for some doubt, each with all the doubts that it bears on.
    fn candidates(&self, pending: &[Pending]) -> Vec<Candidate> {
        let mut inputs: Vec<_> = pending.iter().flat_map(|one| &one.telling).copied().collect();
        inputs.sort_unstable();
        inputs.dedup();
        let inputs: Vec<_> = spread(&inputs, MOST_CANDIDATES).copied().collect();
        inputs.into_par_iter().map(|input| self.candidate(input, pending)).collect()
    }

    fn candidate(&self, input: usize, pending: &[Pending]) -> Candidate {
        let mut settles = Vec::new();
        for (index, one) in pending.iter().enumerate() {
            if !one.telling.is_empty() && self.tells(one, &self.solved[input]) {
                settles.push(index);
            }
        }
        Candidate { input, settles }
    }

    /// Adds inputs that random search would not find.
    fn widen(&mut self, game: &Believed, pending: &Pending, record: &Record) {
        let found = match self.compare_tables(game, &pending.contrast.believed) {
            Some(examples) => examples,
            None => self.telling_variations(game, pending, record),
        };
        self.add(found);
        self.solve_new(game);
    }

    /// Some inputs on which two games differ, unless their tables cannot be compared or afforded.
    fn compare_tables(&mut self, game: &Believed, other: &Believed) -> Option<Vec<Vec<u8>>> {
        let budget = TABLE_WORK.saturating_sub(self.table_work) / TABLES_PER_COMPARISON;
        let work = self.truth.work_per_table(budget)?;
        if !game.reads_rightly() {
            return None;
        }
        self.table_work += TABLES_PER_COMPARISON * work;
        self.truth.examples(game, other)
    }

    /// Telling inputs close to those that told the two games apart before.
    fn telling_variations(
        &self,
        game: &Believed,
        pending: &Pending,
        record: &Record,
    ) -> Vec<Vec<u8>> {
        let tells = |rolls: &[u8]| self.tells(pending, &Solved::new(game, rolls));
        let told: Vec<_> = record.answers.iter().filter(|answer| tells(&answer.rolls)).collect();
        let tries = MOST_VARIATIONS.min(VARIATIONS_PER_INPUT * self.first_size);
        let wanted = VARIATIONS_PER_NEEDED * pending.doubt.needed + SPARE;
        let mut mix = Mix::new(&self.truth.game, Seed::Variations);
        let near = told.iter().cycle().take(tries).map(|answer| {
            let once = mix.vary(&answer.rolls);
            mix.vary(&once)
        });
        near.filter(|rolls| tells(rolls)).take(wanted).collect()
    }
}

/// Takes the input that settles most of what is still needed, until none settles anything.
fn choose(mut candidates: Vec<Candidate>, doubts: &[Doubt]) -> Vec<usize> {
    let mut needed: Vec<_> = doubts.iter().map(|doubt| doubt.needed).collect();
    let mut chosen = Vec::new();
    loop {
        let worth = |candidate: &Candidate| -> usize {
            candidate.settles.iter().map(|&doubt| needed[doubt] * doubts[doubt].weight).sum()
        };
        candidates.retain(|candidate| worth(candidate) > 0);
        // Of equally good inputs, this takes the first in the pool.
        let best = (0..candidates.len()).min_by_key(|&nth| Reverse(worth(&candidates[nth])));
        let Some(best) = best else { return chosen };
        let best = candidates.remove(best);
        for doubt in best.settles {
            needed[doubt] = needed[doubt].saturating_sub(1);
        }
        chosen.push(best.input);
    }
}
