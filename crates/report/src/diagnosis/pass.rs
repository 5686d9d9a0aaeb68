//! What right answers prove. It never says "correct".

use serde::Serialize;
use yut_diagnose::{Catalogue, Mistake, Pass};

use super::mistake::MistakeReport;
use crate::document::Block;
use crate::text::grouped;
use crate::{Language, tr};

/// Misread rules that are spelled out as untested.
const SHOWN: usize = 3;

#[derive(Clone, Debug, Serialize)]
pub struct PassReport {
    ruled_out: RuledOut,
    pub(crate) inputs: usize,
    pub(crate) out_of_time: bool,
    /// If its rules were surveyed.
    #[serde(skip)]
    scenes: Option<usize>,
    #[serde(skip)]
    pairs: usize,
    #[serde(skip)]
    is_thin: bool,
    #[serde(skip)]
    untested_rules: Vec<MistakeReport>,
    #[serde(skip)]
    all_rules: usize,
    #[serde(skip)]
    all_slips: usize,
}

#[derive(Clone, Debug, Serialize)]
struct RuledOut {
    rules: Vec<&'static str>,
    slips: usize,
    complete: bool,
}

impl PassReport {
    pub fn new(catalogue: &Catalogue, pass: &Pass, scenes: Option<usize>) -> Self {
        let (rules, slips): (Vec<Mistake>, Vec<_>) =
            pass.ruled_out.iter().partition(|mistake| mistake.is_rule());
        let all = || catalogue.mistakes().iter().copied();
        let untested = all().filter(|mistake| mistake.is_rule() && !rules.contains(mistake));
        let untested = untested
            .filter(|&rule| !pass.complete && scenes.is_none() && !catalogue.is_harmless(rule));
        let report = |rule| MistakeReport::new(catalogue.game().board(), rule, false);
        Self {
            untested_rules: untested.map(report).collect(),
            all_rules: all().filter(|mistake| mistake.is_rule()).count(),
            all_slips: all().filter(|mistake| mistake.is_slip()).count(),
            ruled_out: RuledOut {
                rules: rules.into_iter().map(Mistake::id).collect(),
                slips: slips.len(),
                complete: pass.complete,
            },
            inputs: pass.inputs,
            scenes,
            pairs: pass.pairs,
            is_thin: pass.is_thin,
            out_of_time: pass.out_of_time,
        }
    }

    /// Whether too few inputs were tried for the pass to mean much.
    pub fn is_thin(&self) -> bool {
        self.is_thin
    }

    /// All that follows the headline.
    pub fn blocks(&self, language: Language) -> Vec<Block> {
        let mut blocks = vec![Block::Paragraph(self.extent(language))];
        if !self.untested_rules.is_empty() {
            blocks.push(Block::Paragraph(tr!(
                language,
                "For example, these inputs would not show a program that:",
                "예를 들어 다음 실수는 이 입력들로는 드러나지 않습니다."
            )));
            // Neighbours in the catalogue are much alike.
            let shown =
                self.untested_rules.iter().step_by(self.untested_rules.len().div_ceil(SHOWN));
            blocks.push(Block::List(shown.map(|rule| rule.symptom(language)).collect()));
        }
        blocks
    }

    fn extent(&self, language: Language) -> String {
        let rules = self.ruled_out.rules.len();
        let all_rules = self.all_rules;
        let [slips, all_slips] =
            [self.ruled_out.slips, self.all_slips].map(|count| grouped(count as u64));
        let mut sentences = Vec::new();
        if self.out_of_time {
            sentences.push(tr!(
                language,
                "The check stopped early.",
                "검사를 끝까지 하지 못했습니다."
            ));
        }
        if let Some(scenes) = self.scenes {
            let [scenes, pairs] = [scenes, self.pairs].map(|count| grouped(count as u64));
            sentences.push(tr!(
                language,
                "Its rules were tested on {scenes} single plays, and its search on {pairs} pairs of plays. A bug of another kind may remain.",
                "이 코드의 규칙은 {scenes}가지 경우로, 탐색은 두 경우를 잇달아 시도하는 {pairs}가지 상황으로 확인했습니다. 다른 종류의 버그는 남아 있을 수 있습니다."
            ));
            return sentences.join(" ");
        }
        sentences.push(match self.all_slips {
            0 => tr!(
                language,
                "These inputs rule out {rules} of {all_rules} misread rules.",
                "규칙을 잘못 읽은 경우 {all_rules}가지 중 {rules}가지는 아닌 것으로 확인했습니다."
            ),
            _ => tr!(
                language,
                "These inputs rule out {rules} of {all_rules} misread rules, and {slips} of {all_slips} slips in a table.",
                "규칙을 잘못 읽은 경우 {all_rules}가지 중 {rules}가지와 표의 오타 {all_slips}가지 중 {slips}가지는 아닌 것으로 확인했습니다."
            ),
        });
        sentences.push(match self.ruled_out.complete {
            true => tr!(
                language,
                "The others change no answer. A bug of another kind may remain.",
                "나머지는 답을 바꾸지 않습니다. 다른 종류의 버그는 남아 있을 수 있습니다."
            ),
            false => tr!(
                language,
                "The others, and bugs of another kind, may remain.",
                "나머지 실수나 다른 종류의 버그는 남아 있을 수 있습니다."
            ),
        });
        sentences.join(" ")
    }
}
