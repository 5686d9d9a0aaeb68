//! The numbers that a program gives to the squares.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use yut_game::{Board, Square};

use crate::locate::edits::finish::FinishTest;
use crate::outline::{Column, Outline};

/// A number for each square that has one.
pub type Labels = BTreeMap<Square, i64>;

pub fn scores(board: &Board) -> Labels {
    board.squares().map(|square| (square, board.score(square).into())).collect()
}

/// The squares that one step may lead to.
pub fn successors(board: &Board, square: Square) -> impl Iterator<Item = Square> {
    [board.next(square)].into_iter().chain(board.blue(square))
}

/// The program's number for each square, read from the order of its table of scores.
pub fn ids(outline: &Outline, board: &Board) -> Labels {
    let mut ids = ring_ids(board);
    let columns = outline.columns();
    if let Some(scores) = columns.iter().max_by_key(|column| total_fit(column, board)) {
        let scores = after_ring(scores, ids.len());
        for square in board.squares() {
            if !ids.contains_key(&square)
                && let Some(id) = best_free_id(&scores, board, square, &ids)
            {
                ids.insert(square, id);
            }
        }
    }
    // A number that the program tests for, and that no square has, is that of finish.
    let mut tested = FinishTest::all(outline).into_iter().filter_map(FinishTest::number);
    if let Some(id) = tested.find(|&id| is_free(id, &ids)) {
        ids.insert(Square::FINISH, id);
    }
    ids
}

/// Programs number the ring in order, and often give its scores by a formula and not by a table.
fn ring_ids(board: &Board) -> Labels {
    let mut ids = Labels::new();
    let mut square = Square::START;
    while square != Square::FINISH {
        ids.insert(square, ids.len() as i64);
        square = board.next(square);
    }
    ids
}

/// A list that is too short to hold the ring has only the other squares, whose ids follow the ring's.
fn after_ring<'a>(scores: &Column<'a>, ring_length: usize) -> Column<'a> {
    let lacks_ring = scores.contains_key(&0) && scores.len() < ring_length;
    let shift = if lacks_ring { ring_length as i64 } else { 0 };
    scores.iter().map(|(id, &score)| (id + shift, score)).collect()
}

fn is_free(id: i64, ids: &Labels) -> bool {
    ids.values().all(|&taken| taken != id)
}

/// The id that fits a square best among those that no square has yet. The lowest wins a tie.
fn best_free_id(scores: &Column, board: &Board, square: Square, ids: &Labels) -> Option<i64> {
    let free = scores.keys().copied().filter(|&id| is_free(id, ids));
    let fitting = free.filter_map(|id| Some((fit(scores, board, square, id)?, Reverse(id))));
    let (_, Reverse(id)) = fitting.max()?;
    Some(id)
}

/// How much a column looks like the table of scores.
fn total_fit(column: &Column, board: &Board) -> usize {
    let best_fit = |square| column.keys().filter_map(|&id| fit(column, board, square, id)).max();
    board.squares().filter_map(best_fit).sum()
}

/// How many of the two entries beside `id` hold the score of the square's neighbour on that side.
/// `None` if the entry at `id` is not the square's own score.
fn fit(scores: &Column, board: &Board, square: Square, id: i64) -> Option<usize> {
    let holds_score = |id: i64, square: Square| {
        scores.get(&id).and_then(|entry| entry.number()) == Some(board.score(square).into())
    };
    if !holds_score(id, square) {
        return None;
    }
    let leads_here = |other| successors(board, other).any(|next| next == square);
    let fits_before = board.squares().any(|other| leads_here(other) && holds_score(id - 1, other));
    let fits_after = holds_score(id + 1, board.next(square));
    Some(usize::from(fits_before) + usize::from(fits_after))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::SourceLanguage;
    use yut_game::SquareSpec;

    #[test]
    fn the_ring_follows_red_arrows_even_from_start() {
        let spec = SquareSpec::new;
        let squares = [spec("start", 0, "a").blue("b"), spec("a", 1, "b"), spec("b", 2, "finish")];
        let board = Board::new(&squares).unwrap();
        let ids = ids(&Outline::new(SourceLanguage::C, "").unwrap(), &board);
        assert_eq!(["start", "a", "b"].map(|name| ids[&board.square(name).unwrap()]), [0, 1, 2]);
    }
}
