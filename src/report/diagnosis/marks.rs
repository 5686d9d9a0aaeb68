//! Where each mistake shows on the board that a program believes in.

use crate::diagnose::Mistake::{self, *};
use crate::diagnose::{Column, Reach};
use crate::report::language::Language;
use crate::report::mark::{Arrow, Mark};
use crate::{Game, Square, count, tr};

/// Each note says what is right. Without `exact`, a slip's wrong value is not drawn.
#[rustfmt::skip]
pub fn marks(language: Language, game: &Game, mistake: Mistake, exact: bool) -> Vec<Mark> {
    macro_rules! say {
        ($($words:tt)*) => { tr!(language, $($words)*) };
    }
    let board = game.board();
    let on = |square: Square, note: String| vec![Mark::Square { square, note }];
    let all = |squares: Vec<Square>, note: String| squares.into_iter().flat_map(|square| on(square, note.clone())).collect();
    let named = |names: &[&str]| names.iter().filter_map(|name| board.square(name)).collect::<Vec<_>>();
    let link = |square, other| Mark::Link { square, other, note: say!("different squares", "서로 다른 칸") };
    let arrow = |from, arrow, believed| Mark::Arrow { from, arrow, believed };
    let blues = || board.blue_squares().collect::<Vec<_>>();
    let lasts = || board.scored().filter(|&square| board.next(square) == Square::FINISH).collect::<Vec<_>>();
    let (one_square, one_piece) = (say!("one square", "하나뿐인 칸"), say!("holds one piece", "말은 하나만"));

    match mistake {
        FinishedPieceMoves | FinishRestarts | FinishWastesRoll { .. } => on(Square::FINISH, say!("pieces end here", "여기서 끝")),
        FinishBlocks | ExactFinishBlocks | RouteFinishBlocks | RouteExactFinishBlocks => on(Square::FINISH, say!("holds any number", "여러 말 가능")),
        FinishRefused { reach: Reach::FromLast } | FortyIsFinish | FortyFinishesScored | OvershootStopsOnForty => all(lasts(), say!("not finish yet", "아직 도착 아님")),
        FinishRefused { .. } => on(Square::FINISH, say!("always allowed", "언제나 가능")),
        FinishScores { score, .. } if exact => vec![Mark::Score { square: Square::FINISH, believed: score }],
        FinishScores { .. } | FinishRescores => on(Square::FINISH, say!("scores 0", "0점")),
        FinishedStillBlocks => on(Square::FINISH, say!("blocks nobody", "아무도 막지 않음")),
        FinishedBlocksForty | FortyBlocksFinish => lasts().into_iter().map(|last| link(last, Square::FINISH)).collect(),
        StartBlocksFinish => vec![link(Square::START, Square::FINISH)],

        InnerThirtyIsBlue => named(&["inner-30"]).into_iter().map(|from| arrow(from, Arrow::Blue, board.square("inner-28"))).collect(),
        BlueInPassing => all(blues(), say!("only if it stops", "멈출 때만")),
        NoShortcuts => board.blue_squares().map(|from| arrow(from, Arrow::Blue, None)).collect(),
        BlueOneEarly | BlueOneLate => all(blues(), say!("shortcut here", "지름길은 여기")),
        WrongScore { square, score } | RouteScore { square, score, .. } if exact => vec![Mark::Score { square, believed: score }],
        WrongScore { square, .. } | RouteScore { square, .. } => on(square, say!("scores {}", "{}점", board.score(square))),
        WrongArrow { square, blue, to } => vec![arrow(square, if blue { Arrow::Blue } else { Arrow::Red }, to.filter(|_| exact))],
        WrongJump { square, roll, to } => vec![arrow(square, Arrow::Jump(roll), exact.then_some(to))],
        WrongEntry { square, other, .. } if exact => vec![link(square, other)],
        WrongEntry { square, .. } | MissingEntry { square, .. } => on(square, say!("belongs here", "있어야 할 칸")),
        ExtraEntry { after, .. } => on(after, say!("nothing extra next", "뒤에 추가 칸 없음")),
        SwappedEntries { square, column: Column::Ids, .. } => vec![link(square, board.next(square))],
        SwappedEntries { square, .. } => [(square, board.next(square)), (board.next(square), square)].map(|(square, other)| Mark::Score { square, believed: board.score(other) }).into(),

        SameScoreCollides => board.twins().map(|(square, other)| link(square, other)).collect(),
        TwoThirtiesCollide => board.twins().filter(|&(square, _)| board.score(square) == 30).map(|(square, other)| link(square, other)).collect(),
        FalseCollision { square, other } => vec![link(square, other)],
        SameIndexCollides => board.blue_squares().filter_map(|blue| Some(link(board.next(blue), board.blue(blue)?))).collect(),
        FortyNotShared => all(lasts(), one_square),
        CentreNotShared => all(named(&["inner-25", "inner-30", "inner-35"]), one_square),
        CentreSharedFrom25 => all(named(&["inner-30", "inner-35"]), one_square),
        SquareNotShared { square, .. } | ArrivalUnchecked { square, .. } => on(square, one_square),
        SquareNotBlocking { square } => on(square, one_piece),
        BlueNotBlocking => all(blues(), one_piece),
        InnerNotBlocking => all(named(&["inner-25"]), one_piece),
        RingNotBlocking => all(lasts(), one_piece),
        NoBlocking => on(Square::START, say!("one piece a square", "한 칸에 말 하나")),
        StartNeverBlocked => on(Square::START, say!("can be blocked", "막힐 수 있음")),
        ShortcutNeverBlocked => all(blues(), say!("can be blocked", "막힐 수 있음")),
        PassingBlocks => on(Square::START, say!("passing is legal", "지나치기 가능")),

        BlockedUsesRoll | BlockedScoresAnyway | BlockedRescores | BlockedMovesUnscored | RollMaySkip => on(Square::START, say!("a legal move each turn", "매 턴 꼭 이동")),
        OnePiece | TwoPieces | ThreePieces | FivePieces => on(Square::START, say!("{}", "말 {}", count!(language, game.pieces(), "piece", "개"))),
        LastRollUnplayed | FirstRollUnplayed | ExtraTurn { .. } | RollsReversed => on(Square::START, say!("{} in order", "눈 {}를 차례로", count!(language, game.turns(), "roll", "개"))),
        OneStepTooFar => vec![arrow(Square::START, Arrow::Jump(1), Arrow::Jump(2).target(board, Square::START))],
        OneStepShort | StartOneShort => vec![arrow(Square::START, Arrow::Jump(2), Arrow::Jump(1).target(board, Square::START))],
        ShortcutStepIsFree | ShortcutOneShort | ShortcutEndsMove => all(blues(), say!("one step", "한 걸음")),
        PassedSquaresScore | ScoresSquareLeft => on(Square::START, say!("only stops score", "멈춘 칸만 점수")),

        TestsBeforeLeaving | StuckPlayCounts | FinishedScoresAgain | NoPlayPrintsZero => Vec::new(),
    }
}
