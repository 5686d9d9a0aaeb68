//! A game as editable data. The true rules are one value of it; each mistake is another.

use crate::{Board, Square};

#[derive(Clone, Debug)]
pub(crate) struct Rules {
    pub board: Board,
    pub pieces: usize,
    pub die: usize,
    pub turns: usize,
    /// For each square, the set of squares on which a piece stops a move from ending there.
    pub blockers: Vec<u128>,
    /// For each square, the one that people know it as: a mistake may add copies.
    pub originals: Vec<Square>,
    /// Moves that ignore the arrows: from, roll, to.
    pub jumps: Vec<(Square, u8, Square)>,
    pub finished_may_move: bool,
    /// Whether a piece still occupies its old square while its new one is checked.
    pub mover_blocks_itself: bool,
    pub early_end: EarlyEnd,
}

/// When a play that runs out of moves before it runs out of rolls keeps its score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EarlyEnd {
    /// The true rule: moves run out only when every piece has finished.
    AllFinished,
    /// Also when pieces jam, as they may in a mistaken game.
    Stuck,
    /// Never.
    Void,
}

impl Rules {
    pub fn new(board: Board, pieces: usize, die: usize, turns: usize) -> Self {
        let originals: Vec<_> = (0..board.data.len()).map(|index| Square(index as u8)).collect();
        let blocks = |square| square != Square::START && square != Square::FINISH;
        Self {
            blockers: originals.iter().map(|&it| if blocks(it) { it.bit() } else { 0 }).collect(),
            originals,
            board,
            pieces,
            die,
            turns,
            jumps: Vec::new(),
            finished_may_move: false,
            mover_blocks_itself: false,
            early_end: EarlyEnd::AllFinished,
        }
    }

    /// The square after each step from `from`, without end: finish leads to itself.
    pub fn steps(&self, from: Square) -> impl Iterator<Item = Square> {
        let first = self.board.blue(from).unwrap_or(self.board.next(from));
        std::iter::successors(Some(first), |&square| Some(self.board.next(square)))
    }

    /// The fewest and the most moves that take one piece from start to finish.
    /// Only for true rules, whose board has no cycle.
    pub fn moves_to_finish(&self) -> (usize, usize) {
        let (mut fewest, mut most) = (usize::MAX, 0);
        let mut reached = Square::START.bit();
        while reached != 0 {
            most += 1;
            let squares = self.board.squares().filter(|square| reached & square.bit() != 0);
            let ends = squares.flat_map(|square| self.steps(square).take(self.die));
            reached = ends.fold(0, |set, end| set | end.bit());
            if reached & Square::FINISH.bit() != 0 {
                fewest = fewest.min(most);
                reached ^= Square::FINISH.bit();
            }
        }
        (fewest, most)
    }
}
