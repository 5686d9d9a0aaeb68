//! The answers to every input at once.
//!
//! Inputs are numbered in lexicographic order: the rolls are the digits.

mod difference;
mod graph;
mod kernel;
mod lane;
mod last_two;
mod rows;
mod sorted;
mod stats;
mod sweep;
mod tail;
mod tally;

use std::borrow::Cow;
use std::fmt;

pub(crate) use difference::Differences;
use lane::{LANES, Lane};
pub use stats::Stats;
use sweep::{Sweep, Visitor, place_of};

use crate::{Error, Game, limits};

/// The best score of every input of a game.
///
/// For the standard game it takes 19.5 MB and some milliseconds to compute.
///
/// ```
/// let table = dice_yut::Table::new(&dice_yut::Game::standard())?;
/// assert_eq!(table.score(&[4, 5, 3, 1, 1, 2, 1, 1, 1, 1])?, 284);
/// # Ok::<(), dice_yut::Error>(())
/// ```
#[derive(Clone)]
pub struct Table {
    game: Game,
    answers: Answers,
    /// About what a sweep of the game takes, in the solvers' unit of work.
    pub(crate) work: u64,
}

/// Negative where a mistaken game has no play. They stay in the sweep's order, so that
/// filling a table and comparing another game with it go straight through memory.
#[derive(Clone)]
enum Answers {
    Narrow(Vec<i16>),
    Wide(Vec<i32>),
}

impl Visitor for Answers {
    fn block<L: Lane>(&mut self, _: usize, row: &[L; LANES], gain: i32, answers: usize) {
        let scores = row[..answers].iter().map(|&lane| lane.into() + gain);
        match self {
            Self::Narrow(all) => all.extend(scores.map(i16::from_score)),
            Self::Wide(all) => all.extend(scores),
        }
    }
}

impl Table {
    /// Solves every input.
    ///
    /// # Errors
    /// [`Error::TooManyInputs`] or [`Error::TooMuchMemory`].
    pub fn new(game: &Game) -> Result<Self, Error> {
        Self::within(game, limits::MEMORY)
    }

    pub(crate) fn within(game: &Game, budget: usize) -> Result<Self, Error> {
        let (inputs, narrow) = (game.inputs()?, game.fits_16_bits());
        let left = budget.checked_sub(inputs * if narrow { 2 } else { 4 });
        let sweep = Sweep::new(game, left.ok_or(Error::TooMuchMemory)?, 1)?;
        let mut answers = match narrow {
            true => Answers::Narrow(Vec::with_capacity(inputs)),
            false => Answers::Wide(Vec::with_capacity(inputs)),
        };
        sweep.visit_all(&mut answers);
        Ok(Self { game: game.clone(), answers, work: sweep.work() })
    }

    /// The best score, by one look-up.
    ///
    /// # Errors
    /// [`Error::RollCount`] or [`Error::Roll`] for bad rolls.
    #[inline(always)]
    pub fn score(&self, rolls: &[u8]) -> Result<u32, Error> {
        // Knowing the usual length and die, the compiler unrolls the loop.
        let place = match (<&[u8; 10]>::try_from(rolls), self.game.die()) {
            (Ok(rolls), 5) => place_of(rolls, 5),
            (_, die) => place_of(rolls, die),
        };
        if place.is_none() || rolls.len() != self.game.turns() {
            self.game.check_rolls(rolls)?;
        }
        Ok(self.answer(place.unwrap_or_default()) as u32)
    }

    /// Looks up inputs of `turns` rolls, which `read` first reorders, drops or adds to.
    /// That only changes what each roll weighs in an input's place, so `read` is asked just once
    /// for each turn, not for each input. An answer is negative where there is no play.
    pub(crate) fn as_read(
        &self,
        turns: usize,
        read: impl Fn(&[u8]) -> Cow<'_, [u8]>,
    ) -> impl Fn(&[u8]) -> i32 {
        let place = |rolls: &[u8]| place_of(&read(rolls), self.game.die()).unwrap_or_default();
        let first = place(&vec![1; turns]);
        let raised = |turn| (0..turns).map(|nth| 1 + u8::from(nth == turn)).collect::<Vec<_>>();
        let weights: Vec<_> = (0..turns).map(|turn| place(&raised(turn)) - first).collect();
        move |rolls| {
            let parts = rolls.iter().zip(&weights);
            self.answer(
                parts.fold(first, |sum, (&roll, weight)| sum + usize::from(roll - 1) * weight),
            )
        }
    }

    #[inline]
    fn answer(&self, place: usize) -> i32 {
        match &self.answers {
            Answers::Narrow(answers) => answers[place].into(),
            Answers::Wide(answers) => answers[place],
        }
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Table").field("game", &self.game).finish_non_exhaustive()
    }
}

impl Game {
    /// How many inputs there are.
    pub(crate) fn inputs(&self) -> Result<usize, Error> {
        let inputs = self.die().checked_pow(self.turns() as u32);
        inputs.filter(|&inputs| inputs as u64 <= limits::INPUTS).ok_or(Error::TooManyInputs)
    }

    /// The input with this number.
    pub(crate) fn input(&self, mut number: usize) -> Vec<u8> {
        let mut rolls = vec![0; self.turns()];
        for roll in rolls.iter_mut().rev() {
            (*roll, number) = ((number % self.die()) as u8 + 1, number / self.die());
        }
        rolls
    }

    /// No answer is higher than this.
    fn score_cap(&self) -> usize {
        self.moves.top_gain() as usize * self.turns()
    }

    fn fits_16_bits(&self) -> bool {
        self.score_cap() <= i16::MAX as usize
    }
}
