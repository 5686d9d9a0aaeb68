//! Branch and bound: backtracking that skips a move when even its
//! [ceiling](super::ceiling) cannot beat the best play so far.
//!
//! The ceiling is carried along, not summed anew: see [`advantages`](super::advantages).
//! After the last turn nothing is left to count on, and the ceiling is the score. A standard
//! game visits about 75 positions. Which moves are worth trying cannot be predicted, so the
//! search pushes them on a stack without branching.

use multiversion::multiversion;
use wide::i32x4;

use super::advantages::{Advantages, Entry, weigh};
use super::{Found, Solution};
use crate::moves::Moves;
use crate::position::Position;
use crate::rules::EarlyEnd;
use crate::{Error, Square};

/// There may be up to 2 to this power orders of pieces.
pub const MOST_ORDERS: u32 = 40;
/// Nodes that may wait. Eight pieces need the most: seven for each of their 13 turns, and room for eight.
const STACK: usize = 7 * 13 + 8;

/// What a search is for, and when it stops.
#[derive(Clone, Copy)]
pub struct Goal {
    /// The least score of interest. A higher floor prunes more.
    pub floor: u32,
    /// The most positions to visit.
    pub patience: u64,
}

/// The best play, if it reaches the floor. [`Error::TooSlow`] if the patience runs out.
pub fn solve(moves: &Moves, start: Position, rolls: &[u8], goal: Goal) -> Found {
    match moves.squares <= u64::BITS as usize && moves.fallbacks.is_empty() {
        true => search(&weigh::<1>(moves, start, rolls), start, goal),
        false => search(&weigh::<2>(moves, start, rolls), start, goal),
    }
}

fn search<const WORDS: usize>(table: &Advantages<WORDS>, start: Position, goal: Goal) -> Found {
    // With the number of pieces known at compile time, the loops over them unroll.
    let explore = match start.len() {
        1 => explore::<1, WORDS>,
        2 => explore::<2, WORDS>,
        3 => explore::<3, WORDS>,
        4 => explore::<4, WORDS>,
        5 => explore::<5, WORDS>,
        6 => explore::<6, WORDS>,
        7 => explore::<7, WORDS>,
        _ => explore::<8, WORDS>,
    };
    explore(table, start, goal)
}

#[derive(Clone, Copy, Default)]
struct Node {
    ceiling: i32x4,
    /// A byte for each piece's square.
    squares: u64,
    /// The pieces that have moved, as the digits of a number. Above that, the entries of the turns left.
    place: u64,
}

impl Node {
    fn order(self) -> u64 {
        self.place % (1 << MOST_ORDERS)
    }

    fn left(self) -> usize {
        (self.place >> MOST_ORDERS) as usize
    }
}

#[multiversion(targets("x86_64+avx2+bmi2"))]
fn explore<const PIECES: usize, const WORDS: usize>(
    table: &Advantages<WORDS>,
    start: Position,
    Goal { floor, patience }: Goal,
) -> Found {
    let Ok(floor) = i32::try_from(floor) else { return Ok(None) };
    let Advantages { moves, ref entries, width, ceiling, .. } = *table;
    let (entries, early_end) = (&entries[..], moves.early_end);
    let mut stack = [Node::default(); STACK];
    let squares = start.iter().rfold(0, |bytes, square| bytes << 8 | u64::from(square.0));
    stack[0] = Node { ceiling, squares, place: (entries.len() as u64) << MOST_ORDERS };
    let (mut height, mut needed, mut best, mut work) = (1, floor, None, 0);

    while height > 0 {
        if work == patience {
            return Err(Error::TooSlow);
        }
        (height, work) = (height - 1, work + 1);
        let room = &mut stack[height..height + PIECES];
        let node = room[0];
        let mut score = node.ceiling;
        if let Some(left) = node.left().checked_sub(width) {
            let row = &entries[left..node.left()];
            let fallbacks = if WORDS == 1 { &[] } else { &row[moves.squares..] };
            let squares: [_; PIECES] =
                std::array::from_fn(|piece| usize::from((node.squares >> (8 * piece)) as u8));
            let mut occupied = [0; WORDS];
            squares.iter().for_each(|square| occupied[square / 64 % WORDS] |= 1 << (square % 64));
            let entry = |from: usize| {
                let is_blocked = row[from].obstacles(occupied) != 0;
                fallbacks.get(from).filter(|_| is_blocked).unwrap_or(&row[from])
            };
            let profit = |from| Entry::profit(row, fallbacks, from);
            let passed = squares.into_iter().fold(node.ceiling, |rest, from| rest - profit(from));
            let place = ((left as u64) << MOST_ORDERS) + node.order() * PIECES as u64;

            // The lowest piece is pushed last, and so tried first.
            let mut pushed = 0;
            for piece in (0..PIECES).rev() {
                let entry = entry(squares[piece]);
                let ceiling = passed + entry.advantage;
                let after = node.squares ^ entry.flip << (8 * piece);
                room[pushed] = Node { ceiling, squares: after, place: place + piece as u64 };
                let too_low = u64::from((ceiling - i32x4::splat(needed)).to_bitmask());
                // Pieces on one square have the same future, and they leave start in order.
                let is_repeat = piece > 0 && squares[piece] == squares[piece - 1];
                pushed += usize::from((entry.obstacles(occupied) | too_low == 0) & !is_repeat);
            }
            height += pushed;

            let is_over = match early_end {
                EarlyEnd::Void => false,
                EarlyEnd::AllFinished => node.squares == FINISHED >> (64 - 8 * PIECES),
                EarlyEnd::Stuck => squares.iter().all(|&from| entry(from).obstacles(occupied) != 0),
            };
            if !is_over {
                continue;
            }
            score -= table.unplayed(node.left(), &node.squares.to_le_bytes()[..PIECES]);
        }
        let [score, ..] = score.to_array();
        if score >= needed {
            (needed, best) = (score + 1, Some((node.order(), node.left())));
        }
    }
    let Some((mut order, left)) = best else { return Ok(None) };
    let mut pieces = vec![0; table.rolls.len() - left / width];
    for piece in pieces.iter_mut().rev() {
        (*piece, order) = ((order % PIECES as u64) as u8, order / PIECES as u64);
    }
    Ok(Some(Solution { score: needed as u32 - 1, pieces, work }))
}

/// [`Node::squares`] for eight pieces on finish.
const FINISHED: u64 = u64::from_le_bytes([Square::FINISH.0; 8]);
