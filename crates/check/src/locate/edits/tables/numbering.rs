//! The numbers that a program gives to the squares.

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
    let columns = outline.columns();
    let value = |column: &Column, id: i64| column.get(&id)?.number();
    // How well a square fits an index: by its own score, and then its neighbours'.
    let fit = |column: &Column, square: Square, id: i64| {
        let holds = |id, square| value(column, id) == Some(board.score(square).into());
        let leads_here = |before| successors(board, before).any(|next| next == square);
        let follows = board.squares().any(|before| leads_here(before) && holds(id - 1, before));
        let precedes = holds(id + 1, board.next(square));
        holds(id, square).then_some(usize::from(follows) + usize::from(precedes))
    };
    let total_fit = |column: &&Column| -> usize {
        let best = |square| column.keys().filter_map(|&id| fit(column, square, id)).max();
        board.squares().filter_map(best).sum()
    };

    // Programs number the ring in order, and often give its scores by a formula.
    let ring = std::iter::successors(Some(Square::START), |&square| Some(board.next(square)));
    let mut ids: Labels = ring.take_while(|&square| square != Square::FINISH).zip(0..).collect();
    if let Some(column) = columns.iter().max_by_key(total_fit) {
        // A list of the other squares alone continues the ring.
        let shift =
            if column.contains_key(&0) && column.len() < ids.len() { ids.len() as i64 } else { 0 };
        let column: &Column = &column.iter().map(|(id, &score)| (id + shift, score)).collect();
        for square in board.squares() {
            let free = column.keys().filter(|&&id| !ids.values().any(|&taken| taken == id));
            let fitting = free.filter_map(|&id| Some((fit(column, square, id)?, -id)));
            if let Some((_, negated)) = fitting.max() {
                ids.entry(square).or_insert(-negated);
            }
        }
    }
    let tested = FinishTest::all(outline).into_iter().filter_map(FinishTest::number);
    let unused = tested.into_iter().find(|number| !ids.values().any(|id| id == number));
    ids.extend(unused.map(|number| (Square::FINISH, number)));
    ids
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
