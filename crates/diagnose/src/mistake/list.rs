//! The members of the families of mistakes. The slips in one route's list are in [`entry`].

use yut_game::{Board, Game, Square};

use super::Mistake::{self, *};
use super::{CENTRE, entry};

/// The score of the ring's last square.
pub fn last_score(board: &Board) -> u32 {
    board.route(Square::START).last().map_or(0, |square| board.score(square))
}

/// A score is listed only one too low and one too high. An answer never falls
/// as a score rises, so an input that exposes these exposes any larger error.
pub fn off_by_one(board: &Board, square: Square) -> Vec<u32> {
    match board.score(square) {
        0 => vec![1],
        right => vec![right - 1, right + 1],
    }
}

pub fn wrong_scores(board: &Board) -> Vec<Mistake> {
    let mut slips = Vec::new();
    for square in board.scored() {
        for score in off_by_one(board, square) {
            slips.push(WrongScore { square, score });
        }
    }
    slips
}

pub fn wrong_arrows(board: &Board) -> Vec<Mistake> {
    let mut slips = Vec::new();
    for square in board.squares() {
        let next = board.next(square);
        for wrong in all_but(board, next) {
            slips.push(WrongArrow { square, blue: false, to: Some(wrong) });
        }
        let Some(shortcut) = board.blue(square) else { continue };
        for wrong in all_but(board, shortcut) {
            // A blue arrow that runs beside the red one is a missing one.
            let to = if wrong == next { None } else { Some(wrong) };
            slips.push(WrongArrow { square, blue: true, to });
        }
    }
    slips
}

pub fn wrong_jumps(game: &Game) -> Vec<Mistake> {
    let board = game.board();
    let mut slips = Vec::new();
    for square in all_but(board, Square::FINISH) {
        for (roll, right) in (1..=game.die() as u8).zip(board.steps(square)) {
            slips.extend(all_but(board, right).map(|to| WrongJump { square, roll, to }));
        }
    }
    slips
}

fn all_but(board: &Board, left_out: Square) -> impl Iterator<Item = Square> {
    board.squares().filter(move |&square| square != left_out)
}

/// The mistakes that the diagnosis also tries, but that no probe is chosen for. Each is a style,
/// or differs from a listed mistake only in its wrong value.
pub fn unlisted(game: &Game, with_slips: bool) -> Vec<Mistake> {
    let board = game.board();
    let mut unlisted = vec![TestsBeforeLeaving, StuckPlayCounts, FinishedScoresAgain];
    if board.is_standard() {
        unlisted.push(ShortcutsShareForty);
    }
    unlisted.push(ExtraTurn { roll: 0 });
    if with_slips {
        unlisted.extend(unlisted_scores(board));
        unlisted.extend(entry::unlisted(board));
    }
    unlisted
}

/// The slips that give a square the score of the one before it or after it, or 0.
fn unlisted_scores(board: &Board) -> Vec<Mistake> {
    let mut slips = Vec::new();
    for square in board.scored() {
        let before = board.scored().filter(|&before| board.next(before) == square);
        let mut scores: Vec<_> = before.map(|before| board.score(before)).collect();
        scores.push(board.score(board.next(square)));
        scores.push(0);
        for score in scores {
            // A score that is off by one is listed already.
            if score.abs_diff(board.score(square)) > 1 {
                slips.push(WrongScore { square, score });
            }
        }
    }
    slips
}

/// The slips that together make a misread rule, if a program may have only some of them.
pub fn parts(board: &Board, rule: Mistake) -> Vec<Mistake> {
    match rule {
        SameScoreCollides if board.is_standard() => {
            board.twins().map(|(square, other)| FalseCollision { square, other }).collect()
        }
        CentreNotShared => {
            let centre = CENTRE.iter().filter_map(|name| board.square(name));
            centre.map(|square| SquareNotShared { square, route: None }).collect()
        }
        _ => Vec::new(),
    }
}
