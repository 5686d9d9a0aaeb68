//! How seldom people make each mistake, in bits: one more is half as likely.
//!
//! It orders the search and the reports, and never decides whether a mistake fits.

use yut_game::{Board, Square};

use super::Mistake::{self, *};
use super::Reach;

pub type Bits = u32;

/// Every misread rule is within this, and so are the usual ways of not sharing a square.
pub const BELIEF: Bits = 10;
/// So are the likely slips in a table.
pub const TYPO: Bits = 14;
/// A person might type anything within this. Rarer slips are only in tables filled at random.
pub const PLAUSIBLE: Bits = 16;
pub const ANY: Bits = Bits::MAX;

/// Of mistakes made together. One wrong idea often shows in several places,
/// such as the same test for each of 25, 30 and 35, so these count for less.
pub fn of_all(board: &Board, mistakes: &[Mistake]) -> Bits {
    let idea = |mistake: Mistake| match mistake {
        FortyNotShared | CentreNotShared | SquareNotShared { .. } => Some(CentreNotShared),
        TwoThirtiesCollide => Some(SameScoreCollides),
        FalseCollision { square, other } if board.score(square) == board.score(other) => {
            Some(SameScoreCollides)
        }
        _ => None,
    };
    let each = mistakes.iter().enumerate().map(|(nth, &mistake)| {
        let repeats = |&earlier: &Mistake| idea(earlier) == idea(mistake);
        let is_repeat = idea(mistake).is_some() && mistakes[..nth].iter().any(repeats);
        mistake.rarity(board) / if is_repeat { 2 } else { 1 }
    });
    each.sum()
}

/// `bits` for a wrong value that a person might type, and more than [`PLAUSIBLE`] for another.
fn if_natural(is_natural: bool, bits: Bits) -> Bits {
    if is_natural { bits } else { PLAUSIBLE.max(bits + 3) + 1 }
}

pub fn of_score(board: &Board, square: Square, score: u32, bits: Bits) -> Bits {
    if_natural(is_typo_of(board, square, score), bits)
}

pub fn of_square(board: &Board, right: Square, wrong: Square, bits: Bits) -> Bits {
    if_natural(is_near(board, right, wrong), bits)
}

/// Finish most often scores what the square before it does.
pub fn finish_score(board: &Board, reach: Reach, score: u32) -> Bits {
    let last = board.route(Square::START).last().map(|square| board.score(square));
    let bits = 7 + Bits::from(reach != Reach::Any);
    let is_near = last.is_none_or(|last| score.abs_diff(last) <= 10);
    if last == Some(score) { bits } else { if_natural(is_near, bits + 4) }
}

pub fn false_collision(board: &Board, square: Square, other: Square) -> Bits {
    if board.are_twins(square, other) { 8 } else { if_natural(are_neighbours(square, other), 15) }
}

pub fn wrong_arrow(board: &Board, square: Square, is_blue: bool, to: Option<Square>) -> Bits {
    let Some(wrong) = to else { return 10 };
    // The pieces begin on the first square, and not before it.
    if square == Square::START && to == board.route(Square::START).nth(1) {
        return 9;
    }
    let right = board.blue(square).filter(|_| is_blue).unwrap_or(board.next(square));
    // A table filled by `next[i] = i + 1` is wrong wherever a route ends.
    if_natural(is_near(board, right, wrong) || wrong.index() == square.index() + 1, 11)
}

/// Whether a person might write `wrong` for `right`: it comes just before or after on the board or in
/// its numbering, has the same number on it, or is the 0 of an entry that was never filled.
fn is_near(board: &Board, right: Square, wrong: Square) -> bool {
    board.next(right) == wrong
        || board.next(wrong) == right
        || are_neighbours(right, wrong)
        || board.score(right) == board.score(wrong)
        || wrong == Square::START
}

fn are_neighbours(one: Square, other: Square) -> bool {
    one.min(other) > Square::FINISH && one.index().abs_diff(other.index()) == 1
}

/// Whether `score` is a nearby square's, 0, or the right one with a digit wrong or its digits swapped.
fn is_typo_of(board: &Board, square: Square, score: u32) -> bool {
    let right = board.score(square);
    let digits = |number: u32| [number / 10, number % 10];
    let ([tens, units], [right_tens, right_units]) = (digits(score), digits(right));
    let next = board.next(square);
    score == 0
        || score.abs_diff(right) <= 2
        || score == board.score(next)
        || tens == right_tens
        || (units == right_units && tens < 10)
        || (tens, units) == (right_units, right_tens)
        || board.scored().any(|before| board.next(before) == square && board.score(before) == score)
}
