//! Clues in words. They say what the runs show, and name no cause.

use yut_game::{Board, Square};

use super::{Clue, Feature, Shortcoming};
use crate::language::{Language, square_name};
use crate::{count, tr};

#[doc(hidden)]
impl Clue {
    pub fn sentence(&self, language: Language, board: &Board) -> String {
        match *self {
            Clue::SameAs(shortcoming) => {
                tr!(
                    language,
                    "Every answer equals {}.",
                    "모든 출력이 {} 같습니다.",
                    describe_shortcoming(language, shortcoming)
                )
            }
            Clue::AboveEveryPlay { answers } => tr!(
                language,
                "On {} it printed more than any play scores, even if nothing ever blocks.",
                "이 코드는 입력 {}에서 말이 겹쳐도 된다고 쳐도 나올 수 없는 높은 점수를 출력했습니다.",
                count!(language, answers, "input", "개")
            ),
            Clue::Shared { feature, too_high, failing, passing, passing_with } => {
                let side = if too_high {
                    tr!(language, "high", "높게")
                } else {
                    tr!(language, "low", "낮게")
                };
                tr!(
                    language,
                    "On all {failing} inputs that it answered too {side}, {}. That is so on {passing_with} of the {passing} others that it got as expected.",
                    "너무 {side} 답한 입력 {failing}개에서는 모두 {}. 예상대로 답한 입력 {passing}개 중에는 그런 입력이 {passing_with}개입니다.",
                    describe_feature(language, board, feature)
                )
            }
        }
    }
}

#[rustfmt::skip]
fn describe_shortcoming(language: Language, shortcoming: Shortcoming) -> String {
    match shortcoming {
        Shortcoming::Greedy(moves @ 2..) => tr!(language, "that of a greedy search, which tries on each turn only the {moves} moves that score most at once", "매 턴 당장 점수가 높은 이동 {moves}가지만 시도하는(그리디) 탐색의 결과와"),
        Shortcoming::Greedy(_) => tr!(language, "the score of a greedy play, which always makes the move that scores most at once", "매 턴 당장 점수가 가장 높은 이동만 고른(그리디) 결과와"),
        Shortcoming::AfterTurns(turns) => tr!(language, "the best score after only {}", "{}까지만 진행한 최고 점수와", count!(language, turns, "turn", "턴")),
        Shortcoming::Offset(offset) if offset > 0 => tr!(language, "the best score plus {offset}", "최고 점수에 {offset}점을 더한 값과"),
        Shortcoming::Offset(offset) => tr!(language, "the best score less {}", "최고 점수에서 {}점을 뺀 값과", offset.unsigned_abs()),
        Shortcoming::OneByte => tr!(language, "the best score modulo 256, as if it were kept in a byte", "최고 점수를 256으로 나눈 나머지(1바이트에 담은 값)와"),
        Shortcoming::StopsAtBlocked => tr!(language, "that of a search that tries no further piece on a turn once one is blocked", "막힌 말을 만나면 그 턴의 나머지 말을 시도하지 않는 탐색의 결과와"),
        Shortcoming::StopsAtFinished => tr!(language, "that of a search that tries no further piece on a turn once it meets a finished one", "도착한 말을 만나면 그 턴의 나머지 말을 시도하지 않는 탐색의 결과와"),
    }
}

#[rustfmt::skip]
fn describe_feature(language: Language, board: &Board, feature: Feature) -> String {
    let name = |which: Square| square_name(language, board, which);
    match feature {
        Feature::StopsOn(Square::FINISH) => tr!(language, "the best play has to finish a piece", "최선의 진행에서 말이 도착해야 합니다"),
        Feature::StopsOn(at) => tr!(language, "the best play has to stop on {}", "최선의 진행에서 {} 칸에 멈춰야 합니다", name(at)),
        Feature::Leaves(at) => tr!(language, "the best play has to move a piece on from {}", "최선의 진행에서 {} 칸의 말을 움직여야 합니다", name(at)),
        Feature::Moves(at, roll) => tr!(language, "the best play has to move from {} with a {roll}", "최선의 진행에서 {} 칸의 말을 {roll}칸 움직여야 합니다", name(at)),
        Feature::UsesPieces(pieces) => tr!(language, "the best play has to move at least {pieces} pieces", "최선의 진행에서 말을 {pieces}개 이상 써야 합니다"),
        Feature::IsBlocked(None) => tr!(language, "a better play is ruled out only by a piece in the way", "점수가 더 높은 진행이 다른 말에 막혀서 불가능합니다"),
        Feature::IsBlocked(Some(at)) => tr!(language, "a better play is ruled out only by a piece on {}", "점수가 더 높은 진행이 {} 칸의 말에 막혀서 불가능합니다", name(at)),
    }
}
