//! The report on all known mistakes, with what each misread rule does.

use rayon::prelude::*;
use serde::Serialize;
use yut_diagnose::{Catalogue, Counterexample, Kind, Mistake};
use yut_game::Error;

use super::mistake::MistakeReport;
use crate::document::{Block, Document, Report};
use crate::text::{grouped, joined};
use crate::{Language, count, tr, words};

/// Rules that are counted at once. Each may take a table's memory.
const AT_ONCE: usize = 2;
/// Rules of each kind on the short page, which are the likeliest.
const SHOWN: usize = 5;

#[derive(Debug, Serialize)]
#[serde(transparent)]
pub struct CatalogueReport {
    rows: Vec<Row>,
    /// Whether the page has every rule, as the JSON always does.
    #[serde(skip)]
    pub shows_all: bool,
}

/// A misread rule, or a family of slips.
#[derive(Debug, Serialize)]
struct Row {
    id: &'static str,
    wrong_inputs: Option<u64>,
    passes_samples: Option<bool>,
    example: Option<Example>,
    /// A rule's answers to the samples; `None` where it has no complete play.
    #[serde(skip_serializing_if = "Option::is_none")]
    samples: Option<Vec<Option<u32>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    members: Option<usize>,
    /// The rule, or a typical member.
    #[serde(skip)]
    mistake: MistakeReport,
    #[serde(skip)]
    rarity: u32,
}

#[derive(Debug, Serialize)]
struct Example {
    rolls: Vec<u8>,
    expected: u32,
    got: i64,
}

impl CatalogueReport {
    /// It tells `progress` how many rows are done, and of how many.
    pub fn new(catalogue: &Catalogue, progress: impl Fn(usize, usize)) -> Result<Self, Error> {
        let groups: Vec<_> =
            catalogue.mistakes().chunk_by(|one, other| one.id() == other.id()).collect();
        let mut rows = Vec::new();
        for some in groups.chunks(AT_ONCE) {
            let new: Result<Vec<_>, _> =
                some.par_iter().map(|members| Row::new(catalogue, members)).collect();
            rows.extend(new?);
            progress(rows.len(), groups.len());
        }
        Ok(Self { rows, shows_all: false })
    }
}

impl Row {
    fn new(catalogue: &Catalogue, members: &[Mistake]) -> Result<Self, Error> {
        let typical = members.iter().copied().min_by_key(|&member| catalogue.rarity(member));
        let mistake = typical.expect("a group has members");
        let mut row = Self {
            id: mistake.id(),
            wrong_inputs: None,
            passes_samples: None,
            example: None,
            samples: None,
            members: mistake.is_slip().then_some(members.len()),
            mistake: MistakeReport::new(catalogue.game().board(), mistake, true),
            rarity: catalogue.rarity(mistake),
        };
        if mistake.is_rule() {
            let inputs = catalogue.samples();
            let (right, samples) =
                (catalogue.answers(&[], &inputs)?, catalogue.answers(members, &inputs)?);
            row.passes_samples = (!inputs.is_empty()).then_some(samples == right);
            row.samples = Some(samples);
            match catalogue.impact(mistake) {
                Ok(impact) => {
                    let example = |Counterexample { rolls, expected, got, .. }| Example {
                        rolls,
                        expected,
                        got,
                    };
                    (row.wrong_inputs, row.example) =
                        (Some(impact.wrong_inputs), impact.example.map(example));
                }
                Err(Error::TooManyInputs | Error::TooMuchMemory) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(row)
    }

    fn line(&self, language: Language) -> String {
        let (id, symptom) = (self.id, self.mistake.symptom(language));
        if let Some(members) = self.members {
            let members = count!(language, members, "slip", "가지");
            return tr!(
                language,
                "{id}: {members}, such as: {symptom}",
                "{id}: 오타 {members}. 예: {symptom}"
            );
        }
        let mut figures = Vec::from_iter(
            self.wrong_inputs
                .map(|wrong| tr!(language, "wrong on {}", "틀리는 입력 {}개", grouped(wrong))),
        );
        figures.extend(self.example.as_ref().map(|Example { rolls, expected, got }| {
            let rolls = joined(rolls, if rolls.iter().all(|&roll| roll < 10) { "" } else { " " });
            tr!(
                language,
                "{rolls} gives {got}, not {expected}",
                "{rolls}의 정답 {expected}, 출력 {got}"
            )
        }));
        if self.passes_samples == Some(true) {
            figures.push(tr!(language, "passes the samples", "예제는 통과"));
        }
        match figures.is_empty() {
            true => format!("{id}: {symptom}"),
            false => format!("{id}: {symptom} ({})", figures.join("; ")),
        }
    }
}

impl Report for CatalogueReport {
    fn document(&self, language: Language) -> Document {
        let mut blocks = Vec::new();
        if self.rows.iter().all(|row| row.wrong_inputs.is_none()) {
            blocks.push(Block::Aside(tr!(
                language,
                "This game has too many inputs to count those that each mistake gets wrong.",
                "입력이 너무 많은 게임이라 실수마다 틀리는 입력의 수는 세지 않았습니다."
            )));
        }
        let kinds = [
            (Kind::Finish, tr!(language, "The finish", "도착")),
            (Kind::IllegalMove, tr!(language, "A move that is not allowed", "할 수 없는 이동")),
            (Kind::Route, tr!(language, "Routes and scores", "경로와 점수")),
            (Kind::Blocking, tr!(language, "Who blocks whom", "말끼리 막기")),
            (Kind::Counting, tr!(language, "Turns, pieces and steps", "턴, 말, 걸음 수")),
        ];
        for (kind, heading) in kinds {
            let rows = self.rows.iter().filter(|row| row.mistake.mistake.kind() == kind);
            let (mut rules, slips): (Vec<_>, Vec<_>) = rows.partition(|row| row.members.is_none());
            rules.sort_by_key(|row| row.rarity);
            let rarer = if self.shows_all { 0 } else { rules.len().saturating_sub(SHOWN) };
            rules.truncate(rules.len() - rarer);
            let mut lines: Vec<_> =
                rules.iter().chain(&slips).map(|row| row.line(language)).collect();
            if rarer > 0 {
                lines.push(tr!(
                    language,
                    "{rarer} less likely, which --all lists",
                    "드문 실수 {rarer}가지는 --all로 보세요"
                ));
            }
            blocks.extend([Block::Heading(heading), Block::List(lines)]);
        }
        Document { language, title: words::game_name(language), blocks }
    }
}
