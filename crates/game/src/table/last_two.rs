//! The last two turns, for all their rolls at once and without a branch.
//!
//! Most positions of a game are first reached just before its last turn, and this spares
//! numbering them. Two moves are made by one piece or by two, and whether a piece blocks
//! either depends only on its own square and on the mover's. So pieces are looked up in pairs.

use wide::u8x32;

use super::lane::Lane;
use super::sorted::Sorted;
use crate::moves::Step;
use crate::rules::EarlyEnd;
use crate::{Game, Square};

/// A lane for each two rolls.
const WIDTH: usize = u8x32::LANES as usize;

/// What a piece may do, as far as one other is concerned. A lane is one more than
/// the step gains, or 0 if it is blocked. So the least over all others is what counts.
#[derive(Clone, Copy, Default)]
struct Pair {
    /// It moves first.
    first: u8x32,
    /// It then moves again.
    again: u8x32,
    /// It moves second, after a third piece.
    beside: u8x32,
    /// It moves second, after the other.
    after: u8x32,
}

pub struct LastTwo<'a> {
    game: &'a Game,
    /// By the square of the piece, then by that of the other.
    pairs: Vec<Pair>,
    /// With the number of pieces known at compile time, the loops over them unroll.
    unrolled: fn(&Self, Sorted) -> u8x32,
}

impl<'a> LastTwo<'a> {
    /// Whether two rolls fit the lanes, and two gains a byte.
    pub fn suits(game: &Game) -> bool {
        let fits = game.die().pow(2) <= WIDTH && game.moves.top_gain() < i8::MAX.into();
        fits && game.turns() > 1 && game.pieces() > 1 && game.moves.fallbacks.is_empty()
    }

    /// For a game that it [`suits`](Self::suits).
    pub fn new(game: &'a Game) -> Self {
        let (moves, die) = (&game.moves, game.die());
        let mut pairs = vec![Pair::default(); moves.squares.pow(2)];
        for (own, row) in (0..).map(Square).zip(pairs.chunks_mut(moves.squares)) {
            for lane in 0..die * die {
                let [firsts, seconds] =
                    [lane / die, lane % die].map(|digit| moves.for_roll(digit as u8 + 1));
                let (first, second) = (&firsts[own.index()], &seconds[own.index()]);
                let again = lane_of(&seconds[first.to.index()], first.to);
                let (first, second) = (lane_of(first, own), lane_of(second, own));
                for ((other, pair), its_first) in (0..).map(Square).zip(&mut *row).zip(firsts) {
                    pair.first.as_mut_array()[lane] = first(other);
                    pair.again.as_mut_array()[lane] = again(other);
                    pair.beside.as_mut_array()[lane] = second(other);
                    pair.after.as_mut_array()[lane] = second(its_first.to);
                }
            }
        }
        let unrolled = match game.pieces() {
            2 => Self::encoded::<2>,
            3 => Self::encoded::<3>,
            4 => Self::encoded::<4>,
            5 => Self::encoded::<5>,
            6 => Self::encoded::<6>,
            7 => Self::encoded::<7>,
            _ => Self::encoded::<8>,
        };
        Self { game, pairs, unrolled }
    }

    /// The most that the two turns score, or `stalled` where there is no play.
    #[inline(always)]
    pub fn best<L: Lane>(&self, position: Sorted, stalled: L) -> [L; WIDTH] {
        let mut row = [stalled; WIDTH];
        for (lane, best) in row.iter_mut().zip((self.unrolled)(self, position).to_array()) {
            *lane = if best == 0 { stalled } else { L::from_score(i32::from(best) - 2) };
        }
        row
    }

    /// Two more than that, or 0.
    fn encoded<const PIECES: usize>(&self, position: Sorted) -> u8x32 {
        let moves = &self.game.moves;
        let mut squares: [_; PIECES] = std::array::from_fn(|piece| position.square(piece).index());
        let pair = |own: usize, other: usize| &self.pairs[own * moves.squares + other];
        // A play that ends after the first move gains nothing more, unless it is void.
        let no_second = u8x32::splat((moves.early_end != EarlyEnd::Void).into());
        let mut best = u8x32::ZERO;
        for _ in 0..PIECES {
            let (mover, others) = (squares[0], &squares[1..]);
            let (mut first, mut again, mut second) = (u8x32::MAX, u8x32::MAX, no_second);
            for (nth, &other) in others.iter().enumerate() {
                first = first.min(pair(mover, other).first);
                again = again.min(pair(mover, other).again);
                let mut own = pair(other, mover).after;
                for later in 1..others.len() {
                    own = own.min(pair(other, others[(nth + later) % others.len()]).beside);
                }
                second = second.max(own);
            }
            let second = second.max(again);
            best = best.max((first + second) & !first.min(second).simd_eq(u8x32::ZERO));
            squares = std::array::from_fn(|piece| squares[(piece + 1) % PIECES]);
        }
        best
    }
}

/// The lane of a step, by the square of another piece.
fn lane_of(step: &Step, from: Square) -> impl Fn(Square) -> u8 {
    let lane = if step.blockers.contains(from) { 0 } else { step.gain as u8 + 1 };
    move |other| if step.blockers.contains(other) { 0 } else { lane }
}
