//! Play out every order of pieces, 4¹⁰ of them in the standard game, and keep the best.
//!
//! This walks the board's arrows itself, so it checks the compiled moves that
//! the other methods share.

use super::Solution;
use crate::{Board, Square};

pub fn solve(board: &Board, pieces: usize, rolls: &[u8]) -> Solution {
    let mut best: Option<Solution> = None;
    let mut order = vec![0; rolls.len()];
    let mut position = vec![Square::START; pieces];
    loop {
        position.fill(Square::START);
        if let Some((score, turns)) = play_out(board, &mut position, rolls, &order)
            && best.as_ref().is_none_or(|best| score > best.score)
        {
            best = Some(Solution { score, pieces: order[..turns].to_vec(), ..Solution::default() });
        }
        if !next_order(&mut order, pieces) {
            return best.expect("the piece furthest ahead can always move");
        }
    }
}

/// The score and the turns played, or `None` if the order makes an illegal move.
fn play_out(
    board: &Board,
    position: &mut [Square],
    rolls: &[u8],
    order: &[u8],
) -> Option<(u32, usize)> {
    let mut score = 0;
    for (turn, (&roll, &piece)) in rolls.iter().zip(order).enumerate() {
        let from = position[usize::from(piece)];
        if from == Square::FINISH {
            let game_over = position.iter().all(|&square| square == Square::FINISH);
            return game_over.then_some((score, turn));
        }
        let to = walk(board, from, roll);
        if to != Square::FINISH && position.contains(&to) {
            return None;
        }
        position[usize::from(piece)] = to;
        score += board.score(to);
    }
    Some((score, rolls.len()))
}

/// Only the first step may take a blue arrow.
fn walk(board: &Board, from: Square, roll: u8) -> Square {
    let mut square = board.blue(from).unwrap_or(board.next(from));
    for _ in 1..roll {
        square = board.next(square);
    }
    square
}

/// Counts up like an odometer, and says whether there was an order left.
fn next_order(order: &mut [u8], pieces: usize) -> bool {
    for piece in order.iter_mut().rev() {
        *piece += 1;
        if usize::from(*piece) < pieces {
            return true;
        }
        *piece = 0;
    }
    false
}
