//! Seeded random inputs, shaped to reach the corners of the game.
//!
//! Uniform rolls seldom crowd the board or finish several pieces, and that is
//! where most mistakes show.

use std::ops::Range;

use fastrand::Rng;
use yut_game::Game;

/// The shapes that an input may have, each entry as likely as another.
const SHAPES: [Shape; 6] =
    [Shape::Streaks, Shape::Streaks, Shape::High, Shape::Low, Shape::HighAtFirst, Shape::Uniform];
/// A streak ends on one turn in this many.
const STREAK_LENGTH: u8 = 3;
/// In an input from [`Mix::low`], each roll is the lowest of so many.
const LOWEST_OF: Range<u8> = 2..6;
/// A variation draws this many turns again. The same turn may come up twice.
const VARIED_TURNS: usize = 2;

#[derive(Clone, Copy)]
enum Shape {
    /// Most rolls repeat the one before.
    Streaks,
    /// Each roll is the highest of three.
    High,
    /// Each roll is the lower of two.
    Low,
    /// Pieces rush ahead in the first half, and then crowd together near finish.
    HighAtFirst,
    Uniform,
}

/// Each use of random inputs has a sequence of its own. The seed is the variant's index, so a new
/// variant goes last.
#[derive(Clone, Copy)]
pub enum Seed {
    Measuring,
    Cover,
    Search,
    Pool,
    Variations,
    Uniform,
    #[cfg(test)]
    Hard,
}

/// An endless mix of uniform rolls, streaks, and rolls skewed high or low.
pub struct Mix {
    rng: Rng,
    die: u8,
    turns: usize,
}

impl Mix {
    pub fn new(game: &Game, seed: Seed) -> Self {
        Self { rng: Rng::with_seed(seed as u64), die: game.die() as u8, turns: game.turns() }
    }

    fn draw(&mut self) -> Vec<u8> {
        let shape = SHAPES[usize::from(self.rng.u8(0..SHAPES.len() as u8))];
        let mut rolls = Vec::with_capacity(self.turns);
        for turn in 0..self.turns {
            // The stored probes depend on the order of the draws, so every shape makes all three.
            let first = self.roll();
            let second = self.roll();
            let third = self.roll();
            let highest = first.max(second).max(third);
            let roll = match shape {
                Shape::Streaks if turn > 0 && self.streak_goes_on() => rolls[turn - 1],
                Shape::High => highest,
                Shape::Low => first.min(second),
                Shape::HighAtFirst if turn < self.turns / 2 => highest,
                Shape::Streaks | Shape::HighAtFirst | Shape::Uniform => first,
            };
            rolls.push(roll);
        }
        rolls
    }

    fn streak_goes_on(&mut self) -> bool {
        self.rng.u8(0..STREAK_LENGTH) > 0
    }

    /// Rolls as a judge's random tests would have them.
    pub fn uniform(&mut self) -> Vec<u8> {
        (0..self.turns).map(|_| self.roll()).collect()
    }

    /// Rolls that take the pieces only a little way.
    pub fn low(&mut self) -> Vec<u8> {
        let draws = self.rng.u8(LOWEST_OF);
        (0..self.turns).map(|_| self.lowest_of(draws)).collect()
    }

    fn lowest_of(&mut self, draws: u8) -> u8 {
        let mut lowest = self.roll();
        for _ in 1..draws {
            lowest = lowest.min(self.roll());
        }
        lowest
    }

    /// The same input with one or two rolls drawn again.
    pub fn vary(&mut self, rolls: &[u8]) -> Vec<u8> {
        let mut rolls = rolls.to_vec();
        for _ in 0..VARIED_TURNS {
            // A `usize` would be drawn differently on 32-bit targets, such as the site.
            let turn = self.rng.u32(0..self.turns as u32);
            rolls[turn as usize] = self.roll();
        }
        rolls
    }

    fn roll(&mut self) -> u8 {
        self.rng.u8(1..=self.die)
    }
}

impl Iterator for Mix {
    type Item = Vec<u8>;

    fn next(&mut self) -> Option<Vec<u8>> {
        Some(self.draw())
    }
}

/// The most crowded and the earliest-finishing games: one roll throughout, or one and then another.
pub fn streaks(game: &Game) -> impl Iterator<Item = Vec<u8>> {
    let die = game.die() as u8;
    let turns = game.turns();
    (1..=die).flat_map(move |roll| {
        [in_halves(turns, roll, roll), in_halves(turns, die, roll), in_halves(turns, roll, die)]
    })
}

/// The input with one roll in the first half of its turns, and another in the rest.
fn in_halves(turns: usize, early: u8, late: u8) -> Vec<u8> {
    let mut rolls = vec![early; turns / 2];
    rolls.resize(turns, late);
    rolls
}

/// At most `count` items, evenly spaced.
pub fn spread<T>(items: &[T], count: usize) -> impl Iterator<Item = &T> {
    let count = count.min(items.len());
    (0..count).map(move |nth| &items[nth * items.len() / count])
}
