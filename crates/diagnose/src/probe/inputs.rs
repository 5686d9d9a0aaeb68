//! Seeded random inputs, shaped to reach the corners of the game.
//!
//! Uniform rolls seldom crowd the board or finish several pieces, and that is
//! where most mistakes show.

use fastrand::Rng;
use yut_game::Game;

/// Each use of random inputs has a sequence of its own.
#[derive(Clone, Copy)]
pub enum Seed {
    Measuring,
    Cover,
    Search,
    Pool,
    Variations,
    Uniform,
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
        let (shape, mut rolls) = (self.rng.u8(0..6), Vec::<u8>::with_capacity(self.turns));
        for turn in 0..self.turns {
            let (one, two, three) = (self.roll(), self.roll(), self.roll());
            rolls.push(match (shape, rolls.last()) {
                (0 | 1, Some(&last)) if self.rng.u8(0..3) > 0 => last,
                (2, _) => one.max(two).max(three),
                (3, _) => one.min(two),
                // Pieces rush ahead, then crowd together near finish.
                (4, _) if turn < self.turns / 2 => one.max(two).max(three),
                _ => one,
            });
        }
        rolls
    }

    /// Rolls as a judge's random tests would have them.
    pub fn uniform(&mut self) -> Vec<u8> {
        (0..self.turns).map(|_| self.roll()).collect()
    }

    /// Rolls that take the pieces only a little way.
    pub fn low(&mut self) -> Vec<u8> {
        let draws = self.rng.u8(2..6);
        (0..self.turns)
            .map(|_| (1..draws).fold(self.roll(), |low, _| low.min(self.roll())))
            .collect()
    }

    /// The same input with one or two rolls drawn again.
    pub fn vary(&mut self, rolls: &[u8]) -> Vec<u8> {
        let mut rolls = rolls.to_vec();
        for _ in 0..2 {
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
    let (die, turns) = (game.die() as u8, game.turns());
    let halves = (1..=die).flat_map(move |roll| [(roll, roll), (die, roll), (roll, die)]);
    halves.map(move |(early, late)| {
        (0..turns).map(|turn| if turn < turns / 2 { early } else { late }).collect()
    })
}

/// At most `count` items, evenly spaced.
pub fn spread<T>(items: &[T], count: usize) -> impl Iterator<Item = &T> {
    let count = count.min(items.len());
    (0..count).map(move |nth| &items[nth * items.len() / count])
}
