//! What a learner can do about a wrong answer whose cause was not found.

use yut_check::Surveyed;
use yut_game::{Game, Play};

use super::outcome::Example;
use crate::text::joined;
use crate::words::moves;
use crate::{Language, tr};

#[derive(Clone, Debug)]
pub enum NextStep {
    /// It scored so many plays rightly when it was held to each.
    LookAtSearch(usize),
    /// It answered too low, so it lost this play.
    FindBestPlay(Box<Game>, Play),
    /// It answered too high, for these rolls.
    ReplayOwnPlay(Vec<u8>),
}

impl NextStep {
    /// `None` if the run gave no answer.
    pub fn new(game: &Game, example: &Example, surveyed: Option<&Surveyed>) -> Option<Self> {
        let is_too_low = example.got? < i64::from(example.expected);
        Some(match surveyed.filter(|surveyed| surveyed.are_all_right) {
            Some(surveyed) => Self::LookAtSearch(surveyed.scenes),
            None if is_too_low => {
                Self::FindBestPlay(game.clone().into(), game.solve(&example.rolls).ok()?)
            }
            None => Self::ReplayOwnPlay(example.rolls.clone()),
        })
    }

    #[rustfmt::skip]
    pub fn paragraphs(&self, names_flags: bool, language: Language) -> Vec<String> {
        match self {
            Self::LookAtSearch(plays) => vec![tr!(
                language,
                "yut had your program try {plays} orders of pieces, each by itself, and it got them all right. So the guess is that one order affects another. Check that each move is fully undone, and any test that ends a branch early. If you save results in a memo, check that two positions never get the same key.",
                "yut이 말 순서 {plays}가지를 하나씩 따로 돌려 보니 이 코드는 모두 맞게 계산했습니다. 그래서 짐작으로는 한 순서가 다른 순서에 영향을 주는 것 같습니다. 이동을 빠짐없이 되돌리는지, 가지치기 조건이 맞는지 확인하세요. 메모이제이션을 쓴다면 서로 다른 상태의 키가 같아지지 않는지도 확인하세요."
            )],
            Self::FindBestPlay(game, play) => {
                let order = joined(play.moves().iter().map(|made| made.piece), " ");
                let totals = joined(play.moves().iter().map(|made| made.total), ", ");
                let moves = moves(language, game.board(), play.moves());
                vec![
                    tr!(language, "The best play on this input: {moves}.", "이 입력에서 최선의 이동은 이렇습니다: {moves}."),
                    tr!(
                        language,
                        "Check that your program tries the pieces in the order {order}, counting the pieces from 1. If it never does, fix the code that chooses them. If it does, print its total after each move. The totals should be {totals}.",
                        "이 코드가 말을 {order} 순서로 움직여 보는지 확인하세요(말 번호는 1부터 셉니다). 이 순서가 나오지 않는다면 말을 고르는 부분을 고치고, 나온다면 턴마다 합계를 출력해 보세요. 차례로 {totals}점이 나와야 합니다."
                    ),
                ]
            }
            Self::ReplayOwnPlay(rolls) => {
                let mut paragraphs = vec![tr!(
                    language,
                    "Next, have your program print which piece, counting from 1, moves on each turn of its best play. Replay those moves, to see the first that the rules forbid or score otherwise.",
                    "이제 이 코드가 최고 점수를 낼 때 턴마다 몇 번 말(1번부터 셉니다)을 움직이는지 출력해 보세요. 그대로 재현해 보면 규칙에 어긋나거나 점수가 다른 첫 이동이 보입니다."
                )];
                let rolls = joined(rolls, " ");
                paragraphs.extend(names_flags.then(|| tr!(
                    language,
                    "yut replay {rolls} --pieces ORDER does that, with an ORDER such as 1,1,2,…",
                    "yut replay {rolls} --pieces 1,1,2,… 처럼 그 순서를 넣어 실행하면 됩니다."
                )));
                paragraphs
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn advice(got: i64, are_all_right: bool) -> String {
        let example = Example { rolls: vec![5; 10], expected: 130, got: Some(got), also_got: None };
        let surveyed = Surveyed { scenes: 808, are_all_right, ..Surveyed::default() };
        let step = NextStep::new(&Game::standard(), &example, Some(&surveyed)).unwrap();
        step.paragraphs(true, Language::En).join(" ")
    }

    #[test]
    fn the_next_step_goes_by_what_the_runs_showed() {
        assert!(advice(120, true).contains("808 orders of pieces, each by itself"));
        assert!(advice(120, false).contains("The best play on this input: piece 1 rolls 5"));
        assert!(advice(120, false).ends_with(" 130."));
        assert!(advice(140, false).contains("yut replay 5 5 5 5 5 5 5 5 5 5 --pieces"));
    }
}
