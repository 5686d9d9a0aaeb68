//! The game in words: its squares, its rules, and the work that it is too large for.

use yut_game::{Board, Error, Game, Square, limits};

use crate::text::{grouped, plain};
use crate::{Language, Words, count, tr};

pub fn game_name(language: Language) -> String {
    tr!(language, "Dice Yut Nori", "주사위 윷놀이")
}

/// A square's name, made harmless.
pub fn square(language: Language, board: &Board, square: Square) -> String {
    plain(&yut_diagnose::language::square_name(language, board, square))
}

/// The rules, for someone who has never seen the problem.
pub fn rules(language: Language, game: &Game) -> [String; 4] {
    let pieces = count!(language, game.pieces(), "piece", "개");
    let (turns, die) = (count!(language, game.turns(), "roll", "개"), game.die());
    [
        tr!(
            language,
            "The game has {pieces} on start and {turns} of 1 to {die}, known in advance. Each roll moves one piece that has not finished.",
            "시작 칸에 말 {pieces}가 있고, 주사위 눈 {turns}(1~{die})를 미리 압니다. 눈마다 도착하지 않은 말 하나를 골라 그만큼 움직입니다."
        ),
        tr!(
            language,
            "Pieces follow the ordinary arrows (red). Only a move that begins where a shortcut (blue) does takes it.",
            "말은 기본 화살표(빨간색)를 따라갑니다. 지름길(파란색)은 그 칸에서 출발할 때만 탑니다."
        ),
        tr!(
            language,
            "A move may pass other pieces but not stop on one, except on finish.",
            "다른 말을 지나칠 수는 있지만 같은 칸에 멈출 수는 없습니다. 도착 칸은 예외입니다."
        ),
        tr!(
            language,
            "A move scores the number where it stops. The aim is the highest total.",
            "멈춘 칸에 적힌 수만큼 점수를 얻습니다. 합계를 가장 크게 만드는 것이 목표입니다."
        ),
    ]
}

/// Refusals of work that is too large. The parsers catch the other errors first, with their place.
impl Words for Error {
    fn words(&self, language: Language) -> String {
        let smaller = tr!(
            language,
            "use fewer turns, pieces or sides of the die in the board file",
            "게임판 파일에서 턴, 말, 주사위 면의 수를 줄이세요"
        );
        match self {
            Self::TooLongFor(_) => tr!(
                language,
                "this game is too long for that method; use --method dp, or leave --method out",
                "이 방법으로 풀기에는 게임이 너무 깁니다. --method dp를 쓰거나 --method를 빼세요"
            ),
            Self::TooManyInputs => tr!(
                language,
                "this game has more than {} inputs, too many to solve them all; {smaller}",
                "입력이 {}가지를 넘어 전부 풀 수 없습니다. {smaller}",
                grouped(limits::INPUTS)
            ),
            Self::TooMuchMemory => tr!(
                language,
                "this would need more than the memory budget of {} MiB; {smaller}",
                "메모리 한도 {} MiB를 넘는 작업입니다. {smaller}",
                limits::MEMORY >> 20
            ),
            Self::TooSlow => tr!(
                language,
                "this game is too slow to solve once for each mistake; {smaller}",
                "실수마다 한 번씩 풀어 보기에는 너무 큰 게임입니다. {smaller}"
            ),
            other => plain(&other.to_string()),
        }
    }
}
