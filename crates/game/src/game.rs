//! The public face of the rules. `solve` and `play` add what can be asked of a game.

use crate::moves::Moves;
use crate::position::Position;
use crate::rules::Rules;
use crate::{Board, Error, limits};

/// A board with its pieces, die and number of turns.
#[derive(Clone, Debug)]
pub struct Game {
    #[doc(hidden)]
    pub rules: Rules,
    #[doc(hidden)]
    pub moves: Moves,
}

impl Game {
    /// The game of BOJ 17825: four pieces, rolls of 1 to 5, ten turns.
    pub fn standard() -> Self {
        Self::from_rules(Rules::new(Board::standard(), 4, 5, 10))
    }

    /// A game of `turns` rolls, each from 1 to `die`. It ends early if every piece finishes.
    ///
    /// # Errors
    /// [`Error::Setting`] if a number is zero or over its [limit](limits).
    pub fn new(board: Board, pieces: usize, die: usize, turns: usize) -> Result<Self, Error> {
        for (name, value, max) in [
            ("pieces", pieces, limits::PIECES),
            ("die", die, limits::DIE),
            ("turns", turns, limits::TURNS),
        ] {
            if !(1..=max).contains(&value) {
                return Err(Error::Setting { name, max });
            }
        }
        Ok(Self::from_rules(Rules::new(board, pieces, die, turns)))
    }

    fn from_rules(rules: Rules) -> Self {
        Self { moves: Moves::compile(&rules), rules }
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.rules.board
    }

    /// The number of pieces.
    pub fn pieces(&self) -> usize {
        self.rules.start.len()
    }

    /// The highest roll.
    pub fn die(&self) -> usize {
        self.rules.die
    }

    /// The number of rolls.
    pub fn turns(&self) -> usize {
        self.rules.turns
    }

    /// Whether this is the game of BOJ 17825.
    pub fn is_standard(&self) -> bool {
        (self.pieces(), self.die(), self.turns()) == (4, 5, 10) && self.board().is_standard()
    }

    #[doc(hidden)]
    pub fn start(&self) -> Position {
        self.rules.start
    }

    #[inline]
    #[doc(hidden)]
    pub fn check_rolls(&self, rolls: &[u8]) -> Result<(), Error> {
        let (die, expected) = (self.die(), self.turns());
        if rolls.len() != expected {
            return Err(Error::RollCount { found: rolls.len(), expected });
        }
        match rolls.iter().position(|&roll| !(1..=die).contains(&roll.into())) {
            Some(index) => Err(Error::Roll { turn: index + 1, die }),
            None => Ok(()),
        }
    }
}
