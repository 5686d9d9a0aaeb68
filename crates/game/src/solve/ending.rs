//! A tighter [ceiling](super::ceiling) for long games, one for each turn on which a play may end.
//!
//! In a long game rolls are a burden: each one pushes a piece towards finish.
//! Only a negative price expresses that, and it is sound once every turn is
//! known to be sold, that is, among plays of one exact length.

use super::ceiling::{Ceiling, POINT};
use crate::moves::Moves;
use crate::position::Position;
use crate::rules::EarlyEnd;

/// The plays that make exactly one move for each of `rolls`, and then end.
pub struct Ending<'a> {
    rolls: &'a [u8],
    must_finish: bool,
    prices: Vec<f32>,
    ceiling: Ceiling,
}

impl<'a> Ending<'a> {
    /// Every way in which a play of these rolls may end, with untuned prices.
    pub fn all(moves: &'a Moves, rolls: &'a [u8]) -> impl Iterator<Item = Self> {
        let shortest = if moves.early_end == EarlyEnd::Void { rolls.len() } else { 0 };
        (shortest..=rolls.len()).map(move |turns| {
            let must_finish = turns < rolls.len() && moves.early_end == EarlyEnd::AllFinished;
            let rolls = &rolls[..turns];
            let ceiling = Ceiling::new(moves, rolls, must_finish, |_| 0);
            Self { rolls, must_finish, prices: vec![0.0; turns], ceiling }
        })
    }

    /// The most that such a play can add from `turn` on, unless it is over by then.
    pub fn at(&self, turn: usize, position: &Position) -> Option<i64> {
        (turn <= self.rolls.len()).then(|| self.ceiling.at(turn, position))
    }

    /// Lowers the ceiling by subgradient descent: a turn's price rises while several
    /// lone pieces buy it, and falls while none does. Says whether it stays at `target` or above.
    pub fn tune(&mut self, moves: &Moves, start: Position, target: i64, rounds: usize) -> bool {
        let mut prices = self.prices.clone();
        let mut trend = vec![0.0; prices.len()];
        for round in 0..rounds {
            let ceiling = Ceiling::new(moves, self.rolls, self.must_finish, |at| prices[at] as i64);
            let (value, lowest) = (ceiling.at(0, &start), self.ceiling.at(0, &start));
            if value < target {
                return false;
            }
            // Pieces on one square all buy the same turns, so single rounds zigzag.
            for (trend, buyers) in trend.iter_mut().zip(buyers(moves, self.rolls, &ceiling, start))
            {
                *trend += (buyers - 1.0 - *trend) / 4.0;
            }
            if value < lowest {
                self.ceiling = ceiling;
                self.prices.clone_from(&prices);
            }
            let left = 1.0 - round as f32 / rounds as f32;
            let gap = (lowest - target + POINT) as f32 / (prices.len() * start.len()) as f32;
            for (price, trend) in prices.iter_mut().zip(&trend) {
                *price += gap * left * left * trend;
            }
        }
        true
    }
}

/// How many pieces buy each turn when each plays its best alone.
fn buyers(
    moves: &Moves,
    rolls: &[u8],
    ceiling: &Ceiling,
    mut lone: Position,
) -> impl Iterator<Item = f32> {
    rolls.iter().enumerate().map(move |(turn, &roll)| {
        let mut buyers = 0.0;
        for piece in 0..lone.len() {
            let from = lone[piece].index();
            if ceiling.row(turn)[from] > ceiling.row(turn + 1)[from] {
                lone = lone.moved(piece, moves.for_roll(roll)[from].to);
                buyers += 1.0;
            }
        }
        buyers
    })
}
