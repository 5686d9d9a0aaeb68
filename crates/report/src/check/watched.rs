//! The play of the counterexample that was followed through the program, up to its wrong turn.

use serde::Serialize;
use yut_check::watch::{Sight, Tally, Watched};
use yut_game::{Error, Game, Illegal, Move, Play, Square};

use crate::story::{Flag, Story, Turn, Whose};
use crate::text::joined;
use crate::words::turn::Teller;
use crate::words::{moves, square};
use crate::{Language, Plays, tr};

/// Pieces and turns are counted from 1, as `yut replay` counts them.
#[derive(Clone, Debug, Serialize)]
pub struct WatchedReport {
    rolls: Vec<u8>,
    pieces: Vec<u8>,
    turn: usize,
    pub(super) kind: &'static str,
    /// The pieces of the play that is tried first.
    #[serde(skip_serializing_if = "Option::is_none")]
    decoy: Option<Vec<u8>>,
    /// The index of the flaw that it is an example of.
    #[serde(skip)]
    pub(super) flaw: Option<usize>,
    /// Where the wrong move should end.
    #[serde(skip)]
    pub(super) to: Option<Square>,
    #[serde(skip)]
    sight: Sight,
    #[serde(skip)]
    game: Game,
    /// The legal moves up to that turn, and the first illegal one among them with its reason.
    #[serde(skip)]
    play: Play,
    #[serde(skip)]
    illegal: Option<(u8, Illegal)>,
}

impl WatchedReport {
    pub fn new(game: &Game, watched: &Watched) -> Option<Self> {
        let Watched { ref scene, turn, ref sight, flaw, to } = *watched;
        let numbers = |pieces: &[u8]| Vec::from_iter(pieces.iter().map(|piece| piece + 1));
        let pieces = numbers(&scene.pieces);
        let (legal, illegal) = match game.replay(&scene.rolls, &pieces[..turn]) {
            Err(Error::IllegalMove { turn, piece, reason }) => (turn - 1, Some((piece, reason))),
            _ => (turn, None),
        };
        Some(Self {
            rolls: scene.rolls.into(),
            turn,
            kind: watched.kind(),
            decoy: scene.decoy.as_ref().map(|decoy| numbers(&decoy.pieces)),
            flaw,
            to,
            sight: sight.clone(),
            game: game.clone(),
            play: game.replay(&scene.rolls, &pieces[..legal]).ok()?,
            pieces,
            illegal,
        })
    }

    /// What should happen on the turn, and what the program did.
    pub fn sentence(&self, language: Language) -> String {
        match (self.turn, &self.sight) {
            (0, Sight::Hangs) => tr!(
                language,
                "Your program hangs while it sets up, before it has chosen any piece.",
                "이 코드는 말을 고르기도 전에, 준비하는 부분에서 끝나지 않습니다."
            ),
            (0, _) => tr!(
                language,
                "Your program crashes while it sets up, before it has chosen any piece.",
                "이 코드는 말을 고르기도 전에, 준비하는 부분에서 비정상 종료합니다."
            ),
            _ => format!("{} {}", self.by_the_rules(language), self.deed(language)),
        }
    }

    /// What leads to the turn, to be told after it.
    pub fn details(&self, language: Language) -> Vec<String> {
        let told = |moves| tr!(language, "Before that: {moves}.", "그 전의 이동: {moves}.");
        self.earlier_moves(language)
            .map(told)
            .into_iter()
            .chain(self.earlier_play(language))
            .collect()
    }

    /// A guess, if the points of the wrong move are those of the square before or after the right one.
    #[rustfmt::skip]
    pub fn miscounted_steps(&self, language: Language) -> Option<String> {
        let Sight::Gains(tally) = &self.sight else { return None };
        let Move { from, roll, gain, .. } = *self.play.moves().last()?;
        // The right points may have replaced the total, and the difference be a score by chance.
        if self.decoy.is_some() || tally.gain == 0 || tally.is_total && tally.total == i64::from(gain) {
            return None;
        }
        let board = self.game.board();
        let scores_it = |&steps: &u8| steps > 0 && i64::from(board.score(board.landing(from, steps))) == tally.gain;
        let steps = [roll - 1, roll + 1].into_iter().find(scores_it)?;
        let (points, other) = (tally.gain, self.name(board.landing(from, steps), language));
        Some(match steps < roll {
            true => tr!(language, "{points} is the score of {other}, so a guess is that the piece goes one step too few. Count its steps.", "{points}점은 {other} 칸의 점수이므로, 짐작으로는 말이 한 칸 덜 가는 것 같습니다. 몇 칸 가는지 세어 보세요."),
            false => tr!(language, "{points} is the score of {other}, so a guess is that the piece goes one step too many. Count its steps.", "{points}점은 {other} 칸의 점수이므로, 짐작으로는 말이 한 칸 더 가는 것 같습니다. 몇 칸 가는지 세어 보세요."),
        })
    }

    fn earlier_moves(&self, language: Language) -> Option<String> {
        let made = self.play.moves();
        let earlier = &made[..made.partition_point(|made| made.turn < self.turn)];
        (!earlier.is_empty()).then(|| moves(language, self.game.board(), earlier))
    }

    /// The play that must be tried first, if there is one.
    fn earlier_play(&self, language: Language) -> Option<String> {
        let order = joined(self.decoy.as_ref()?, " ");
        Some(tr!(
            language,
            "Your program gets these moves correct if it tries them first. It gets them wrong after it has tried the pieces in the order {order}.",
            "이 코드는 이 경우만 따로 계산하면 맞는데, 말 번호 {order} 순서를 먼저 탐색하고 나면 틀립니다."
        ))
    }

    /// The turn and all that leads to it, in order, as an example of a cause.
    pub fn as_example(&self, language: Language) -> Vec<String> {
        let told = |moves| {
            tr!(
                language,
                "To see it, take the input below and make these moves: {moves}.",
                "아래 입력에서 말을 다음과 같이 옮기면 이 실수가 나타납니다: {moves}."
            )
        };
        let mut sentences = Vec::from_iter(self.earlier_moves(language).map(told));
        sentences.push(self.sentence(language));
        sentences.extend(self.earlier_play(language));
        sentences
    }

    fn name(&self, which: Square, language: Language) -> String {
        square(language, self.game.board(), which)
    }

    fn by_the_rules(&self, language: Language) -> String {
        let turn = self.play.moves().len() + usize::from(self.illegal.is_some());
        let (piece, roll) = (self.pieces[turn - 1], self.rolls[turn - 1]);
        let story = self.story();
        let from = self.name(story.square_of(piece, turn - 1), language);
        let opening = tr!(
            language,
            "On turn {turn}, piece {piece} is on {from} and rolls {roll}.",
            "{turn}번째 턴에 {piece}번 말은 {from} 칸에 있고, 주사위 눈은 {roll}입니다."
        );
        let rule = match (self.illegal, self.play.moves().last()) {
            (Some((_, reason)), _) => {
                let teller = Teller { language, board: self.game.board(), story: &story };
                let why = teller.illegal(piece, reason);
                tr!(language, "The rules forbid that: {why}.", "규칙에 어긋나는 이동입니다. {why}.")
            }
            (None, Some(made)) => {
                let (to, Move { gain, total, .. }) = (self.name(made.to, language), made);
                tr!(
                    language,
                    "It should reach {to} and score {gain}, for a total of {total}.",
                    "규칙대로라면 이 말은 {to} 칸({gain}점)에 멈추고, 합계는 {total}점이 됩니다."
                )
            }
            (None, None) => String::new(),
        };
        format!("{opening} {rule}")
    }

    #[rustfmt::skip]
    fn deed(&self, language: Language) -> String {
        let turn = self.turn;
        match &self.sight {
            Sight::Gains(tally) => tally_words(tally, language),
            Sight::Allows(tally) => {
                let score = tally_words(tally, language);
                tr!(language, "Your program carries on with this play. {score}", "그런데 이 코드는 이 순서를 포기하지 않고 계속 계산합니다. {score}")
            }
            Sight::Refuses => tr!(language, "The move is legal, but your program skips it.", "규칙에 맞는 이동인데 이 코드는 건너뜁니다."),
            Sight::EndsEarly => tr!(language, "Your program stops before this turn.", "그런데 이 코드는 이 턴이 되기 전에 탐색을 끝냅니다."),
            Sight::NeverTries => tr!(language, "Your program tries another piece on this turn, and never comes to this one.", "이 코드는 이 턴에 다른 말을 시도한 뒤, 이 말은 시도하지 않습니다."),
            Sight::Prints(Some(printed)) => tr!(language, "Your program gets that total too, and yet prints {printed} for this play.", "이 코드도 합계는 맞게 구하지만, 이 경우의 답으로 {printed}점을 출력합니다."),
            Sight::Prints(None) => tr!(language, "Your program gets that total too, and yet prints nothing for this play.", "이 코드도 합계는 맞게 구하지만, 이 경우의 답을 출력하지 않습니다."),
            Sight::Crashes if self.is_past_illegal_move() => tr!(language, "Your program goes on, and crashes on turn {turn}.", "이 코드는 계속 진행하다가 {turn}번째 턴에서 비정상 종료합니다."),
            Sight::Hangs if self.is_past_illegal_move() => tr!(language, "Your program goes on, and hangs on turn {turn}.", "이 코드는 계속 진행하다가 {turn}번째 턴에서 끝나지 않습니다."),
            Sight::Crashes => tr!(language, "Your program crashes on this turn.", "그런데 이 코드는 이 턴에서 런타임 에러를 냅니다."),
            Sight::Hangs => tr!(language, "Your program never gets past this turn.", "그런데 이 코드는 이 턴에서 무한 루프에 빠집니다."),
        }
    }

    fn is_past_illegal_move(&self) -> bool {
        self.play.moves().len() + 1 < self.turn
    }

    /// The play by the rules, with the wrong turn flagged.
    fn story(&self) -> Story {
        let mut story = Story::new(Whose::Watched, self.play.clone());
        if let Some((piece, reason)) = self.illegal {
            let flag = Some(Flag::Illegal { piece, reason });
            story.turns.push(Turn { flag, ..Turn::default() });
        }
        story
    }

    /// `None` for the set-up, which has no move to show.
    pub fn plays(&self, language: Language) -> Option<Plays> {
        let mut story = self.story();
        let last = story.turns.last_mut()?;
        last.flag.get_or_insert(Flag::Watched(self.deed(language)));
        Some(Plays::one(&self.game, &self.rolls, story))
    }

    /// Leaves out any number that is too far from a score to be one.
    pub(super) fn tells_only_scores(&self, range: u64) -> bool {
        match &self.sight {
            Sight::Gains(tally) | Sight::Allows(tally) => tally.total.unsigned_abs() <= range,
            Sight::Prints(Some(printed)) => printed.unsigned_abs() <= range,
            _ => true,
        }
    }
}

fn tally_words(tally: &Tally, language: Language) -> String {
    let Tally { expression, is_total, total, gain } = tally;
    match (is_total, gain) {
        (true, 0) => tr!(
            language,
            "Your `{expression}` stays at {total}.",
            "이 코드의 `{expression}` 값은 {total}에서 바뀌지 않습니다."
        ),
        (true, _) => tr!(
            language,
            "Your `{expression}` becomes {total}.",
            "이 코드에서는 `{expression}` 값이 {total}점이 됩니다."
        ),
        (false, _) => tr!(
            language,
            "Your program adds {gain} (`{expression}`), which makes {total}.",
            "이 코드는 {gain}점(`{expression}`)을 더해서 합계가 {total}점이 됩니다."
        ),
    }
}
