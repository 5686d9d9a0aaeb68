//! What there is to say about one turn of a play.

use yut_game::{Board, Illegal, Move, Square};

use super::game::square;
use crate::story::{Flag, Plays, Story, Whose};
use crate::text::joined;
use crate::{Language, tr};

/// What stands over the plays of a scene, whose rolls a reader would take for the failing input.
pub fn heading(language: Language, plays: &Plays) -> Option<String> {
    if !plays.is_scene {
        return None;
    }
    let turns = plays.stories.iter().map(|story| story.turns.len()).fold(0, usize::max);
    let rolls = joined(&plays.rolls[..turns], " ");
    Some(match plays.stories[0].whose {
        Whose::Earlier => tr!(
            language,
            "Two plays of the rolls {rolls}, as the rules have them. Your program gets the second right by itself, but not once it has tried the first.",
            "주사위 눈이 {rolls}일 때의 두 진행을 규칙대로 그렸습니다. 이 코드는 두 번째 진행만 시도하면 맞게 처리하지만, 첫 번째 진행을 시도한 뒤에는 틀립니다."
        ),
        _ => tr!(
            language,
            "A short example of the mistake. Its rolls are {rolls}, and not the input above.",
            "실수가 드러나는 짧은 예입니다. 이 예의 주사위 눈은 위 입력이 아니라 {rolls}입니다."
        ),
    })
}

/// Tells one story.
#[derive(Clone, Copy)]
pub struct Teller<'a> {
    pub language: Language,
    pub board: &'a Board,
    pub story: &'a Story,
}

impl Teller<'_> {
    pub fn square(self, which: Square) -> String {
        square(self.language, self.board, which)
    }

    pub fn title(self) -> String {
        let language = self.language;
        match self.story.whose {
            Whose::Best => tr!(language, "The best play", "최선의 진행"),
            Whose::Own | Whose::Practice => tr!(language, "Your play", "나의 진행"),
            Whose::Right => tr!(language, "The right play", "올바른 진행"),
            Whose::Believed => tr!(language, "Your program's play", "내 프로그램의 진행"),
            Whose::Earlier => tr!(language, "The play tried first", "먼저 시도한 진행"),
            Whose::Later => tr!(language, "The play tried next", "그다음 진행"),
            Whose::Watched => tr!(language, "That play, by the rules", "규칙대로 따라간 이 진행"),
        }
    }

    /// What a move does besides scoring.
    pub fn event(self, made: &Move) -> Option<String> {
        let shortcut = self.board.blue(made.from).is_some_and(|to| made.path.first() == Some(&to));
        let language = self.language;
        match (shortcut, made.to == Square::FINISH) {
            _ if made.from == made.to => Some(tr!(language, "stays", "제자리")),
            (true, true) => Some(tr!(language, "shortcut, finishes", "지름길로 도착")),
            (true, false) => Some(tr!(language, "shortcut", "지름길")),
            (false, true) => Some(tr!(language, "finishes", "도착")),
            (false, false) => None,
        }
    }

    /// Why the rules keep a piece from moving.
    pub fn illegal(self, piece: u8, reason: Illegal) -> String {
        let language = self.language;
        match reason {
            Illegal::Finished => tr!(
                language,
                "piece {piece} has finished and cannot be chosen",
                "{piece}번 말은 이미 도착해서 고를 수 없습니다"
            ),
            Illegal::Blocked { square, by } => tr!(
                language,
                "piece {piece} may not stop on {}, where piece {by} stands",
                "{piece}번 말이 멈출 {} 칸에 이미 {by}번 말이 있습니다",
                self.square(square)
            ),
            Illegal::NoRollLeft => tr!(language, "no roll is left", "남은 주사위 눈이 없습니다"),
            Illegal::NoSuchPiece => {
                tr!(language, "there is no piece {piece}", "{piece}번 말은 없습니다")
            }
            _ => {
                tr!(language, "piece {piece} may not move", "{piece}번 말은 움직일 수 없습니다")
            }
        }
    }

    /// The turn of a flag, and what kind it is.
    pub fn heading(self, turn: usize, flag: &Flag) -> String {
        let (language, label) = (self.language, self.label(flag));
        match self.story.whose {
            Whose::Right => tr!(
                language,
                "Turn {turn} of the right play ({label})",
                "올바른 진행의 {turn}번째 턴 ({label})"
            ),
            Whose::Believed => tr!(
                language,
                "Turn {turn} of your program's play ({label})",
                "내 프로그램의 {turn}번째 턴 ({label})"
            ),
            Whose::Earlier => tr!(
                language,
                "Turn {turn} of the first play ({label})",
                "첫 번째 진행의 {turn}번째 턴 ({label})"
            ),
            Whose::Later => tr!(
                language,
                "Turn {turn} of the second play ({label})",
                "두 번째 진행의 {turn}번째 턴 ({label})"
            ),
            _ => tr!(language, "Turn {turn} ({label})", "{turn}번째 턴 ({label})"),
        }
    }

    pub fn label(self, flag: &Flag) -> String {
        let language = self.language;
        match flag {
            Flag::Behind { .. } => tr!(language, "behind", "손해"),
            Flag::Watched(_) => tr!(language, "goes wrong", "틀리는 턴"),
            Flag::Misplayed { believed, right } | Flag::Missed { right, believed }
                if believed.to == right.to =>
            {
                tr!(language, "wrong score", "점수 오류")
            }
            Flag::Illegal { .. } | Flag::Misplayed { .. } => tr!(language, "illegal", "규칙 위반"),
            Flag::Refused { .. } | Flag::Missed { .. } => tr!(language, "missed", "놓친 이동"),
        }
    }

    pub fn detail(self, flag: &Flag) -> String {
        let language = self.language;
        match flag {
            Flag::Behind { reach, better } => {
                let (best, piece, to) =
                    (better.best, better.made.piece, self.square(better.made.to));
                tr!(
                    language,
                    "you first fall behind here, by {}; moving piece {piece} to {to} keeps {best}",
                    "여기서 처음 {}점 뒤처집니다. {piece}번 말을 {to} 칸으로 옮기면 {best}점을 지킵니다",
                    best - reach
                )
            }
            Flag::Illegal { piece, reason } => self.illegal(*piece, *reason),
            Flag::Watched(sentence) => sentence.trim_end_matches('.').into(),
            Flag::Misplayed { believed, right } | Flag::Missed { right, believed } => {
                self.difference(right, believed)
            }
            Flag::Refused { made, reason } => self.refusal(made, *reason),
        }
    }

    fn difference(self, right: &Move, believed: &Move) -> String {
        let (language, Move { piece, roll, gain, .. }) = (self.language, right);
        let [from, to, wrong] = [right.from, right.to, believed.to].map(|at| self.square(at));
        if believed.to == right.to {
            return tr!(
                language,
                "the move to {to} scores {gain}, but your program counts {}",
                "{to} 칸으로 가면 {gain}점인데 내 프로그램은 {}점으로 계산합니다",
                believed.gain
            );
        }
        tr!(
            language,
            "a {roll} takes piece {piece} from {from} to {to}, but your program puts it on {wrong}",
            "눈이 {roll}이면 {piece}번 말은 {from} 칸에서 {to} 칸으로 가야 하는데, 내 프로그램은 {wrong} 칸에 놓습니다"
        )
    }

    /// A legal move, and why the program does not make it.
    fn refusal(self, made: &Move, reason: Illegal) -> String {
        let (language, &Move { piece, turn, .. }) = (self.language, made);
        let objection = match reason {
            Illegal::Blocked { by, .. } => tr!(
                language,
                "lets piece {by}, which stands on {}, block it",
                "{} 칸에 있는 {by}번 말에 막힌다고 봅니다",
                self.square(self.story.square_of(by, turn - 1))
            ),
            Illegal::Finished => {
                tr!(language, "takes that piece for finished", "이 말이 이미 도착했다고 봅니다")
            }
            Illegal::NoSuchPiece => {
                tr!(language, "has no piece {piece}", "{piece}번 말을 쓰지 않습니다")
            }
            Illegal::NoRollLeft => {
                tr!(language, "never plays this turn", "이 턴을 진행하지 않습니다")
            }
            _ => {
                tr!(language, "does not allow that move", "이 이동을 허용하지 않습니다")
            }
        };
        let (from, to) = (self.square(made.from), self.square(made.to));
        tr!(
            language,
            "piece {piece} may move from {from} to {to}, but your program {objection}",
            "{piece}번 말은 {from} 칸에서 {to} 칸으로 갈 수 있는데, 내 프로그램은 {objection}"
        )
    }

    /// Why a move that scores more now than `made` is not made.
    pub fn temptations(self, made: &Move) -> Vec<String> {
        let (language, turn) = (self.language, &self.story.turns[made.turn - 1]);
        let reach = turn.choice(made.piece).map_or(0, |chosen| chosen.best);
        let (mut notes, mut mentioned) = (Vec::new(), Vec::new());
        for (piece, choice) in (1..).zip(&turn.choices) {
            let (to, note) = match choice {
                Ok(other) if other.best < reach => {
                    let (gain, loss) = (other.made.gain, reach - other.best);
                    let note = tr!(
                        language,
                        "piece {piece} would score {gain} now, but {loss} less in the end",
                        "{piece}번 말을 움직이면 당장 {gain}점을 얻지만 최종 점수는 {loss}점 낮아집니다"
                    );
                    (other.made.to, note)
                }
                &Err(Illegal::Blocked { square, by }) => {
                    let (gain, name) = (self.board.score(square), self.square(square));
                    let note = tr!(
                        language,
                        "piece {piece} would score {gain}, but piece {by} blocks {name}",
                        "{piece}번 말은 {gain}점을 얻을 수 있지만 {name} 칸이 {by}번 말에 막혀 있습니다"
                    );
                    (square, note)
                }
                _ => continue,
            };
            if self.board.score(to) > made.gain && !mentioned.contains(&to) {
                mentioned.push(to);
                notes.push(note);
            }
        }
        notes
    }
}
