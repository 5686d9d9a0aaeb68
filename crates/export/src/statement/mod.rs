//! The problem in our own words, as plain text that `html` and `latex` set.

pub(super) mod html;
pub(super) mod latex;
pub(super) mod pdf;

use yut_game::{Game, Square};
use yut_report::text::{excerpt, joined};
use yut_report::{Language, tr, words};

use super::cases::Case;
use super::squares::Row;

/// Longer names are cut, so that the table fits a page. The numbers tell squares apart.
const NAME_COLUMNS: usize = 32;

pub(super) struct Statement {
    pub title: String,
    pub story: String,
    pub rules: [String; 4],
    pub question: String,
    pub board: Section,
    /// The heading row, then a row for each square: number, name, score, red and blue arrow.
    pub squares: Vec<[String; 5]>,
    pub input: Section,
    pub output: Section,
    /// The word for one sample.
    pub sample: String,
    pub note: Section,
}

pub(super) struct Section {
    pub heading: String,
    pub text: String,
}

impl Statement {
    pub(super) fn new(game: &Game, cases: &[Case], language: Language) -> Self {
        let words::Statement { title, story, rules, question, input, output } =
            words::Statement::new(game, language);
        Self {
            title,
            story,
            rules,
            question,
            board: Section {
                heading: tr!(language, "The board", "게임판"),
                text: tr!(
                    language,
                    "The picture and the table show the same board. The number in a square is its \
                     score; two squares with the same score are still different squares. The last \
                     two columns give the number (#) of the square where each arrow leads.",
                    "그림과 표는 같은 게임판을 나타냅니다. 칸 안의 수는 그 칸의 점수이며, 점수가 같아도 \
                     자리가 다르면 서로 다른 칸입니다. 표의 마지막 두 열은 각 화살표가 가리키는 칸의 \
                     번호(#)입니다."
                ),
            },
            squares: squares(game, language),
            input: Section { heading: tr!(language, "Input", "입력"), text: input },
            output: Section { heading: tr!(language, "Output", "출력"), text: output },
            sample: tr!(language, "Sample", "예제"),
            note: note(game, &cases[0], language),
        }
    }
}

fn squares(game: &Game, language: Language) -> Vec<[String; 5]> {
    let heading = [
        tr!(language, "No.", "번호"),
        tr!(language, "Square", "칸"),
        tr!(language, "Score", "점수"),
        tr!(language, "Next (red)", "다음 칸(빨간색)"),
        tr!(language, "Shortcut (blue)", "지름길(파란색)"),
    ];
    let arrow = |target: Option<usize>| target.map_or("-".into(), |number| format!("#{number}"));
    let rows = Row::all(game.board()).map(|row| {
        [
            format!("#{}", row.number),
            excerpt(&words::square(language, game.board(), row.square), NAME_COLUMNS),
            row.score.to_string(),
            arrow((row.square != Square::FINISH).then_some(row.red)),
            arrow(row.blue),
        ]
    });
    [heading].into_iter().chain(rows).collect()
}

/// How the first sample's answer comes about.
fn note(game: &Game, sample: &Case, language: Language) -> Section {
    let moves = sample.best.moves();
    let pieces = joined(moves.iter().map(|made| made.piece), ", ");
    let gains = joined(moves.iter().map(|made| game.board().score(made.to)), " + ");
    let total = sample.best.score();
    Section {
        heading: tr!(language, "Note", "참고"),
        text: tr!(
            language,
            "Number the pieces from 1. In the first sample, one best play moves the pieces \
             {pieces} in that order, and earns {gains} = {total}.",
            "말에 1번부터 번호를 붙이면, 첫 번째 예제에서는 {pieces}번 말을 차례로 옮겨 최고 점수인 \
             {gains} = {total}점을 얻을 수 있습니다."
        ),
    }
}
