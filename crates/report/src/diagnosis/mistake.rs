//! One mistake, as JSON and in words.

use serde::ser::{Serialize, SerializeMap, Serializer};
use yut_diagnose::Mistake::{self, *};
use yut_diagnose::internal::Value;
use yut_diagnose::{Catalogue, Explanation};
use yut_game::Board;

use crate::text::{grouped, plain, with_id};
use crate::{Language, tr};

#[derive(Clone, Debug)]
pub struct MistakeReport {
    board: Board,
    pub(super) mistake: Mistake,
    /// Without it, a slip gives only its place, not the wrong value.
    pub(super) exact: bool,
}

impl MistakeReport {
    pub fn new(board: &Board, mistake: Mistake, exact: bool) -> Self {
        Self { board: board.clone(), mistake, exact }
    }

    /// The mistakes of an explanation, without its styles.
    pub(super) fn all(board: &Board, explanation: &Explanation) -> Vec<Self> {
        let named = explanation.mistakes().iter().filter(|mistake| !mistake.is_style());
        let report = |&mistake: &Mistake| {
            let names_no_route = matches!(mistake, SquareNotShared { route: None, .. });
            Self::new(board, mistake, explanation.is_exact_about(mistake) && !names_no_route)
        };
        named.map(report).collect()
    }

    pub fn id(&self) -> &'static str {
        self.mistake.id()
    }

    /// What the program does, with no full stop. In English it continues "Your program".
    pub fn symptom(&self, language: Language) -> String {
        plain(&self.mistake.symptom(language, &self.board, self.exact))
    }

    /// The symptom with the id.
    pub(super) fn label(&self, language: Language) -> String {
        with_id(language, &self.symptom(language), self.id())
    }

    /// The label as a whole sentence.
    pub(super) fn sentence(&self, language: Language) -> String {
        let symptom = self.symptom(language);
        let words = tr!(language, "Your program {symptom}.", "이 코드는 {symptom}.");
        with_id(language, &words, self.id())
    }

    /// The sentence if only whole answers were seen. Another bug may give the same ones.
    pub(super) fn guess(&self, language: Language) -> String {
        let symptom = self.symptom(language);
        let words = tr!(
            language,
            "A guess from its answers: your program {symptom}.",
            "출력한 답으로 짐작해 보면, 이 코드는 {symptom}."
        );
        with_id(language, &words, self.id())
    }

    pub(super) fn advice(&self, language: Language) -> String {
        plain(&self.mistake.advice(language, &self.board))
    }
}

impl Serialize for MistakeReport {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("id", self.id())?;
        for (key, value) in self.mistake.fields(&self.board, self.exact) {
            match value {
                Value::Name(name) => map.serialize_entry(key, &name)?,
                Value::Number(number) => map.serialize_entry(key, &number)?,
            }
        }
        map.end()
    }
}

/// The commonest mistake of all changes so few answers that judges let it through.
#[derive(Clone, Copy, Debug)]
pub(super) struct Overlooked {
    wrong_inputs: u64,
    inputs: u64,
}

impl Overlooked {
    pub fn among(catalogue: &Catalogue, mistakes: &[MistakeReport]) -> Option<Self> {
        let game = catalogue.game();
        mistakes
            .iter()
            .find(|report| report.mistake == FinishedPieceMoves && game.is_standard())?;
        let wrong_inputs = catalogue.impact(FinishedPieceMoves).ok()?.wrong_inputs;
        Some(Self { wrong_inputs, inputs: game.inputs().ok()? as u64 })
    }

    /// To be told beside that mistake, and no other.
    pub fn warning(self, language: Language, beside: &MistakeReport) -> Option<String> {
        let (wrong, all) = (grouped(self.wrong_inputs), grouped(self.inputs));
        (beside.mistake == FinishedPieceMoves).then(|| {
            tr!(
                language,
                "Judges have let this pass: alone it changes {wrong} of all {all} answers.",
                "이 실수만으로는 {all}개 중 {wrong}개의 답만 바뀌어서, 채점을 통과한 적도 있습니다."
            )
        })
    }
}
