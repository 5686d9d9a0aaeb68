//! The rules compiled to one look-up for each square and roll.
//!
//! Every rule about which moves are legal becomes a set of blocking squares. A
//! finished piece, for one, is blocked by its own square. So the solvers know
//! no rules, and solve a mistaken game as they solve the true one.

use crate::Square;
use crate::position::Position;
use crate::rules::{EarlyEnd, Rules};

/// What one roll does to a piece on one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub to: Square,
    pub gain: i32,
    /// The move is illegal while any piece, the mover included, is on one of these squares.
    pub blockers: u128,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Moves {
    /// By roll, then by square.
    steps: Vec<Step>,
    pub squares: usize,
    pub early_end: EarlyEnd,
    /// About what a move scores in a good play. It steers the search, never its result.
    pub typical_gain: i32,
}

impl Moves {
    pub fn compile(rules: &Rules) -> Self {
        let board = &rules.board;
        let step = |from: Square, to: Square| {
            let mut blockers = rules.blockers[to.index()];
            if !rules.mover_blocks_itself {
                blockers &= !from.bit();
            }
            if from == Square::FINISH && !rules.finished_may_move {
                blockers |= from.bit();
            }
            Step { to, gain: board.score(to) as i32, blockers }
        };

        let squares = board.data.len();
        let mut steps = vec![step(Square::FINISH, Square::FINISH); rules.die * squares];
        for from in board.squares() {
            for (row, to) in rules.steps(from).take(rules.die).enumerate() {
                steps[row * squares + from.index()] = step(from, to);
            }
        }
        for &(from, roll, to) in &rules.jumps {
            steps[usize::from(roll - 1) * squares + from.index()] = step(from, to);
        }

        let mut scores: Vec<_> = board.data.iter().map(|square| square.score as i32).collect();
        let typical_gain = *scores.select_nth_unstable(squares * 5 / 8).1;
        Self { steps, squares, early_end: rules.early_end, typical_gain }
    }

    /// Makes one move illegal.
    pub fn forbid(&mut self, from: Square, roll: u8) {
        self.steps[usize::from(roll - 1) * self.squares + from.index()].blockers |= from.bit();
    }

    /// The steps of one roll, by square.
    pub fn for_roll(&self, roll: u8) -> &[Step] {
        &self.steps[usize::from(roll - 1) * self.squares..][..self.squares]
    }

    /// Each piece that may move, lowest first, with its step.
    pub fn legal(&self, position: Position, roll: u8) -> impl Iterator<Item = (usize, &Step)> {
        let (steps, occupied) = (self.for_roll(roll), position.occupied());
        (0..position.len())
            .map(move |piece| (piece, &steps[position[piece].index()]))
            .filter(move |(_, step)| step.blockers & occupied == 0)
    }
}
