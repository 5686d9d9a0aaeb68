//! The members of the families of slips.

use yut_game::{Board, Game, Square};

use super::Column;
use super::Mistake::{self, *};

/// The score of the ring's last square.
pub fn last_score(board: &Board) -> u32 {
    board.route(Square::START).last().map_or(0, |square| board.score(square))
}

/// A score is listed only one too high and one too low. An answer never falls
/// as a score rises, so an input that exposes these exposes any larger error.
pub fn off_by_one(board: &Board, square: Square) -> impl Iterator<Item = u32> + use<> {
    board.score(square).checked_sub(1).into_iter().chain([board.score(square) + 1])
}

pub fn wrong_scores(board: &Board) -> impl Iterator<Item = Mistake> {
    let wrong = |square| off_by_one(board, square).map(move |score| WrongScore { square, score });
    board.scored().flat_map(wrong)
}

fn all_but(board: &Board, right: Square) -> impl Iterator<Item = Square> {
    board.squares().filter(move |&square| square != right)
}

pub fn wrong_arrows(board: &Board) -> Vec<Mistake> {
    let mut slips = Vec::new();
    for square in board.squares() {
        let arrow = |blue| move |to| WrongArrow { square, blue, to };
        slips.extend(all_but(board, board.next(square)).map(Some).map(arrow(false)));
        if let Some(right) = board.blue(square) {
            // A blue arrow that runs beside the red one is a missing one.
            let wrong = all_but(board, right).map(|to| (to != board.next(square)).then_some(to));
            slips.extend(wrong.map(arrow(true)));
        }
    }
    slips
}

pub fn wrong_jumps(game: &Game) -> Vec<Mistake> {
    let (board, mut slips) = (game.board(), Vec::new());
    for square in all_but(board, Square::FINISH) {
        for (roll, right) in (1..=game.die() as u8).zip(board.steps(square)) {
            slips.extend(all_but(board, right).map(|to| WrongJump { square, roll, to }));
        }
    }
    slips
}

/// What the diagnosis tries besides, but no probe is chosen for: each differs
/// from a listed mistake only in its wrong value.
pub fn unlisted(game: &Game, with_slips: bool) -> Vec<Mistake> {
    let board = game.board();
    let mut unlisted = vec![TestsBeforeLeaving, StuckPlayCounts, FinishedScoresAgain];
    unlisted.extend(board.is_standard().then_some(ShortcutsShareForty));
    unlisted.push(ExtraTurn { roll: 0 });
    let nearby = |square: Square| {
        let before = board.scored().filter(move |&before| board.next(before) == square);
        let scores = before.chain([board.next(square)]).map(|near| board.score(near)).chain([0]);
        scores.filter(move |score| score.abs_diff(board.score(square)) > 1)
    };
    for square in board.scored().filter(|_| with_slips) {
        unlisted.extend(nearby(square).map(|score| WrongScore { square, score }));
    }
    for Entry { route, square, is_shared, .. } in entries(board).filter(|_| with_slips) {
        unlisted.push(ExtraEntry {
            route,
            after: square,
            score: board.score(square),
            column: Column::Ids,
        });
        for other in board.scored().filter(|&other| other != square) {
            let wrong = |column| WrongEntry { route, square, other, column };
            unlisted.extend((!board.are_twins(square, other)).then(|| wrong(Column::Both)));
            unlisted.extend(is_shared.then(|| wrong(Column::Ids)));
        }
    }
    unlisted
}

/// The slips that together make a misread rule, if a program may have only some of them.
pub fn parts(board: &Board, rule: Mistake) -> Vec<Mistake> {
    let centre =
        ["inner-25", "inner-30", "inner-35"].into_iter().filter_map(|name| board.square(name));
    match rule {
        SameScoreCollides if board.is_standard() => {
            board.twins().map(|(square, other)| FalseCollision { square, other }).collect()
        }
        CentreNotShared => centre.map(|square| SquareNotShared { square, route: None }).collect(),
        _ => Vec::new(),
    }
}

/// A square in one route's list.
#[derive(Clone, Copy)]
pub struct Entry {
    pub route: Square,
    pub square: Square,
    /// Whether other lists have this square, and the one before it.
    pub is_shared: bool,
    pub follows_shared: bool,
}

/// The four lists that people type for the standard board.
fn entries(board: &Board) -> impl Iterator<Item = Entry> {
    let routes = [Square::START].into_iter().chain(board.blue_squares());
    let routes: Vec<_> = if board.is_standard() { routes.collect() } else { Vec::new() };
    let all: Vec<_> = routes.iter().flat_map(|&route| board.route(route)).collect();
    let is_shared = |square| all.iter().filter(|&&listed| listed == square).count() > 1;
    let mut entries = Vec::new();
    for route in routes {
        let mut follows_shared = false;
        for square in board.route(route) {
            entries.push(Entry { route, square, is_shared: is_shared(square), follows_shared });
            follows_shared = is_shared(square);
        }
    }
    entries.into_iter()
}

/// The slips that `of_entry` gives for the entries of those lists, each once and in order.
pub fn by_entry<I: IntoIterator<Item = Mistake>>(
    board: &Board,
    of_entry: impl Fn(Entry) -> I,
) -> Vec<Mistake> {
    let mut slips: Vec<_> = entries(board).flat_map(of_entry).collect();
    slips.sort_unstable();
    slips.dedup();
    slips
}
