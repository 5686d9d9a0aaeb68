//! Branch and bound: backtracking that skips a move when even its
//! [ceiling](super::ceiling) cannot beat the best play so far.
//!
//! Of several pieces on one square only the lowest is tried, since the others
//! lead to the same scores. A standard game visits about 90 positions.

use super::Solution;
use super::ceiling::{Ceiling, POINT};
use crate::Square;
use crate::moves::Moves;
use crate::position::Position;
use crate::rules::EarlyEnd;

pub fn solve(moves: &Moves, position: Position, rolls: &[u8]) -> Option<Solution> {
    // With the number of pieces known at compile time, the loops over them unroll.
    let search = match position.len() {
        1 => search::<1>,
        2 => search::<2>,
        3 => search::<3>,
        4 => search::<4>,
        5 => search::<5>,
        6 => search::<6>,
        7 => search::<7>,
        _ => search::<8>,
    };
    search(moves, position, rolls)
}

fn search<const PIECES: usize>(moves: &Moves, from: Position, rolls: &[u8]) -> Option<Solution> {
    let mut search = Search {
        moves,
        rolls,
        ceiling: Ceiling::flat(moves, rolls),
        pieces: vec![0; rolls.len()],
        best: Solution::default(),
        needed: 0,
    };
    search.visit::<PIECES>(0, 0, std::array::from_fn(|piece| from[piece]));
    (search.needed > 0).then_some(search.best)
}

struct Search<'a> {
    moves: &'a Moves,
    rolls: &'a [u8],
    ceiling: Ceiling,
    /// The piece of each turn so far.
    pieces: Vec<u8>,
    best: Solution,
    /// The lowest score that beats `best`. Scores here are in the ceiling's units.
    needed: i64,
}

impl Search<'_> {
    fn visit<const PIECES: usize>(&mut self, turn: usize, score: i64, squares: [Square; PIECES]) {
        self.best.work += 1;
        let Some(&roll) = self.rolls.get(turn) else {
            return self.keep_if_best(turn, score);
        };
        let steps = self.moves.for_roll(roll);
        let occupied = squares.iter().fold(0, |set, square| set | square.bit());
        let alone = self.ceiling.row(turn + 1);
        let unmoved = score + self.ceiling.at(turn + 1, &squares);

        // Whether a move is worth trying is hard to predict, so decide it for
        // all pieces without branching, as one bit each.
        let mut ceilings = [0; PIECES];
        let (mut any_legal, mut promising) = (false, 0_u32);
        for (piece, &from) in squares.iter().enumerate() {
            let step = &steps[from.index()];
            let legal = step.blockers & occupied == 0;
            let repeat = squares[..piece].iter().fold(false, |seen, &it| seen | (it == from));
            ceilings[piece] = unmoved + i64::from(step.gain) * POINT + alone[step.to.index()]
                - alone[from.index()];
            any_legal |= legal;
            promising |= u32::from(legal & !repeat & (ceilings[piece] >= self.needed)) << piece;
        }
        if !any_legal && self.moves.early_end != EarlyEnd::Void {
            return self.keep_if_best(turn, score);
        }

        while promising != 0 {
            let piece = promising.trailing_zeros() as usize;
            promising &= promising - 1;
            if ceilings[piece] >= self.needed {
                let step = &steps[squares[piece].index()];
                self.pieces[turn] = piece as u8;
                let moved: [_; PIECES] =
                    std::array::from_fn(|it| if it == piece { step.to } else { squares[it] });
                self.visit(turn + 1, score + i64::from(step.gain) * POINT, moved);
            }
        }
    }

    #[inline(never)]
    fn keep_if_best(&mut self, turns: usize, score: i64) {
        if score >= self.needed {
            self.needed = score + POINT;
            self.best.score = (score / POINT) as u32;
            self.pieces[..turns].clone_into(&mut self.best.pieces);
        }
    }
}
