//! Try each legal move, go on from there, then take it back.
//!
//! Unlike enumeration, this drops an illegal move at once, together with all
//! the orders that begin with it.

use super::Solution;
use crate::moves::Moves;
use crate::position::Position;
use crate::rules::EarlyEnd;

pub fn solve(moves: &Moves, position: Position, rolls: &[u8]) -> Option<Solution> {
    let mut search = Search { moves, rolls, pieces: Vec::new(), best: None };
    search.visit(position, 0);
    search.best
}

struct Search<'a> {
    moves: &'a Moves,
    rolls: &'a [u8],
    /// The piece of each turn so far.
    pieces: Vec<u8>,
    best: Option<Solution>,
}

impl Search<'_> {
    fn visit(&mut self, position: Position, score: u32) {
        let Some(&roll) = self.rolls.get(self.pieces.len()) else {
            return self.keep_if_best(score);
        };
        let mut game_over = true;
        for (piece, step) in self.moves.legal(position, roll) {
            game_over = false;
            self.pieces.push(piece as u8);
            self.visit(position.moved(piece, step.to), score + step.gain as u32);
            self.pieces.pop();
        }
        if game_over && self.moves.early_end != EarlyEnd::Void {
            self.keep_if_best(score);
        }
    }

    fn keep_if_best(&mut self, score: u32) {
        if self.best.as_ref().is_none_or(|best| score > best.score) {
            self.best =
                Some(Solution { score, pieces: self.pieces.clone(), ..Solution::default() });
        }
    }
}
