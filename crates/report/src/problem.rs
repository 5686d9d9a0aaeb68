//! The task for someone who has never seen it, and a lesson on how to store its board.

use serde::Serialize;
use yut_diagnose::Catalogue;
use yut_game::{Error, Game, Square};

use crate::story::{Plays, Story, Whose};
use crate::text::joined;
use crate::words::{self, Statement};
use crate::{Align, Block, Document, Language, Report, Table, Tone, tr};

#[derive(Debug, Serialize)]
pub struct ProblemReport<'a> {
    samples: Vec<Sample>,
    #[serde(skip)]
    game: &'a Game,
    #[serde(skip)]
    worked: Plays,
}

#[derive(Debug, Serialize)]
struct Sample {
    rolls: Vec<u8>,
    answer: u32,
}

impl<'a> ProblemReport<'a> {
    /// Another game has no samples, so it gets one of every roll in turn.
    pub fn new(catalogue: &'a Catalogue) -> Result<Self, Error> {
        let (game, mut inputs) = (catalogue.game(), catalogue.samples());
        inputs.extend(
            inputs.is_empty().then(|| (1..=game.die() as u8).cycle().take(game.turns()).collect()),
        );
        let worked = Plays::one(game, &inputs[0], Story::new(Whose::Best, game.solve(&inputs[0])?));
        let sample = |rolls: Vec<u8>| Ok(Sample { answer: game.score(&rolls)?, rolls });
        Ok(Self {
            samples: inputs.into_iter().map(sample).collect::<Result<_, Error>>()?,
            game,
            worked,
        })
    }
}

impl Report for ProblemReport<'_> {
    fn document(&self, language: Language) -> Document {
        let Statement { title, story, rules, question, input, output } =
            Statement::new(self.game, language);
        let limits = tr!(
            language,
            "Baekjoon, where this was problem 17825, has closed. yut applies its limits: 2 s and 512 MB for C and C++, and more for slower languages.",
            "백준 17825번이었던 문제입니다. 백준은 문을 닫았지만 yut은 그 제한을 그대로 씁니다. C와 C++은 2초, 512 MB이고 느린 언어는 더 넉넉합니다."
        );
        let mut facts = vec![
            (tr!(language, "input", "입력"), input),
            (tr!(language, "output", "출력"), output),
        ];
        facts.extend(self.game.is_standard().then(|| (tr!(language, "limits", "제한"), limits)));
        let columns = vec![
            (Align::Left, tr!(language, "sample input", "예제 입력")),
            (Align::Right, tr!(language, "output", "출력")),
        ];
        let rows = self
            .samples
            .iter()
            .map(|sample| vec![joined(&sample.rolls, " "), sample.answer.to_string()])
            .collect();
        let blocks = vec![
            Block::Headline(Tone::Plain, title.clone()),
            Block::Paragraph(story),
            Block::Board(self.game.board().clone()),
            Block::Numbered(rules.into()),
            Block::Paragraph(question),
            Block::Facts(facts),
            Block::Table(Table { columns, rows }),
            Block::Heading(tr!(
                language,
                "The first sample, worked through",
                "첫 번째 예제를 따라가 보면"
            )),
            Block::Plays(self.worked.clone().into()),
        ];
        Document { language, title, blocks }
    }
}

/// The board as three lists, with one id for each square.
#[derive(Debug, Serialize)]
pub struct LessonReport<'a> {
    score: Vec<u32>,
    next: Vec<usize>,
    first: Vec<usize>,
    #[serde(skip)]
    game: &'a Game,
}

impl<'a> LessonReport<'a> {
    pub fn new(game: &'a Game) -> Self {
        let board = game.board();
        let id = |square| board.squares().take_while(|&other| other != square).count();
        let ids = |target: &dyn Fn(Square) -> Square| {
            board.squares().map(|square| id(target(square))).collect()
        };
        let score = board.squares().map(|square| board.score(square)).collect();
        Self {
            score,
            next: ids(&|square| board.next(square)),
            first: ids(&|square| board.landing(square, 1)),
            game,
        }
    }
}

impl Report for LessonReport<'_> {
    #[rustfmt::skip]
    fn document(&self, language: Language) -> Document {
        let (board, title) = (self.game.board(), tr!(language, "One id for each square", "칸마다 번호 하나씩"));
        let headings = [tr!(language, "id", "번호"), tr!(language, "square", "칸"), "score".into(), "next".into(), "first".into()];
        let row = |(id, square): (usize, Square)| {
            vec![id.to_string(), words::square(language, board, square), self.score[id].to_string(), self.next[id].to_string(), self.first[id].to_string()]
        };
        let blocks = vec![
            Block::Headline(Tone::Plain, title.clone()),
            Block::Paragraph(tr!(language,
                "Two pieces collide if they stand on the same square, so a program needs one name for each square. A score is no such name: different squares share one. Nor is a route with an index: where routes join, one square gets several.",
                "두 말이 겹치는지 보려면 칸마다 이름이 딱 하나여야 합니다. 점수로는 칸을 구별할 수 없습니다. 점수가 같은 다른 칸이 있기 때문입니다. (경로, 순서)도 안 됩니다. 길이 합쳐진 뒤에는 한 칸에 이름이 여러 개 생깁니다.")),
            Block::Board(board.clone()),
            Block::Numbered(vec![
                tr!(language, "Number the squares of the picture, each once. A piece is then one number.", "그림의 칸에 번호를 한 번씩만 붙입니다. 그러면 말의 위치는 숫자 하나입니다."),
                tr!(language, "Keep three lists: a square's score, the square after it (next), and where the first step of a move from it leads (first). Those two differ only where a shortcut begins.", "배열 세 개를 둡니다. 칸의 점수(score), 다음 칸(next), 그 칸에서 출발할 때 첫 걸음이 가는 칸(first)입니다. first는 지름길이 시작되는 칸에서만 next와 다릅니다."),
                tr!(language, "To move, take first once and next for each further step. Let finish lead to itself, and an overshoot needs no test.", "이동은 first를 한 번, 남은 걸음만큼 next를 따라가면 됩니다. 도착 칸의 next를 자기 자신으로 두면 지나치는 경우를 따로 볼 필요가 없습니다."),
                tr!(language, "A move is illegal if its piece is on finish, or if it ends on another piece's id and that is not finish.", "이미 도착한 말이거나, 도착이 아닌 칸에 멈추는데 다른 말과 번호가 같으면 못 움직입니다."),
            ]),
            Block::Table(Table { columns: headings.map(|heading| (Align::Right, heading)).into(), rows: board.squares().enumerate().map(row).collect() }),
        ];
        Document { language, title, blocks }
    }
}
