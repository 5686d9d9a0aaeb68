//! Clues, as JSON and in words. They say what the runs show, and name no cause.

use serde::Serialize;
use yut_diagnose::Clue;
use yut_diagnose::internal::Figures;
use yut_game::Board;

use crate::Language;

#[derive(Clone, Debug, Serialize)]
pub struct ClueReport {
    pub(super) id: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    square: Option<String>,
    #[serde(flatten)]
    figures: std::collections::BTreeMap<&'static str, i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    direction: Option<&'static str>,
    /// In English, then in Korean.
    #[serde(skip)]
    sentences: [String; 2],
}

impl ClueReport {
    pub fn new(board: &Board, clue: &Clue) -> Self {
        let sentences = [Language::En, Language::Ko].map(|language| clue.sentence(language, board));
        let Figures { id, square, figures, direction } = clue.figures();
        Self {
            id,
            square: square.map(|square| board.name(square).into()),
            figures,
            direction,
            sentences,
        }
    }

    pub fn sentence(&self, language: Language) -> String {
        self.sentences[usize::from(language == Language::Ko)].clone()
    }
}
