//! What wrong answers show: the mistakes or the clues, and the two plays.

use serde::Serialize;
use yut_check::Surveyed;
use yut_diagnose::{Catalogue, Failure};
use yut_game::Square;

use super::FlawReport;
use super::clue::ClueReport;
use super::mistake::{MistakeReport, Overlooked};
use crate::document::{Block, Document, Tone};
use crate::story::Plays;
use crate::text::joined;
use crate::{Language, count, tr};

#[derive(Clone, Debug, Serialize)]
pub struct FailureReport {
    /// The report of the outcome writes this key, since every verdict has it.
    #[serde(skip)]
    mistakes: Vec<MistakeReport>,
    alternatives: Vec<Vec<MistakeReport>>,
    /// The harmless ways of searching that decide what the mistakes do.
    styles: Vec<&'static str>,
    /// What fits, but was not confirmed in time.
    lead: Vec<MistakeReport>,
    /// The answers that neither `mistakes` nor the scenes give.
    unexplained: usize,
    clues: Vec<ClueReport>,
    too_high: usize,
    too_low: usize,
    pub(crate) out_of_time: bool,
    #[serde(skip)]
    flaws: Vec<FlawReport>,
    #[serde(skip)]
    failure: Failure,
    #[serde(skip)]
    overlooked: Option<Overlooked>,
    /// With marks in English, then in Korean.
    #[serde(skip)]
    plays: [Option<Plays>; 2],
}

/// One cause, in words.
pub struct Told {
    /// The id of the mistake, or else the kind of the flaw.
    pub id: &'static str,
    pub sentence: String,
    /// Where the move in the sentence should end, unless the sentence is general.
    pub square: Option<Square>,
    /// The moves that show it.
    pub example: Option<String>,
    pub warning: Option<String>,
    /// What an edit makes needless.
    pub advice: String,
}

impl FailureReport {
    pub fn new(catalogue: &Catalogue, failure: &Failure, surveyed: Option<&Surveyed>) -> Self {
        let surveyed = surveyed.filter(|surveyed| !surveyed.flaws.is_empty());
        let (game, rolls) = (catalogue.game(), &failure.counterexample.rolls);
        let (board, likeliest) = (game.board(), failure.explanations.first());
        let mut named = failure.explanations.iter().map(|each| MistakeReport::all(board, each));
        let mistakes = named.next().unwrap_or_default();
        let plays = [Language::En, Language::Ko].map(|language| {
            let each = |report: &MistakeReport| report.mistake.marks(language, game, report.exact);
            let marks = mistakes.iter().flat_map(each).collect();
            match likeliest.filter(|explanation| explanation.unexplained() == 0) {
                Some(explanation) => Plays::compared(catalogue, explanation, rolls, marks).ok(),
                None => {
                    let mut flaws = surveyed.iter().flat_map(|surveyed| &surveyed.flaws);
                    flaws
                        .find_map(|flaw| FlawReport::new(game, flaw).plays(language))
                        .or_else(|| Plays::right(game, rolls).ok())
                }
            }
        });
        let all = likeliest.into_iter().flat_map(|explanation| explanation.mistakes());
        let Failure { too_high, too_low, out_of_time, .. } = *failure;
        Self {
            alternatives: named.collect(),
            styles: all.filter(|mistake| mistake.is_style()).map(|style| style.id()).collect(),
            lead: failure.lead.iter().flat_map(|lead| MistakeReport::all(board, lead)).collect(),
            unexplained: match (surveyed, likeliest) {
                (Some(surveyed), _) => surveyed.unexplained,
                (_, Some(explanation)) => explanation.unexplained(),
                _ => too_high + too_low,
            },
            flaws: surveyed
                .iter()
                .flat_map(|surveyed| &surveyed.flaws)
                .map(|flaw| FlawReport::new(game, flaw))
                .collect(),
            clues: failure.clues.iter().map(|clue| ClueReport::new(board, clue)).collect(),
            too_high,
            too_low,
            out_of_time,
            failure: failure.clone(),
            overlooked: Overlooked::among(catalogue, &mistakes),
            mistakes,
            plays,
        }
    }

    /// The mistakes that are named.
    pub fn mistakes(&self) -> &[MistakeReport] {
        &self.mistakes
    }

    pub fn is_explained(&self) -> bool {
        self.unexplained == 0 && !(self.flaws.is_empty() && self.mistakes.is_empty())
    }

    pub(crate) fn has_no_cause(&self) -> bool {
        self.flaws.is_empty() && self.mistakes.is_empty() && self.failure.also_got.is_none()
    }

    /// The flaws, or else the mistakes.
    pub fn causes(&self, language: Language) -> Vec<Told> {
        let warning =
            |mistake: Option<&MistakeReport>| self.overlooked?.warning(language, mistake?);
        let of_flaw = |flaw: &FlawReport| Told {
            id: flaw.id(),
            sentence: flaw.sentence(language),
            square: flaw.square(),
            example: Some(flaw.scene(language)),
            warning: warning(flaw.mistake.as_ref()),
            advice: flaw.advice(language),
        };
        let of_mistake = |mistake: &MistakeReport| Told {
            id: mistake.id(),
            sentence: mistake.guess(language),
            square: None,
            example: None,
            warning: warning(Some(mistake)),
            advice: mistake.advice(language),
        };
        if self.flaws.is_empty() {
            self.mistakes.iter().map(of_mistake).collect()
        } else {
            self.flaws.iter().map(of_flaw).collect()
        }
    }

    /// What there is to say beside the causes.
    pub fn notes(&self, language: Language) -> Vec<Block> {
        match self.symptom_of_no_game(language) {
            Some(sentence) => vec![Block::Paragraph(sentence)],
            None => self.findings(language),
        }
    }

    /// The id and the sentence of its first clue.
    pub(crate) fn clue(&self, language: Language) -> Option<(&'static str, String)> {
        self.clues.first().map(|clue| (clue.id, clue.sentence(language)))
    }

    pub(crate) fn plays(&self, language: Language) -> Option<Plays> {
        self.plays[usize::from(language == Language::Ko)].clone()
    }

    /// The plays that say most, and the scene of each flaw.
    pub fn boards(&self, language: Language) -> Vec<Block> {
        let main = self.plays(language);
        let scene = |flaw: &FlawReport| {
            let blocks = vec![Block::Plays(flaw.plays(language)?.into())];
            let what = match &flaw.mistake {
                Some(mistake) => mistake.symptom(language),
                None => flaw.title_with_square(language),
            };
            let label = tr!(language, "On the board: {what}", "게임판에서 보기: {what}");
            let document = Document { language, title: String::new(), blocks };
            Some(Block::Fold(Tone::Plain, label, document))
        };
        let is_scene_shown =
            self.failure.explanations.first().is_none_or(|named| named.unexplained() > 0);
        let scenes = self.flaws.iter().filter_map(scene).skip(is_scene_shown.into());
        scenes.chain(main.map(|plays| Block::Plays(plays.into()))).collect()
    }

    fn symptom_of_no_game(&self, language: Language) -> Option<String> {
        if self.failure.also_got.is_some() {
            return Some(tr!(
                language,
                "The same input gave different answers. Look for a variable that is never initialised, an index outside its array, or a use of time or randomness.",
                "이 코드는 같은 입력에도 실행할 때마다 다른 답을 냅니다. 초기화하지 않은 변수, 배열 범위를 벗어난 접근, 시간이나 난수의 사용을 찾아보세요."
            ));
        }
        self.failure.is_constant.then(|| {
            tr!(
                language,
                "Your program printed this for all {}. Check that it uses the rolls, and that the search reaches the line that updates the best score.",
                "이 코드는 입력 {} 모두에 이 값만 출력했습니다. 주사위 눈을 제대로 쓰는지, 탐색이 최고 점수를 갱신하는 줄까지 가는지 확인하세요.",
                count!(language, self.failure.answers.len(), "input", "개")
            )
        })
    }

    fn findings(&self, language: Language) -> Vec<Block> {
        let mut blocks = Vec::from_iter(self.summary(language).map(Block::Paragraph));
        blocks.extend(self.alternatives.iter().map(|others| {
            let new = others
                .iter()
                .filter(|other| self.mistakes.iter().all(|named| named.mistake != other.mistake));
            let dropped = self
                .mistakes
                .iter()
                .filter(|named| others.iter().all(|other| named.mistake != other.mistake));
            Block::Aside(tr!(
                language,
                "In place of {}, no input ruled out that it {}.",
                "{} 대신 이런 실수일 수도 있습니다: {}.",
                joined(
                    dropped.map(|named| match language {
                        Language::En => format!("[{}]", named.id()),
                        Language::Ko => format!("'{}'", named.symptom(language)),
                    }),
                    ", "
                ),
                labels(language, new)
            ))
        }));
        if !self.lead.is_empty() {
            blocks.push(Block::Paragraph(tr!(
                language,
                "A lead, not yet confirmed: the answers suggest a program that {}.",
                "아직 확실하지는 않지만, 지금까지의 출력으로 보면 이런 실수 같습니다: {}.",
                labels(language, self.lead.iter())
            )));
        }
        if !self.clues.is_empty() {
            blocks.push(Block::Paragraph(tr!(
                language,
                "What the runs show:",
                "실행 결과에서 보이는 단서입니다."
            )));
            blocks
                .push(Block::List(self.clues.iter().map(|clue| clue.sentence(language)).collect()));
        }
        blocks
    }

    /// How much is left to explain, if anything.
    fn summary(&self, language: Language) -> Option<String> {
        let Self { too_high, too_low, unexplained, .. } = *self;
        let (answers, named) = (self.failure.answers.len(), self.mistakes.len() + self.flaws.len());
        let inputs = count!(language, answers, "input", "개");
        let found = match (named, unexplained) {
            (0, _) if answers == 1 => String::new(),
            (0, _) if too_high == 0 => tr!(
                language,
                "It answered too low on {too_low} of {inputs}, and never too high.",
                "이 코드는 입력 {inputs} 중 {too_low}개에서 정답보다 작게 답했고, 크게 답한 적은 없습니다."
            ),
            (0, _) if too_low == 0 => tr!(
                language,
                "It answered too high on {too_high} of {inputs}, and never too low.",
                "이 코드는 입력 {inputs} 중 {too_high}개에서 정답보다 크게 답했고, 작게 답한 적은 없습니다."
            ),
            (0, _) => tr!(
                language,
                "Of {inputs}, it answered {too_high} too high and {too_low} too low.",
                "이 코드는 입력 {inputs} 중 {too_high}개는 정답보다 크게, {too_low}개는 작게 답했습니다."
            ),
            (_, 0) => String::new(),
            _ => may_have_more_bugs(language),
        };
        let rest = match (named, self.out_of_time) {
            (0, true) => tr!(
                language,
                "The check stopped before it could confirm a cause.",
                "원인을 확인하기 전에 검사가 끝났습니다."
            ),
            (_, true) => tr!(
                language,
                "The check stopped while it was looking for more.",
                "다른 실수를 더 찾던 중에 검사가 끝났습니다."
            ),
            _ => String::new(),
        };
        Some(format!("{found} {rest}").trim().to_owned()).filter(|summary| !summary.is_empty())
    }
}

pub fn may_have_more_bugs(language: Language) -> String {
    tr!(
        language,
        "yut cannot tell whether there are more bugs. Fix what is shown, and check again.",
        "버그가 더 있는지는 아직 알 수 없습니다. 위의 것부터 고치고 다시 검사하세요."
    )
}

fn labels<'a>(language: Language, mistakes: impl Iterator<Item = &'a MistakeReport>) -> String {
    joined(mistakes.map(|report| report.label(language)), &tr!(language, ", and ", ", 그리고 "))
}
