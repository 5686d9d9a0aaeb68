//! What wrong answers show: the mistakes or the clues, and the two plays.

use serde::Serialize;

use super::clue::ClueReport;
use super::marks::marks;
use super::mistake::{MistakeReport, Overlooked};
use crate::diagnose::{Catalogue, Failure};
use crate::report::document::Block;
use crate::report::language::Language;
use crate::report::story::Plays;
use crate::report::text::joined;
use crate::{count, tr};

#[derive(Clone, Debug, Serialize)]
pub struct FailureReport {
    mistakes: Vec<MistakeReport>,
    alternatives: Vec<Vec<MistakeReport>>,
    /// The harmless ways of searching that decide what the mistakes do.
    styles: Vec<&'static str>,
    /// What fits, but was not confirmed in time.
    lead: Vec<MistakeReport>,
    /// The answers that `mistakes` do not give.
    unexplained: usize,
    clues: Vec<ClueReport>,
    too_high: usize,
    too_low: usize,
    out_of_time: bool,
    #[serde(skip)]
    failure: Failure,
    #[serde(skip)]
    overlooked: Option<Overlooked>,
    /// With marks in English, then in Korean.
    #[serde(skip)]
    plays: [Option<Plays>; 2],
}

impl FailureReport {
    pub fn new(catalogue: &Catalogue, failure: &Failure) -> Self {
        let (game, rolls) = (catalogue.game(), &failure.counterexample.rolls);
        let (board, likeliest) = (game.board(), failure.explanations.first());
        let mut named = failure.explanations.iter().map(|each| MistakeReport::all(board, each));
        let mistakes = named.next().unwrap_or_default();
        let plays = [Language::En, Language::Ko].map(|language| {
            let each = |report: &MistakeReport| marks(language, game, report.mistake, report.exact);
            let marks = mistakes.iter().flat_map(each).collect();
            match likeliest {
                Some(explanation) => Plays::compared(catalogue, explanation, rolls, marks).ok(),
                None => Plays::right(game, rolls).ok(),
            }
        });
        let all = likeliest.into_iter().flat_map(|explanation| explanation.mistakes());
        let Failure { too_high, too_low, out_of_time, .. } = *failure;
        Self {
            alternatives: named.collect(),
            styles: all.filter(|mistake| mistake.is_style()).map(|style| style.id()).collect(),
            lead: failure.lead.iter().flat_map(|lead| MistakeReport::all(board, lead)).collect(),
            unexplained: likeliest
                .map_or(too_high + too_low, |explanation| explanation.unexplained()),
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

    /// All that follows the headline and the counterexample.
    pub fn blocks(&self, language: Language) -> Vec<Block> {
        let mut blocks = match self.symptom_of_no_game(language) {
            Some(sentence) => vec![Block::Paragraph(sentence)],
            None => self.findings(language),
        };
        let plays = &self.plays[usize::from(language == Language::Ko)];
        blocks.extend(plays.clone().map(|plays| Block::Plays(plays.into())));
        if !self.mistakes.is_empty() {
            blocks.push(Block::Aside(tr!(
                language,
                "One mistake can hide another, so check again after mending.",
                "한 실수가 다른 실수를 가릴 수 있으니 고친 뒤 다시 검사하세요."
            )));
        }
        blocks
    }

    fn symptom_of_no_game(&self, language: Language) -> Option<String> {
        if self.failure.also_got.is_some() {
            return Some(tr!(
                language,
                "The same input gave different answers. Look for a variable that is never initialised, an index outside its array, or a use of time or randomness.",
                "같은 입력인데 실행할 때마다 답이 다릅니다. 초기화하지 않은 변수, 배열 범위를 벗어난 접근, 시간이나 난수의 사용을 찾아보세요."
            ));
        }
        self.failure.is_constant.then(|| {
            tr!(
                language,
                "Your program printed this for all {}. Check that it uses the rolls, and that the search reaches the line that updates the best score.",
                "입력 {} 모두에 이 값만 출력했습니다. 주사위 눈을 제대로 쓰는지, 탐색이 최고 점수를 갱신하는 줄까지 가는지 확인하세요.",
                count!(language, self.failure.answers.len(), "input", "개")
            )
        })
    }

    fn findings(&self, language: Language) -> Vec<Block> {
        let mut blocks = vec![Block::Paragraph(self.summary(language))];
        for report in &self.mistakes {
            let warning = self.overlooked.and_then(|rare| rare.warning(language, report));
            let details = [report.advice(language)].into_iter().chain(warning);
            blocks.push(Block::Entry(sentence(language, report), details.collect()));
        }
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
                "{} 대신 다음 실수일 가능성도 배제하지 못했습니다: {}.",
                joined(dropped.map(|named| format!("[{}]", named.id())), ", "),
                labels(language, new)
            ))
        }));
        if !self.lead.is_empty() {
            blocks.push(Block::Paragraph(tr!(
                language,
                "A lead, not yet confirmed: the answers suggest a program that {}.",
                "아직 확인되지 않은 추정입니다. 지금까지의 출력은 이런 프로그램을 가리킵니다: {}.",
                labels(language, self.lead.iter())
            )));
        }
        if !self.clues.is_empty() {
            blocks.push(Block::Paragraph(match self.mistakes.is_empty() {
                true => tr!(language, "What the runs show:", "실행 결과에서 보이는 단서입니다."),
                false => tr!(
                    language,
                    "What the runs show, once that is allowed for:",
                    "위의 실수를 감안하고 남은 출력에서 보이는 단서입니다."
                ),
            }));
            blocks
                .push(Block::List(self.clues.iter().map(|clue| clue.sentence(language)).collect()));
        }
        blocks
    }

    /// How much is explained.
    fn summary(&self, language: Language) -> String {
        let Self { too_high, too_low, unexplained, .. } = *self;
        let (answers, named) = (self.failure.answers.len(), self.mistakes.len());
        let mistakes = count!(language, named, "mistake", "가지");
        let inputs = count!(language, answers, "input", "개");
        let found = match (named, unexplained) {
            (0, _) if too_high == 0 => tr!(
                language,
                "It answered too low on {too_low} of {inputs}, and never too high: it misses a legal play, or scores one too little.",
                "입력 {inputs} 중 {too_low}개에서 정답보다 작게 답했고, 크게 답한 적은 없습니다. 가능한 진행을 놓치거나 점수를 덜 주고 있습니다."
            ),
            (0, _) if too_low == 0 => tr!(
                language,
                "It answered too high on {too_high} of {inputs}, and never too low: it counts an illegal play, or scores one too much.",
                "입력 {inputs} 중 {too_high}개에서 정답보다 크게 답했고, 작게 답한 적은 없습니다. 불가능한 진행을 세거나 점수를 더 주고 있습니다."
            ),
            (0, _) => tr!(
                language,
                "Of {inputs}, it answered {too_high} too high and {too_low} too low.",
                "입력 {inputs} 중 {too_high}개는 정답보다 크게, {too_low}개는 작게 답했습니다."
            ),
            (_, 0) => tr!(
                language,
                "All {answers} answers are those of a program with {mistakes}, confirmed on fresh inputs.",
                "출력 {answers}개가 모두 아래 실수 {mistakes}로 설명되며, 새 입력으로도 확인했습니다."
            ),
            _ => tr!(
                language,
                "Fresh inputs confirmed {mistakes}, but there is more: {unexplained} of the {answers} answers remain unexplained.",
                "새 입력으로 아래 실수 {mistakes}를 확인했습니다. 다만 출력 {answers}개 중 {unexplained}개는 이것만으로 설명되지 않습니다."
            ),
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
            (0, false) if self.failure.is_final => {
                tr!(language, "No known mistake fits.", "알려진 실수 중에는 맞는 것이 없습니다.")
            }
            _ => return found,
        };
        format!("{found} {rest}")
    }
}

fn sentence(language: Language, mistake: &MistakeReport) -> String {
    match language {
        Language::En => format!("Your program {}.", mistake.label(language)),
        Language::Ko => mistake.label(language),
    }
}

fn labels<'a>(language: Language, mistakes: impl Iterator<Item = &'a MistakeReport>) -> String {
    joined(mistakes.map(|report| report.label(language)), &tr!(language, ", and ", ", 그리고 "))
}
