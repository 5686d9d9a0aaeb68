//! What a scene shows, as JSON, in words and on the board.

use serde::Serialize;
use yut_diagnose::Mistake;
use yut_diagnose::survey::{Fault, Flaw, Leak, Obstacle, Sign};
use yut_game::{Game, Illegal, Square};

use super::MistakeReport;
use crate::text::joined;
use crate::words::{moves, square};
use crate::{Arrow, Language, Mark, Plays, tr};

/// Pieces and turns are counted from 1, as `yut replay` counts them.
#[derive(Clone, Debug, Serialize)]
pub struct FlawReport {
    pub(crate) kind: &'static str,
    rolls: Vec<u8>,
    pieces: Vec<u8>,
    turn: usize,
    from: String,
    square: String,
    also_at: Vec<String>,
    pub(crate) mistake: Option<MistakeReport>,
    /// The pieces of the play that is tried first.
    #[serde(skip_serializing_if = "Option::is_none")]
    decoy: Option<Vec<u8>>,
    #[serde(skip)]
    flaw: Flaw,
    #[serde(skip)]
    game: Game,
}

impl FlawReport {
    pub fn new(game: &Game, flaw: &Flaw) -> Self {
        let (board, scene) = (game.board(), &flaw.scene);
        let numbers = |pieces: &[u8]| pieces.iter().map(|piece| piece + 1).collect();
        let report = |mistake| {
            MistakeReport::new(
                board,
                mistake,
                !matches!(mistake, Mistake::SquareNotShared { route: None, .. }),
            )
        };
        Self {
            kind: flaw.fault.kind(),
            rolls: scene.rolls.into(),
            pieces: numbers(&scene.pieces),
            turn: flaw.turn + 1,
            from: board.name(flaw.from).into(),
            square: board.name(flaw.to).into(),
            also_at: flaw.also_at.iter().map(|&other| board.name(other).into()).collect(),
            mistake: flaw.mistake.map(report),
            decoy: scene.decoy.as_ref().map(|decoy| numbers(&decoy.pieces)),
            flaw: flaw.clone(),
            game: game.clone(),
        }
    }

    /// The id of its mistake if it is a known one, or else its kind.
    pub(crate) fn id(&self) -> &'static str {
        self.mistake.as_ref().map_or(self.kind, MistakeReport::id)
    }

    /// The square to which the move in its sentence leads, unless the sentence is general.
    pub(crate) fn square(&self) -> Option<Square> {
        let is_general = self.mistake.is_some()
            || matches!(self.flaw.fault, Fault::Leaks(_) | Fault::Allows(Illegal::Finished));
        (!is_general).then_some(self.flaw.to)
    }

    /// What the program does, as a whole sentence.
    #[rustfmt::skip]
    pub fn sentence(&self, language: Language) -> String {
        if let Some(mistake) = &self.mistake {
            return mistake.sentence(language);
        }
        let name = |which| square(language, self.game.board(), which);
        let (from, to, roll) = (name(self.flaw.from), name(self.flaw.to), self.rolls[self.flaw.turn]);
        match self.flaw.fault {
            Fault::Refuses(Obstacle::Piece(other)) => tr!(language, "With a piece on {}, your program refuses a move to {to}.", "이 코드는 {} 칸에 말이 있으면 {to} 칸으로 가는 이동을 막습니다.", name(other)),
            Fault::Refuses(Obstacle::Trail) => tr!(language, "Your program refuses a move to {to} after another piece has left it.", "이 코드는 말이 이미 떠난 {to} 칸에 다른 말이 들어가지 못하게 합니다."),
            Fault::Refuses(Obstacle::Nothing) => tr!(language, "Your program refuses a roll of {roll} from {from} to {to}, though nothing is in the way.", "이 코드는 막는 말이 없는데도 {from} 칸에서 {roll}칸 가서 {to} 칸에 멈추는 이동을 버립니다."),
            Fault::Allows(Illegal::Finished) => tr!(language, "Your program goes on using a piece that should have finished.", "이 코드는 이미 도착했어야 할 말을 또 움직입니다."),
            Fault::Allows(_) => tr!(language, "Your program accepts a move from {from} to {to} while another piece is there.", "이 코드는 {to} 칸에 이미 말이 있는데도 {from} 칸의 말을 그 칸으로 옮깁니다."),
            Fault::Gains { printed, right } => tr!(language, "Your program scores a roll of {roll} from {from} to {to} as {printed}, not {right}.", "{from} 칸에서 {roll}칸 가서 {to} 칸에 멈추면 {right}점인데, 이 코드는 {printed}점을 더합니다."),
            Fault::EndsOn(end) => tr!(language, "In your program a roll of {roll} from {from} ends on {}, not on {to}.", "{from} 칸에서 {roll}칸 가면 {to} 칸인데, 이 코드는 말을 {} 칸으로 보냅니다.", name(end)),
            Fault::Leaks(Leak { sign, .. }) => match sign {
                Sign::StopsTrying => tr!(language, "After a piece that may not move, your program does not try the other pieces.", "이 코드는 못 움직이는 말을 만나면 나머지 말은 시도하지 않습니다."),
                Sign::StaysFree(left) => tr!(language, "After your program has taken a move back, {} counts as free though its piece is there again.", "이 코드에서는 백트래킹으로 말을 되돌린 뒤에도 {} 칸이 빈 칸으로 남습니다.", name(left)),
                Sign::HasRival => tr!(language, "Your program misses the best play, because of a play that it tried before.", "이 코드는 앞서 탐색한 내용 때문에 최선의 순서를 놓칩니다."),
                Sign::Other => tr!(language, "Your program gets a play wrong once it has tried another before it.", "이 코드에서는 앞에서 시도한 경우가 다음 경우에 영향을 줍니다."),
            },
        }
    }

    /// Of its kind, for a table.
    pub(crate) fn title(&self, language: Language) -> String {
        match &self.flaw.fault {
            Fault::Refuses(_) => tr!(language, "refuses a legal move", "되는 이동을 막음"),
            Fault::Allows(_) => tr!(language, "allows an illegal move", "안 되는 이동을 허용"),
            Fault::Gains { .. } => tr!(language, "scores a move wrongly", "점수가 틀림"),
            Fault::EndsOn(_) => tr!(language, "moves to a wrong square", "엉뚱한 칸으로 이동"),
            Fault::Leaks(leak) if leak.sign.is_pruning() => {
                tr!(language, "loses the best play", "최선의 경우를 놓침")
            }
            Fault::Leaks(Leak { sign: Sign::Other, .. }) => {
                tr!(language, "one play disturbs the next", "앞의 경우가 다음 경우에 영향을 줌")
            }
            Fault::Leaks(_) => tr!(language, "does not undo a play", "백트래킹에서 덜 되돌림"),
        }
    }

    /// Tells it from another flaw of its kind.
    pub(crate) fn title_with_square(&self, language: Language) -> String {
        let title = self.title(language);
        if self.decoy.is_some() {
            return title;
        }
        format!("{title} ({})", square(language, self.game.board(), self.flaw.to))
    }

    /// The moves that lead to it.
    #[rustfmt::skip]
    pub(crate) fn scene(&self, language: Language) -> String {
        if let (Fault::Leaks(Leak { alone, printed, .. }), Some(decoy)) = (&self.flaw.fault, &self.decoy) {
            let [rolls, decoy, pieces] = [&self.rolls, decoy, &self.pieces].map(|numbers| joined(numbers, " "));
            let alone = alone.map_or(tr!(language, "rightly throws it out", "제대로 걸러냅니다"), |total| tr!(language, "gets {total}", "{total}점을 구합니다"));
            return tr!(language, "To see it, take the rolls {rolls}, and move the pieces {pieces}. Your program {alone} if it tries only that. If it tries the pieces {decoy} first, the best that it finds is {printed}.", "눈이 {rolls}일 때 말을 {pieces} 순서로 움직여 보세요. 이 코드는 이 순서만 시도하면 {alone}. {decoy} 순서를 먼저 시도하면 {printed}점을 냅니다.");
        }
        let turn = self.flaw.turn;
        let play = self.game.replay(&self.rolls, &self.pieces[..turn]);
        let before = play.map_or(String::new(), |play| moves(language, self.game.board(), play.moves()));
        let (piece, roll) = (self.pieces[turn], self.rolls[turn]);
        let outcome = self.outcome(language);
        if before.is_empty() {
            return tr!(language, "To see it, let piece {piece} roll {roll} from start. {outcome}", "예를 들어 {piece}번 말이 시작 칸에서 {roll}칸 간다고 해 봅시다. {outcome}");
        }
        tr!(language, "To see it, play this: {before}. Then piece {piece} rolls {roll}. {outcome}", "예를 들어 이렇게 움직인다고 해 봅시다: {before}. 그다음 {piece}번 말이 {roll}칸 갑니다. {outcome}")
    }

    /// What the rules and the program make of the last move of its scene.
    #[rustfmt::skip]
    fn outcome(&self, language: Language) -> String {
        let name = |which| square(language, self.game.board(), which);
        let to = name(self.flaw.to);
        match self.flaw.fault {
            Fault::Refuses(_) => tr!(language, "It should reach {to}, but your program refuses that move.", "{to} 칸에 멈춰야 하는데, 이 코드는 이 이동을 건너뜁니다."),
            Fault::Allows(Illegal::Finished) => tr!(language, "It has finished and cannot be chosen, but your program counts that play.", "이미 도착한 말이라 고를 수 없는데, 이 코드는 이 순서를 포기하지 않고 계속 계산합니다."),
            Fault::Allows(_) => tr!(language, "Another piece stands on {to}, but your program counts that play.", "{to} 칸에는 다른 말이 있는데, 이 코드는 이 순서를 포기하지 않고 계속 계산합니다."),
            Fault::Gains { printed, right } => tr!(language, "It should score {right}, but your program adds {printed}.", "{right}점을 얻어야 하는데, 이 코드는 {printed}점을 더합니다."),
            Fault::EndsOn(end) => tr!(language, "It should reach {to}, but in your program it ends on {}.", "{to} 칸에 멈춰야 하는데, 이 코드에서는 {} 칸에 멈춥니다.", name(end)),
            Fault::Leaks(_) => tr!(language, "Your program gets that move wrong.", "이 코드는 이 이동을 틀립니다."),
        }
    }

    /// The kind of change that it needs.
    #[rustfmt::skip]
    pub(crate) fn advice(&self, language: Language) -> String {
        if let Some(mistake) = &self.mistake {
            return mistake.advice(language);
        }
        match self.flaw.fault {
            Fault::Refuses(Obstacle::Piece(_)) => tr!(language, "Only a piece on the very square where a move ends can block it, and never a finished one. Check whether your program takes two different squares for the same one.", "규칙상 말은 멈출 칸에 다른 말이 있을 때만 막히고, 도착한 말은 다른 말을 막지 않습니다. 이 코드가 서로 다른 두 칸을 같은 칸으로 보고 있지 않은지 확인하세요."),
            Fault::Refuses(Obstacle::Trail) => tr!(language, "Free the square that a piece leaves, and take it again when the move is undone.", "말이 떠난 칸의 방문 표시를 지우고, 되돌릴 때 다시 표시하세요."),
            Fault::Refuses(Obstacle::Nothing) => tr!(language, "A move is illegal only if its piece has finished, or if it ends on another piece.", "규칙상 말은 이미 도착했거나 멈출 칸에 다른 말이 있을 때만 못 움직입니다."),
            Fault::Allows(Illegal::Finished) => tr!(language, "Check that a piece counts as finished once it passes 40, and that a play which then chooses it is discarded.", "40을 지난 말이 도착으로 처리되는지, 그 말을 또 고른 경우를 버리는지 확인하세요."),
            Fault::Allows(_) => tr!(language, "Check that the test for a taken square looks at every other piece, by whichever route it came there.", "겹침 검사가 다른 말을 모두, 어느 길로 온 말이든 빠짐없이 보는지 확인하세요."),
            Fault::Gains { .. } => tr!(language, "Follow this move through your code, beside the picture of the board: where does it end, and what is added?", "게임판 그림을 옆에 두고 이 이동을 코드에서 따라가 보세요. 말이 어디에 멈추고 몇 점이 더해지나요?"),
            Fault::EndsOn(_) => tr!(language, "Follow this move through your code by hand, beside the picture of the board.", "게임판 그림을 옆에 두고 이 이동을 코드에서 직접 따라가 보세요."),
            Fault::Leaks(Leak { sign: Sign::StopsTrying, .. }) => tr!(language, "Go on to the next piece there.", "그때는 다음 말로 넘어가야 합니다."),
            Fault::Leaks(Leak { sign: Sign::HasRival | Sign::Other, .. }) => tr!(language, "Check that all that a move changes is put back afterwards. If you copy a list of objects instead, copy the objects too. If you prune or keep a memo, check that too.", "이동하면서 바꾼 값을 모두 되돌리는지 확인하세요. 되돌리는 대신 객체의 리스트를 복사한다면 그 안의 객체도 새로 만들어야 합니다. 가지치기나 메모이제이션을 쓴다면 그 조건도 확인하세요."),
            Fault::Leaks(_) => tr!(language, "Whatever one play changes must be put back before the next is tried.", "한 경우에서 바꾼 값은 다음 경우를 시도하기 전에 모두 되돌려야 합니다."),
        }
    }

    /// Whether it comes of how the board is stored, and not of one slip.
    pub(crate) fn is_of_design(&self) -> bool {
        let is_collision = matches!(
            self.flaw.fault,
            Fault::Refuses(Obstacle::Piece(Square(2..))) | Fault::Allows(Illegal::Blocked { .. })
        );
        is_collision
            && self
                .flaw
                .mistake
                .is_none_or(|mistake| mistake.kind() == yut_diagnose::Kind::Blocking)
    }

    /// The scene by the rules, beside the board as the program has it.
    pub(crate) fn plays(&self, language: Language) -> Option<Plays> {
        if let Some(decoy) = &self.decoy {
            return Plays::in_turn(&self.game, &self.rolls, decoy, &self.pieces);
        }
        let Flaw { from, to, .. } = self.flaw;
        let note = |square, note| Mark::Square { square, note };
        let marks = match (&self.mistake, &self.flaw.fault) {
            (Some(named), _) => named.mistake.marks(language, &self.game, named.exact),
            (_, &Fault::Refuses(Obstacle::Piece(other))) if other != to => vec![Mark::Link {
                square: to,
                other,
                note: tr!(language, "two squares", "다른 칸"),
            }],
            (_, Fault::Refuses(_)) => vec![note(to, tr!(language, "free", "빈 칸"))],
            (_, Fault::Allows(_)) => vec![note(to, tr!(language, "one piece only", "말 하나만"))],
            (_, &Fault::Gains { printed, .. }) => {
                vec![Mark::Score { square: to, believed: printed.max(0).unsigned_abs() }]
            }
            (_, &Fault::EndsOn(end)) => {
                vec![Mark::arrow(from, Arrow::Jump(self.rolls[self.flaw.turn]), Some(end))]
            }
            (_, Fault::Leaks(_)) => Vec::new(),
        };
        let plays = Plays::of_comparison(&self.game, &self.rolls, self.flaw.plays.clone()?, marks);
        Some(Plays { is_scene: true, ..plays })
    }
}
