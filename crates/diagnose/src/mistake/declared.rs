//! Every known mistake, each declared whole. The [macro](super::declare) says what the keys mean.
//!
//! Rarities are in [bits](super::rarity). The commonest rules are ranked by what learners'
//! programs were seen to believe; the rest is judgement.

use yut_game::internal::{EarlyEnd, Position, SquareSet, Step};
use yut_game::{Board, Game, Square, limits};

use super::declare::mistakes;
use super::edit::{Clash, Draft, Misreading, Pass};
use super::field::{Field, Role};
use super::phrases::Phrases;
use super::{Arrow, CENTRE, Column, Kind, Mark, Reach, Topic, Typo, entry, list, rarity};
use crate::language::{Language, joined};
use crate::{count, tr};
use Mistake::*;

/// Whether the board can take a copy of finish for each of its squares.
fn has_room_for_finishes(board: &Board) -> bool {
    2 * board.data.len() <= limits::SQUARES
}

mistakes! {
    |game, board, draft, language, words, exact, at|

    // The commonest misread rules.

    /// A finished piece may be chosen, using up the roll.
    FinishedPieceMoves => {
        id: "finished-piece-moves", kind: Finish, rarity: 2, listed: true,
        edit: { Finish => draft.let_finished_pieces_idle() },
        topics: [FinishedPiece, Finish, Leaving],
        symptom: tr!(language, "lets a finished piece use up a roll", "이미 도착한 말을 골라 턴을 넘깁니다"),
        advice: tr!(language, "Find where a piece is chosen. Choosing a finished one must discard that whole order of pieces, not go on to the next roll.", "말을 고르는 부분을 보세요. 도착한 말을 골랐다면 다음 눈으로 넘어가지 말고 그 순서 전체를 버려야 합니다."),
        marks: words.on(Square::FINISH, tr!(language, "pieces end here", "여기서 끝")),
    }

    /// Finish holds one piece.
    FinishBlocks => {
        id: "finish-blocks", kind: Finish, rarity: 7, listed: true,
        edit: { Collide => draft.block(draft.copies(Square::FINISH), draft.copies(Square::FINISH)) },
        topics: [FinishBlocks, Finish],
        symptom: tr!(language, "lets finish hold only one piece", "도착 칸에도 말이 하나만 들어갈 수 있다고 봅니다"),
        advice: words.occupancy_test(tr!(language, "It must not apply to a move that finishes, whether that lands exactly or has steps to spare.", "딱 맞게 들어가든 넘어가든, 도착하는 이동은 검사에서 빼야 합니다.")),
        marks: words.on(Square::FINISH, tr!(language, "holds any number", "여러 말 가능")),
    }

    /// There are three pieces, not four.
    ThreePieces => {
        id: "three-pieces", kind: Counting, rarity: 8, listed: game.pieces() == 4,
        edit: { Setup => draft.rules.start = Position::start(3) },
        topics: [Leaving],
        symptom: tr!(language, "plays with three pieces, not four", "말을 네 개가 아니라 세 개만 씁니다"),
        advice: tr!(language, "Check the bounds of the loop over pieces, whether anything leaves it early, and the size of their array.", "말을 고르는 반복문의 범위, 도중에 빠져나가는 곳이 없는지, 말 배열의 크기를 확인하세요."),
        marks: words.everywhere(tr!(language, "{}", "말 {}", count!(language, game.pieces(), "piece", "개"))),
    }

    /// There are five pieces, not four.
    FivePieces => {
        id: "five-pieces", kind: Counting, rarity: 10, listed: game.pieces() == 4,
        edit: { Setup => draft.rules.start = Position::start(5) },
        topics: [Leaving],
        symptom: tr!(language, "plays with five pieces, not four", "말을 네 개가 아니라 다섯 개 씁니다"),
        advice: words.advice_for(ThreePieces),
        marks: words.everywhere(tr!(language, "{}", "말 {}", count!(language, game.pieces(), "piece", "개"))),
    }

    /// Squares with the same number block each other.
    SameScoreCollides => {
        id: "same-score-collides", kind: Blocking, rarity: 5, listed: board.twins().next().is_some(),
        edit: { Collide => draft.collide_by_score(|_| true) },
        topics: [Collision, Table],
        symptom: tr!(language, "takes squares with the same number for one square", "적힌 숫자가 같으면 같은 칸으로 봅니다"),
        advice: words.occupancy_test(tr!(language, "It must compare squares, not their numbers: different squares can carry the same number.", "같은 수가 적힌 칸이 여럿이므로 점수가 아니라 칸 자체를 비교해야 합니다.")),
        marks: board.twins().map(|(square, other)| words.link(square, other)).collect(),
    }

    /// The two 30s block each other.
    TwoThirtiesCollide => {
        id: "two-30s-collide", kind: Blocking, rarity: 5, listed: board.is_standard(),
        edit: { Collide => draft.collide_by_score(|score| score == 30) },
        topics: [Collision, Table],
        symptom: tr!(language, "lets the two 30s block each other", "30이 적힌 두 칸이 서로를 막는다고 봅니다"),
        advice: words.advice_for(SameScoreCollides),
        marks: board.twins().filter(|&(square, _)| board.score(square) == 30).map(|(square, other)| words.link(square, other)).collect(),
    }

    /// The ring and the centre each have their own 40.
    FortyNotShared => {
        id: "40-not-shared", kind: Blocking, rarity: 4, listed: board.is_standard(),
        edit: {
            Lists => draft.make_lists(),
            // Lists that share no square of the centre seldom have a 40 in common.
            Unshare => {
                let only_ring_differs = !draft.has(CentreNotShared) || draft.has(ShortcutsShareForty);
                let route = if only_ring_differs { Some(Square::START) } else { None };
                draft.unshare(draft.named("outer-40"), route);
            },
        },
        topics: [Collision, Table],
        symptom: tr!(language, "has one 40 for the outer path and another for the centre", "바깥 길과 안쪽 길의 40을 다른 칸으로 봅니다"),
        advice: tr!(language, "Find where the routes end. They all reach the same 40, so a piece on it blocks every route.", "각 경로의 끝을 보세요. 모든 경로가 같은 40 칸으로 이어지므로, 거기 있는 말은 어느 경로에서 오는 말이든 막습니다."),
        marks: words.on_each(words.last_squares(), words.one_square()),
    }

    /// Each shortcut has its own 25, 30 and 35.
    CentreNotShared => {
        id: "centre-not-shared", kind: Blocking, rarity: 4, listed: board.is_standard(),
        edit: { Lists => draft.make_lists(), Unshare => draft.unshare_named(CENTRE) },
        topics: [Collision, Table],
        symptom: tr!(language, "gives each shortcut its own 25, 30 and 35", "지름길마다 25, 30, 35 칸을 따로 둡니다"),
        advice: tr!(language, "Find where the shortcuts meet. From 25 on they are the same squares, whether a piece stops on 25 or passes over it.", "지름길이 만나는 곳을 보세요. 25에 멈추든 지나치든, 25부터는 어느 지름길로 왔어도 같은 칸입니다."),
        marks: words.on_each(words.named(CENTRE), words.one_square()),
    }

    /// The inner 30 turns onto the shortcut, as the outer one does.
    InnerThirtyIsBlue => {
        id: "inner-30-is-blue", kind: Route, rarity: 5, listed: board.is_standard(),
        edit: { Shortcuts => draft.turn_at_inner_thirty() },
        topics: [Shortcut],
        symptom: tr!(language, "takes the inner 30 for a blue square, where a shortcut begins", "안쪽 30을 지름길이 시작되는 파란색 칸으로 봅니다"),
        advice: tr!(language, "Find the test for a shortcut's blue square. A test by number, such as score % 10 == 0, also catches the 30 between 25 and 35.", "지름길이 시작되는 파란색 칸을 판별하는 부분을 보세요. score % 10 == 0처럼 점수로 판별하면 25와 35 사이의 30도 걸립니다."),
        marks: words.named(&["inner-30"]).map(|from| Mark::arrow(from, Arrow::Blue, board.square("inner-28"))).collect(),
    }

    /// Passing over a blue square takes its shortcut.
    BlueInPassing => {
        id: "blue-in-passing", kind: Route, rarity: 6, listed: board.blue_squares().next().is_some(),
        edit: { Walk => draft.turn_in_passing() },
        topics: [Shortcut],
        symptom: tr!(language, "takes a shortcut when only passing its blue square", "지름길이 시작되는 칸을 지나치기만 해도 지름길을 탑니다"),
        advice: words.move_loop(tr!(language, "Test for a shortcut once, before the first step, not on every step.", "지름길인지는 걸음마다가 아니라 출발할 때 한 번만 확인해야 합니다.")),
        marks: words.on_each(board.blue_squares(), tr!(language, "only if it stops", "멈출 때만")),
    }

    /// Landing on 40 finishes the piece, unscored.
    FortyIsFinish => {
        id: "40-is-finish", kind: Finish, rarity: 6, listed: board.is_standard(),
        edit: { Shortcuts => draft.finish_instead_of(draft.named("outer-40")) },
        topics: [Finish, Table],
        symptom: tr!(language, "finishes a piece that lands on 40, unscored", "40에 멈춘 말을 점수 없이 도착 처리합니다"),
        advice: words.finish_test(tr!(language, "40 is an ordinary square, and finish comes after it. Check what happens on 40, and one step past it.", "40은 보통 칸이고 도착은 그다음입니다. 40에 멈출 때와 한 칸 더 갈 때를 각각 확인하세요.")),
        marks: words.on_each(words.last_squares(), tr!(language, "not finish yet", "아직 도착 아님")),
    }

    /// Pieces may share a square.
    NoBlocking => {
        id: "no-blocking", kind: Blocking, rarity: 6, listed: true,
        edit: { Overlook => draft.overlook(draft.stops()) },
        topics: [Collision, Leaving, State],
        symptom: tr!(language, "lets pieces share a square", "한 칸에 여러 말이 겹치는 것을 허용합니다"),
        advice: words.occupancy_test(tr!(language, "Check that it looks at every other piece, that a move marks its square, and that undoing a move marks the old square again.", "다른 말을 모두 비교하는지, 이동할 때 칸을 표시하는지, 되돌릴 때 원래 칸을 다시 표시하는지 확인하세요.")),
        marks: words.everywhere(tr!(language, "one piece a square", "한 칸에 말 하나")),
    }

    // The finish.

    /// Some moves to finish are illegal.
    FinishRefused {
        /// Which.
        reach: Reach,
    } => {
        id: reach.choose(["finish-illegal", "exact-finish-illegal", "overshoot-illegal", "last-square-stuck"]),
        kind: Finish, rarity: if reach == Reach::Overshoot { 7 } else { 6 },
        members: Reach::ALL.map(|reach| FinishRefused { reach }),
        edit: { Finish => draft.refuse(reach) },
        topics: [Finish, Table],
        symptom: tr!(language, "treats {} as illegal", "{}을 허용하지 않습니다", words.finishing(reach)),
        advice: if reach == Reach::FromLast {
            tr!(language, "Find the test that skips finished pieces. A piece on the last square has not finished: it can still take a roll, and leave that square free.", "도착한 말을 건너뛰는 조건을 보세요. 마지막 칸에 있는 말은 아직 도착한 것이 아니므로 눈을 하나 더 쓰고 그 칸을 비울 수 있습니다.")
        } else {
            words.finish_test(tr!(language, "Any move that reaches or passes finish is legal and scores 0. Check its > against >=, and that a score of 0 is not taken for false.", "도착 칸에 닿거나 넘어가는 이동은 언제나 가능하고 0점입니다. >와 >=를 확인하고, 0점을 거짓으로 취급하지 않는지 보세요."))
        },
        marks: if reach == Reach::FromLast {
            words.on_each(words.last_squares(), tr!(language, "not finish yet", "아직 도착 아님"))
        } else {
            words.on(Square::FINISH, tr!(language, "always allowed", "언제나 가능"))
        },
    }

    /// Some moves to finish use up the roll, and leave the piece where it is.
    FinishWastesRoll {
        /// Which.
        reach: Reach,
    } => {
        id: reach.choose(["finish-uses-roll", "exact-finish-uses-roll", "overshoot-uses-roll", "last-square-uses-roll"]),
        kind: Finish, rarity: 8,
        members: Reach::ALL.map(|reach| FinishWastesRoll { reach }),
        edit: { Finish => draft.edit_finishing(reach, |_, from, _, step| *step = Step::staying(from, 0)) },
        topics: [Finish, Table],
        symptom: tr!(language, "lets {} use up the roll and leave the piece where it is", "{}에서 말은 그대로 두고 턴만 넘깁니다", words.finishing(reach)),
        advice: if reach == Reach::FromLast {
            tr!(language, "Find the test that skips finished pieces. A piece on the last square has not finished: it can still take a roll, and leave that square free.", "도착한 말을 건너뛰는 조건을 보세요. 마지막 칸에 있는 말은 아직 도착한 것이 아니므로 눈을 하나 더 쓰고 그 칸을 비울 수 있습니다.")
        } else {
            words.finish_test(tr!(language, "A piece that reaches or passes finish must be recorded as finished, in a way that no other square is.", "도착 칸에 닿거나 넘어간 말은 다른 어떤 칸과도 구별되게 도착으로 기록해야 합니다."))
        },
        marks: words.on(Square::FINISH, tr!(language, "pieces end here", "여기서 끝")),
    }

    /// Some moves to finish score.
    FinishScores {
        /// Which.
        reach: Reach,
        /// What they score.
        score: u32,
    } => {
        id: reach.choose(["finish-scores", "exact-finish-scores", "overshoot-scores", "leaving-last-square-scores"]),
        kind: Finish, rarity: rarity::finish_score(board, reach, score),
        members: Reach::ALL.map(|reach| FinishScores { reach, score: list::last_score(board).max(1) }),
        value: { "score": score },
        edit: { Rescore => draft.score_finish(reach, score) },
        topics: [Finish, Table],
        symptom: if exact {
            tr!(language, "scores {score} for {}", "{}에 {score}점을 줍니다", words.finishing(reach))
        } else {
            tr!(language, "gives points for {}", "{}에 점수를 줍니다", words.finishing(reach))
        },
        advice: tr!(language, "Find where the score is added. A move that finishes scores 0.", "점수를 더하는 부분을 보세요. 도착하는 이동은 0점입니다."),
        marks: if exact {
            vec![Mark::Score { square: Square::FINISH, believed: score }]
        } else {
            words.on(Square::FINISH, tr!(language, "scores 0", "0점"))
        },
    }

    /// A move to finish scores the square that it leaves.
    FinishRescores => {
        id: "finish-rescores", kind: Finish, rarity: 9, listed: true,
        edit: { Rescore => draft.edit_finishing(Reach::Any, |rules, from, _, step| step.gain = rules.board.score(from) as i32) },
        topics: [Finish, Table],
        symptom: tr!(language, "scores a finishing piece's last square again", "말이 도착할 때 떠난 칸의 점수를 한 번 더 더합니다"),
        advice: tr!(language, "Find where the score is added. A move that finishes scores 0.", "점수를 더하는 부분을 보세요. 도착하는 이동은 0점입니다."),
        marks: words.on(Square::FINISH, tr!(language, "scores 0", "0점")),
    }

    /// A move to finish puts the piece back on start.
    FinishRestarts => {
        id: "finish-restarts", kind: Finish, rarity: 9, listed: true,
        edit: { Redirect => draft.edit_finishing(Reach::Any, |rules, from, _, step| *step = Step::between(rules, from, Square::START)) },
        topics: [Finish, Table],
        symptom: tr!(language, "puts a finishing piece back on start", "도착한 말을 시작 칸으로 되돌립니다"),
        advice: words.finish_test(tr!(language, "A piece that reaches or passes finish must be recorded as finished, in a way that no other square is.", "도착 칸에 닿거나 넘어간 말은 다른 어떤 칸과도 구별되게 도착으로 기록해야 합니다.")),
        marks: words.on(Square::FINISH, tr!(language, "pieces end here", "여기서 끝")),
    }

    /// A piece on start blocks finish.
    StartBlocksFinish => {
        id: "start-blocks-finish", kind: Finish, rarity: 10, listed: true,
        edit: { Collide => draft.block(draft.copies(Square::FINISH), SquareSet::of(Square::START)) },
        topics: [Finish, Table],
        symptom: tr!(language, "lets a piece on start keep others from finishing", "시작 칸에 말이 있으면 다른 말이 도착하지 못한다고 봅니다"),
        advice: words.advice_for(FinishBlocks),
        marks: vec![words.link(Square::START, Square::FINISH)],
    }

    /// A finished piece still blocks the square that it left.
    FinishedStillBlocks => {
        id: "finished-still-blocks", kind: Finish, rarity: 7, listed: has_room_for_finishes(board),
        edit: { Setup => draft.finished_keep_their_square = true },
        topics: [Finish, Collision, State],
        symptom: tr!(language, "lets a finished piece go on blocking the square that it left", "도착한 말이 떠난 칸을 계속 막고 있다고 봅니다"),
        advice: words.occupancy_test(tr!(language, "A piece that finishes must free its square, and be left out of later comparisons.", "도착한 말은 있던 칸을 비워야 하고, 그 뒤의 비교에서도 빠져야 합니다.")),
        marks: words.on(Square::FINISH, tr!(language, "blocks nobody", "아무도 막지 않음")),
    }

    /// An exact landing on finish blocks the next one.
    ExactFinishBlocks => {
        id: "exact-finish-blocks", kind: Finish, rarity: 8, listed: has_room_for_finishes(board),
        edit: { Setup => draft.finish_clashes.push(Clash { if_exact: true, by_route: false }) },
        topics: [FinishBlocks, Finish],
        symptom: tr!(language, "lets an exact landing on finish block the next piece that lands so", "도착 칸에 딱 맞게 멈춘 말이 뒤에 딱 맞게 오는 말을 막는다고 봅니다"),
        advice: words.advice_for(FinishBlocks),
        marks: words.on(Square::FINISH, tr!(language, "holds any number", "여러 말 가능")),
    }

    /// Landing on 40 scores, and finishes the piece.
    FortyFinishesScored => {
        id: "40-finishes-scored", kind: Finish, rarity: 8, listed: board.is_standard(),
        edit: { Overlook => draft.overlook(draft.forties()), Finish => draft.refuse(Reach::FromLast) },
        topics: [Finish, Table],
        symptom: tr!(language, "takes a piece off the board on 40, where it should stay and block the others", "40에 멈춘 말을 그 자리에 두지 않고, 도착한 것으로 보아 판에서 뺍니다"),
        advice: words.advice_for(FortyIsFinish),
        marks: words.on_each(words.last_squares(), tr!(language, "not finish yet", "아직 도착 아님")),
    }

    /// A move past 40 stops on it, and the piece never moves again.
    OvershootStopsOnForty => {
        id: "overshoot-stops-on-40", kind: Finish, rarity: 9, listed: board.is_standard(),
        edit: { Redirect => draft.stop_before_finish(), Finish => draft.refuse(Reach::FromLast) },
        topics: [Finish, Table],
        symptom: tr!(language, "stops a move past 40 on 40", "40을 넘어가는 말을 40에 세웁니다"),
        advice: words.advice_for(FortyIsFinish),
        marks: words.on_each(words.last_squares(), tr!(language, "not finish yet", "아직 도착 아님")),
    }

    /// A finished piece blocks 40.
    FinishedBlocksForty => {
        id: "finished-blocks-40", kind: Finish, rarity: 9, listed: board.is_standard(),
        edit: { Collide => draft.block(draft.forties(), draft.copies(Square::FINISH)) },
        topics: [Finish, Table],
        symptom: tr!(language, "lets a finished piece block 40", "도착한 말이 40을 막는다고 봅니다"),
        advice: words.advice_for(FinishedStillBlocks),
        marks: words.last_squares().map(|last| words.link(last, Square::FINISH)).collect(),
    }

    /// A piece on 40 blocks finish.
    FortyBlocksFinish => {
        id: "40-blocks-finish", kind: Finish, rarity: 10, listed: board.is_standard(),
        edit: { Collide => draft.block(draft.copies(Square::FINISH), draft.forties()) },
        topics: [Finish, Table],
        symptom: tr!(language, "lets a piece on 40 keep others from finishing", "40에 말이 있으면 다른 말이 도착하지 못한다고 봅니다"),
        advice: words.advice_for(FinishBlocks),
        marks: words.last_squares().map(|last| words.link(last, Square::FINISH)).collect(),
    }

    /// Each route's end holds one piece.
    RouteFinishBlocks => {
        id: "route-finish-blocks", kind: Finish, rarity: 8, listed: board.is_standard(),
        edit: { Setup => draft.finish_clashes.push(Clash { if_exact: false, by_route: true }), Lists => draft.make_lists() },
        topics: [FinishBlocks, Finish],
        symptom: tr!(language, "lets only one piece finish by each route", "경로마다 말이 하나만 도착할 수 있다고 봅니다"),
        advice: words.advice_for(FinishBlocks),
        marks: words.on(Square::FINISH, tr!(language, "holds any number", "여러 말 가능")),
    }

    /// An exact landing on finish blocks the next one on the same route.
    RouteExactFinishBlocks => {
        id: "route-exact-finish-blocks", kind: Finish, rarity: 7, listed: board.is_standard(),
        edit: { Setup => draft.finish_clashes.push(Clash { if_exact: true, by_route: true }), Lists => draft.make_lists() },
        topics: [FinishBlocks, Finish],
        symptom: tr!(language, "lets an exact landing on finish block the next piece that lands so by the same route", "도착 칸에 딱 맞게 멈춘 말이 같은 경로로 딱 맞게 오는 말을 막는다고 봅니다"),
        advice: words.advice_for(FinishBlocks),
        marks: words.on(Square::FINISH, tr!(language, "holds any number", "여러 말 가능")),
    }

    // A move that is not allowed.

    /// A blocked move uses up the roll.
    BlockedUsesRoll => {
        id: "blocked-uses-roll", kind: IllegalMove, rarity: 4, listed: true,
        edit: { FallBack => draft.when_blocked(|_, from, _| Step::staying(from, 0)) },
        topics: [Leaving],
        symptom: tr!(language, "lets a blocked move use up the roll", "고른 말이 막혀도 그 순서를 버리지 않고 턴만 넘깁니다"),
        advice: tr!(language, "Find what follows the test for an occupied square. A blocked move must discard that whole order of pieces, not go on to the next roll.", "칸에 말이 있을 때의 처리를 보세요. 막힌 이동을 골랐다면 다음 눈으로 넘어가지 말고 그 순서 전체를 버려야 합니다."),
        marks: words.everywhere(tr!(language, "a legal move each turn", "매 턴 꼭 이동")),
    }

    /// A blocked piece stays, but scores the square that it aimed at.
    BlockedScoresAnyway => {
        id: "blocked-scores-anyway", kind: IllegalMove, rarity: 9, listed: true,
        edit: { FallBack => draft.when_blocked(|_, from, step| Step::staying(from, step.gain)) },
        topics: [Leaving],
        symptom: tr!(language, "scores a blocked move, though the piece stays", "막혀서 움직이지 못한 말에도 가려던 칸의 점수를 줍니다"),
        advice: words.advice_for(BlockedUsesRoll),
        marks: words.everywhere(tr!(language, "a legal move each turn", "매 턴 꼭 이동")),
    }

    /// A blocked piece stays, and scores its own square again.
    BlockedRescores => {
        id: "blocked-rescores", kind: IllegalMove, rarity: 9, listed: true,
        edit: { FallBack => draft.when_blocked(|rules, from, _| Step::staying(from, rules.board.score(from) as i32)) },
        topics: [Leaving],
        symptom: tr!(language, "scores a blocked piece's own square again", "막힌 말이 서 있는 칸의 점수를 한 번 더 더합니다"),
        advice: words.advice_for(BlockedUsesRoll),
        marks: words.everywhere(tr!(language, "a legal move each turn", "매 턴 꼭 이동")),
    }

    /// A blocked piece moves all the same, unscored.
    BlockedMovesUnscored => {
        id: "blocked-moves-unscored", kind: IllegalMove, rarity: 9, listed: true,
        edit: { FallBack => draft.when_blocked(|_, _, step| Step::staying(step.to, 0)) },
        topics: [Leaving],
        symptom: tr!(language, "makes a blocked move all the same, unscored", "막힌 칸으로도 말을 옮기고 점수만 주지 않습니다"),
        advice: words.advice_for(BlockedUsesRoll),
        marks: words.everywhere(tr!(language, "a legal move each turn", "매 턴 꼭 이동")),
    }

    /// Any roll may be left unplayed.
    RollMaySkip => {
        id: "roll-may-skip", kind: IllegalMove, rarity: 8, listed: game.pieces() < limits::PIECES && board.data.len() < limits::SQUARES,
        edit: { ExtraPieces => draft.add_idle_piece() },
        topics: [Leaving],
        symptom: tr!(language, "lets any roll go unplayed", "아무 말도 움직이지 않고 턴을 넘길 수 있다고 봅니다"),
        advice: tr!(language, "Find where the search goes on to the next roll. It may do so only after a piece has moved.", "다음 눈으로 넘어가는 부분을 보세요. 말을 움직인 뒤에만 넘어갈 수 있습니다."),
        marks: words.everywhere(tr!(language, "a legal move each turn", "매 턴 꼭 이동")),
    }

    // Shortcuts, and who blocks whom.

    /// No shortcut is ever taken.
    NoShortcuts => {
        id: "no-shortcuts", kind: Route, rarity: 9, listed: board.blue_squares().next().is_some(),
        edit: { Shortcuts => draft.move_shortcuts(|_, _| None) },
        topics: [Shortcut],
        symptom: tr!(language, "never takes a shortcut", "지름길을 전혀 타지 않습니다"),
        advice: tr!(language, "Find the test for a shortcut. It must hold for a move that begins on {}; check whether it compares a score or an index.", "지름길을 판별하는 부분을 보세요. {} 칸에서 출발할 때 참이어야 합니다. 점수와 인덱스 중 무엇을 비교하는지 확인하세요.", joined(board.blue_squares().map(|blue| words.name(blue)), ", ")),
        marks: board.blue_squares().map(|from| Mark::arrow(from, Arrow::Blue, None)).collect(),
    }

    /// A piece that leaves a blue square is never blocked.
    ShortcutNeverBlocked => {
        id: "shortcut-never-blocked", kind: Blocking, rarity: 9, listed: board.blue_squares().next().is_some(),
        edit: { Reblock => draft.never_block_from(draft.shortcut_heads()) },
        topics: [Collision, Table],
        symptom: tr!(language, "never blocks a piece that turns onto a shortcut", "지름길로 들어서는 말은 겹침을 검사하지 않습니다"),
        advice: words.occupancy_test(tr!(language, "Every branch of the code that moves a piece must pass through it.", "말을 옮기는 모든 분기가 이 검사를 거쳐야 합니다.")),
        marks: words.on_each(board.blue_squares(), tr!(language, "can be blocked", "막힐 수 있음")),
    }

    /// Pieces may share a blue square.
    BlueNotBlocking => {
        id: "blue-not-blocking", kind: Blocking, rarity: 9, listed: board.blue_squares().next().is_some(),
        edit: { Overlook => draft.overlook(draft.shortcut_heads()) },
        topics: [Collision, Table],
        symptom: tr!(language, "lets pieces share the blue squares, where shortcuts begin", "지름길이 시작되는 파란색 칸에서 말이 겹치는 것을 허용합니다"),
        advice: words.occupancy_test(tr!(language, "If a piece changes route on a blue square, compare both pieces after that change, or both before it.", "파란색 칸에서 경로를 바꾼다면 두 말 모두 바꾼 뒤의 위치로, 또는 모두 바꾸기 전의 위치로 비교해야 합니다.")),
        marks: words.on_each(board.blue_squares(), words.one_piece()),
    }

    /// The shortcuts begin one square before the blue ones.
    BlueOneEarly => {
        id: "blue-one-early", kind: Route, rarity: 9, listed: board.is_standard(),
        edit: { Shortcuts => draft.move_shortcuts(|board, blue| board.scored().find(|&before| board.next(before) == blue)) },
        topics: [Shortcut],
        symptom: tr!(language, "begins each shortcut one square too early", "지름길을 한 칸 앞에서 시작합니다"),
        advice: words.advice_for(NoShortcuts),
        marks: words.on_each(board.blue_squares(), tr!(language, "shortcut here", "지름길은 여기")),
    }

    /// The shortcuts begin one square after the blue ones.
    BlueOneLate => {
        id: "blue-one-late", kind: Route, rarity: 9, listed: board.is_standard(),
        edit: { Shortcuts => draft.move_shortcuts(|board, blue| Some(board.next(blue))) },
        topics: [Shortcut],
        symptom: tr!(language, "begins each shortcut one square too late", "지름길을 한 칸 뒤에서 시작합니다"),
        advice: words.advice_for(NoShortcuts),
        marks: words.on_each(board.blue_squares(), tr!(language, "shortcut here", "지름길은 여기")),
    }

    /// Pieces may share any square of a shortcut.
    InnerNotBlocking => {
        id: "inner-not-blocking", kind: Blocking, rarity: 9, listed: board.is_standard(),
        edit: { Overlook => draft.overlook(draft.stops() - draft.ring()) },
        topics: [Collision, Table],
        symptom: tr!(language, "lets pieces share the squares of the shortcuts", "지름길 위에서 말이 겹치는 것을 허용합니다"),
        advice: words.advice_for(ShortcutNeverBlocked),
        marks: words.on_each(words.named(&["inner-25"]), words.one_piece()),
    }

    /// Pieces may share any square of the ring.
    RingNotBlocking => {
        id: "ring-not-blocking", kind: Blocking, rarity: 10, listed: board.is_standard(),
        edit: { Overlook => draft.overlook(draft.ring()) },
        topics: [Collision, Table],
        symptom: tr!(language, "lets pieces share the squares of the outer path", "바깥 길에서 말이 겹치는 것을 허용합니다"),
        advice: words.advice_for(ShortcutNeverBlocked),
        marks: words.on_each(words.last_squares(), words.one_piece()),
    }

    /// Pieces block each other when they are as many steps from start.
    SameIndexCollides => {
        id: "same-index-collides", kind: Blocking, rarity: 9, listed: board.is_standard(),
        edit: { Lists => draft.make_lists(), Collide => draft.collide_by_steps_from_start() },
        topics: [Collision, Table],
        symptom: tr!(language, "compares pieces by their steps from start, whatever their routes", "경로는 보지 않고 시작 칸에서 온 걸음 수만으로 겹침을 판단합니다"),
        advice: words.occupancy_test(tr!(language, "25, the inner 30, 35 and 40 are each one square, whichever route a piece came by. No other square lies on two routes.", "25, 안쪽 30, 35, 40은 어느 경로로 왔든 각각 하나뿐인 칸입니다. 그 밖에는 두 경로에 걸친 칸이 없습니다.")),
        marks: board.blue_squares().filter_map(|blue| Some(words.link(board.next(blue), board.blue(blue)?))).collect(),
    }

    /// The inner 30 and 35 are shared only by pieces that stopped on 25.
    CentreSharedFrom25 => {
        id: "centre-shared-from-25", kind: Blocking, rarity: 7, listed: board.is_standard(),
        edit: {
            Setup => draft.fifth_list = Some(draft.named("inner-25")),
            Lists => draft.make_lists(),
            Unshare => draft.unshare_named(&["inner-30", "inner-35"]),
        },
        topics: [Collision, Table],
        symptom: tr!(language, "shares the inner 30 and 35 only among pieces that stopped on 25", "안쪽 30과 35를 25에 멈췄던 말끼리만 같은 칸으로 봅니다"),
        advice: words.advice_for(CentreNotShared),
        marks: words.on_each(words.named(&["inner-30", "inner-35"]), words.one_square()),
    }

    /// A piece that leaves start is never blocked.
    StartNeverBlocked => {
        id: "start-never-blocked", kind: Blocking, rarity: 7, listed: true,
        edit: { Reblock => draft.never_block_from(SquareSet::of(Square::START)) },
        topics: [Collision, Table],
        symptom: tr!(language, "never blocks a piece that leaves start", "시작 칸에서 나가는 말은 겹침을 검사하지 않습니다"),
        advice: words.advice_for(ShortcutNeverBlocked),
        marks: words.on(Square::START, tr!(language, "can be blocked", "막힐 수 있음")),
    }

    /// A piece may not pass over another.
    PassingBlocks => {
        id: "passing-blocks", kind: Blocking, rarity: 9, listed: true,
        edit: { Reblock => draft.block_in_passing() },
        topics: [Collision, Table],
        symptom: tr!(language, "lets no piece pass another", "다른 말을 지나칠 수 없다고 봅니다"),
        advice: words.occupancy_test(tr!(language, "It applies only to the square where a move ends.", "이동이 끝나는 칸만 검사해야 합니다.")),
        marks: words.everywhere(tr!(language, "passing is legal", "지나치기 가능")),
    }

    // Turns, pieces and steps.

    /// The last roll is never played.
    LastRollUnplayed => {
        id: "last-roll-unplayed", kind: Counting, rarity: 7, listed: game.turns() > 1,
        edit: { Setup => draft.misread(Misreading::DropsLast) },
        topics: [],
        symptom: tr!(language, "never plays the last roll", "마지막 주사위 눈을 쓰지 않습니다"),
        advice: tr!(language, "Check the depth at which the search stops, and that the best score is updated after the last move has been added.", "탐색이 멈추는 깊이를 확인하고, 마지막 이동의 점수까지 더한 뒤에 최고 점수를 갱신하는지 보세요."),
        marks: words.everywhere(tr!(language, "{} in order", "눈 {}를 차례로", count!(language, game.turns(), "roll", "개"))),
    }

    /// The first roll is never played.
    FirstRollUnplayed => {
        id: "first-roll-unplayed", kind: Counting, rarity: 8, listed: game.turns() > 1,
        edit: { Setup => draft.misread(Misreading::DropsFirst) },
        topics: [],
        symptom: tr!(language, "never plays the first roll", "첫 번째 주사위 눈을 쓰지 않습니다"),
        advice: tr!(language, "Check which roll the first turn takes, and whether the rolls are stored from index 0 or 1.", "첫 턴에 어느 눈을 쓰는지, 눈을 0번과 1번 중 어느 인덱스부터 저장하는지 확인하세요."),
        marks: words.everywhere(tr!(language, "{} in order", "눈 {}를 차례로", count!(language, game.turns(), "roll", "개"))),
    }

    /// One more turn is played, with a roll from past the end of the input.
    ExtraTurn {
        /// The steps that it takes: 1, or 0 to score the same square again.
        roll: u8,
    } => {
        id: "extra-turn", kind: Counting, rarity: 9,
        members: [ExtraTurn { roll: 1 }],
        value: { "roll": roll },
        edit: { Setup => draft.misread(Misreading::Adds(roll)), Redirect => if roll == 0 { draft.stay_on_highest_roll() } },
        topics: [],
        symptom: tr!(language, "plays one turn more than there are rolls", "주사위 눈의 수보다 한 턴을 더 진행합니다"),
        advice: words.advice_for(LastRollUnplayed),
        marks: words.everywhere(tr!(language, "{} in order", "눈 {}를 차례로", count!(language, game.turns(), "roll", "개"))),
    }

    /// The rolls are played from last to first.
    RollsReversed => {
        id: "rolls-reversed", kind: Counting, rarity: 10, listed: game.turns() > 1,
        edit: { Setup => draft.misread(Misreading::Reverses) },
        topics: [Steps],
        symptom: tr!(language, "plays the rolls from last to first", "주사위 눈을 뒤에서부터 씁니다"),
        advice: words.advice_for(FirstRollUnplayed),
        marks: words.everywhere(tr!(language, "{} in order", "눈 {}를 차례로", count!(language, game.turns(), "roll", "개"))),
    }

    /// Only one piece ever moves.
    OnePiece => {
        id: "one-piece", kind: Counting, rarity: 9, listed: game.pieces() > 1,
        edit: { Setup => draft.rules.start = Position::start(1) },
        topics: [Leaving],
        symptom: tr!(language, "only ever moves one piece", "말을 하나만 움직입니다"),
        advice: words.advice_for(ThreePieces),
        marks: words.everywhere(tr!(language, "{}", "말 {}", count!(language, game.pieces(), "piece", "개"))),
    }

    /// There are two pieces, not four.
    TwoPieces => {
        id: "two-pieces", kind: Counting, rarity: 9, listed: game.pieces() == 4,
        edit: { Setup => draft.rules.start = Position::start(2) },
        topics: [Leaving],
        symptom: tr!(language, "plays with two pieces, not four", "말을 네 개가 아니라 두 개만 씁니다"),
        advice: words.advice_for(ThreePieces),
        marks: words.everywhere(tr!(language, "{}", "말 {}", count!(language, game.pieces(), "piece", "개"))),
    }

    /// Every move takes one step too many.
    OneStepTooFar => {
        id: "one-step-too-far", kind: Counting, rarity: 9, listed: true,
        edit: { Walk => draft.add_steps(draft.select(|_| true), 1) },
        topics: [Steps],
        symptom: tr!(language, "moves every piece one step too far", "말을 언제나 한 칸 더 움직입니다"),
        advice: words.move_loop(tr!(language, "A roll of 1 must take a piece from start to {}.", "눈이 1이면 시작 칸의 말은 {} 칸에 멈춰야 합니다.", words.target(Arrow::Jump(1), Square::START))),
        marks: vec![Mark::arrow(Square::START, Arrow::Jump(1), Arrow::Jump(2).target(board, Square::START))],
    }

    /// Every move takes one step too few.
    OneStepShort => {
        id: "one-step-short", kind: Counting, rarity: 9, listed: true,
        edit: { Walk => draft.add_steps(draft.select(|_| true), -1) },
        topics: [Steps],
        symptom: tr!(language, "moves every piece one step too few", "말을 언제나 한 칸 덜 움직입니다"),
        advice: words.advice_for(OneStepTooFar),
        marks: vec![Mark::arrow(Square::START, Arrow::Jump(2), Arrow::Jump(1).target(board, Square::START))],
    }

    /// A move from start takes one step too few.
    StartOneShort => {
        id: "start-one-short", kind: Counting, rarity: 9, listed: true,
        edit: { Walk => draft.add_steps(SquareSet::of(Square::START), -1) },
        topics: [Steps],
        symptom: tr!(language, "moves one step too few from start", "시작 칸에서 나갈 때 한 칸 덜 갑니다"),
        advice: words.advice_for(OneStepTooFar),
        marks: vec![Mark::arrow(Square::START, Arrow::Jump(2), Arrow::Jump(1).target(board, Square::START))],
    }

    /// Taking a blue arrow costs no step.
    ShortcutStepIsFree => {
        id: "shortcut-step-is-free", kind: Counting, rarity: 7, listed: board.blue_squares().next().is_some(),
        edit: { Walk => draft.add_steps(draft.shortcut_heads(), 1) },
        topics: [Steps],
        symptom: tr!(language, "counts no step for turning onto a shortcut", "지름길로 들어서는 걸음을 세지 않아 한 칸 더 갑니다"),
        advice: words.move_loop(tr!(language, "The shortcut's arrow is one step, and the rest of the roll follows the ordinary arrows.", "지름길 화살표도 한 걸음이고, 남은 눈만큼은 기본 화살표를 따라갑니다.")),
        marks: words.on_each(board.blue_squares(), tr!(language, "one step", "한 걸음")),
    }

    /// A move from a blue square takes one step too few.
    ShortcutOneShort => {
        id: "shortcut-one-short", kind: Counting, rarity: 9, listed: board.blue_squares().next().is_some(),
        edit: { Walk => draft.add_steps(draft.shortcut_heads(), -1) },
        topics: [Steps],
        symptom: tr!(language, "moves one step too few when it turns onto a shortcut", "지름길로 들어설 때 한 칸 덜 갑니다"),
        advice: words.advice_for(ShortcutStepIsFree),
        marks: words.on_each(board.blue_squares(), tr!(language, "one step", "한 걸음")),
    }

    /// A move from a blue square ends after its first step.
    ShortcutEndsMove => {
        id: "shortcut-ends-move", kind: Counting, rarity: 10, listed: board.blue_squares().next().is_some(),
        edit: { Redirect => draft.stop_after_blue_arrow() },
        topics: [Steps],
        symptom: tr!(language, "ends a move on the first square of a shortcut", "지름길로 들어서면 첫 칸에서 멈춥니다"),
        advice: words.advice_for(ShortcutStepIsFree),
        marks: words.on_each(board.blue_squares(), tr!(language, "one step", "한 걸음")),
    }

    /// Squares passed over score too.
    PassedSquaresScore => {
        id: "passed-squares-score", kind: Counting, rarity: 7, listed: true,
        edit: { Rescore => draft.score_passed_squares() },
        topics: [Steps],
        symptom: tr!(language, "scores the squares that a move passes over", "지나가는 칸의 점수까지 더합니다"),
        advice: tr!(language, "Find where the score is added. It must happen once for each move, after the last step.", "점수를 더하는 부분을 보세요. 이동 한 번에 한 번만, 마지막 걸음 뒤에 더해야 합니다."),
        marks: words.everywhere(tr!(language, "only stops score", "멈춘 칸만 점수")),
    }

    /// A move scores the square that it leaves.
    ScoresSquareLeft => {
        id: "scores-square-left", kind: Counting, rarity: 10, listed: true,
        edit: { Rescore => draft.edit_steps(|rules, from, _, step| step.gain = rules.board.score(from) as i32) },
        topics: [Steps],
        symptom: tr!(language, "scores the square that a move leaves", "멈춘 칸이 아니라 떠난 칸의 점수를 더합니다"),
        advice: words.advice_for(PassedSquaresScore),
        marks: words.everywhere(tr!(language, "only stops score", "멈춘 칸만 점수")),
    }

    // Slips in one entry of a table.

    /// One square has the wrong number.
    WrongScore {
        /// The square.
        square: Square,
        /// The number that the program has for it.
        score: u32,
    } => {
        id: "wrong-score", kind: Route, rarity: rarity::of_score(board, square, score, 12),
        members: list::wrong_scores(board),
        place: { "square": square }, value: { "score": score },
        typo: Some(Typo::Score { square, score }),
        edit: { Setup => draft.data(square).score = score },
        topics: [Table, Shortcut],
        symptom: if exact {
            tr!(language, "scores {score} on {at}", "{at} 칸을 {score}점으로 계산합니다")
        } else {
            tr!(language, "has the wrong score on {at}", "{at} 칸의 점수가 틀립니다")
        },
        advice: tr!(language, "Check {at} in your table of scores: it must be {}.", "점수 표에서 {at} 칸을 확인하세요. {}점이어야 합니다.", board.score(square)),
        marks: if exact {
            vec![Mark::Score { square, believed: score }]
        } else {
            words.on(square, tr!(language, "scores {}", "{}점", board.score(square)))
        },
    }

    /// One arrow leads to the wrong square, or a blue one is missing.
    WrongArrow {
        /// Where the arrow begins.
        square: Square,
        /// Whether it is the blue arrow.
        blue: bool,
        /// Where the program has it lead.
        to: Option<Square>,
    } => {
        id: "wrong-arrow", kind: Route, rarity: rarity::wrong_arrow(board, square, blue, to),
        members: list::wrong_arrows(board),
        place: { "square": square, "arrow": blue }, value: { "to": to },
        typo: to.map(|wrong| Typo::Move { from: square, wrong, right: arrow_end(board, square, blue) }),
        edit: { Arrows => draft.lead_arrow(square, blue, to) },
        topics: [Table, Shortcut],
        symptom: if !exact {
            tr!(language, "takes a wrong step {}", "{} 엉뚱한 칸으로 갑니다", words.step(square, blue))
        } else if let Some(to) = to {
            let right = arrow_end(board, square, blue);
            tr!(language, "takes a step {} to {}, not to {}", "{0} 말을 {2} 칸이 아니라 {1} 칸으로 보냅니다", words.step(square, blue), words.name(to), words.name(right))
        } else {
            tr!(language, "never takes the shortcut from {at}", "{at} 칸에서 지름길을 타지 않습니다")
        },
        advice: tr!(language, "That step must lead to {}. Follow it through your table of the board, and through the code that moves a piece.", "그다음 칸은 {} 칸이어야 합니다. 게임판 배열과 말을 옮기는 코드에서 이 부분을 확인하세요.", words.target(if blue { Arrow::Blue } else { Arrow::Red }, square)),
        marks: vec![Mark::arrow(square, if blue { Arrow::Blue } else { Arrow::Red }, if exact { to } else { None })],
    }

    /// One entry of a table of moves leads to the wrong square.
    WrongJump {
        /// Where the move begins.
        square: Square,
        /// Its roll.
        roll: u8,
        /// Where the program has it end.
        to: Square,
    } => {
        id: "wrong-jump", kind: Route, rarity: rarity::of_square(board, board.landing(square, roll), to, 15),
        members: list::wrong_jumps(game),
        place: { "square": square, "roll": roll }, value: { "to": to },
        typo: Some(Typo::Move { from: square, wrong: to, right: board.landing(square, roll) }),
        edit: { Redirect => draft.lead_jump(square, roll, to) },
        topics: [Table, Shortcut],
        symptom: if exact {
            tr!(language, "moves from {at} to {} on a roll of {roll}", "{at} 칸에서 눈이 {roll}일 때 {} 칸으로 갑니다", words.name(to))
        } else {
            tr!(language, "moves from {at} to the wrong square on a roll of {roll}", "{at} 칸에서 눈이 {roll}일 때 엉뚱한 칸으로 갑니다")
        },
        advice: tr!(language, "That move must end on {}. Follow it through your table of moves, or through the code that moves a piece.", "그 이동은 {} 칸에서 멈춰야 합니다. 이동 표나 말을 옮기는 코드에서 그 이동을 따라가 보세요.", words.target(Arrow::Jump(roll), square)),
        marks: vec![Mark::arrow(square, Arrow::Jump(roll), exact.then_some(to))],
    }

    /// One square holds any number of pieces.
    SquareNotBlocking {
        /// The square.
        square: Square,
    } => {
        id: "square-not-blocking", kind: Blocking, rarity: if board.next(square) == Square::FINISH { 9 } else { 12 },
        members: board.scored().map(|square| SquareNotBlocking { square }),
        place: { "square": square },
        edit: { Overlook => draft.overlook(draft.copies(square)) },
        topics: [Collision, Table],
        symptom: tr!(language, "lets pieces share {at}", "{at} 칸에 여러 말이 겹치는 것을 허용합니다"),
        advice: words.occupancy_test(tr!(language, "See why it leaves {at} out.", "{at} 칸이 왜 빠지는지 확인하세요.")),
        marks: words.on(square, words.one_piece()),
    }

    /// Two different squares block each other.
    FalseCollision {
        /// One square.
        square: Square,
        /// The other.
        other: Square,
    } => {
        id: "false-collision", kind: Blocking, rarity: rarity::false_collision(board, square, other),
        members: board.pairs().map(|(square, other)| FalseCollision { square, other }),
        place: { "square": square, "other": other },
        edit: {
            Collide => draft.block(draft.copies(square), draft.copies(other)),
            Collide => draft.block(draft.copies(other), draft.copies(square)),
        },
        topics: [Collision, Table],
        symptom: tr!(language, "lets {at} and {} block each other", "{at} 칸과 {} 칸이 서로를 막는다고 봅니다", words.name(other)),
        advice: tr!(language, "Check whether {at} and {} share an index or an entry in your array of occupied squares, or are compared by their numbers.", "{at} 칸과 {} 칸이 같은 번호나 방문 배열의 같은 자리를 쓰는지, 적힌 수로 비교하지는 않는지 확인하세요.", words.name(other)),
        marks: vec![words.link(square, other)],
    }

    /// Pieces that came by different routes may share one square of the standard board.
    SquareNotShared {
        /// The square.
        square: Square,
        /// The blue square whose shortcut has a copy of its own, or `None` if every route has.
        route: Option<Square>,
    } => {
        id: "square-not-shared", kind: Blocking, rarity: if route.is_none() { 7 } else { 9 },
        members: entry::unshared_squares(board),
        place: { "square": square }, value: { "route": route },
        edit: { Lists => draft.make_lists(), Unshare => draft.unshare(square, route) },
        topics: [Collision, Table],
        symptom: if let Some(route) = route && exact {
            tr!(language, "gives {} its own {at}", "{}만 {at} 칸을 따로 둡니다", words.list(route))
        } else {
            tr!(language, "lets pieces from different routes share {at}", "서로 다른 경로로 온 말이 {at} 칸에서 겹치는 것을 허용합니다")
        },
        advice: words.advice_for(SameIndexCollides),
        marks: words.on(square, words.one_square()),
    }

    /// One route's list has the wrong number for a square that routes share.
    RouteScore {
        /// The route.
        route: Square,
        /// The square.
        square: Square,
        /// The number in that list.
        score: u32,
    } => {
        id: "route-score", kind: Route, rarity: rarity::of_score(board, square, score, 13),
        members: entry::route_scores(board),
        place: { "square": square, "route": route }, value: { "score": score },
        typo: Some(Typo::Score { square, score }),
        edit: { Lists => draft.edit_list(route, |list| list.set_score(square, score)) },
        topics: [Table, Shortcut],
        symptom: if exact {
            tr!(language, "scores {score} on {at}, but only on {}", "{}에서만 {at} 칸을 {score}점으로 계산합니다", words.list(route))
        } else {
            tr!(language, "has the wrong score on {at}, but only on {}", "{}에서만 {at} 칸의 점수가 틀립니다", words.list(route))
        },
        advice: tr!(language, "Check that list around {at}. After {} it must run {}.", "그 목록에서 {at} 칸 근처를 확인하세요. {} 칸 다음은 {} 순서여야 합니다.", words.name(route), joined(board.route(route).map(|square| board.score(square)), ", ")),
        marks: if exact {
            vec![Mark::Score { square, believed: score }]
        } else {
            words.on(square, tr!(language, "scores {}", "{}점", board.score(square)))
        },
    }

    /// One route's list has another square in place of one.
    WrongEntry {
        /// The route.
        route: Square,
        /// The square that belongs there.
        square: Square,
        /// The square in the list.
        other: Square,
        /// The part of the list.
        column: Column,
    } => {
        id: "wrong-entry", kind: Route, rarity: rarity::of_square(board, square, other, column.rarity(13)),
        members: entry::wrong_entries(board),
        place: { "square": square, "route": route }, value: { "other": other, "column": column },
        typo: Some(Typo::Move { from: square, wrong: other, right: square }),
        edit: { Lists => draft.replace_entry(route, square, other, column) },
        topics: [Table, Shortcut],
        symptom: if exact {
            tr!(language, "plays as if it had {} for {at} in {}", "{1}에서 {at} 칸 자리에 {0} 칸을 적은 것처럼 움직입니다", words.name(other), words.part(route, column))
        } else {
            tr!(language, "plays as if it had another square for {at} in {}", "{}에서 {at} 칸 자리에 다른 칸을 적은 것처럼 움직입니다", words.part(route, Column::Both))
        },
        advice: tr!(language, "Check that list around {at}. After {} it must run {}.", "그 목록에서 {at} 칸 근처를 확인하세요. {} 칸 다음은 {} 순서여야 합니다.", words.name(route), joined(board.route(route).map(|square| board.score(square)), ", ")),
        marks: if exact {
            vec![words.link(square, other)]
        } else {
            words.on(square, tr!(language, "belongs here", "있어야 할 칸"))
        },
    }

    /// One route's list leaves out a square.
    MissingEntry {
        /// The route.
        route: Square,
        /// The square.
        square: Square,
        /// The part of the list.
        column: Column,
    } => {
        id: "missing-entry", kind: Route, rarity: column.rarity(11),
        members: entry::missing_entries(board),
        place: { "square": square, "route": route }, value: { "column": column },
        edit: { Lists => draft.edit_list(route, |list| list.remove(square, column)) },
        topics: [Table, Shortcut],
        symptom: tr!(language, "plays as if {at} were missing from {}", "{}에서 {at} 칸이 빠진 것처럼 움직입니다", words.part(route, if exact { column } else { Column::Both })),
        advice: tr!(language, "Check that list around {at}. After {} it must run {}.", "그 목록에서 {at} 칸 근처를 확인하세요. {} 칸 다음은 {} 순서여야 합니다.", words.name(route), joined(board.route(route).map(|square| board.score(square)), ", ")),
        marks: words.on(square, tr!(language, "belongs here", "있어야 할 칸")),
    }

    /// One route's list has an entry too many.
    ExtraEntry {
        /// The route.
        route: Square,
        /// The square that it follows.
        after: Square,
        /// Its number.
        score: u32,
        /// The part of the list.
        column: Column,
    } => {
        id: "extra-entry", kind: Route, rarity: column.rarity(if score == board.score(after) { 13 } else { 15 }),
        members: entry::extra_entries(board),
        place: { "square": after, "route": route }, value: { "score": score, "column": column },
        edit: { Lists => draft.edit_list(route, |list| list.insert(after, score, column)) },
        topics: [Table, Shortcut],
        symptom: if exact {
            tr!(language, "plays as if it had an extra {score} after {at} in {}", "{}에서 {at} 칸 뒤에 {score}점짜리 칸이 하나 더 있는 것처럼 움직입니다", words.part(route, column))
        } else {
            tr!(language, "plays as if it had an extra entry after {at} in {}", "{}에서 {at} 칸 뒤에 칸이 하나 더 있는 것처럼 움직입니다", words.part(route, Column::Both))
        },
        advice: tr!(language, "Check that list around {at}. After {} it must run {}.", "그 목록에서 {at} 칸 근처를 확인하세요. {} 칸 다음은 {} 순서여야 합니다.", words.name(route), joined(board.route(route).map(|square| board.score(square)), ", ")),
        marks: words.on(after, tr!(language, "nothing extra next", "뒤에 추가 칸 없음")),
    }

    /// One route's list has two neighbours in the wrong order.
    SwappedEntries {
        /// The route.
        route: Square,
        /// The first of the two.
        square: Square,
        /// The part of the list.
        column: Column,
    } => {
        id: "swapped-entries", kind: Route, rarity: column.rarity(12),
        members: entry::swapped_entries(board),
        place: { "square": square, "route": route }, value: { "column": column },
        typo: Some(Typo::Order { square }),
        edit: { Lists => draft.edit_list(route, |list| list.swap_with_next(square, column)) },
        topics: [Table, Shortcut],
        symptom: tr!(language, "plays as if it had {at} and {} the wrong way round in {}", "{1}에서 {at} 칸과 {0} 칸의 순서가 바뀐 것처럼 움직입니다", words.name(board.next(square)), words.part(route, if exact { column } else { Column::Both })),
        advice: tr!(language, "Check that list around {at}. After {} it must run {}.", "그 목록에서 {at} 칸 근처를 확인하세요. {} 칸 다음은 {} 순서여야 합니다.", words.name(route), joined(board.route(route).map(|square| board.score(square)), ", ")),
        marks: if column == Column::Ids {
            vec![words.link(square, board.next(square))]
        } else {
            let other = board.next(square);
            let note = tr!(language, "should change places", "서로 바꿔야 함");
            let believed = |square, other| Mark::Score { square, believed: board.score(other) };
            let link = Mark::Link { square, other, note };
            // If both columns are swapped, the piece itself goes to the other square.
            if column == Column::Both { vec![link] } else { vec![believed(square, other), believed(other, square), link] }
        },
    }

    /// A piece that arrives by one route overlooks those that came by others.
    ArrivalUnchecked {
        /// The route.
        route: Square,
        /// The square where it arrives.
        square: Square,
    } => {
        id: "arrival-unchecked", kind: Blocking, rarity: 12,
        members: entry::unchecked_arrivals(board),
        place: { "square": square, "route": route },
        edit: { Lists => draft.make_lists(), Unshare => draft.overlook_other_routes(square, route) },
        topics: [Collision, Table],
        symptom: tr!(language, "lets a piece on {} overlook one that came to {at} by another route", "{}로 온 말이 {at} 칸에 있는 다른 경로의 말을 보지 못합니다", words.list(route)),
        advice: words.advice_for(SameIndexCollides),
        marks: words.on(square, words.one_square()),
    }

    // Styles. They are tried beside a mistake, and never listed alone.

    /// Style: the new square is tested before the old one is freed.
    TestsBeforeLeaving => {
        id: "tests-before-leaving", kind: Style, rarity: 1, listed: false,
        edit: { Setup => draft.tests_before_leaving = true },
        topics: [],
        symptom: tr!(language, "tests the new square before freeing the old one", "원래 칸을 비우기 전에 새 칸을 검사합니다"),
        advice: tr!(language, "That is harmless once the mistakes are fixed.", "실수를 고치고 나면 문제가 되지 않습니다."),
        marks: Vec::new(),
    }

    /// Style: a play that gets stuck keeps its score.
    StuckPlayCounts => {
        id: "stuck-play-counts", kind: Style, rarity: 1, listed: false,
        edit: { Setup => draft.rules.early_end = EarlyEnd::Stuck },
        topics: [],
        symptom: tr!(language, "keeps the score of a play that gets stuck", "도중에 막힌 진행의 점수도 답으로 칩니다"),
        advice: words.advice_for(TestsBeforeLeaving),
        marks: Vec::new(),
    }

    /// Style: a finished piece that is chosen again scores finish again.
    FinishedScoresAgain => {
        id: "finished-scores-again", kind: Style, rarity: 1, listed: false,
        edit: { Setup => draft.scores_finish_again = true },
        topics: [],
        symptom: tr!(language, "scores finish again for a finished piece", "도착한 말을 고를 때마다 도착 점수를 다시 더합니다"),
        advice: words.advice_for(TestsBeforeLeaving),
        marks: Vec::new(),
    }

    /// Style: shortcuts that each have their own centre still end on one 40.
    ShortcutsShareForty => {
        id: "shortcuts-share-40", kind: Style, rarity: 1, listed: false,
        edit: {},
        topics: [],
        symptom: tr!(language, "ends its three shortcuts on one 40", "세 지름길의 40은 한 칸으로 봅니다"),
        advice: words.advice_for(TestsBeforeLeaving),
        marks: Vec::new(),
    }

    /// Style: 0 is printed where no play uses every roll.
    NoPlayPrintsZero => {
        id: "no-play-prints-zero", kind: Style, rarity: 0, listed: false,
        edit: {},
        topics: [],
        symptom: tr!(language, "prints 0 where it finds no complete play", "끝까지 가는 진행을 찾지 못하면 0을 출력합니다"),
        advice: words.advice_for(TestsBeforeLeaving),
        marks: Vec::new(),
    }
}

/// Where the blue or the ordinary arrow of a square rightly leads.
fn arrow_end(board: &Board, square: Square, is_blue: bool) -> Square {
    if is_blue { board.landing(square, 1) } else { board.next(square) }
}
