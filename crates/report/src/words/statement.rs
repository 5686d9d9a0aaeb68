//! The problem in our own words.

use yut_game::Game;

use crate::{Language, count, tr, words};

pub struct Statement {
    pub title: String,
    pub story: String,
    pub rules: [String; 4],
    pub question: String,
    pub input: String,
    pub output: String,
}

impl Statement {
    pub fn new(game: &Game, language: Language) -> Self {
        Self {
            title: words::game_name(language),
            story: tr!(
                language,
                "You play a board game alone, and you know every roll of the die in advance. You \
                 begin with {} on the start. For each roll in order you must choose a piece that \
                 is not on the finish, and move it that many steps.",
                "혼자 하는 보드게임입니다. 주사위에서 나올 눈은 미리 모두 알고 있습니다. 시작 칸에 \
                 말 {}를 놓고, 눈이 나오는 순서대로 매번 아직 도착하지 않은 말 하나를 반드시 골라 그 \
                 눈만큼 옮깁니다.",
                count!(language, game.pieces(), "piece", "개")
            ),
            rules: rules(language),
            question: tr!(
                language,
                "The game ends after the last roll, or as soon as every piece is on the finish. \
                 What is the highest total that you can earn?",
                "눈을 모두 쓰거나 모든 말이 도착하면 게임이 끝납니다. 점수의 합은 최대 얼마일까요?"
            ),
            input: tr!(
                language,
                "One line with the rolls in order, separated by single spaces: {}, each from \
                     1 to {}.",
                "주사위 눈 {}가 나오는 순서대로 한 줄에 공백 하나씩을 사이에 두고 주어집니다. 각 \
                     눈은 1 이상 {} 이하의 정수입니다.",
                count!(language, game.turns(), "integer", "개"),
                game.die()
            ),
            output: tr!(
                language,
                "Print one integer, the highest total.",
                "가장 높은 점수의 합을 정수 하나로 출력합니다."
            ),
        }
    }
}

fn rules(language: Language) -> [String; 4] {
    [
        tr!(
            language,
            "A step follows the ordinary arrow of the piece's square (thin, and red here). There is \
             one exception: if a move begins on a square with a shortcut (thick, and blue here), \
             its first step takes the shortcut.",
            "말은 기본 화살표(여기서는 가는 빨간색)를 따라 한 칸씩 갑니다. 예외는 하나입니다. 지름길 \
             화살표(여기서는 굵은 파란색)가 있는 칸에서 출발할 때는 첫 걸음만 지름길로 갑니다."
        ),
        tr!(
            language,
            "A piece that reaches the finish stays there, even if steps are left.",
            "도착 칸에 닿은 말은 걸음이 남아 있어도 거기서 멈추고, 다시는 움직이지 않습니다."
        ),
        tr!(
            language,
            "A move may pass over other pieces, but may not end on a square where another piece \
             stands. The finish holds any number of pieces.",
            "다른 말을 지나갈 수는 있지만, 다른 말이 있는 칸에 멈추게 되는 말은 고를 수 없습니다. \
             도착 칸에는 말이 몇 개든 함께 있을 수 있습니다."
        ),
        tr!(
            language,
            "A move earns the score of the square where it ends. The finish scores nothing.",
            "말을 옮길 때마다 멈춘 칸의 점수를 얻습니다. 도착 칸의 점수는 0입니다."
        ),
    ]
}
