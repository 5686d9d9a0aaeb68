//! How seldom people make each mistake, in bits: one more is half as likely.
//!
//! The commonest rules are ranked by what learners' programs were seen to
//! believe; the rest is judgement. It orders the search and the reports, and
//! never decides whether a mistake fits.

use super::Mistake::{self, *};
use super::{Column, Reach};
use crate::{Board, Square};

pub type Bits = u32;

/// The rarest of those that many programs have, of the misread rules and patterns of sharing,
/// of the slips in a list, and of all that a person might type.
pub const COMMON: Bits = 6;
pub const BELIEF: Bits = 10;
pub const TYPO: Bits = 14;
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
        of(board, mistake) / if is_repeat { 2 } else { 1 }
    });
    each.sum()
}

pub fn of(board: &Board, mistake: Mistake) -> Bits {
    let natural =
        |is_natural: bool, bits: Bits| if is_natural { bits } else { PLAUSIBLE.max(bits + 3) + 1 };
    let list = |column: Column, bits: Bits| bits + Bits::from(column != Column::Both);
    match mistake {
        NoPlayPrintsZero => 0,
        TestsBeforeLeaving | StuckPlayCounts | FinishedScoresAgain => 1,
        FinishedPieceMoves => 2,
        BlockedUsesRoll | FortyNotShared | CentreNotShared => 4,
        SameScoreCollides | TwoThirtiesCollide | InnerThirtyIsBlue => 5,
        BlueInPassing | FortyIsFinish | NoBlocking => 6,
        FinishRefused { reach: Reach::Any | Reach::Exact | Reach::FromLast } => 6,
        FinishBlocks | CentreSharedFrom25 | StartNeverBlocked | RouteExactFinishBlocks => 7,
        LastRollUnplayed | ShortcutStepIsFree | FinishedStillBlocks | PassedSquaresScore => 7,
        FinishRefused { reach: Reach::Overshoot } | SquareNotShared { route: None, .. } => 7,
        ThreePieces | FortyFinishesScored | FirstRollUnplayed => 8,
        FinishWastesRoll { .. } | ExactFinishBlocks | RouteFinishBlocks | RollMaySkip => 8,
        FinishScores { reach, score } => {
            let last = board.route(Square::START).last().map(|square| board.score(square));
            let bits = 7 + Bits::from(reach != Reach::Any);
            let is_near = last.is_none_or(|last| score.abs_diff(last) <= 10);
            if last == Some(score) { bits } else { natural(is_near, bits + 4) }
        }
        FinishRescores | FinishRestarts | OvershootStopsOnForty | FinishedBlocksForty => 9,
        BlockedScoresAnyway | BlockedRescores | BlockedMovesUnscored => 9,
        NoShortcuts | BlueOneEarly | BlueOneLate | SquareNotShared { .. } => 9,
        ShortcutNeverBlocked | BlueNotBlocking | InnerNotBlocking | PassingBlocks => 9,
        OneStepTooFar | OneStepShort | ShortcutOneShort | StartOneShort => 9,
        ExtraTurn { .. } | SameIndexCollides | OnePiece | TwoPieces => 9,
        FortyBlocksFinish | StartBlocksFinish | RingNotBlocking | RollsReversed => 10,
        ShortcutEndsMove | ScoresSquareLeft | FivePieces => 10,
        SquareNotBlocking { square } if board.next(square) == Square::FINISH => 9,
        SquareNotBlocking { .. } | ArrivalUnchecked { .. } => 12,
        FalseCollision { square, other } if board.score(square) == board.score(other) => 8,
        FalseCollision { square, other } => natural(are_neighbours(square, other), 15),
        WrongScore { square, score } => natural(is_typo_of(board, square, score), 12),
        RouteScore { square, score, .. } => natural(is_typo_of(board, square, score), 13),
        WrongArrow { to: None, .. } => 10,
        // The pieces begin on the first square, and not before it.
        WrongArrow { square: Square::START, to, .. } if to == board.route(Square::START).nth(1) => {
            9
        }
        WrongArrow { square, blue, to: Some(to) } => {
            let right = board.blue(square).filter(|_| blue).unwrap_or(board.next(square));
            // A table filled by `next[i] = i + 1` is wrong wherever a route ends.
            natural(is_near(board, right, to) || to.index() == square.index() + 1, 11)
        }
        WrongJump { square, roll, to } => {
            natural(is_near(board, board.landing(square, roll), to), 15)
        }
        WrongEntry { square, other, column, .. } => {
            natural(is_near(board, square, other), list(column, 13))
        }
        MissingEntry { column, .. } => list(column, 11),
        SwappedEntries { column, .. } => list(column, 12),
        ExtraEntry { after, score, column, .. } => {
            list(column, if score == board.score(after) { 13 } else { 15 })
        }
    }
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
