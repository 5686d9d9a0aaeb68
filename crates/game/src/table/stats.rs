//! A summary of every answer, taken block by block so that no table is stored.

use std::sync::atomic::AtomicUsize;

use rayon::prelude::*;

use super::sweep::Sweep;
use super::tally::{Tally, Totals};
use crate::{Error, Game, limits};

/// Each thread repeats a little of the work and needs its own rows, so more do not pay.
const MAX_THREADS: usize = 4;

/// How the best scores of all inputs are spread.
///
/// ```
/// # use yut_game as dice_yut;
/// let stats = dice_yut::Stats::new(&dice_yut::Game::standard())?;
/// assert_eq!(stats.games(), 9_765_625);
/// assert_eq!(stats.lowest(), (113, &[1, 1, 1, 1, 1, 1, 1, 1, 1, 5][..]));
/// # Ok::<(), dice_yut::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stats {
    histogram: Vec<(u32, u64)>,
    lowest: (u32, Vec<u8>),
    highest: (u32, Vec<u8>),
}

impl Stats {
    /// Solves every input, on several threads.
    ///
    /// # Errors
    /// [`Error::TooManyInputs`] or [`Error::TooMuchMemory`].
    pub fn new(game: &Game) -> Result<Self, Error> {
        // This also starts the threads, which are then ready when the graph is.
        let threads = rayon::current_num_threads().min(MAX_THREADS);
        let sweep = Sweep::new(game, limits::MEMORY, threads)?;
        let claimed = AtomicUsize::new(0);
        let share = |_| {
            let mut tally = Tally::new(game.score_cap());
            sweep.visit_share(&claimed, &mut tally);
            tally.finish()
        };
        let all = (0..threads).into_par_iter().map(share).reduce_with(Totals::merge);
        let all = all.expect("there is a thread");
        let extreme = |score: i32, input| (score as u32, game.input(input));
        Ok(Self {
            lowest: extreme(all.lowest.0, all.lowest.1),
            highest: extreme(all.highest.0, all.highest.1.0),
            histogram: (0..).zip(all.counts).filter(|&(_, inputs)| inputs > 0).collect(),
        })
    }

    /// The number of inputs.
    pub fn games(&self) -> u64 {
        self.histogram.iter().map(|&(_, inputs)| inputs).sum()
    }

    /// The sum of all answers.
    pub fn sum(&self) -> u64 {
        self.histogram.iter().map(|&(score, inputs)| u64::from(score) * inputs).sum()
    }

    /// The lowest answer, and the first input in lexicographic order that gives it.
    pub fn lowest(&self) -> (u32, &[u8]) {
        (self.lowest.0, &self.lowest.1)
    }

    /// The highest answer, and the first input that gives it.
    pub fn highest(&self) -> (u32, &[u8]) {
        (self.highest.0, &self.highest.1)
    }

    /// Each answer that occurs, lowest first, with the number of inputs that give it.
    pub fn histogram(&self) -> &[(u32, u64)] {
        &self.histogram
    }
}
