//! Four ways to find the best play, plainest first: [`enumerate`], [`backtrack`],
//! [`bound`] and [`dp`].
//!
//! Each tries pieces lowest first and keeps the first of equally good plays, so
//! all give the same play.

mod advantages;
mod backtrack;
mod bound;
mod ceiling;
mod dp;
mod ending;
mod enumerate;

use crate::position::Position;
use crate::{Error, Game, Method};
use bound::{Goal, MOST_ORDERS};

/// Up to 2 to this power orders of pieces, even trying them all is affordable.
const FEW_ORDERS: u32 = 28;
/// With more, `bound` is far faster than `dp` unless the pieces run short of moves.
/// So it goes first, for about as long as `dp` takes.
const PATIENCE: u64 = 20_000;

/// `None` if there is no play that will do.
type Found = Result<Option<Solution>, Error>;

#[derive(Clone, Debug, Default)]
#[doc(hidden)]
pub struct Solution {
    pub score: u32,
    /// The piece of each turn, from 0.
    pub pieces: Vec<u8>,
    /// Positions that `bound` or `dp` looked at: a measure of time that is the same everywhere.
    pub work: u64,
}

impl Solution {
    pub fn piece_numbers(&self) -> Vec<u8> {
        self.pieces.iter().map(|piece| piece + 1).collect()
    }
}

impl Game {
    /// The best score. For many inputs, a [`Batch`](crate::Batch) is faster.
    ///
    /// ```
    /// # use yut_game as dice_yut;
    /// let game = dice_yut::Game::standard();
    /// assert_eq!(game.score(&[1, 2, 3, 4, 1, 2, 3, 4, 1, 2]), Ok(190));
    /// assert!(game.score(&[1, 2, 3]).is_err());
    /// ```
    ///
    /// # Errors
    /// As [`solve_with`](Self::solve_with).
    pub fn score(&self, rolls: &[u8]) -> Result<u32, Error> {
        Ok(self.best(rolls, Method::Auto)?.score)
    }

    /// The best play of a true game.
    #[doc(hidden)]
    pub fn best(&self, rolls: &[u8], method: Method) -> Result<Solution, Error> {
        self.check_rolls(rolls)?;
        let (moves, start) = (&self.moves, self.start());
        let usable = |power| self.usable(rolls, method, power);
        let found = match method {
            Method::Auto => self.best_from(start, rolls)?,
            Method::Enumerate => {
                Some(enumerate::solve(self.board(), self.pieces(), usable(FEW_ORDERS)?))
            }
            Method::Backtrack => backtrack::solve(moves, start, usable(FEW_ORDERS)?),
            Method::Bound => {
                let goal = Goal { floor: 0, patience: u64::MAX };
                bound::solve(moves, start, usable(MOST_ORDERS)?, goal)?
            }
            Method::Dp => dp::solve(moves, start, rolls)?,
        };
        Ok(found.expect("only a mistaken game can have no play"))
    }

    /// The best way to go on from any position, or `None` if every play is void.
    #[doc(hidden)]
    pub fn best_from(&self, position: Position, rolls: &[u8]) -> Found {
        self.best_reaching(position, rolls, 0)
    }

    /// The same, but `None` also if it scores less than `floor`. That is quicker to find out.
    #[doc(hidden)]
    pub fn best_reaching(&self, position: Position, rolls: &[u8], floor: u32) -> Found {
        let mut spent = 0;
        if self.has_few_orders(rolls.len(), MOST_ORDERS) {
            let patience =
                if self.has_few_orders(rolls.len(), FEW_ORDERS) { u64::MAX } else { PATIENCE };
            match bound::solve(&self.moves, position, rolls, Goal { floor, patience }) {
                Err(_) => spent = patience,
                found => return found,
            }
        }
        let best = dp::solve(&self.moves, position, rolls)?.filter(|best| best.score >= floor);
        Ok(best.map(|best| Solution { work: spent + best.work, ..best }))
    }

    /// The rolls that a play can reach, if they make at most 2 to the `power` orders.
    fn usable<'r>(&self, rolls: &'r [u8], method: Method, power: u32) -> Result<&'r [u8], Error> {
        if self.has_few_orders(rolls.len(), power) {
            return Ok(rolls);
        }
        let longest = rolls.len().min(self.pieces() * self.rules.moves_to_finish().1);
        let few = self.has_few_orders(longest, power);
        few.then(|| &rolls[..longest]).ok_or(Error::TooLongFor(method))
    }

    fn has_few_orders(&self, turns: usize, power: u32) -> bool {
        (self.pieces() as u64).checked_pow(turns as u32).is_some_and(|orders| orders <= 1 << power)
    }
}
