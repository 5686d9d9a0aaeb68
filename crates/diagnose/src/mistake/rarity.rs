//! How seldom people make each mistake, in bits: one more is half as likely.
//!
//! Rarity orders the search and the reports, and never decides whether a mistake fits. The
//! figures here are judgement, on the same scale as those in [`declared`](super::declared).

use yut_game::{Board, Square};

use super::Mistake::{self, *};
use super::Reach;

pub type Bits = u32;

/// Every misread rule is within this, and so are the usual ways of not sharing a square.
pub const BELIEF: Bits = 10;
/// The likely slips in a table are within this.
pub const TYPO: Bits = 14;
/// A person might type anything within this. Rarer slips are only in tables filled at random.
pub const PLAUSIBLE: Bits = 16;
/// Every mistake is within this.
pub const ANY: Bits = Bits::MAX;

/// The rarity of mistakes that are made together. One wrong idea often shows in several places,
/// such as the same test for each of 25, 30 and 35, so a repeat of an idea counts for half.
pub fn of_all(board: &Board, mistakes: &[Mistake]) -> Bits {
    let mut total = 0;
    for (nth, &mistake) in mistakes.iter().enumerate() {
        let is_repeat = idea_behind(board, mistake).is_some_and(|idea| {
            mistakes[..nth].iter().any(|&earlier| idea_behind(board, earlier) == Some(idea))
        });
        let bits = mistake.rarity(board);
        total += if is_repeat { bits / 2 } else { bits };
    }
    total
}

/// A wrong idea that leads to several mistakes.
#[derive(Clone, Copy, PartialEq)]
enum Idea {
    RoutesShareNoSquares,
    ScoreIdentifiesSquare,
}

fn idea_behind(board: &Board, mistake: Mistake) -> Option<Idea> {
    match mistake {
        FortyNotShared | CentreNotShared | SquareNotShared { .. } => {
            Some(Idea::RoutesShareNoSquares)
        }
        TwoThirtiesCollide => Some(Idea::ScoreIdentifiesSquare),
        FalseCollision { square, other } if board.score(square) == board.score(other) => {
            Some(Idea::ScoreIdentifiesSquare)
        }
        _ => None,
    }
}

/// Gives `bits` for a wrong value that a person might type, and more than [`PLAUSIBLE`] for
/// another.
fn if_natural(is_natural: bool, bits: Bits) -> Bits {
    /// Any other value is rarer by at least this, even where `bits` is already high.
    const PENALTY: Bits = 4;
    if is_natural { bits } else { (bits + PENALTY).max(PLAUSIBLE + 1) }
}

/// The rarity of a wrong score on a square, where a natural typo has `bits`.
pub fn of_score(board: &Board, square: Square, score: u32, bits: Bits) -> Bits {
    if_natural(is_typo_of(board, square, score), bits)
}

/// The rarity of one square written for another, where a natural typo has `bits`.
pub fn of_square(board: &Board, right: Square, wrong: Square, bits: Bits) -> Bits {
    if_natural(is_near(board, right, wrong), bits)
}

pub fn finish_score(board: &Board, reach: Reach, score: u32) -> Bits {
    /// Finish most often scores what the square before it does, and on every move that reaches it.
    const SAME_AS_LAST: Bits = 7;
    /// Any other score adds this.
    const OTHER_SCORE: Bits = 4;
    /// A natural score is at most this far from that of the square before finish.
    const NEAR: u32 = 10;

    let bits = if reach == Reach::Any { SAME_AS_LAST } else { SAME_AS_LAST + 1 };
    let last_score = board.route(Square::START).last().map(|square| board.score(square));
    if last_score == Some(score) {
        return bits;
    }
    let is_near = last_score.is_none_or(|last| score.abs_diff(last) <= NEAR);
    if_natural(is_near, bits + OTHER_SCORE)
}

pub fn false_collision(board: &Board, square: Square, other: Square) -> Bits {
    /// To confuse two squares with one score is a belief.
    const SAME_SCORE: Bits = 8;
    /// To give two neighbours one id is only a slip.
    const NEIGHBOURS: Bits = 15;

    if board.are_twins(square, other) {
        SAME_SCORE
    } else {
        if_natural(are_neighbours(square, other), NEIGHBOURS)
    }
}

pub fn wrong_arrow(board: &Board, square: Square, is_blue: bool, to: Option<Square>) -> Bits {
    /// The pieces begin on the first square, and not before it.
    const SKIPS_FIRST_SQUARE: Bits = 9;
    /// A blue arrow is left out.
    const MISSING: Bits = 10;
    /// The arrow leads to a square that is easily written for the right one.
    const MISDIRECTED: Bits = 11;

    let Some(wrong) = to else { return MISSING };
    if square == Square::START && to == board.route(Square::START).nth(1) {
        return SKIPS_FIRST_SQUARE;
    }
    let right = match board.blue(square) {
        Some(shortcut) if is_blue => shortcut,
        _ => board.next(square),
    };
    // A table filled by `next[i] = i + 1` is wrong wherever a route ends.
    let is_next_index = wrong.index() == square.index() + 1;
    if_natural(is_near(board, right, wrong) || is_next_index, MISDIRECTED)
}

/// Whether a person might write `wrong` for `right`: it comes just before or after on the board or
/// in its numbering, has the same number on it, or is the 0 of an entry that was never filled.
fn is_near(board: &Board, right: Square, wrong: Square) -> bool {
    board.next(right) == wrong
        || board.next(wrong) == right
        || are_neighbours(right, wrong)
        || board.score(right) == board.score(wrong)
        || wrong == Square::START
}

/// Whether both squares are between start and finish, and their indices are consecutive.
fn are_neighbours(one: Square, other: Square) -> bool {
    one.min(other) > Square::FINISH && one.index().abs_diff(other.index()) == 1
}

/// Whether a person might write `score` for this square: it is 0, close to the right score, a
/// mistyping of its digits, or the score of the square before or after.
fn is_typo_of(board: &Board, square: Square, score: u32) -> bool {
    /// The scores on the standard ring are this far apart.
    const CLOSE: u32 = 2;

    let right = board.score(square);
    score == 0
        || score.abs_diff(right) <= CLOSE
        || has_mistyped_digits(right, score)
        || score == board.score(board.next(square))
        || board.scored().any(|before| board.next(before) == square && board.score(before) == score)
}

/// Whether `wrong` differs from `right` in one of two digits, or has them swapped.
fn has_mistyped_digits(right: u32, wrong: u32) -> bool {
    let tens = |number: u32| number / 10;
    let units = |number: u32| number % 10;
    let has_wrong_units = tens(wrong) == tens(right);
    let has_wrong_tens = units(wrong) == units(right) && tens(wrong) < 10;
    let is_swapped = tens(wrong) == units(right) && units(wrong) == tens(right);
    has_wrong_units || has_wrong_tens || is_swapped
}
