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

pub use difference::{Baseline, Differences};
use lane::{LANES, Lane};
pub use stats::Stats;
use sweep::{Sweep, Visitor};

use crate::{Error, Game, limits};

/// The best score of every input of a game.
///
/// For the standard game it takes 19.5 MB and some milliseconds to compute.
///
/// ```
/// # use yut_game as dice_yut;
/// let table = dice_yut::Table::new(&dice_yut::Game::standard())?;
/// assert_eq!(table.score(&[4, 5, 3, 1, 1, 2, 1, 1, 1, 1])?, 284);
/// # Ok::<(), dice_yut::Error>(())
/// ```
#[derive(Clone)]
pub struct Table {
    game: Game,
    answers: Answers,
}

/// Negative where a mistaken game has no play.
#[derive(Clone)]
enum Answers {
    Narrow(Vec<i16>),
    Wide(Vec<i32>),
}

impl Answers {
    /// Room for all, and the sweep that gives them, together within `budget` bytes.
    fn blank(game: &Game, budget: usize) -> Result<(Self, Sweep<'_>), Error> {
        let (inputs, narrow) = (game.inputs()?, game.fits_16_bits());
        let left = budget.checked_sub(inputs * if narrow { 2 } else { 4 });
        let sweep = Sweep::new(game, left.ok_or(Error::TooMuchMemory)?, 1)?;
        Ok((
            if narrow { Self::Narrow(vec![0; inputs]) } else { Self::Wide(vec![0; inputs]) },
            sweep,
        ))
    }
}

impl Visitor for Answers {
    fn block<L: Lane>(&mut self, first: usize, row: &[L; LANES], gain: i32, answers: usize) {
        fn copy<A: Lane>(slots: &mut [A], lanes: &[impl Lane], gain: i32) {
            for (slot, &lane) in slots.iter_mut().zip(lanes) {
                *slot = A::from_score(lane.into() + gain);
            }
        }
        match self {
            Self::Narrow(all) => copy(&mut all[first..], &row[..answers], gain),
            Self::Wide(all) => copy(&mut all[first..], &row[..answers], gain),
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

    #[doc(hidden)]
    pub fn within(game: &Game, budget: usize) -> Result<Self, Error> {
        let (mut answers, sweep) = Answers::blank(game, budget)?;
        sweep.visit_all(&mut answers);
        Ok(Self { game: game.clone(), answers })
    }

    /// The best score, by one look-up.
    ///
    /// # Errors
    /// [`Error::RollCount`] or [`Error::Roll`] for bad rolls.
    #[inline(always)]
    pub fn score(&self, rolls: &[u8]) -> Result<u32, Error> {
        // Knowing the usual length and die, the compiler unrolls the loop.
        let number = match (<&[u8; 10]>::try_from(rolls), self.game.die()) {
            (Ok(rolls), 5) => number_of(rolls, 5),
            (_, die) => number_of(rolls, die),
        };
        if number.is_none() || rolls.len() != self.game.turns() {
            self.game.check_rolls(rolls)?;
        }
        Ok(self.answer(number.unwrap_or_default()) as u32)
    }

    /// The answers to all inputs of `asked`, in order and in blocks, if `read` first reorders, drops
    /// or adds to their rolls. That only changes what each roll weighs in an input's number, so
    /// `read` is asked just once for each turn. An answer is negative where there is no play.
    #[doc(hidden)]
    pub fn as_read(
        &self,
        asked: &Game,
        read: impl Fn(&[u8]) -> Cow<'_, [u8]>,
    ) -> impl Iterator<Item = Vec<i32>> {
        let (turns, die) = (asked.turns(), asked.die());
        let number = |rolls: &[u8]| number_of(&read(rolls), self.game.die()).unwrap_or_default();
        let first = number(&vec![1; turns]);
        let with_turn = |sums: Vec<usize>, turn| {
            let raised: Vec<_> = (0..turns).map(|nth| 1 + u8::from(nth == turn)).collect();
            let weight = number(&raised) - first;
            sums.into_iter().flat_map(|sum| (0..die).map(move |nth| sum + nth * weight)).collect()
        };
        let heads = (0..turns / 2).fold(vec![first], with_turn);
        let tails = (turns / 2..turns).fold(vec![0], with_turn);
        heads
            .into_iter()
            .map(move |head| tails.iter().map(|tail| self.answer(head + tail)).collect())
    }

    #[inline]
    fn answer(&self, number: usize) -> i32 {
        match &self.answers {
            Answers::Narrow(answers) => answers[number].into(),
            Answers::Wide(answers) => answers[number],
        }
    }
}

/// The number of an input, unless a roll is out of range.
#[inline(always)]
fn number_of(rolls: &[u8], die: usize) -> Option<usize> {
    rolls.iter().try_fold(0_usize, |number, &roll| {
        let digit = usize::from(roll).wrapping_sub(1);
        (digit < die).then(|| number.wrapping_mul(die).wrapping_add(digit))
    })
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Table").field("game", &self.game).finish_non_exhaustive()
    }
}

impl Game {
    /// How many inputs there are.
    #[doc(hidden)]
    pub fn inputs(&self) -> Result<usize, Error> {
        let inputs = self.die().checked_pow(self.turns() as u32);
        inputs.filter(|&inputs| inputs as u64 <= limits::INPUTS).ok_or(Error::TooManyInputs)
    }

    /// The input with this number.
    #[doc(hidden)]
    pub fn input(&self, mut number: usize) -> Vec<u8> {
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
