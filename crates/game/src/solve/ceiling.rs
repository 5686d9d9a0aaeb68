//! A score that the rest of a play cannot exceed.
//!
//! Put a price on each turn. Let every piece play alone, free to buy any turn
//! or let it pass, and never blocked. `alone[turn][square]` is its best profit:
//!
//! ```text
//! alone[t][s] = max(alone[t+1][s], gain − price[t] + alone[t+1][to])
//! ```
//!
//! A real play gives each turn to at most one piece. So its score is the pieces'
//! profits plus the prices that they paid, which is at most
//!
//! ```text
//! ceiling = Σ alone[t][square of each piece] + Σ price[t..]
//! ```
//!
//! This holds for any prices that are not negative, also when the game ends
//! early and leaves turns unsold. It holds for negative prices too among plays
//! that use every turn; [`ending`](super::ending) builds on that. Good prices only make it tighter.

use crate::Square;
use crate::moves::Moves;

/// Prices and profits are in units of 1/256 point.
pub const POINT: i64 = 256;
/// The profit of a piece that cannot finish in time.
const HOPELESS: i64 = i64::MIN / 64;

pub struct Ceiling {
    /// A row for each turn and one for the end: `alone` by square, then the prices from there on.
    rows: Vec<i64>,
    width: usize,
}

impl Ceiling {
    /// The same price on every turn: quick, and tight enough for short games.
    pub fn flat(moves: &Moves, rolls: &[u8]) -> Self {
        Self::new(moves, rolls, false, |turn| {
            i64::from(moves.typical_gains[usize::from(rolls[turn] - 1)]) * POINT
        })
    }

    /// With `must_finish`, only for plays that leave every piece on finish.
    pub fn new(
        moves: &Moves,
        rolls: &[u8],
        must_finish: bool,
        price: impl Fn(usize) -> i64,
    ) -> Self {
        let width = moves.squares + 1;
        let mut rows = vec![0; (rolls.len() + 1) * width];
        if must_finish {
            let end = &mut rows[rolls.len() * width..][..moves.squares];
            end.fill(HOPELESS);
            end[Square::FINISH.index()] = 0;
        }
        for (turn, &roll) in rolls.iter().enumerate().rev() {
            let (now, later) = rows[turn * width..][..2 * width].split_at_mut(width);
            let price = price(turn);
            for ((alone, &passed), step) in now.iter_mut().zip(&*later).zip(moves.for_roll(roll)) {
                *alone = passed.max(i64::from(step.gain) * POINT - price + later[step.to.index()]);
            }
            for (alone, step) in now.iter_mut().zip(moves.fallbacks_for_roll(roll)) {
                *alone =
                    (*alone).max(i64::from(step.gain) * POINT - price + later[step.to.index()]);
            }
            if moves.for_roll(roll)[Square::FINISH.index()].blockers.contains(Square::FINISH) {
                now[Square::FINISH.index()] = 0;
            }
            now[width - 1] = later[width - 1] + price;
        }
        Self { rows, width }
    }

    /// `alone[turn]`, by square.
    pub fn row(&self, turn: usize) -> &[i64] {
        &self.rows[turn * self.width..][..self.width]
    }

    /// The most that pieces on these squares can add from `turn` on.
    #[inline(always)]
    pub fn at(&self, turn: usize, squares: &[Square]) -> i64 {
        let row = self.row(turn);
        row[self.width - 1] + squares.iter().map(|square| row[square.index()]).sum::<i64>()
    }
}
