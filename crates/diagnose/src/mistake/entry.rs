//! The slips in one entry of a route's list.
//!
//! People type the standard board as four lists: the ring, and a shortcut from each blue square.
//! Other boards have no such lists, and so none of these slips.

use yut_game::{Board, Square};

use super::Column;
use super::Mistake::{self, *};
use super::list::off_by_one;

/// A square in one route's list.
struct Entry {
    route: Square,
    square: Square,
    /// Whether another list has this square too.
    is_shared: bool,
    /// Whether the entry before this one is shared.
    follows_shared: bool,
}

fn entries(board: &Board) -> Vec<Entry> {
    if !board.is_standard() {
        return Vec::new();
    }
    let mut routes = vec![Square::START];
    routes.extend(board.blue_squares());
    let listed: Vec<_> = routes.iter().flat_map(|&route| board.route(route)).collect();

    let mut entries = Vec::new();
    for route in routes {
        let mut follows_shared = false;
        for square in board.route(route) {
            let is_shared = listed.iter().filter(|&&other| other == square).count() > 1;
            entries.push(Entry { route, square, is_shared, follows_shared });
            follows_shared = is_shared;
        }
    }
    entries
}

fn shared_entries(board: &Board) -> impl Iterator<Item = Entry> {
    entries(board).into_iter().filter(|entry| entry.is_shared)
}

fn sorted_and_distinct(mut slips: Vec<Mistake>) -> Vec<Mistake> {
    slips.sort_unstable();
    slips.dedup();
    slips
}

pub fn unshared_squares(board: &Board) -> Vec<Mistake> {
    let mut slips = Vec::new();
    for Entry { route, square, .. } in shared_entries(board) {
        slips.push(SquareNotShared { square, route: None });
        if route != Square::START {
            slips.push(SquareNotShared { square, route: Some(route) });
        }
    }
    sorted_and_distinct(slips)
}

/// A wrong score on a square that only one list has is a [`WrongScore`], so it is left out.
pub fn route_scores(board: &Board) -> Vec<Mistake> {
    let mut slips = Vec::new();
    for Entry { route, square, .. } in shared_entries(board) {
        for score in off_by_one(board, square) {
            slips.push(RouteScore { route, square, score });
        }
    }
    sorted_and_distinct(slips)
}

/// Only a square with the same score is listed in place of the right one. See [`unlisted`].
pub fn wrong_entries(board: &Board) -> Vec<Mistake> {
    let mut slips = Vec::new();
    for Entry { route, square, .. } in entries(board) {
        for other in board.scored().filter(|&other| board.are_twins(square, other)) {
            slips.push(WrongEntry { route, square, other, column: Column::Both });
        }
    }
    sorted_and_distinct(slips)
}

pub fn missing_entries(board: &Board) -> Vec<Mistake> {
    let mut slips = Vec::new();
    for Entry { route, square, follows_shared, .. } in entries(board) {
        for column in [Column::Scores, Column::ScoresFromEnd, Column::Ids] {
            slips.push(MissingEntry { route, square, column });
        }
        // After a square that is not shared, to leave out the score and the id is a wrong arrow.
        if follows_shared {
            slips.push(MissingEntry { route, square, column: Column::Both });
        }
    }
    sorted_and_distinct(slips)
}

/// Each of these repeats the score before it.
pub fn extra_entries(board: &Board) -> Vec<Mistake> {
    let mut slips = Vec::new();
    for Entry { route, square, .. } in entries(board) {
        // An entry after the square where the route begins is the first of its list.
        for after in [route, square] {
            for column in [Column::Both, Column::Scores, Column::ScoresFromEnd] {
                slips.push(ExtraEntry { route, after, score: board.score(after), column });
            }
        }
    }
    sorted_and_distinct(slips)
}

pub fn swapped_entries(board: &Board) -> Vec<Mistake> {
    let mut slips = Vec::new();
    for Entry { route, square, .. } in entries(board) {
        if board.next(square) == Square::FINISH {
            continue;
        }
        for column in [Column::Both, Column::Scores, Column::Ids] {
            slips.push(SwappedEntries { route, square, column });
        }
    }
    sorted_and_distinct(slips)
}

pub fn unchecked_arrivals(board: &Board) -> Vec<Mistake> {
    let slip = |Entry { route, square, .. }| ArrivalUnchecked { route, square };
    sorted_and_distinct(shared_entries(board).map(slip).collect())
}

/// The slips in these lists that the diagnosis also tries, but that no probe is chosen for.
pub fn unlisted(board: &Board) -> Vec<Mistake> {
    let mut slips = Vec::new();
    for Entry { route, square, is_shared, .. } in entries(board) {
        let score = board.score(square);
        slips.push(ExtraEntry { route, after: square, score, column: Column::Ids });
        for other in board.scored().filter(|&other| other != square) {
            if !board.are_twins(square, other) {
                slips.push(WrongEntry { route, square, other, column: Column::Both });
            }
            if is_shared {
                slips.push(WrongEntry { route, square, other, column: Column::Ids });
            }
        }
    }
    slips
}
