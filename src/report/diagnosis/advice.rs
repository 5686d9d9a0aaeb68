//! What to look for in the code, for each mistake.

use crate::diagnose::Mistake::{self, *};
use crate::diagnose::Reach;
use crate::report::language::Language;
use crate::report::mark::Arrow;
use crate::report::text::joined;
use crate::report::words::square;
use crate::{Board, Square, tr};

#[rustfmt::skip]
pub fn advice(language: Language, board: &Board, mistake: Mistake) -> String {
    macro_rules! say {
        ($($words:tt)*) => { tr!(language, $($words)*) };
    }
    let name = |which: Square| square(language, board, which);
    let target = |arrow: Arrow, from| name(arrow.target(board, from).unwrap_or(from));
    let at = mistake.square().map(name).unwrap_or_default();
    let occupancy = |what: String| say!("Find the test for an occupied square. {what}", "칸에 말이 있는지 검사하는 부분을 보세요. {what}");
    let finishing = |what: String| say!("Find the test for finishing. {what}", "도착을 판정하는 부분을 보세요. {what}");
    let stepping = |what: String| say!("Find the loop that moves a piece. {what}", "말을 옮기는 반복문을 보세요. {what}");

    match mistake {
        FinishedPieceMoves => say!(
            "Find where a piece is chosen. Choosing a finished one must discard that whole order of pieces, not go on to the next roll.",
            "말을 고르는 부분을 보세요. 도착한 말을 골랐다면 다음 눈으로 넘어가지 말고 그 순서 전체를 버려야 합니다."),
        FinishBlocks | ExactFinishBlocks | RouteFinishBlocks | RouteExactFinishBlocks | FortyBlocksFinish | StartBlocksFinish => occupancy(say!(
            "It must not apply to a move that finishes, whether that lands exactly or has steps to spare.",
            "딱 맞게 들어가든 넘어가든, 도착하는 이동은 검사에서 빼야 합니다.")),
        FortyIsFinish | FortyFinishesScored | OvershootStopsOnForty => finishing(say!(
            "40 is an ordinary square, and finish comes after it; perhaps >= stands where > is meant.",
            "40은 보통 칸이고 도착은 그다음입니다. > 대신 >=를 쓰지 않았는지 확인하세요.")),
        FinishRefused { reach: Reach::FromLast } | FinishWastesRoll { reach: Reach::FromLast } => say!(
            "Find the test that skips finished pieces. A piece on the last square has not finished: it can still take a roll, and leave that square free.",
            "도착한 말을 건너뛰는 조건을 보세요. 마지막 칸에 있는 말은 아직 도착한 것이 아니므로 눈을 하나 더 쓰고 그 칸을 비울 수 있습니다."),
        FinishRefused { .. } => finishing(say!(
            "Any move that reaches or passes finish is legal and scores 0. Check its > against >=, and that a score of 0 is not taken for false.",
            "도착 칸에 닿거나 넘어가는 이동은 언제나 가능하고 0점입니다. >와 >=를 확인하고, 0점을 거짓으로 취급하지 않는지 보세요.")),
        FinishWastesRoll { .. } | FinishRestarts => finishing(say!(
            "A piece that reaches or passes finish must be recorded as finished, in a way that no other square is.",
            "도착 칸에 닿거나 넘어간 말은 다른 어떤 칸과도 구별되게 도착으로 기록해야 합니다.")),
        FinishScores { .. } | FinishRescores => say!(
            "Find where the score is added. A move that finishes scores 0.",
            "점수를 더하는 부분을 보세요. 도착하는 이동은 0점입니다."),
        FinishedStillBlocks | FinishedBlocksForty => occupancy(say!(
            "A piece that finishes must free its square, and be left out of later comparisons.",
            "도착한 말은 있던 칸을 비워야 하고, 그 뒤의 비교에서도 빠져야 합니다.")),
        BlockedUsesRoll | BlockedScoresAnyway | BlockedRescores | BlockedMovesUnscored => say!(
            "Find what follows the test for an occupied square. A blocked move must discard that whole order of pieces, not go on to the next roll.",
            "칸에 말이 있을 때의 처리를 보세요. 막힌 이동을 골랐다면 다음 눈으로 넘어가지 말고 그 순서 전체를 버려야 합니다."),
        RollMaySkip => say!(
            "Find where the search goes on to the next roll. It may do so only after a piece has moved.",
            "다음 눈으로 넘어가는 부분을 보세요. 말을 움직인 뒤에만 넘어갈 수 있습니다."),

        InnerThirtyIsBlue => say!(
            "Find the test for a shortcut's blue square. A test by number, such as score % 10 == 0, also catches the 30 between 25 and 35.",
            "지름길이 시작되는 파란색 칸을 판별하는 부분을 보세요. score % 10 == 0처럼 점수로 판별하면 25와 35 사이의 30도 걸립니다."),
        BlueInPassing => stepping(say!(
            "Test for a shortcut once, before the first step, not on every step.",
            "지름길인지는 걸음마다가 아니라 출발할 때 한 번만 확인해야 합니다.")),
        NoShortcuts | BlueOneEarly | BlueOneLate => say!(
            "Find the test for a shortcut. It must hold for a move that begins on {}; check whether it compares a score or an index.",
            "지름길을 판별하는 부분을 보세요. {} 칸에서 출발할 때 참이어야 합니다. 점수와 인덱스 중 무엇을 비교하는지 확인하세요.",
            joined(board.blue_squares().map(name), ", ")),
        WrongScore { square, .. } => say!(
            "Check {at} in your table of scores: it must be {}.",
            "점수 표에서 {at} 칸을 확인하세요. {}점이어야 합니다.", board.score(square)),
        WrongArrow { square, blue, .. } => say!(
            "Check what follows {at} in your arrows or your list for that route: it must be {}.",
            "화살표나 경로 목록에서 {at} 다음 칸을 확인하세요. {} 칸이어야 합니다.",
            target(if blue { Arrow::Blue } else { Arrow::Red }, square)),
        WrongJump { square, roll, .. } => say!(
            "Check the entry for {at} and a roll of {roll} in your table of moves: it must be {}.",
            "이동 표에서 {at} 칸, 눈 {roll}의 항목을 확인하세요. {} 칸이어야 합니다.", target(Arrow::Jump(roll), square)),
        RouteScore { route, .. } | WrongEntry { route, .. } | MissingEntry { route, .. } | ExtraEntry { route, .. } | SwappedEntries { route, .. } => say!(
            "Check that list around {at}. After {} it must run {}.",
            "그 목록에서 {at} 근처를 확인하세요. {} 다음은 {} 순서여야 합니다.",
            name(route), joined(board.route(route).map(|square| board.score(square)), ", ")),

        SameScoreCollides | TwoThirtiesCollide => occupancy(say!(
            "It must compare squares, not their numbers: different squares can carry the same number.",
            "같은 수가 적힌 칸이 여럿이므로 점수가 아니라 칸 자체를 비교해야 합니다.")),
        FortyNotShared => say!(
            "Find where the routes end. They all reach the same 40, so a piece on it blocks every route.",
            "각 경로의 끝을 보세요. 모든 경로가 같은 40 칸으로 이어지므로, 거기 있는 말은 어느 경로에서 오는 말이든 막습니다."),
        CentreNotShared | CentreSharedFrom25 => say!(
            "Find where the shortcuts meet. From 25 on they are the same squares, whether a piece stops on 25 or passes over it.",
            "지름길이 만나는 곳을 보세요. 25에 멈추든 지나치든, 25부터는 어느 지름길로 왔어도 같은 칸입니다."),
        SquareNotShared { .. } | ArrivalUnchecked { .. } | SameIndexCollides => occupancy(say!(
            "25, the inner 30, 35 and 40 are each one square, whichever route a piece came by. No other square lies on two routes.",
            "25, 안쪽 30, 35, 40은 어느 경로로 왔든 각각 하나뿐인 칸입니다. 그 밖에는 두 경로에 걸친 칸이 없습니다.")),
        NoBlocking => occupancy(say!(
            "Check that it looks at every other piece, that a move marks its square, and that undoing a move marks the old square again.",
            "다른 말을 모두 비교하는지, 이동할 때 칸을 표시하는지, 되돌릴 때 원래 칸을 다시 표시하는지 확인하세요.")),
        StartNeverBlocked | ShortcutNeverBlocked | InnerNotBlocking | RingNotBlocking => occupancy(say!(
            "Every branch of the code that moves a piece must pass through it.",
            "말을 옮기는 모든 분기가 이 검사를 거쳐야 합니다.")),
        BlueNotBlocking => occupancy(say!(
            "If a piece changes route on a blue square, compare both pieces after that change, or both before it.",
            "파란색 칸에서 경로를 바꾼다면 두 말 모두 바꾼 뒤의 위치로, 또는 모두 바꾸기 전의 위치로 비교해야 합니다.")),
        PassingBlocks => occupancy(say!("It applies only to the square where a move ends.", "이동이 끝나는 칸만 검사해야 합니다.")),
        SquareNotBlocking { .. } => occupancy(say!("See why it leaves {at} out.", "{at} 칸이 왜 빠지는지 확인하세요.")),
        FalseCollision { other, .. } => say!(
            "Check whether {at} and {} share an index or an entry in your array of occupied squares, or are compared by their numbers.",
            "{at} 칸과 {} 칸이 같은 번호나 방문 배열의 같은 자리를 쓰는지, 적힌 수로 비교하지는 않는지 확인하세요.", name(other)),

        OnePiece | TwoPieces | ThreePieces | FivePieces => say!(
            "Check the bounds of the loop over pieces, whether anything leaves it early, and the size of their array.",
            "말을 고르는 반복문의 범위, 도중에 빠져나가는 곳이 없는지, 말 배열의 크기를 확인하세요."),
        LastRollUnplayed | ExtraTurn { .. } => say!(
            "Check the depth at which the search stops, and that the best score is updated after the last move has been added.",
            "탐색이 멈추는 깊이를 확인하고, 마지막 이동의 점수까지 더한 뒤에 최고 점수를 갱신하는지 보세요."),
        FirstRollUnplayed | RollsReversed => say!(
            "Check which roll the first turn takes, and whether the rolls are stored from index 0 or 1.",
            "첫 턴에 어느 눈을 쓰는지, 눈을 0번과 1번 중 어느 인덱스부터 저장하는지 확인하세요."),
        OneStepTooFar | OneStepShort | StartOneShort => stepping(say!(
            "A roll of 1 must take a piece from start to {}.",
            "눈이 1이면 시작 칸의 말은 {} 칸에 멈춰야 합니다.", target(Arrow::Jump(1), Square::START))),
        ShortcutStepIsFree | ShortcutOneShort | ShortcutEndsMove => stepping(say!(
            "The shortcut's blue arrow is one step, and the rest of the roll follows the red arrows.",
            "지름길의 파란색 화살표도 한 걸음이고, 남은 눈만큼은 빨간색 화살표를 따라갑니다.")),
        PassedSquaresScore | ScoresSquareLeft => say!(
            "Find where the score is added. It must happen once for each move, after the last step.",
            "점수를 더하는 부분을 보세요. 이동 한 번에 한 번만, 마지막 걸음 뒤에 더해야 합니다."),

        TestsBeforeLeaving | StuckPlayCounts | FinishedScoresAgain | NoPlayPrintsZero => say!(
            "That is harmless once the mistakes are mended.", "실수를 고치고 나면 문제가 되지 않습니다."),
    }
}
