//! The report on one wrong answer: the mistakes that give it, likeliest first.

use serde::Serialize;
use yut_diagnose::Catalogue;
use yut_game::Error;

use super::mistake::{MistakeReport, Overlooked};
use crate::document::{Block, Document, Report};
use crate::{Language, tr, words};

/// The most mistakes that the text gives, and the most of one family.
const SHOWN: usize = 6;
const SHOWN_PER_FAMILY: usize = 2;

#[derive(Debug, Serialize)]
pub struct WhyReport {
    rolls: Vec<u8>,
    expected: u32,
    got: i64,
    mistakes: Vec<MistakeReport>,
    #[serde(skip)]
    overlooked: Option<Overlooked>,
}

impl WhyReport {
    /// It leaves out what fits only by accident, such as an arrow across the board.
    pub fn new(catalogue: &Catalogue, rolls: &[u8], got: i64) -> Result<Self, Error> {
        let game = catalogue.game();
        let plausible = catalogue
            .why(rolls, got)?
            .into_iter()
            .filter(|&mistake| catalogue.is_plausible(mistake));
        let mistakes: Vec<_> =
            plausible.map(|mistake| MistakeReport::new(game.board(), mistake, true)).collect();
        let overlooked = Overlooked::among(catalogue, &mistakes);
        Ok(Self { rolls: rolls.into(), expected: game.score(rolls)?, got, mistakes, overlooked })
    }

    fn suspects(&self, language: Language) -> Vec<Block> {
        let mut shown: Vec<&MistakeReport> = Vec::new();
        for report in &self.mistakes {
            let relatives = shown.iter().filter(|other| other.id() == report.id()).count();
            if shown.len() < SHOWN && relatives < SHOWN_PER_FAMILY {
                shown.push(report);
            }
        }
        let mut blocks = vec![Block::Paragraph(tr!(
            language,
            "That is the answer of a program that (likeliest first):",
            "이런 실수를 하면 그 답이 나옵니다(흔한 순)."
        ))];
        blocks.extend(shown.iter().take(1).map(|report| {
            let advice = report.mistake.is_rule().then(|| report.advice(language));
            let warning = self.overlooked.and_then(|rare| rare.warning(language, report));
            Block::Entry(report.label(language), advice.into_iter().chain(warning).collect())
        }));
        blocks.extend((shown.len() > 1).then(|| {
            Block::List(shown[1..].iter().map(|report| report.label(language)).collect())
        }));
        let more = self.mistakes.len() - shown.len();
        if more > 0 {
            blocks.push(Block::Aside(tr!(
                language,
                "--json lists {more} more.",
                "이 밖의 {more}가지는 --json으로 볼 수 있습니다."
            )));
        }
        blocks
    }
}

impl Report for WhyReport {
    fn document(&self, language: Language) -> Document {
        let Self { expected, got, .. } = *self;
        let mut blocks = Vec::new();
        if got == i64::from(expected) {
            blocks.push(Block::Paragraph(tr!(
                language,
                "{got} is the right answer for these rolls. yut check looks for an input that your program gets wrong.",
                "이 입력의 정답이 맞습니다({got}). 틀리는 입력은 yut check로 찾아보세요."
            )));
        } else {
            blocks.push(Block::Paragraph(tr!(
                language,
                "The right answer is {expected}, not {got}.",
                "정답은 {expected}입니다(내 출력: {got})."
            )));
            blocks.extend(match self.mistakes.is_empty() {
                true => vec![Block::Paragraph(tr!(
                    language,
                    "No likely mistake gives {got} by itself.",
                    "흔히 하는 실수 하나만으로는 {got}점이 나오지 않습니다."
                ))],
                false => self.suspects(language),
            });
            blocks.push(Block::Aside(tr!(
                language,
                "One answer is little evidence. yut check runs your program on the inputs that tell.",
                "답 하나로는 단정할 수 없습니다. yut check는 원인을 가려내는 입력으로 프로그램을 실행해 봅니다."
            )));
        }
        Document { language, title: words::game_name(language), blocks }
    }
}
