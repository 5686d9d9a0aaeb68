//! Finds inputs that expose a rare mistake, without solving many in the mistaken game.
//!
//! Random inputs are solved once, in the true game. Replaying a best play in a mistaken game
//! is far quicker than solving that game, and most mistakes show only where that play
//! is illegal or scores differently.

use rayon::prelude::*;

use super::inputs::Mix;
use crate::contrast::{Contrast, Solved};
use crate::mistake::Believed;

/// A pool has at most this many inputs, since twice as many find few more examples.
const MOST_INPUTS: u64 = 20_000;
/// A mistaken game is solved on at most one input in so many.
const INPUTS_PER_TRY: usize = 200;
/// A game gets up to this many examples. With a few to choose from,
/// one probe more often serves several mistakes.
const EXAMPLES: usize = 3;

pub struct Pool(Vec<Solved>);

impl Pool {
    /// How many mistaken games one pool is meant for.
    pub const GAMES: usize = 1000;

    /// Makes the largest pool for which `solves` are enough, both to fill it and to search it for
    /// all those games.
    pub fn new(right: &Believed, mix: &mut Mix, solves: u64) -> Self {
        let solves_per_input = 1 + Self::GAMES / INPUTS_PER_TRY;
        let size = (solves / solves_per_input as u64).min(MOST_INPUTS);
        let inputs: Vec<_> = mix.take(size as usize).collect();
        Self(inputs.par_iter().map(|rolls| Solved::new(right, rolls)).collect())
    }

    /// Some inputs that expose this game, or none.
    pub fn examples(&self, game: &Contrast) -> Vec<Vec<u8>> {
        let likely = self.0.iter().filter(|solved| game.changes_best_play(solved));
        let tried = likely.take(self.0.len() / INPUTS_PER_TRY);
        let exposing = tried.filter(|solved| game.is_exposed_by(solved));
        exposing.take(EXAMPLES).map(|solved| solved.rolls.clone()).collect()
    }
}
