//! A game as editable data. The true rules are one value of it; each mistake is another.

use crate::board::SquareSet;
use crate::position::Position;
use crate::{Board, Square};

#[derive(Clone, Debug)]
#[doc(hidden)]
pub struct Rules {
    pub board: Board,
    /// Where the pieces begin.
    pub start: Position,
    pub die: usize,
    pub turns: usize,
    /// For each square, the squares on which a piece stops a move from ending there.
    pub blockers: Vec<SquareSet>,
    /// For each square, the one that people know it as: a mistake may add copies.
    pub originals: Vec<Square>,
    /// For each square, the steps that a move from it takes beyond its roll.
    pub extra_steps: Vec<i8>,
    pub early_end: EarlyEnd,
}

/// When a play that runs out of moves before it runs out of rolls keeps its score.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[doc(hidden)]
pub enum EarlyEnd {
    /// The true rule: moves run out only when every piece has finished.
    #[default]
    AllFinished,
    /// Also when pieces jam, as they may in a mistaken game.
    Stuck,
    /// Never.
    Void,
}

impl Rules {
    pub fn new(board: Board, pieces: usize, die: usize, turns: usize) -> Self {
        let originals: Vec<_> = (0..board.data.len()).map(|index| Square(index as u8)).collect();
        let blockers = |&square: &Square| match square {
            Square::START | Square::FINISH => SquareSet::EMPTY,
            _ => SquareSet::of(square),
        };
        Self {
            blockers: originals.iter().map(blockers).collect(),
            extra_steps: vec![0; originals.len()],
            originals,
            board,
            start: Position::start(pieces),
            die,
            turns,
            early_end: EarlyEnd::AllFinished,
        }
    }

    /// The square after each step of one move.
    pub fn path(&self, from: Square, roll: u8) -> impl Iterator<Item = Square> {
        let steps = roll.saturating_add_signed(self.extra_steps[from.index()]);
        self.board.steps(from).take(steps.into())
    }

    /// The fewest and the most moves that take one piece from start to finish.
    /// Only for true rules, whose board has no cycle.
    pub fn moves_to_finish(&self) -> (usize, usize) {
        let (mut fewest, mut most) = (usize::MAX, 0);
        let mut reached = SquareSet::of(Square::START);
        while reached != SquareSet::EMPTY {
            most += 1;
            reached =
                reached.iter().flat_map(|square| self.board.steps(square).take(self.die)).collect();
            if reached.contains(Square::FINISH) {
                fewest = fewest.min(most);
                reached = reached - SquareSet::of(Square::FINISH);
            }
        }
        (fewest, most)
    }
}
