//! The mistakes that a game has room for.

use super::Mistake::{self, *};
use super::{Column, Reach};
use crate::{Board, Game, Square, limits};

/// The rules that can be misread in this game.
pub fn rules(game: &Game) -> Vec<Mistake> {
    let board = game.board();
    let (standard, four) = (board.is_standard(), game.pieces() == 4);
    let twins = board.twins().next().is_some();
    let shortcuts = board.blue_squares().next().is_some();
    let last = board.route(Square::START).last().map_or(0, |square| board.score(square));
    let reaches = [Reach::Any, Reach::Exact, Reach::Overshoot, Reach::FromLast];
    let groups: &[(&[Mistake], bool)] = &[
        (&[FinishedPieceMoves, FinishBlocks], true),
        (&[ThreePieces, FivePieces], four),
        (&[SameScoreCollides], twins),
        (&[TwoThirtiesCollide, FortyNotShared, CentreNotShared, InnerThirtyIsBlue], standard),
        (&[BlueInPassing], shortcuts),
        (&[FortyIsFinish], standard),
        (&[NoBlocking], true),
        (&reaches.map(|reach| FinishRefused { reach }), true),
        (&reaches.map(|reach| FinishWastesRoll { reach }), true),
        (&reaches.map(|reach| FinishScores { reach, score: last.max(1) }), true),
        (&[FinishRescores, FinishRestarts, StartBlocksFinish], true),
        (&[FinishedStillBlocks, ExactFinishBlocks], 2 * board.data.len() <= limits::SQUARES),
        (&[FortyFinishesScored, OvershootStopsOnForty, FinishedBlocksForty], standard),
        (&[FortyBlocksFinish, RouteFinishBlocks, RouteExactFinishBlocks], standard),
        (&[BlockedUsesRoll, BlockedScoresAnyway, BlockedRescores, BlockedMovesUnscored], true),
        (&[RollMaySkip], game.pieces() < limits::PIECES && board.data.len() < limits::SQUARES),
        (&[NoShortcuts, ShortcutNeverBlocked, BlueNotBlocking], shortcuts),
        (&[BlueOneEarly, BlueOneLate, InnerNotBlocking, RingNotBlocking], standard),
        (&[SameIndexCollides, CentreSharedFrom25], standard),
        (&[StartNeverBlocked, PassingBlocks], true),
        (&[LastRollUnplayed, FirstRollUnplayed, RollsReversed], game.turns() > 1),
        (&[ExtraTurn { roll: 1 }], true),
        (&[OnePiece], game.pieces() > 1),
        (&[TwoPieces], four),
        (&[OneStepTooFar, OneStepShort, StartOneShort], true),
        (&[ShortcutStepIsFree, ShortcutOneShort, ShortcutEndsMove], shortcuts),
        (&[PassedSquaresScore, ScoresSquareLeft], true),
    ];
    groups.iter().filter(|(_, applies)| *applies).flat_map(|(rules, _)| *rules).copied().collect()
}

/// Every slip, family by family.
///
/// A score is listed only one too high and one too low. An answer never falls
/// as a score rises, so an input that exposes these exposes any larger error.
pub fn slips(game: &Game) -> Vec<Mistake> {
    let board = game.board();
    let others = |right: Square| board.squares().filter(move |&to| to != right);
    let mut slips = Vec::new();
    for square in board.scored() {
        slips.extend(off_by_one(board, square).map(|score| WrongScore { square, score }));
    }
    for square in board.squares() {
        let arrow = |blue| move |to| WrongArrow { square, blue, to };
        slips.extend(others(board.next(square)).map(Some).map(arrow(false)));
        if let Some(right) = board.blue(square) {
            // A blue arrow that runs beside the red one is a missing one.
            let wrong = others(right).map(|to| (to != board.next(square)).then_some(to));
            slips.extend(wrong.map(arrow(true)));
        }
    }
    for square in others(Square::FINISH) {
        for (roll, right) in (1..=game.die() as u8).zip(board.steps(square)) {
            slips.extend(others(right).map(|to| WrongJump { square, roll, to }));
        }
    }
    slips.extend(board.scored().map(|square| SquareNotBlocking { square }));
    slips.extend(board.pairs().map(|(square, other)| FalseCollision { square, other }));
    slips.extend(route_slips(board));
    slips
}

/// What the diagnosis tries besides, but no probe is chosen for: each differs
/// from a listed mistake only in its wrong value.
pub fn unlisted(game: &Game, with_slips: bool) -> Vec<Mistake> {
    let board = game.board();
    let mut unlisted = vec![TestsBeforeLeaving, StuckPlayCounts, FinishedScoresAgain];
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
struct Entry {
    route: Square,
    square: Square,
    /// Whether other lists have this square, and the one before it.
    is_shared: bool,
    follows_shared: bool,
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

/// The slips of one list, but for those that are the same game as a wrong score or arrow.
fn route_slips(board: &Board) -> Vec<Mistake> {
    use Column::*;
    let mut slips = Vec::new();
    for Entry { route, square, is_shared, follows_shared } in entries(board) {
        if is_shared {
            slips
                .push(SquareNotShared { square, route: (route != Square::START).then_some(route) });
            slips.push(SquareNotShared { square, route: None });
            slips.push(ArrivalUnchecked { route, square });
            slips.extend(off_by_one(board, square).map(|score| RouteScore {
                route,
                square,
                score,
            }));
        }
        let twins = board.scored().filter(|&other| board.are_twins(square, other));
        slips.extend(twins.map(|other| WrongEntry { route, square, other, column: Both }));
        let missing =
            [Scores, ScoresFromEnd, Ids].into_iter().chain(follows_shared.then_some(Both));
        slips.extend(missing.map(|column| MissingEntry { route, square, column }));
        if board.next(square) != Square::FINISH {
            slips.extend([Both, Scores, Ids].map(|column| SwappedEntries {
                route,
                square,
                column,
            }));
        }
        let is_first = board.route(route).next() == Some(square);
        for after in is_first.then_some(route).into_iter().chain([square]) {
            let score = board.score(after);
            let extra = |column| ExtraEntry { route, after, score, column };
            slips.extend([Both, Scores, ScoresFromEnd].map(extra));
        }
    }
    slips.sort_unstable();
    slips.dedup();
    slips
}

fn off_by_one(board: &Board, square: Square) -> impl Iterator<Item = u32> {
    board.score(square).checked_sub(1).into_iter().chain([board.score(square) + 1])
}
