//! The inputs on which another game's answers differ from a baseline.

use std::fmt;

use super::Answers;
use super::lane::{LANES, Lane};
use super::sweep::{Sweep, Visitor};
use crate::{Error, Game, limits};

/// Blocks that examples are taken from, and examples from each.
const SAMPLED_BLOCKS: usize = 12;
const PER_BLOCK: usize = 3;

#[doc(hidden)]
pub struct Differences {
    /// Inputs on which the other game has no play. The fields below leave them out.
    pub void: u64,
    pub count: u64,
    /// The first in lexicographic order.
    pub first: Option<Vec<u8>>,
    /// Some from all over the table, the same on every run.
    pub examples: Vec<Vec<u8>>,
}

impl Differences {
    /// Of answers that [`as_read`](super::Table::as_read) gives for `game`. It keeps no examples.
    pub fn between(game: &Game, blocks: impl Iterator<Item = (Vec<i32>, Vec<i32>)>) -> Self {
        let mut found = Self { void: 0, count: 0, first: None, examples: Vec::new() };
        let differ = |(&our, &their): (&i32, &i32)| (our != their) & (our >= 0) & (their >= 0);
        for (nth, (ours, theirs)) in blocks.enumerate() {
            let pairs = || ours.iter().zip(&theirs);
            found.void += theirs.iter().filter(|&&their| their < 0).count() as u64;
            found.count += pairs().filter(|&pair| differ(pair)).count() as u64;
            if found.first.is_none() {
                found.first = pairs().position(differ).map(|at| game.input(nth * ours.len() + at));
            }
        }
        found
    }
}

/// A game's answers in the order of its sweep. Another sweep then reads them straight through,
/// where in a [`Table`](super::Table) each block would miss the cache.
#[doc(hidden)]
pub struct Baseline {
    answers: Answers,
    filled: usize,
    /// About what a sweep of the game takes, in the solvers' unit of work.
    pub work: u64,
}

impl Visitor for Baseline {
    fn block<L: Lane>(&mut self, _: usize, row: &[L; LANES], gain: i32, answers: usize) {
        self.answers.block(self.filled, row, gain, answers);
        self.filled += answers;
    }
}

impl fmt::Debug for Baseline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Baseline").finish_non_exhaustive()
    }
}

impl Baseline {
    pub fn within(game: &Game, budget: usize) -> Result<Self, Error> {
        let (answers, sweep) = Answers::blank(game, budget)?;
        let mut baseline = Self { answers, filled: 0, work: sweep.work() };
        sweep.visit_all(&mut baseline);
        Ok(baseline)
    }

    /// Compares block by block, so `other` needs no table. It must have the same die and turns.
    pub fn differences(&self, other: &Game) -> Result<Differences, Error> {
        let sweep = Sweep::new(other, limits::MEMORY, 1)?;
        let mut comparison = Comparison {
            ours: &self.answers,
            place: 0,
            void: 0,
            count: 0,
            first: None,
            blocks: Vec::new(),
        };
        sweep.visit_all(&mut comparison);
        let nth_of_each = |nth| comparison.blocks.iter().filter_map(move |block| block.1.get(nth));
        Ok(Differences {
            void: comparison.void,
            count: comparison.count,
            first: comparison.first.map(|number| other.input(number)),
            examples: (0..PER_BLOCK)
                .flat_map(nth_of_each)
                .map(|&number| other.input(number))
                .collect(),
        })
    }
}

struct Comparison<'a> {
    ours: &'a Answers,
    /// Where those have the next block.
    place: usize,
    void: u64,
    count: u64,
    first: Option<usize>,
    /// Differing inputs of the blocks with the lowest hashes, by hash.
    blocks: Vec<(u32, Vec<usize>)>,
}

impl Visitor for Comparison<'_> {
    fn block<L: Lane>(&mut self, first: usize, row: &[L; LANES], gain: i32, answers: usize) {
        let (place, row) = (self.place, &row[..answers]);
        match self.ours {
            Answers::Narrow(all) => self.compare(first, &all[place..], row, gain),
            Answers::Wide(all) => self.compare(first, &all[place..], row, gain),
        }
        self.place += answers;
    }
}

impl Comparison<'_> {
    fn compare<A: Lane, B: Lane>(&mut self, first: usize, ours: &[A], theirs: &[B], gain: i32) {
        let differ = |(&our, &their): (&A, &B)| {
            (our.into() != their.into() + gain) & (our >= A::default()) & (their >= B::default())
        };
        let void: u16 = theirs.iter().map(|&their| u16::from(their < B::default())).sum();
        self.void += u64::from(void);
        let count: u16 = ours.iter().zip(theirs).map(|pair| u16::from(differ(pair))).sum();
        if count == 0 {
            return;
        }
        self.count += u64::from(count);
        let inputs = (first..).zip(ours.iter().zip(theirs)).filter(|&(_, pair)| differ(pair));
        if self.first.is_none_or(|known| first < known) {
            self.first = inputs.clone().next().map(|(number, _)| number);
        }

        let hash = fastrand::Rng::with_seed(first as u64).u32(..);
        let rank = self.blocks.partition_point(|block| block.0 < hash);
        if rank < SAMPLED_BLOCKS {
            let mut inputs: Vec<_> = inputs.map(|(number, _)| number).collect();
            inputs.rotate_left(hash as usize % usize::from(count));
            self.blocks.insert(rank, (hash, inputs));
            self.blocks.truncate(SAMPLED_BLOCKS);
        }
    }
}
